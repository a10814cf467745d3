"""What the casino has to say, as message keys and values. `chat` turns these into text."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from companion.casino.model.settings import Place


class Message(NamedTuple):
    key: str
    fields: Mapping[str, object]


def message(key: str, /, **fields: object) -> Message:
    return Message(key, fields)


class Name(NamedTuple):
    shown: str
    account: str


class Cards(NamedTuple):
    cards: tuple[int, ...]


class Signed(NamedTuple):
    chips: int


class Button(NamedTuple):
    command: str
    label: Message
    # New buttons in a slot retire the player's older ones there. With none, a click only fills the chat box.
    slot: str | None = "turn"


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


class Refusal(Exception):
    """An action that may not be done. Its step is thrown away, and the player is told why."""

    def __init__(self, key: str, /, **fields: object) -> None:
        super().__init__(key)
        self.text = Message(key, fields)
