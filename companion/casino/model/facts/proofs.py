"""What a fair table makes known. None of it holds a key."""

from dataclasses import dataclass

from companion.casino.model.facts import Fact
from companion.casino.model.messages import Person


@dataclass(frozen=True)
class BookOpened(Fact):
    commitment: str
    follows_another: bool


@dataclass(frozen=True)
class BookShown(Fact):
    commitment: str


@dataclass(frozen=True)
class NextBookShown(Fact):
    """The table's commitment, after a proof that is for another."""

    commitment: str


@dataclass(frozen=True)
class Seeded(Fact):
    player: Person
    word: str
