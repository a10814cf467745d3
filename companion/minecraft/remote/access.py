"""Reaching a remote server's files: their address, the login, what can go wrong, and when clear text is refused."""

import socket
from contextlib import suppress
from ipaddress import ip_address

from companion.config.address import PASSWORD_VARIABLE, Access

TIMEOUT_SECONDS = 5
RCON_RISK = "the RCON password, which gives full control of the server, and every secret move"
FTP_RISK = "the FTP password and the server's files, with its RCON password, and could forge any player's commands"


class Unreachable(ConnectionError):
    """It may pass by itself."""

    def __init__(self, cause: str, cure: str) -> None:
        super().__init__(f"{cause}. {cure}")
        self.cause, self.cure, self.strerror = f"{cause}.", cure, f"{cause}. {cure}"

    def __str__(self) -> str:
        return f"{self.cause} {self.cure}"


class Refused(Unreachable):
    """Trying again will not help."""


class UnknownHost(Refused):
    def __init__(self, access: Access, fingerprint: str) -> None:
        self.fingerprint = fingerprint
        what = "host key" if access.address.scheme == "sftp" else "certificate"
        where, setting = access.address.endpoint, f"{access.key}.login.host_key"
        if access.host_key:
            cause = f"The {what} of {where} has changed to {fingerprint}, so someone may be posing as the host"
            cure = f"Ask the host whether they changed it, and only then put the new one in {setting}."
        else:
            cause = f"The {what} of {where} is not pinned, and nobody vouches for it"
            cure = f"If the host confirms it, set {setting} to '{fingerprint}'."
        super().__init__(cause, cure)


class WrongLogin(Refused):
    def __init__(self, access: Access) -> None:
        secret = "login.key_file" if access.key_file else f"login.password or {PASSWORD_VARIABLE}"
        super().__init__(
            f"{access.address.endpoint} refused the login of {access.address.user}",
            f"Check the user in {access.key}.directory, and {access.key}.{secret}.",
        )


def after_login(access: Access, fault: str) -> str:
    """Words the cause of a later fault, so that nobody goes looking for it in the address or the password."""
    return f"The login to {access.address.endpoint} worked, but {fault}"


def broke_off(access: Access, error: OSError) -> Unreachable:
    cause = after_login(access, f"the connection then failed ({reason(error)})")
    return Unreachable(cause, "If that keeps happening, ask the host why.")


def reason(error: OSError) -> str:
    return error.strerror or str(error) or "timed out"


def password_of(access: Access) -> str:
    if not access.password:
        raise Refused(
            f"There is no password for {access.address}", f"Set {access.key}.login.password or {PASSWORD_VARIABLE}."
        )
    if not access.password.isprintable():
        raise Refused("The password holds a line break or a control character", "Enter it again without that.")
    return access.password


def addresses_of(host: str) -> list[str]:
    with suppress(ValueError):
        return [str(ip_address(host))]
    try:
        return [str(each[4][0]) for each in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]
    except (OSError, ValueError):
        raise Unreachable(f"Cannot find the host {host}", "Check its spelling, and this machine's network.") from None


def is_public(address: str) -> bool:
    parsed = ip_address(address)
    return (getattr(parsed, "ipv4_mapped", None) or parsed).is_global


def refuse_if_public(protocol: str, host: str, risk: str, cure: str) -> None:
    if any(map(is_public, addresses_of(host))):
        raise Refused(
            f"{protocol} is not encrypted, and {host} is a public address: anyone on the way could read {risk}", cure
        )
