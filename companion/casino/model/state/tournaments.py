"""A tournament, and the part of it that is played at one table."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from companion.blackjack.interned import Interned
from companion.casino.model.books import Account, bank, wallet
from companion.config.casino import TableSettings

Ranking = list[list[str]]  # best first, with those who are level in one list


class Status(StrEnum):
    OPEN = "open"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


@dataclass(slots=True)
class Heat:
    """Everyone who is still in it has a seat at its table, whether or not they are there."""

    tournament: int
    stack: int
    hands: int
    places: int  # how many go on or, in the final, are paid
    final: bool
    scores: dict[str, list[int]]  # the higher ranks first; see `tournament.ranking`
    played: int = 0
    extra: int = 0  # hands begun to break a tie
    judged: int = 0  # the last round that is counted in the scores. Bets wait for that
    patience: int = 3  # how many more times it waits when nobody is attending
    halted: bool = False


@dataclass(slots=True)
class Tournament:
    number: int
    server: str
    house: str
    table: str  # whose terms it took
    opened_by: str
    settings: Annotated[TableSettings, Interned]
    buy_in: int
    prize: int
    hands: int
    time: float  # when it opened or, once it is over, ended
    from_owner: bool = False  # the prize is a player's to give, and so passes the gate between players
    asks_twice: bool = False  # it follows a cheaper one so closely that `enter` could be meant for that
    status: Status = Status.OPEN
    entrants: list[str] = field(default_factory=list)
    heats: list[str] = field(default_factory=list)  # the tables in play
    heats_held: int = 0
    through: list[str] = field(default_factory=list)  # to the next stage
    out: list[Ranking] = field(default_factory=list)  # by stage
    paid: dict[str, int] = field(default_factory=dict)  # best first
    champions: list[str] = field(default_factory=list)

    @property
    def pool(self) -> int:
        return self.buy_in * len(self.entrants) + self.prize

    def holds(self) -> dict[Account, int]:
        """Returns the chips that must be held for it."""
        if self.status not in (Status.OPEN, Status.RUNNING):
            return {}
        place = holding_place(self.number)
        return {wallet(each).hold(place): self.buy_in for each in self.entrants} | {
            bank(self.house).hold(place): self.prize
        }


def holding_place(number: int) -> str:
    """Names a tournament in the books. No table has a space in its name."""
    return f"tournament {number}"
