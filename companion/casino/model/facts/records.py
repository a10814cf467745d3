"""Looking back at a round, and putting one right."""

from dataclasses import dataclass
from datetime import tzinfo
from typing import NamedTuple

from companion.casino.model.facts import Fact
from companion.casino.model.messages import Person
from companion.casino.model.record import Entry, Record
from companion.casino.model.state import Redress
from companion.casino.model.view import HandResult


class Glimpse(NamedTuple):
    """A cheat as the house's security saw it."""

    time: str
    player: str
    sign: str


@dataclass(frozen=True)
class RoundRetold(Fact):
    record: Record  # without its moves and checks
    moves: tuple[Entry | Glimpse, ...]  # those that the listener may know
    results: tuple[HandResult, ...]
    proven: tuple[Redress, ...]
    refunds: tuple[Redress, ...]
    zone: tzinfo  # the house's


@dataclass(frozen=True)
class LossRefunded(Fact):
    by: Person
    player: Person
    round: int
    amount: int
    reason: str


@dataclass(frozen=True)
class WinningsReturned(Fact):
    player: Person
    round: int
    amount: int
    owed: int  # the part that they could not pay


@dataclass(frozen=True)
class DiceRolled(Fact):
    player: Person
    dice: str  # such as 2d6+1
    rolled: tuple[int, ...]
    total: int
