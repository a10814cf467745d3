"""Players' commands, from the moment that we know whose they are."""

from collections import Counter, deque
from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from companion.casino.model.messages import message
from companion.casino.model.questions import Unanswered
from companion.casino.model.step import Origin
from companion.chat.commands import GRAMMAR, obey
from companion.runtime.connection.buttons import Buttons
from companion.runtime.connection.gateway import FindOut, Submit
from companion.runtime.connection.roster import Roster
from companion.runtime.connection.speaker import Speaker

MAX_UNANSWERED = 100
MAX_QUESTIONS = 4  # for one command


class Channel(NamedTuple):
    """How a command reached us."""

    private: bool
    trusted: bool


PRIVATE = Channel(private=True, trusted=True)


class Commands:
    def __init__(self, submit: Submit, find_out: FindOut, roster: Roster, speaker: Speaker, buttons: Buttons) -> None:
        self._submit, self._find_out = submit, find_out
        self._roster, self._speaker, self._buttons = roster, speaker, buttons
        self._burst: Counter[str] = Counter()  # commands since the log was last drained
        self._flooding: set[str] = set()
        # A player's commands keep their order, so they queue behind one that is waiting for an answer.
        self._parked: dict[str, deque[tuple[str, Channel]]] = {}

    def caught_up(self) -> None:
        self._burst.clear()
        self._flooding = {player for player in self._flooding if self._speaker.unanswered(player)}

    def drop_parked(self) -> None:
        self._parked.clear()

    def click(self, player: str, command: str | None) -> None:
        if command is None:
            self._speaker.tell(player, message("trouble.old_button"))
        elif not self.submit(player, command, PRIVATE):
            self._buttons.unlock_for(player)

    def submit(self, player: str, typed: str, channel: Channel) -> bool:
        """Says whether the command was carried out there and then."""
        self._burst[player] += 1
        waiting = self._speaker.unanswered(player) + len(self._parked.get(player, ()))
        command, _ = GRAMMAR.find(typed)
        if max(self._burst[player], waiting) > MAX_UNANSWERED:
            if player not in self._flooding:
                self._flooding.add(player)
                self._speaker.tell(player, message("trouble.flood"))
        elif command and command.is_move and self._speaker.is_stuck(player):
            self._speaker.tell(player, message("trouble.lagged"))
        elif player in self._parked:
            self._parked[player].append((typed, channel))
        else:
            return self._attempt(player, typed, channel, {})
        return False

    def _attempt(self, player: str, typed: str, channel: Channel, answers: dict[Hashable, object]) -> bool:
        try:
            return self._submit(partial(obey, player=player, typed=typed), Origin(player, *channel), answers)
        except Unanswered as unanswered:
            queue = self._parked.setdefault(player, deque())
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
        if self._parked.get(player) is not queue:
            return  # RCON went down meanwhile
        del self._parked[player]
        if player not in self._roster.online:
            return
        typed, channel = queue.popleft()
        if answer is None or len(answers) >= MAX_QUESTIONS:
            self._speaker.tell(player, message("trouble.no_answer"))
        else:
            self._attempt(player, typed, channel, answers | {question: answer})
        while queue and player not in self._parked:
            self._attempt(player, *queue.popleft(), {})
        if queue:
            self._parked[player] += queue
