"""What the casino has to say, as message keys and values. `chat` turns these into text."""

from dataclasses import dataclass
from typing import NamedTuple

from companion.casino.model.messages import Message
from companion.casino.model.settings import Place


class Overheard(NamedTuple):
    """Bystanders at this place hear it too, apart from those who belong to the table."""

    place: Place
    but: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Event:
    text: Message
    to: tuple[str, ...]
    table: str | None = None
    prompt: bool = False  # its delivery starts the turn's clock
    told: int | None = None  # the round whose result the player has seen, once this is delivered
    alert: bool = False  # also belongs in the daemon's log
    sound: str | None = None
    overheard: Overheard | None = None
