"""Checks of a server behind a proxy, and of how several servers fit together."""

from collections.abc import Iterator

from companion.doctor.examination import Examination
from companion.doctor.findings import Finding, fail, ok, warn


def forwarding(site: Examination) -> Iterator[Finding]:
    proxy = site.proxy
    if proxy is None:
        return
    slash_off = " Remove chat.slash until then." if site.server.slash_works else ""
    if not proxy.online:
        yield warn(
            f"{proxy.name} is set to offline mode, so anyone can take any name and its chips, and /bj is not safe.",
            f"Use online mode on the proxy, and say so in this server's Paper config.{slash_off}",
        )
    elif not proxy.guarded:
        yield warn(
            f"{proxy.name}'s forwarding can be forged by whoever reaches this server's port, so /bj is safe only "
            "behind a firewall. Doctor cannot see that.",
            "Install BungeeGuard, set server-ip=127.0.0.1, or firewall the port. Then set chat.slash: true.",
        )
    else:
        switch_on = (
            " Set chat.slash: true to use it." if site.server.logs_commands and not site.server.slash_allowed else ""
        )
        yield ok(f"{proxy.name} authenticates players and forwards their UUIDs, so /bj is safe.{switch_on}")


def uuid_schemes(sites: list[Examination]) -> Iterator[Finding]:
    known = [each for each in sites if each.files.properties()]
    online = [each.name for each in known if each.has_mojang_uuids]
    offline = [each.name for each in known if not each.has_mojang_uuids]
    if online and offline:
        yield fail(
            f"The UUID schemes are mixed: Mojang's on {', '.join(online)}, and made from names on "
            f"{', '.join(offline)}. A player would have two accounts.",
            "Switch the proxy's forwarding on in every back end, with the same online-mode. Doctor knows that of "
            "Paper, Spigot, FabricProxy-Lite and Proxy Compatible Forge, and cannot see another mod's.",
        )


def addresses(sites: list[Examination]) -> Iterator[Finding]:
    owners: dict[str, str] = {}
    for site in sites:
        if site.address and (owner := owners.setdefault(site.address, site.name)) != site.name:
            yield fail(
                f"{owner} and {site.name} both have RCON at {site.address}, which can be only one of them.",
                f"Give each its own rcon.port, or set {site.config.server_key}.rcon.host.",
            )


def tables(sites: list[Examination]) -> Iterator[Finding]:
    config = sites[0].config
    hosts = {config.server_of(table) for table in config.tables.values()}
    if bare := [each.name for each in sites if each.name not in hosts]:
        yield warn(
            f"The config has no table on {', '.join(bare)}, so `bet` finds none there.",
            f"If players should play there, add a table with `server: {bare[0]}`.",
        )
