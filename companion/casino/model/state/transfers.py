"""Chips on their way to or from the server's money."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from companion.casino.model.books import Account
from companion.config.casino import CashierSettings


class Stage(StrEnum):
    """A transfer's life. FINAL and CLEARING last while its marker is on the server, and PENDING until staff decide.

    OPEN --> FINAL --> CLEARING --> gone
      |        |
      +--> PENDING --> CLEARING
    """

    OPEN = "open"
    PENDING = "pending"
    FINAL = "final"
    CLEARING = "clearing"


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

    @property
    def held(self) -> Account:
        return Account("pending", self.player, str(self.number))


class MoneyMoved(NamedTuple):
    """What the server did. `money` is None if that cannot be known."""

    money: int | None
    why: str = ""
    marked: bool = False  # a marker on the server stands for it
