"""Checks of RCON."""

from collections.abc import Iterator
from ipaddress import ip_address

from companion.doctor.examination import Examination
from companion.doctor.findings import Finding, fail, ok, warn
from companion.minecraft.commands import queries
from companion.minecraft.rcon.client import WrongPassword
from companion.minecraft.reaching import PASSWORD_VARIABLE, rcon_bound, rcon_login

SHORT_PASSWORD = 12


def login(site: Examination) -> Iterator[Finding]:
    given = site.config.server.rcon
    off = bool(site.files.properties()) and not site.files.setting("enable-rcon", default=False)
    switch_on = f"Set enable-rcon=true and rcon.password in {site.files.properties_path}, and restart the server."
    if off and not (given.host or given.port):
        yield fail("RCON is off.", switch_on)
        return
    try:
        details = rcon_login(site.config)
    except FileNotFoundError as error:
        yield fail(
            f"Cannot log in to RCON: {error}.",
            f"Correct server.directory, or set server.rcon.password or {PASSWORD_VARIABLE}.",
        )
        return
    address = f"{details.host}:{details.port}"
    try:
        site.connect(details)
    except WrongPassword:
        yield fail(
            f"The server refused the RCON password from {details.source}.",
            "Make it match rcon.password in server.properties, and restart the server if that changed.",
        )
    except (OSError, ValueError, OverflowError) as error:  # the last two from a host or port that cannot be one
        fix = "Start the server, or restart it if RCON was just switched on. Check rcon.port, and server.rcon if set."
        reason = getattr(error, "strerror", None) or error
        yield fail(f"Cannot reach RCON at {address} ({reason}).", switch_on if off else fix)
    else:
        site.server.namespace = site.ask(queries.namespace())
        site.server.look_again()
        yield ok(f"RCON answers at {address}.")


def players(site: Examination) -> Iterator[Finding]:
    if not site.connected:
        return
    if (online := site.online()) is None:
        yield fail(
            "Cannot read the server's answer to `list uuids`, so players are unknown until they log in again.",
            "Use Minecraft 1.13 or later, and stop any plugin or mod from replacing /list.",
        )
    else:
        yield ok(f"Players online: {len(online)}.")


def exposure(site: Examination) -> Iterator[Finding]:
    properties = site.files.properties()
    bound = rcon_bound(properties)
    if site.files.setting("enable-rcon", default=False) and not _is_loopback(bound):
        where = "every address" if bound in ("", "0.0.0.0", "::") else bound
        close = "Or set rcon.ip" if "rcon.ip" in properties else "Behind a proxy, set server-ip"
        yield warn(
            f"RCON listens on {where}, so it is open to the world unless a firewall stops it. Doctor cannot see that.",
            f"Block rcon.port in the firewall; in Docker, do not publish it. {close}=127.0.0.1.",
        )
        if 0 < len(properties.get("rcon.password", "")) < SHORT_PASSWORD:
            yield warn(
                "The RCON password is short, and it gives full control of the server.",
                f"Set rcon.password to at least {SHORT_PASSWORD} random characters, and restart the server.",
            )
    access = site.config.access
    if (host := site.config.server.rcon.host or (access and access.address.host)) and not _is_loopback(host):
        yield warn(
            f"RCON is not encrypted, and its password travels to {host}.",
            "Keep that on a private network, such as Docker's own, or in an SSH tunnel.",
        )


def noise(site: Examination) -> Iterator[Finding]:
    if site.files.properties() and site.files.setting("broadcast-rcon-to-ops", default=True):
        yield warn(
            "broadcast-rcon-to-ops is on, so the companion's scoreboard commands and sounds fill ops' chat, "
            "and players get no action bar or turn clock.",
            "Set broadcast-rcon-to-ops=false in server.properties, and restart the server.",
        )


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
