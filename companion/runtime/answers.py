"""Finds out what the casino asks: of the server, or of the solver."""

from collections.abc import Callable, Hashable
from functools import partial

from companion import __version__
from companion.casino.model.questions import Nearest, Position
from companion.minecraft.commands import places
from companion.odds.questions import Calculation, Edge
from companion.runtime.committer import Committer

Then = Callable[[object], None]
Calculate = Callable[[Callable[[], object], Then, bool], None]  # the flag says that more of the same may follow


class Answers:
    def __init__(self, committer: Committer, calculate: Calculate) -> None:
        self._committer, self._calculate = committer, calculate

    def find_out(self, question: Hashable, then: Then) -> None:
        dispatch, online = self._committer.speaker.dispatch, self._committer.around.presence.online
        match question:
            case Nearest(player, candidates):
                dispatch.start(places.nearest(online[player], candidates), then, player)
            case Position(player):
                dispatch.start(places.position(online[player]), then, player)
            case Edge():
                self._edge(question, then)
            case Calculation():
                self._calculate(question.solve, then, True)
            case _:
                raise TypeError(question)

    def _edge(self, question: Edge, then: Then) -> None:
        """Remembered in the ledger, so that an ordinary start needs no child process."""
        key = f"edge {__version__} {[rules.model_dump_json() for rules in question.rules]}"

        def solved(edge: object) -> None:
            if edge is not None:
                self._committer.store(partial(self._committer.ledger.note, key, str(edge)))
            then(edge)

        if known := self._committer.ledger.noted(key):
            then(float(known))
        else:
            self._calculate(question.solve, solved, False)
