"""Reaching a remote server's files: their address, the login, what can go wrong, and when clear text is refused."""

import re
import socket
from contextlib import suppress
from dataclasses import dataclass, field, replace
from ipaddress import ip_address
from pathlib import Path
from typing import Self
from urllib.parse import unquote, urlsplit

PASSWORD_VARIABLE = "COMPANION_FILES_PASSWORD"
TIMEOUT_SECONDS = 5
_PORTS = {"sftp": 22, "ftps": 21, "ftp": 21}
_EXAMPLE = "sftp://USER@HOST:PORT/PATH"
RCON_RISK = "the RCON password, which gives full control of the server, and every secret move"
FTP_RISK = "the FTP password and the server's files, with its RCON password, and could forge any player's commands"


def is_address(text: str) -> bool:
    return bool(re.match(r"\s*([a-z]{2,}://|(s?ftp|ftps):)", text, re.IGNORECASE))


@dataclass(frozen=True)
class Address:
    scheme: str
    user: str
    host: str
    port: int
    path: str

    @classmethod
    def parse(cls, text: str) -> Self:
        """No error quotes the text, which may hold a password."""
        try:
            parts = urlsplit(text.strip())
            port, host = parts.port, (parts.hostname or "").encode("idna").decode()
        except ValueError:
            raise ValueError(f"has a host or port that cannot be one. Write it as {_EXAMPLE}") from None
        if parts.scheme not in _PORTS:
            raise ValueError("should start with sftp://, ftps:// or ftp://. A panel shows it among its settings")
        if parts.password is not None:
            raise ValueError(f"holds a password. Move that to login.password or {PASSWORD_VARIABLE}")
        if not (host and parts.username) or "@" in parts.path or parts.query or parts.fragment:
            raise ValueError(f"should have a user and a host, as in {_EXAMPLE}. In a path, write @ # ? as %40 %23 %3F")
        user, path = unquote(parts.username), unquote(parts.path)
        if not f"{text.strip()}{user}{path}".isprintable():
            raise ValueError("holds a control character")
        return cls(parts.scheme, user, host, port or _PORTS[parts.scheme], path or "/~")

    def __truediv__(self, name: str) -> Self:
        return replace(self, path=f"{self.path.rstrip('/')}/{name}")

    def __str__(self) -> str:
        path = re.sub("[%@#?]", lambda sign: f"%{ord(sign[0]):X}", self.path)
        return f"{self.scheme}://{self.user}@{self.endpoint}{path}"

    @property
    def endpoint(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    def path_of(self, name: str) -> str:
        """As the host spells it. `/~` is the directory that a login starts in."""
        return (self / name).path.removeprefix("/~/").rstrip("/") or ("/" if self.path == "/" else ".")


@dataclass(frozen=True)
class Access:
    address: Address
    password: str | None = field(default=None, repr=False)
    key_file: Path | None = None
    host_key: str | None = None
    allow_clear_text: bool = False
    key: str = "server"  # where in the config all this is, for messages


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
