"""The entities of a built table, on their way from its scene to the server's commands."""

from typing import Literal, NamedTuple

from companion.text import Span

Vector = tuple[float, float, float]
Quaternion = tuple[float, float, float, float]
ZERO: Vector = (0, 0, 0)


class Piece(NamedTuple):
    kind: Literal["text", "card", "block", "box"]  # a box is invisible, and takes clicks
    at: Vector  # where the entity stands, which never changes
    size: Vector
    shift: Vector = ZERO  # from `at` to where it is drawn
    rotation: Quaternion | None = (0, 0, 0, 1)  # None turns it to face each viewer
    text: tuple[Span, ...] = ()
    background: int = 0  # ARGB
    block: str = ""
    round: int = 0  # in which a card was dealt


class Site(NamedTuple):
    """Enough to find a table's entities, even once the table is gone."""

    tag: str
    dimension: str
    corners: tuple[tuple[int, int, int], ...]


class Click(NamedTuple):
    box: str  # the UUIDs of the box and of the account
    player: str
    button: str
    tick: int
