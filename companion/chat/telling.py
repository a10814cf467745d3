"""A message on its way to its listeners."""

from typing import NamedTuple

from companion.casino.model.facts import Overheard
from companion.casino.model.messages import Message


class Telling(NamedTuple):
    message: Message
    to: tuple[str, ...]
    table: str | None = None
    prompt: bool = False  # its delivery starts the turn's clock
    told: int | None = None  # the round whose result the player has seen, once this is delivered
    alert: bool = False  # also belongs in the daemon's log
    sound: str | None = None  # for a listener who wants sounds
    overheard: Overheard | None = None
