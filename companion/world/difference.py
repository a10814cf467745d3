"""From what is drawn to what is wanted, a stroke at a time, so that a scene that is overtaken is never finished."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from companion.world.pieces import ZERO, Piece

SETTLE_SECONDS = 0.15  # for clients to show one stroke before the next on the same card
DEAL_SECONDS = 0.05
UNKNOWN = -1  # in place of a drawn piece's background, which makes it differ from whatever is wanted


class Put(NamedTuple):
    key: str
    piece: Piece | None  # None takes it away
    pause: float = 0


class Sweep(NamedTuple):
    """Every card goes back to the shoe."""

    pause: float = 0


def parked(card: Piece) -> Piece:
    return Piece("card", card.at, ZERO, rotation=card.rotation)


def next_stroke(
    drawn: Mapping[str, Piece], wanted: Mapping[str, Piece], pressing: Sequence[str] = (), *, animate: bool
) -> Put | Sweep | None:
    """With `pressing`, it looks at no other piece that is wanted."""
    if gone := next((key for key in drawn if key not in wanted), None):
        return Put(gone, None)
    dealt = {piece.round for piece in wanted.values() if piece.round}
    if (animate or not dealt) and any(piece.round and piece.round not in dealt for piece in drawn.values()):
        return Sweep(SETTLE_SECONDS if dealt else 0)
    for key in pressing or wanted:
        old, piece = drawn.get(key), wanted[key]
        if old == piece:
            continue
        if not (animate and old and piece.round):
            return Put(key, piece)
        if old.round and old.background not in (piece.background, UNKNOWN) and old.size[0]:  # edge on, as it turns
            return Put(key, old._replace(size=(0, *old.size[1:])), SETTLE_SECONDS)
        return Put(key, piece, DEAL_SECONDS)
    return None
