"""Which clicks were meant. A held button repeats every 4 ticks, and a box keeps only its last click."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.world.pieces import Click

REPEAT_TICKS = 10
RELEASE_SECONDS = 0.3  # longer than a held button takes to repeat


class _Press(NamedTuple):
    click: Click
    read_at: float
    released: bool = False


class Presses:
    def __init__(self) -> None:
        self._seen: dict[tuple[str, str], Click] = {}  # a click stays on its box until it is removed
        self._last: dict[str, _Press] = {}

    def fresh(self, found: Sequence[Click], now: float) -> list[Click]:
        """Picks a reading's meant clicks. A button is held until a reading finds its player at rest."""
        new = sorted(
            (each for each in found if self._seen.get((each.box, each.button)) != each), key=lambda each: each.tick
        )
        self._seen |= {(each.box, each.button): each for each in new}
        clicking = {each.player for each in new}
        for player, press in self._last.items():
            if now - press.read_at >= RELEASE_SECONDS and player not in clicking:
                self._last[player] = press._replace(released=True)
        meant = []
        for click in new:
            last = self._last.get(click.player)
            if last is None or (last.released and abs(click.tick - last.click.tick) > REPEAT_TICKS):
                meant.append(click)
            self._last[click.player] = _Press(click, now)
        return meant
