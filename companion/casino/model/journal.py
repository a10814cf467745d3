"""What a step has to say, and to put on record. None of it is heard until the step is committed."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from companion.casino.model.facts import Event, Overheard
from companion.casino.model.messages import Message
from companion.casino.model.record import Record
from companion.casino.model.state import Table


@dataclass(slots=True)
class Journal:
    notices: list[Event] = field(default_factory=list)
    records: list[Record] = field(default_factory=list)
    actions: list[tuple[str, str]] = field(default_factory=list)  # who used a role, and for what
    reload: bool = False
    stepping: str | None = None  # the table to blame if this step fails

    def tell(self, to: str, key: str, /, **fields: object) -> None:
        self.notices.append(Event(Message(key, fields), (to,)))

    def tell_all(self, to: Sequence[str], key: str, /, **fields: object) -> None:
        self.notices.append(Event(Message(key, fields), tuple(dict.fromkeys(to))))

    def announce(
        self, table: Table, key: str, /, but: Sequence[str] = (), also: Sequence[str] = (), **fields: object
    ) -> None:
        present, place = tuple(dict.fromkeys([*table.audience(), *also])), table.latest.place
        audience = tuple(each for each in present if each not in but)
        overheard = Overheard(place, present) if place else None
        self.notices.append(Event(Message(key, fields), audience, table.name, overheard=overheard))
