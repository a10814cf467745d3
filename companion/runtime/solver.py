"""Answers the questions that take a calculation."""

from collections.abc import Callable, Hashable

from companion import __version__
from companion.odds.questions import Calculation, Edge
from companion.runtime.connection.gateway import Then
from companion.storage.ledger import StorageError

Calculate = Callable[[Callable[[], object], Then, bool], None]  # the flag says that more of the same may follow


class Solver:
    def __init__(
        self, calculate: Calculate, noted: Callable[[str], str | None], note: Callable[[str, str], None]
    ) -> None:
        self._calculate, self._noted, self._note = calculate, noted, note
        self._askers: dict[Calculation, list[Then]] = {}  # everyone who waits on one calculation

    def solve(self, question: Hashable, then: Then) -> None:
        match question:
            case Edge():
                self._edge(question, then)
            case Calculation():
                self._share(question, then, linger=True)
            case _:
                raise TypeError(question)

    def _edge(self, question: Edge, then: Then) -> None:
        """Remembered in the ledger, so that an ordinary start needs no child process."""
        key = f"edge {__version__} {[rules.model_dump_json() for rules in question.rules]}"

        def solved(edge: object) -> None:
            if edge is not None:
                self._note(key, str(edge))
            then(edge)

        try:
            known = float(self._noted(key) or "")
        except (ValueError, StorageError):
            self._share(question, solved, linger=False)
        else:
            then(known)

    def _share(self, question: Calculation, then: Then, *, linger: bool) -> None:
        def answer_all(answer: object) -> None:
            for each in self._askers.pop(question):
                each(answer)

        askers = self._askers.setdefault(question, [])
        askers.append(then)
        if len(askers) == 1:
            self._calculate(question.solve, answer_all, linger)
