"""Who comes and goes at a table, and how it is run."""

from dataclasses import dataclass

from companion.casino.model.facts import Fact
from companion.casino.model.messages import Person
from companion.casino.model.state import Parting
from companion.casino.model.view import TableView


@dataclass(frozen=True)
class SatDown(Fact):
    player: Person


@dataclass(frozen=True)
class Welcomed(Fact):
    table: TableView
    chips: int
    shows_terms: bool  # since a player chose them
    new_here: bool


@dataclass(frozen=True)
class Unseated(Fact):
    table: str
    why: Parting


@dataclass(frozen=True)
class Left(Fact):
    player: Person


@dataclass(frozen=True)
class SatOut(Fact):
    player: Person


@dataclass(frozen=True)
class SatIn(Fact):
    player: Person


@dataclass(frozen=True)
class RulesShown(Fact):
    table: TableView
    as_terms: bool = False  # for someone who is asked to accept them


@dataclass(frozen=True)
class LimitsChanged(Fact):
    table: str
    min: int
    max: int


@dataclass(frozen=True)
class Closed(Fact):
    table: str


@dataclass(frozen=True)
class Paused(Fact):
    player: Person
    seconds: float


@dataclass(frozen=True)
class Resumed(Fact):
    pass


@dataclass(frozen=True)
class Nudged(Fact):
    dealer: Person
    player: Person


@dataclass(frozen=True)
class BankerChosen(Fact):
    dealer: Person
    min: int
    max: int
    alone: bool


@dataclass(frozen=True)
class BankerSkipped(Fact):
    player: Person


@dataclass(frozen=True)
class HostChanged(Fact):
    player: Person


@dataclass(frozen=True)
class Restacked(Fact):
    player: Person
    amount: int


@dataclass(frozen=True)
class DealerTookOver(Fact):
    dealer: Person


@dataclass(frozen=True)
class DealerStoodDown(Fact):
    away: Person
    dealer: Person
    at_rest: bool


@dataclass(frozen=True)
class Tipped(Fact):
    player: Person
    dealer: Person
    amount: int


@dataclass(frozen=True)
class TermsChanged(Fact):
    by: Person
    table: TableView


@dataclass(frozen=True)
class EdgeShown(Fact):
    table: str
    percent: float  # the banker's


@dataclass(frozen=True)
class AgreementAsked(Fact):
    pass


@dataclass(frozen=True)
class Agreed(Fact):
    player: Person


@dataclass(frozen=True)
class DealerNamed(Fact):
    table: str
    name: str


@dataclass(frozen=True)
class Titled(Fact):
    name: str
    title: str
