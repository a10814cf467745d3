"""Finds out what the casino asks."""

from collections.abc import Callable, Hashable

from companion.casino.questions import Nearest, Position
from companion.minecraft import places
from companion.runtime.dispatch import Dispatch
from companion.runtime.roster import Roster


class Answers:
    def __init__(self, dispatch: Dispatch, roster: Roster) -> None:
        self._dispatch, self._roster = dispatch, roster

    def find_out(self, question: Hashable, then: Callable[[object], None]) -> None:
        match question:
            case Nearest(player, candidates):
                self._dispatch.start(places.nearest(self._roster.online[player], candidates), then, player)
            case Position(player):
                self._dispatch.start(places.position(self._roster.online[player]), then, player)
            case _:
                raise TypeError(question)
