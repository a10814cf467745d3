"""What a step has to say, and to put on record. None of it is heard until the step is committed."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from companion.casino.model.actor import Actor
from companion.casino.model.facts import Fact
from companion.casino.model.messages import Message
from companion.casino.model.record import Record
from companion.casino.model.state import Table
from companion.config.casino import Place


class Overheard(NamedTuple):
    """Bystanders at this place hear it too, apart from those who belong to the table."""

    place: Place
    but: tuple[str, ...]
    server: str


class Notice(NamedTuple):
    """A fact, or the answer to a command, and who may know it."""

    what: Fact | Message
    to: tuple[str, ...]
    table: str | None = None
    overheard: Overheard | None = None
    alert: bool = False  # also belongs in the daemon's log
    receipts: tuple[tuple[str, int], ...] = ()  # those that its delivery settles, by player and number
    followers: tuple[str, ...] = ()  # of `to`, those who are told of every card


@dataclass(slots=True)
class Journal:
    actor: Actor = field(default_factory=Actor)
    notices: list[Notice] = field(default_factory=list)
    records: list[Record] = field(default_factory=list)
    actions: list[tuple[str, str]] = field(default_factory=list)  # who used a role, and for what
    receipts: list[tuple[str, int]] = field(default_factory=list)  # those that this step tells of
    spared: set[str] = field(default_factory=set)  # who is not told all that was meant for them
    reload: bool = False
    stepping: str | None = None  # the table to blame if this step fails

    def tell(self, to: str, key: str, /, **fields: object) -> None:
        self.notices.append(Notice(Message(key, fields), (to,)))

    def tell_all(self, to: Iterable[str], key: str, /, **fields: object) -> None:
        self.notices.append(Notice(Message(key, fields), tuple(dict.fromkeys(to))))

    def show(self, to: Iterable[str], fact: Fact, table: Table | None = None) -> None:
        """A fact for these players alone."""
        self.notices.append(Notice(fact, tuple(dict.fromkeys(to)), table.name if table else None))

    def announce(self, table: Table, fact: Fact, also: Iterable[str] = (), followers: tuple[str, ...] = ()) -> None:
        """A fact for everyone at the table, and anyone near it."""
        present, place = tuple(dict.fromkeys([*table.audience(), *also])), table.latest.place
        overheard = Overheard(place, present, table.server) if place else None
        self.notices.append(Notice(fact, present, table.name, overheard, followers=followers))
