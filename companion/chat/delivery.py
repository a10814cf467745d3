"""A message on its way to its listeners, and the buttons that it may hold."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.casino.model.journal import Overheard
from companion.casino.model.messages import Message, Person
from companion.config.casino import Detail


class Preferences(NamedTuple):
    """How someone wants to be told. Listeners who agree in all of it share their deliveries."""

    detail: Detail = "full"
    language: str = "en"


class Delivery(NamedTuple):
    message: Message
    to: tuple[str, ...]
    table: str | None = None
    prompt: bool = False  # its delivery starts the turn's clock
    told: int | None = None  # the round whose result the player has seen, once this is delivered
    alert: bool = False  # also belongs in the daemon's log
    sound: str | None = None  # for a listener who wants sounds
    unless_bars: bool = False  # the action bar shows as much, where there is one
    aside: bool = False  # told last, on the end of a line that is for the same listeners if there is one
    overheard: Overheard | None = None
    near: tuple[str, ...] = ()  # those who overhear it, if they stand at that place
    preferences: Preferences = Preferences()  # of all its listeners
    receipts: tuple[tuple[str, int], ...] = ()  # those that its delivery settles, by player and number
    dealer: Person | None = None  # who dealt the round that it tells of, since the deal may have moved on


class Row(NamedTuple):
    """A series that goes on to a new line between its items, rather than wrapping within one."""

    items: Sequence[Message]
    extras: Sequence[Message] = ()  # they fill up its last line, and the rest go on hover
