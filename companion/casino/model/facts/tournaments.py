"""A heat, hand by hand."""

from dataclasses import dataclass
from typing import NamedTuple

from companion.casino.model.facts import Fact
from companion.casino.model.facts.rounds import BetInvited, Settled
from companion.casino.model.messages import Person


class Points(NamedTuple):
    player: Person
    points: int


@dataclass(frozen=True)
class BetCalled(Fact):
    """It is their turn to bet."""

    offer: BetInvited
    stack: int
    bets: tuple[Points, ...]  # of those before them
    seconds: float


@dataclass(frozen=True)
class BetsClosed(Fact):
    bets: tuple[Points, ...]


@dataclass(frozen=True)
class HandScored(Settled, Fact):
    """A round that was played for points, and so gave nobody a share of chips."""


@dataclass(frozen=True)
class Standings(Fact):
    table: str
    played: int
    hands: int
    stacks: tuple[Points, ...]  # largest first
    asked: bool = False


@dataclass(frozen=True)
class LastHandCalled(Fact):
    pass


@dataclass(frozen=True)
class ExtraHandCalled(Fact):
    players: tuple[Person, ...]
    number: int
    most: int


@dataclass(frozen=True)
class KnockedOut(Fact):
    player: Person
    barred: bool  # or else they cannot make the smallest bet


@dataclass(frozen=True)
class HeatWon(Fact):
    players: tuple[Person, ...]
    by_lot: bool
