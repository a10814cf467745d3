"""What is kept for a round's record until it is written, and beside it afterwards."""

from dataclasses import dataclass, field
from typing import NamedTuple

from companion.casino.model.record import Details, How, Kind


class Note(NamedTuple):
    """An entry of `moves`, in the short form that is stored again with every move."""

    time: int
    kind: Kind
    name: str
    uuid: str | None
    how: How
    details: Details


@dataclass(slots=True)
class MoveLog:
    """What has happened since the last round ended."""

    notes: list[Note] = field(default_factory=list)
    thinned: bool = False


@dataclass(slots=True)
class Redress:
    name: str
    amount: int
    by: str = ""
    reason: str = ""


@dataclass(slots=True)
class Corrections:
    """What was put right after a round, by player. Its record never changes."""

    refunds: dict[str, Redress] = field(default_factory=dict)
    proven: dict[str, Redress] = field(default_factory=dict)  # cheats, and what each gave back
    disputed: list[str] = field(default_factory=list)  # by whom, since each may do so once
