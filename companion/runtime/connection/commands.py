"""Players' commands, from the moment that we know whose they are."""

from collections import Counter, deque
from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from companion.casino.model.messages import message
from companion.casino.model.step import Origin, Unanswered
from companion.chat.commands import obey
from companion.chat.grammar import Command
from companion.odds.questions import Edge
from companion.runtime.clock import Clock
from companion.runtime.connection.backlog import Backlog
from companion.runtime.connection.buttons import Buttons
from companion.runtime.connection.gateway import FindOut, Submit
from companion.runtime.connection.roster import Roster
from companion.runtime.connection.server import Server
from companion.runtime.connection.speaker import Speaker

MAX_UNANSWERED = 100
MAX_QUESTIONS = 4  # for one command


class Channel(NamedTuple):
    """How a command reached us."""

    private: bool
    trusted: bool
    clicked: bool = False


PRIVATE = Channel(private=True, trusted=True)
CLICK = PRIVATE._replace(clicked=True)


class Parked(NamedTuple):
    """A player's commands keep their order, so they queue behind one that is waiting for an answer."""

    question: Hashable
    since: float
    queue: deque[tuple[str, Channel]]


class Commands:
    def __init__(
        self,
        server: Server,
        submit: Submit,
        find_out: FindOut,
        roster: Roster,
        speaker: Speaker,
        buttons: Buttons,
        backlog: Backlog,
        clock: Clock,
    ) -> None:
        self._backlog = backlog
        self._heard_late: set[tuple[str, str]] = set()
        self._submit, self._find_out, self._clock = submit, find_out, clock
        self._server, self._roster, self._speaker, self._buttons = server, roster, speaker, buttons
        self._burst: Counter[str] = Counter()  # commands since the log was last drained
        self._flooding: set[str] = set()
        self._parked: dict[str, Parked] = {}

    def caught_up(self) -> None:
        self._burst.clear()
        if self._heard_late and not self._backlog.is_late():
            self._heard_late.clear()
        self._flooding = {player for player in self._flooding if self._speaker.unanswered(player)}

    def drop_parked(self) -> None:
        self._parked.clear()

    def meant(self, player: str, typed: str) -> Command | None:
        return self._server.speech_of(player).vocabulary.find(typed)[0]

    def click(self, player: str, command: str | None) -> None:
        if command is None:
            self._speaker.tell(player, message("trouble.old_button"))
        elif not self.submit(player, command, CLICK):
            self._buttons.unlock_for(player)

    def submit(self, player: str, typed: str, channel: Channel) -> bool:
        """Says whether the command was carried out there and then."""
        self._burst[player] += 1
        parked = self._parked.get(player)
        waiting = self._speaker.unanswered(player) + (len(parked.queue) if parked else 0)
        command = self.meant(player, typed)
        is_move = command is not None and command.is_move
        if max(self._burst[player], waiting) > MAX_UNANSWERED:
            if player not in self._flooding:
                self._flooding.add(player)
                self._speaker.tell(player, message("trouble.flood"))
        elif is_move and self._speaker.prompt_is_stuck(player):
            self._speaker.tell(player, message("trouble.lagged"))
        elif (
            (not is_move and self._speaker.answer_is_stuck(player))
            or (parked and self._repeats(player, parked, command))
            or self._repeats_in_late_log(player, typed)
        ):
            self._speaker.tell(player, message("trouble.unanswered"))
        elif parked and not (is_move and isinstance(parked.question, Edge)):  # an edge is slow, and no move needs it
            parked.queue.append((typed, channel))
        else:
            return self._attempt(player, typed, channel, {})
        return False

    def _repeats(self, player: str, parked: Parked, command: Command | None) -> bool:
        """Whether it is being typed again for want of an answer."""
        queued = (self.meant(player, typed) for typed, _ in parked.queue)
        return self._speaker.is_overdue(parked.since) and command in queued

    def _repeats_in_late_log(self, player: str, typed: str) -> bool:
        if not self._backlog.is_late():
            return False
        heard = (player, " ".join(typed.lower().split()))
        again = heard in self._heard_late
        self._heard_late.add(heard)
        return again

    def _attempt(self, player: str, typed: str, channel: Channel, answers: dict[Hashable, object]) -> bool:
        action = partial(obey, player=player, typed=typed, speech=self._server.speech_of(player))
        try:
            return self._submit(action, Origin(player, *channel), answers)
        except Unanswered as unanswered:
            parked = Parked(unanswered.question, self._clock.monotonic(), deque([(typed, channel)]))
            if earlier := self._parked.get(player):
                earlier.queue.extend(parked.queue)
            else:
                self._parked[player] = parked
                self._find_out(parked.question, partial(self._answered, player, parked, answers))
            return False

    def _answered(self, player: str, parked: Parked, answers: dict[Hashable, object], answer: object) -> None:
        question, _, queue = parked
        if self._parked.get(player) is not parked:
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
            self._parked[player].queue.extend(queue)
