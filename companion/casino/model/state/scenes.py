"""The roleplay layer at one table."""

from dataclasses import dataclass, field

from companion.casino.model.books import Account
from companion.casino.model.record import Check
from companion.casino.model.state.records import MoveLog
from companion.roleplay.counting import Count, Tally


@dataclass(slots=True)
class Quick:
    amount: int
    banker: Account
    checks: list[Check] = field(default_factory=list)
    trail: MoveLog = field(default_factory=MoveLog)


@dataclass(slots=True)
class Conspiracy:
    """A cheat that needs others to agree."""

    method: str
    waiting: list[str]
    agreed: list[str] = field(default_factory=list)


@dataclass(slots=True)
class ThisRound:
    """From the end of one round to the end of the next."""

    attempts: list[str] = field(default_factory=list)
    checks: list[Check] = field(default_factory=list)
    marked: list[str] = field(default_factory=list)
    stacked_for: list[str] = field(default_factory=list)
    forfeit: list[str] = field(default_factory=list)
    shuffle_after: bool = False


@dataclass(slots=True)
class ThisShoe:
    shuffles: int = 0
    shown: Tally = field(default_factory=lambda: [0] * 10)
    seen: dict[str, Tally] = field(default_factory=dict)
    counts: dict[str, Count] = field(default_factory=dict)


@dataclass(slots=True)
class SceneSheet:
    """What a game master has changed on a character's sheet."""

    modifiers: dict[str, int] = field(default_factory=dict)
    traits: dict[str, bool] = field(default_factory=dict)


@dataclass(slots=True)
class RoleplayState:
    gm: str | None = None
    round: ThisRound = field(default_factory=ThisRound)
    shoe: ThisShoe = field(default_factory=ThisShoe)
    distracted: bool = False
    plots: dict[str, Conspiracy] = field(default_factory=dict)  # by who began each
    relief_rounds: int = 0  # while a relief dealer is in, contacts are no use
    relieved: str | None = None
    quick: dict[str, Quick] = field(default_factory=dict)
    sheets: dict[str, SceneSheet] = field(default_factory=dict)  # by player, until the game master goes
    gm_asked: str | None = None  # by the host, and yet to accept
