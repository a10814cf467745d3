"""The address of a remote server's files, and the login that goes with it."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self
from urllib.parse import quote, unquote, urlsplit

PASSWORD_VARIABLE = "COMPANION_FILES_PASSWORD"
_PORTS = {"sftp": 22, "ftps": 21, "ftp": 21}
_EXAMPLE = "sftp://USER@HOST:PORT/PATH"
_USER = re.compile(r"(?<=://)[^/]*(?=@)")


def is_address(text: str) -> bool:
    return bool(re.match(r"\s*([a-z]{2,}://|(s?ftp|ftps):)", text, re.IGNORECASE))


def _with_user_escaped(text: str) -> str:
    """Lets a user name be written as a panel shows it: PufferPanel's is EMAIL#SERVER."""
    return _USER.sub(lambda user: quote(user[0], safe="%:"), text, count=1)


def _escaped(text: str, signs: str) -> str:
    return "".join(f"%{ord(each):X}" if each in signs else each for each in text)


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
            parts = urlsplit(_with_user_escaped(text.strip()))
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
        return f"{self.scheme}://{_escaped(self.user, '%:/')}@{self.endpoint}{_escaped(self.path, '%@#?')}"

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
