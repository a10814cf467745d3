"""Chips on their way to or from the server's money, and the count of transfers that ties a ledger to a world."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from companion.casino.model.books import Account
from companion.config.casino import CashierSettings

COUNTS_KEPT = 1000  # the latest transfers of each server, which can be compared one by one


class Stage(StrEnum):
    """A transfer is OPEN until the server says what it did. If that cannot be known, it is PENDING for staff."""

    OPEN = "open"
    PENDING = "pending"


@dataclass(slots=True)
class Transfer:
    number: int
    marker: str  # random, so that it cannot repeat even after a restore
    player: str
    name: str
    buying: bool
    chips: int
    money: int
    terms: CashierSettings
    time: float
    stage: Stage = Stage.OPEN
    sent: bool = False  # a command that is not safe to repeat may have gone out
    why: str = ""  # it is pending
    server: str = ""
    serial: int = 0  # its place in its server's count; 0 if it is not counted
    no_room: int = 0  # chips that stay the player's, since their money would not fit

    @property
    def held(self) -> Account:
        return Account("pending", self.player, str(self.number))

    @property
    def due(self) -> int:
        """The chips that go through if its money moves."""
        return self.chips - self.no_room

    @property
    def tag(self) -> int:
        return as_score(self.marker)


def as_score(digits: str) -> int:
    """Returns as much of a marker or UUID as a score can hold: its last seven hexadecimal digits."""
    return int(digits[-7:], 16)


@dataclass(slots=True)
class Tally:
    """How many transfers a server has been sent."""

    id: int  # it lasts when the server is renamed
    count: int = 0
    oldest: int = 1  # the first that is still remembered

    def key(self, serial: int) -> str:
        return f"{self.id}:{serial}"


@dataclass(slots=True)
class Crossing:
    """The ledger's side of one place in a count."""

    tag: int
    transfer: Transfer | None = None  # None where the count was only brought level
    chips: int = 0  # those that went through
    witnessed: bool = False  # the server said that the money moved, rather than staff


class Entry(NamedTuple):
    """The world's side of one place in a count."""

    tag: int
    who: int
    money: int  # taken from the player; negative if given
    outcome: int  # above 0 if the money moved, 0 if it did not, and below 0 if that is not known

    def agrees_with(self, crossing: Crossing | None) -> bool:
        return crossing is not None and crossing.tag == self.tag and (self.outcome > 0 or not crossing.witnessed)


class Slot(NamedTuple):
    """Where in the count a transfer is about to go."""

    serial: int
    after: int | None  # the tag of the one before
    forgets: int | None = None  # an old place that is cleared to make room


class Mismatch(NamedTuple):
    """What the world holds since it last agreed with the ledger, and the place at which the count goes on."""

    entries: dict[int, Entry]
    serial: int
    tag: int


class MoneyMoved(NamedTuple):
    """What the server did. `money` is None if that cannot be known."""

    money: int | None
    why: str = ""
