"""The stand-in's state, and what its players do. Each act is logged as the real server logs it."""

import hashlib
import uuid
from collections.abc import Callable
from dataclasses import dataclass, field

from companion.spans import Line

Position = tuple[float, float, float]


def offline_uuid(name: str) -> str:
    digest = hashlib.md5(f"OfflinePlayer:{name}".encode(), usedforsecurity=False).digest()
    return str(uuid.UUID(bytes=digest, version=3))


@dataclass
class Avatar:
    name: str
    uuid: str
    dimension: str = "minecraft:overworld"
    position: Position = (0.5, 64.0, 0.5)


@dataclass
class World:
    log: Callable[[str, str], None]  # takes the thread's name and the message
    show: Callable[[list[str], Line], None] = lambda _names, _line: None
    version: str = "1.21.4"
    bukkit: bool = False
    online: dict[str, Avatar] = field(default_factory=dict)

    def join(self, name: str, account: str | None = None) -> None:
        avatar = self.online[name] = Avatar(name, account or offline_uuid(name))
        self.log("User Authenticator #1", f"UUID of player {name} is {avatar.uuid}")
        self.log("Server thread", f"{name}[/127.0.0.1:50000] logged in with entity id 1 at {avatar.position}")

    def quit(self, name: str) -> None:
        del self.online[name]
        self.log("Server thread", f"{name} lost connection: Disconnected")

    def type(self, name: str, text: str) -> None:
        """Chat or, with a leading slash, a command."""
        if not text.startswith("/"):
            self.log("Async Chat Thread - #1" if self.bukkit else "Server thread", f"<{name}> {text}")
        elif self.bukkit:
            self.log("Server thread", f"{name} issued server command: {text}")
