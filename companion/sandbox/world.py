"""The stand-in's state, and what its players do. Each act is logged as the real server logs it."""

import hashlib
import re
import struct
import time
import uuid
from collections import Counter, defaultdict
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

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
    nickname: str | None = None
    yaw: float = 0
    action_bar: str = ""  # the last one sent
    dialog: dict[str, object] | None = None


@dataclass
class BossBar:
    title: str
    value: int = 0
    players: list[str] = field(default_factory=list)


@dataclass
class Entity:
    kind: str
    dimension: str
    position: Position
    data: dict[str, Any]


@dataclass
class Objective:
    criterion: str
    scores: dict[str, int] = field(default_factory=dict)
    enabled: set[str] = field(default_factory=set)


@dataclass
class World:
    log: Callable[[str, str], None]  # takes the thread's name and the message
    show: Callable[[list[str], Line], None] = lambda _names, _line: None
    version: str = "1.21.4"
    bukkit: bool = False
    has_scoreboard: bool = True  # Folia has none
    clear_counts_players: bool = False  # as on Folia
    logs_admin_commands: bool = True
    sends_command_feedback: bool = True
    boss_bars: dict[str, BossBar] = field(default_factory=dict)
    online: dict[str, Avatar] = field(default_factory=dict)
    objectives: dict[str, Objective] = field(default_factory=dict)
    items: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    essentials: bool = False
    balances: defaultdict[str, Decimal] = field(default_factory=lambda: defaultdict(Decimal))
    entities: dict[str, Entity] = field(default_factory=dict)  # by UUID
    unloaded: set[tuple[str, int, int]] = field(default_factory=set)  # chunks, by dimension, x and z
    seconds: Callable[[], float] = time.monotonic
    _saved: dict[str, Objective] = field(default_factory=dict)
    _saved_entities: dict[str, Entity] = field(default_factory=dict)

    def save(self) -> None:
        self._saved, self._saved_entities = deepcopy((self.objectives, self.entities))

    def crash(self) -> None:
        """Scores and entities go back to the last save. Inventories and plugins keep their own time."""
        self.objectives, self.entities = deepcopy((self._saved, self._saved_entities))
        self.online.clear()

    def tick(self) -> int:
        return int(self.seconds() * 20)

    def is_loaded(self, dimension: str, position: Position) -> bool:
        return (dimension, int(position[0] // 16), int(position[2] // 16)) not in self.unloaded

    def click(self, name: str, box: Entity, button: str = "interaction") -> None:
        """A box keeps only its last click, and nothing is logged."""
        player = struct.unpack(">4i", uuid.UUID(self.online[name].uuid).bytes)
        box.data[button] = {"player": list(player), "timestamp": self.tick()}

    def shown(self, name: str) -> str:
        """The display name."""
        return (name in self.online and self.online[name].nickname) or name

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
            self.log("Async Chat Thread - #1" if self.bukkit else "Server thread", f"<{self.shown(name)}> {text}")
            return
        if self.bukkit:
            self.log("Server thread", f"{name} issued server command: {text}")
        if trigger := re.fullmatch(r"/trigger (\S+) set (-?[0-9]{1,10})", text):
            self._trigger(name, trigger[1], int(trigger[2]))

    def _trigger(self, name: str, objective_name: str, number: int) -> None:
        objective = self.objectives.get(objective_name)
        if objective and name in objective.enabled and -(2**31) <= number < 2**31:
            objective.enabled.remove(name)
            objective.scores[name] = number
            if self.logs_admin_commands:
                self.log("Server thread", f"[{self.shown(name)}: Triggered [{objective_name}] (set value to {number})]")
