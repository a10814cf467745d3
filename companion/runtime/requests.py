"""Players' commands, from the moment that we know whose they are."""

from collections import Counter, deque
from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from companion.casino.model.messages import message
from companion.casino.model.questions import Unanswered
from companion.casino.model.step import Origin
from companion.chat.commands import GRAMMAR, obey
from companion.runtime.committer import Committer

MAX_UNANSWERED = 100
MAX_QUESTIONS = 4  # for one command


class Channel(NamedTuple):
    """How a command reached us."""

    private: bool
    trusted: bool


PRIVATE = Channel(private=True, trusted=True)

FindOut = Callable[[Hashable, Callable[[object], None]], None]  # calls back with the answer, or None


class Requests:
    def __init__(self, committer: Committer, find_out: FindOut) -> None:
        self._committer, self._speaker, self._find_out = committer, committer.speaker, find_out
        self._burst: Counter[str] = Counter()  # commands since the log was last drained
        self._flooding: set[str] = set()
        # A player's commands keep their order, so they queue behind one that is waiting for an answer.
        self.parked: dict[str, deque[tuple[str, Channel]]] = {}

    def caught_up(self) -> None:
        self._burst.clear()
        self._flooding &= self._speaker.unanswered.keys()

    def click(self, player: str, command: str | None) -> None:
        if command is None:
            self._speaker.tell(player, message("trouble.old_button"))
        elif not self.submit(player, command, PRIVATE):
            self._speaker.buttons.unlock_for(player)

    def submit(self, player: str, typed: str, channel: Channel) -> bool:
        """Says whether the command was carried out there and then."""
        self._burst[player] += 1
        waiting = self._speaker.unanswered[player] + len(self.parked.get(player, ()))
        command, _ = GRAMMAR.find(typed)
        if max(self._burst[player], waiting) > MAX_UNANSWERED:
            if player not in self._flooding:
                self._flooding.add(player)
                self._speaker.tell(player, message("trouble.flood"))
        elif command and command.is_move and self._speaker.is_stuck(player):
            self._speaker.tell(player, message("trouble.lagged"))
        elif player in self.parked:
            self.parked[player].append((typed, channel))
        else:
            return self._attempt(player, typed, channel, {})
        return False

    def _attempt(self, player: str, typed: str, channel: Channel, answers: dict[Hashable, object]) -> bool:
        try:
            return self._committer.run(partial(obey, player=player, typed=typed), Origin(player, *channel), answers)
        except Unanswered as unanswered:
            queue = self.parked.setdefault(player, deque())
            queue.appendleft((typed, channel))
            self._find_out(unanswered.question, partial(self._answered, player, queue, answers, unanswered.question))
            return False

    def _answered(
        self,
        player: str,
        queue: deque[tuple[str, Channel]],
        answers: dict[Hashable, object],
        question: Hashable,
        answer: object,
    ) -> None:
        if self.parked.get(player) is not queue:
            return  # RCON went down meanwhile
        del self.parked[player]
        if player not in self._speaker.roster.online:
            return
        typed, channel = queue.popleft()
        if answer is None or len(answers) >= MAX_QUESTIONS:
            self._speaker.tell(player, message("trouble.no_answer"))
        else:
            self._attempt(player, typed, channel, answers | {question: answer})
        while queue and player not in self.parked:
            self._attempt(player, *queue.popleft(), {})
        if queue:
            self.parked[player] += queue
