"""What the roleplay layer stores. A stored format, like `casino.state`."""

from dataclasses import dataclass, field
from typing import Any

from companion.casino.accounts import Account
from companion.roleplay.checks import Sheet
from companion.roleplay.counting import Count, Tally
from companion.roleplay.suspicion import Evidence, Habits


@dataclass(slots=True)
class Character:
    sheet: Sheet = field(default_factory=Sheet)
    counting_at: str | None = None
    watched_until: float = 0
    evidence: list[Evidence] = field(default_factory=list)
    habits: Habits = field(default_factory=Habits)
    flagged_until: float = 0
    quick_at: float | None = None


@dataclass(slots=True)
class Sanction:
    max_bet: int = 0
    restricted_until: float = 0
    refused_until: float = 0


@dataclass(slots=True)
class Quick:
    amount: int
    banker: Account
    checks: list[dict[str, Any]] = field(default_factory=list)


@dataclass(slots=True)
class Plot:
    """A cheat that needs others to agree."""

    method: str
    waiting: list[str]
    agreed: list[str] = field(default_factory=list)


@dataclass(slots=True)
class ThisRound:
    """From the end of one round to the end of the next."""

    attempts: list[str] = field(default_factory=list)
    checks: list[dict[str, Any]] = field(default_factory=list)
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
class Scene:
    gm: str | None = None
    round: ThisRound = field(default_factory=ThisRound)
    shoe: ThisShoe = field(default_factory=ThisShoe)
    distracted: bool = False
    plots: dict[str, Plot] = field(default_factory=dict)  # by who began each
    relief_rounds: int = 0  # while a relief dealer is in, contacts are no use
    relieved: str | None = None
    quick: dict[str, Quick] = field(default_factory=dict)
