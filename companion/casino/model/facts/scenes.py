"""The roleplay layer at a table. Most of these are told to a few, and must reach nobody else."""

from dataclasses import dataclass

from companion.blackjack.cards import Card
from companion.casino.model.facts import Fact
from companion.casino.model.messages import Person
from companion.casino.model.view import Counted
from companion.roleplay.checks import Roll


@dataclass(frozen=True)
class CheckRolled(Fact):
    player: Person
    purpose: str
    skills: tuple[str, ...]
    roll: Roll
    modifier: int
    dc: int
    success: bool
    gm: str | None  # who is also told what it was for


@dataclass(frozen=True)
class PlotOffered(Fact):
    player: Person
    method: str


@dataclass(frozen=True)
class CardSwitched(Fact):
    old: Card
    hand: Counted


@dataclass(frozen=True)
class DistractionTried(Fact):
    player: Person
    dealer: Person
    worked: bool


@dataclass(frozen=True)
class Caught(Fact):
    player: Person
    dealer: Person
    method: str


@dataclass(frozen=True)
class HandForfeited(Fact):
    player: Person


@dataclass(frozen=True)
class Fined(Fact):
    player: Person
    amount: int


@dataclass(frozen=True)
class DealerRelieved(Fact):
    away: Person
    dealer: Person


@dataclass(frozen=True)
class GmAppointed(Fact):
    player: Person


@dataclass(frozen=True)
class GmDismissed(Fact):
    pass


@dataclass(frozen=True)
class QuickPrompted(Fact):
    amount: int
    level: bool  # one check each way, so a last hand decides


@dataclass(frozen=True)
class QuickSettled(Fact):
    round: int
    player: Person
    net: int
    chips: int


@dataclass(frozen=True)
class RivalRolled(Fact):
    """The roll that an opposed check must beat."""

    player: Person
    skill: str
    roll: Roll


@dataclass(frozen=True)
class ContestWon(Fact):
    player: Person
    other: Person


@dataclass(frozen=True)
class SpokeAsDealer(Fact):
    dealer: str
    gm: Person
    words: str


@dataclass(frozen=True)
class CheatProven(Fact):
    player: Person
    method: str
