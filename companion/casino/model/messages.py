"""A message is a catalogue key and its fields. The casino answers one player with them; `chat` has the wording.

A field is a number, a name that someone chose, or one of the types here. It is never English.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Message(NamedTuple):
    key: str
    fields: Mapping[str, object]


def message(key: str, /, **fields: object) -> Message:
    return Message(key, fields)


class Person(NamedTuple):
    id: str | None  # None for the house's own dealer
    name: str
    shown: str  # their character's name, if they have one


class Cards(NamedTuple):
    cards: tuple[int, ...]


class Signed(NamedTuple):
    chips: int


class Percent(NamedTuple):
    value: float


class Keyword(NamedTuple):
    """Words of our own commands, as they are typed."""

    words: str


class Quoted(NamedTuple):
    """A player's own words, which must not pass for the casino's."""

    text: str


class Marked(NamedTuple):
    """A value with a note that shows on hover."""

    value: object
    note: Message


class Commitment(NamedTuple):
    digits: str
    label: Message | None = None  # shown in place of its first digits


class Proof(NamedTuple):
    text: str


class Series(NamedTuple):
    """Shown as a list in a sentence. A plain list is shown side by side."""

    items: Sequence[object]


class Refusal(Exception):
    """An action that may not be done. Its step is thrown away, and the player is told why."""

    def __init__(self, key: str, /, **fields: object) -> None:
        super().__init__(key)
        self.why = Message(key, fields)


class Slider(NamedTuple):
    least: int
    most: int
    initial: int


class Button(NamedTuple):
    command: str
    label: Message
    # New buttons in a slot retire the player's older ones there. With none, a click only fills the chat box.
    slot: str | None = "turn"
    slider: Slider | None = None  # for the amount that completes the command
    shortcut: bool = False  # left out for a player who would have to type it


def button(command: str, slot: str = "turn", label: str | None = None) -> Button:
    return Button(command, message(f"button.{label or command}"), slot)
