"""The stand-in's state, and what its players do. Each act is logged as the real server logs it."""

import hashlib
import math
import time
import uuid
from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from copy import deepcopy
from dataclasses import KW_ONLY, dataclass, field
from decimal import Decimal
from typing import Any, ClassVar

from companion.sandbox.components import stored_text
from companion.sandbox.families import Rules, rules_for
from companion.sandbox.inventory import Inventory, Stack, named
from companion.sandbox.nbt import Compound, Long, uuid_ints
from companion.sandbox.reader import namespaced
from companion.text import Line

Position = tuple[float, float, float]
Snapshot = dict[str, Any]

OVERWORLD, NETHER, END = "minecraft:overworld", "minecraft:the_nether", "minecraft:the_end"
GAME_MODES = ("survival", "creative", "adventure", "spectator")

_BUKKIT_WORLDS = {OVERWORLD: "world", NETHER: "world_nether", END: "world_the_end"}
_SAVED = ("objectives", "entities", "boss_bars")
_SPAM_STEP, _SPAM_THRESHOLD = 20, 200
_WILDERNESS, _SIMULATED = 1_000_000, 160  # blocks; the second is the default simulation-distance


def offline_uuid(name: str) -> str:
    digest = hashlib.md5(f"OfflinePlayer:{name}".encode(), usedforsecurity=False).digest()
    return str(uuid.UUID(bytes=digest, version=3))


@dataclass
class Avatar:
    kind: ClassVar[str] = "player"
    name: str
    uuid: str
    dimension: str = OVERWORLD
    position: Position = (0.5, 64.0, 0.5)
    nickname: str | None = None
    yaw: float = 0
    action_bar: str = ""  # the last one sent
    dialog: dict[str, object] | None = None
    op: bool = False
    game_mode: str = "survival"
    sound: str = ""  # the last one heard
    data: Compound = field(default_factory=dict)  # further NBT, such as Tags
    spam: dict[str, tuple[int, int]] = field(default_factory=dict)  # each counter, and the tick when it last rose


@dataclass
class BossBar:
    title: str
    value: int = 0
    players: list[str] = field(default_factory=list)
    maximum: int = 100
    colour: str = "white"
    style: str = "progress"
    visible: bool = True
    component: Any = field(default=None, compare=False)  # the title with its styles


@dataclass
class Entity:
    kind: str
    dimension: str
    position: Position
    data: dict[str, Any]  # what the game kept of the NBT it was given, without defaults

    def title(self, rules: Rules) -> str:
        if "CustomName" in self.data:
            return stored_text(self.data["CustomName"], rules).plain
        return self.kind.replace("_", " ").title()


@dataclass
class Objective:
    criterion: str
    scores: dict[str, int] = field(default_factory=dict)
    enabled: set[str] = field(default_factory=set)
    title: str | None = None


@dataclass
class World:
    log: Callable[[str, str], None]  # takes the thread's name and the message
    show: Callable[[list[str], Line], None] = lambda _names, _line: None
    _: KW_ONLY
    on_message: Callable[[str, Any], None] = lambda _name, _component: None
    version: str = "1.21.4"
    family: str = "vanilla"
    seconds: Callable[[], float] = time.monotonic

    # Settings. Those of Bukkit and its forks do nothing in a family that lacks them.
    logs_admin_commands: bool = True
    sends_command_feedback: bool = True
    broadcast_rcon_to_ops: bool = False
    signs_chat: bool = True
    kicks_spammers: bool = True
    spam_exclusions: Collection[str] = ("/skill",)
    enables_spam_exclusions: bool = True
    unknown_command: str | None = None  # None leaves the default
    disable_give_dropping: bool = False

    # Plugins
    essentials: bool = False
    blocks_summons: bool = False
    protects_clicks: bool = False
    disabled_commands: Collection[str] = field(default_factory=set)

    online: dict[str, Avatar] = field(default_factory=dict)
    objectives: dict[str, Objective] = field(default_factory=dict)
    entities: dict[str, Entity] = field(default_factory=dict)  # by UUID; "UUID/dimension" for a twin in another one
    corpses: dict[tuple[str, str], int] = field(default_factory=dict)  # the tick when a dimension frees a UUID
    boss_bars: dict[str, BossBar] = field(default_factory=dict)
    inventories: defaultdict[str, Inventory] = field(default_factory=lambda: defaultdict(Inventory))
    balances: defaultdict[str, Decimal] = field(default_factory=lambda: defaultdict(Decimal))
    game_rules: dict[str, bool] = field(default_factory=dict)  # the others that have been set
    dimensions: set[str] = field(default_factory=lambda: {OVERWORLD, NETHER, END})
    unloaded: set[tuple[str, int, int]] = field(default_factory=set)  # chunks, by dimension, x and z
    dropped: Counter[str] = field(default_factory=Counter)
    destroyed: Counter[str] = field(default_factory=Counter)
    kicked: list[str] = field(default_factory=list)
    serialised: int = 0
    _saved: Snapshot = field(default_factory=lambda: {name: {} for name in _SAVED})

    def __post_init__(self) -> None:
        if not self.rules["bukkit"] and self.essentials:
            raise ValueError(f"EssentialsX does not run on {self.family}")

    @property
    def rules(self) -> Rules:
        return rules_for(self.family, self.version)

    @property
    def thread(self) -> str:
        """The name of the thread that runs the game."""
        return "Region Scheduler Thread #0" if self.rules["regions"] else "Server thread"

    def save(self) -> None:
        self._saved = deepcopy({name: getattr(self, name) for name in _SAVED})

    def crash(self) -> None:
        """Scores, entities and boss bars go back to the last save. Inventories and plugins keep their own time."""
        self.put_back(self._saved)
        self.online.clear()

    def snapshot(self) -> Snapshot:
        """A backup of all that the server keeps on disk."""
        kept = (*_SAVED, "inventories", "balances", "dropped", "destroyed", "_saved")
        return deepcopy({name: getattr(self, name) for name in kept})

    def put_back(self, snapshot: Snapshot) -> None:
        vars(self).update(deepcopy(snapshot))
        self.corpses.clear()

    def tick(self) -> int:
        return int(self.seconds() * 20)

    def is_loaded(self, dimension: str, position: Position) -> bool:
        """Whether a place ticks entities: near the origin unless it is `unloaded`, and far off only near a player."""
        x, _, z = position
        if max(abs(x), abs(z)) > _WILDERNESS and not any(
            each.dimension == dimension and math.dist(each.position, position) < _SIMULATED
            for each in self.online.values()
        ):
            return False
        return (dimension, int(x // 16), int(z // 16)) not in self.unloaded

    def body(self, holder: str) -> Avatar | Entity:
        """The player of that name, or the entity of that UUID."""
        return self.online.get(holder) or self.entities[holder]

    def account(self, name: str) -> str | None:
        """The name of the online player who is meant, in any case of letters."""
        if name in self.online:
            return name
        return next((account for account in self.online if account.lower() == name.lower()), None)

    def shown(self, name: str) -> str:
        """The display name of a player or, given its UUID, of an entity."""
        if entity := self.entities.get(name):
            return entity.title(self.rules)
        return (name in self.online and self.online[name].nickname) or name

    def held(self, name: str, item: str) -> int:
        """How many of the item the player has, whatever they are called."""
        item = namespaced(item)
        return self.inventories[name].count(lambda stack: stack.item == item)

    def set_held(self, name: str, item: str, count: int, custom_name: str | None = None) -> None:
        """Sets how many the player has of the plain item, or of those with this name."""
        new = Stack(namespaced(item), count, named(custom_name, self.rules) if custom_name else {})
        self.inventories[name].remove(lambda stack: (stack.item, stack.data) == (new.item, new.data))
        if left := self.inventories[name].add(new):
            raise ValueError(f"{name} has no room for {left} of {count} {item}")

    def die(self, name: str) -> None:
        """The player drops what they carry, and respawns where they stood."""
        if not self.game_rules.get("keepInventory"):
            for stack in filter(None, self.inventories.pop(name, Inventory()).slots):
                self.dropped[stack.item] += stack.amount

    def click(self, name: str, box: Entity, button: str = "interaction") -> None:
        """A box keeps only its last click, and nothing is logged."""
        avatar = self.online[name]
        if avatar.op or not self.protects_clicks:
            box.data[button] = {"player": uuid_ints(avatar.uuid), "timestamp": Long(self.tick())}

    def announce(self, message: str) -> None:
        """Logs a system message."""
        self.log(self.thread, f"System chat: {message}" if self.rules["system_chat_prefix"] else message)

    def join(self, name: str, account: str | None = None) -> None:
        avatar = self.online[name] = Avatar(name, account or offline_uuid(name))
        place = ", ".join(map(str, avatar.position))
        if self.rules["bukkit"]:
            place = (
                f"[{avatar.dimension if self.rules['logs_world_keys'] else _BUKKIT_WORLDS[avatar.dimension]}]{place}"
            )
        self.log("User Authenticator #1", f"UUID of player {name} is {avatar.uuid}")
        self.log(self.thread, f"{name}[/127.0.0.1:50000] logged in with entity id 1 at ({place})")
        self.announce(self.rules.say("multiplayer.player.joined", name))

    def quit(self, name: str, reason: str = "Disconnected") -> None:
        shown = self.shown(name)
        del self.online[name]
        self.log(self.thread, f"{name} lost connection: {reason}")
        self.announce(self.rules.say("multiplayer.player.left", shown))

    def type(self, name: str, text: str) -> None:
        """Chat or, with a leading slash, a command."""
        from companion.sandbox.commands import perform  # the commands are built on this module

        rules = self.rules
        if text.startswith("/"):
            if rules["bukkit"]:
                self.log(self.thread, f"{name} issued server command: {text}")
            if name in self.online:
                perform(self, text[1:], name)
        else:
            mark = "[Not Secure] " if rules["signed_chat"] and not self.signs_chat else ""
            self.log("Async Chat Thread - #1" if rules["bukkit"] else self.thread, f"{mark}<{self.shown(name)}> {text}")
        if self.kicks_spammers and name in self.online:
            self._count_spam(self.online[name], text)

    def _count_spam(self, avatar: Avatar, text: str) -> None:
        rules, now = self.rules, self.tick()
        excludes = rules["bukkit"] and (self.enables_spam_exclusions or not rules["spam_exclusions_switch"])
        if excludes and text.startswith(tuple(self.spam_exclusions)):
            return
        counter = "commands" if rules["separate_spam_counters"] and text.startswith("/") else "chat"
        count, then = avatar.spam.get(counter, (0, now))
        count = max(0, count - max(0, now - then)) + _SPAM_STEP
        avatar.spam[counter] = count, now
        if not avatar.op and count >= _SPAM_THRESHOLD + (not rules["kicks_at_threshold"]):
            self.kicked.append(avatar.name)
            self.quit(avatar.name, rules.say("disconnect.spam"))


def displayed(world: World, entity: Entity) -> list[Line]:
    """What a client draws for a text display: no lines if it has no text."""
    lines = stored_text(entity.data["text"], world.rules).lines if "text" in entity.data else []
    return lines if any(lines) else []
