"""Players' commands, from the moment that we know whose they are until they reach the casino's door."""

from collections import Counter, deque
from collections.abc import Callable, Hashable
from functools import partial
from math import inf
from typing import NamedTuple

from companion.casino.commands import CONFIRM, PAGE, Risk, perform
from companion.casino.model.actor import Actor
from companion.casino.model.messages import message
from companion.casino.model.step import Unanswered, WasItYou
from companion.chat.commands import Request, read_request
from companion.odds.questions import Edge
from companion.runtime.clock import Clock
from companion.runtime.connection.backlog import Backlog
from companion.runtime.connection.buttons import Buttons
from companion.runtime.connection.confirmations import Confirmations
from companion.runtime.connection.gateway import Gateway, Then
from companion.runtime.connection.roster import Roster
from companion.runtime.connection.server import Server
from companion.runtime.connection.speaker import Speaker

MAX_UNANSWERED = 100
POLL_SECONDS = 0.12  # how much older than a line our last look at the log may be, when all is well
MAX_QUESTIONS = 4  # for one command


class Parked(NamedTuple):
    """A player's commands keep their order, so they queue behind one that is waiting for an answer."""

    question: Hashable
    since: float
    queue: deque[tuple[Actor, Request]]


def _gist(actor: Actor, request: Request) -> Hashable:
    """Returns what two commands share if one repeats the other."""
    return actor.id, request.command, repr(request.arguments.values).casefold()


class Commands:
    def __init__(
        self,
        server: Server,
        casino: Gateway,
        find_out: Callable[[Hashable, Then], None],
        roster: Roster,
        speaker: Speaker,
        buttons: Buttons,
        backlog: Backlog,
        clock: Clock,
    ) -> None:
        self._casino, self._find_out, self._clock, self._backlog = casino, find_out, clock, backlog
        self._server, self._roster, self._speaker, self._buttons = server, roster, speaker, buttons
        self._heard_late: set[tuple[str, str]] = set()
        self._seen_from: dict[Hashable, float] = {}  # when each serious command's answer reached its player
        self._burst: Counter[str] = Counter()  # commands since the log was last drained
        self._flooding: set[str] = set()
        self._confirmations = Confirmations()
        self._parked: dict[str, Parked] = {}

    def caught_up(self) -> None:
        self._burst.clear()
        if self._seen_from:
            self._seen_from = {key: at for key, at in self._seen_from.items() if self._is_unseen(at)}
        if self._heard_late and not self._backlog.is_late():
            self._heard_late.clear()
        self._flooding = {player for player in self._flooding if self._speaker.unanswered(player)}

    def drop_parked(self) -> None:
        self._parked.clear()

    def click(self, player: str, command: str | None) -> None:
        if command is None:
            self._speaker.tell(player, message("trouble.old_button"))
        elif not self.submit(Actor(player, clicked=True), command):
            self._buttons.unlock_for(player)

    def submit(self, actor: Actor, typed: str) -> bool:
        """Reads a command, and says whether it was carried out there and then."""
        player = actor.id
        self._burst[player] += 1
        parked = self._parked.get(player)
        waiting = self._speaker.unanswered(player) + (len(parked.queue) if parked else 0)
        if max(self._burst[player], waiting) > MAX_UNANSWERED:
            if player not in self._flooding:
                self._flooding.add(player)
                self._speaker.tell(player, message("trouble.flood"))
            return False
        request = read_request(typed, self._server.speech_of(player))
        if request.command is CONFIRM and request.arguments.values:
            confirmed = self._confirmations.take(actor, request.arguments.values[0], self._clock.monotonic())
            actor, request = confirmed or (actor, request)
        if request.command is PAGE and self._speaker.turn_page(player):
            return False
        if request.is_move and self._speaker.prompt_is_stuck(player):
            self._speaker.tell(player, message("trouble.lagged"))
        elif (
            (not request.is_move and self._speaker.answer_is_stuck(player))
            or (parked and self._repeats(parked, request))
            or self._repeats_in_late_log(player, typed)
            or self._is_unseen(self._seen_from.get(_gist(actor, request), -inf))
        ):
            self._speaker.tell(player, message("trouble.unanswered"))
        elif parked and not (request.is_move and isinstance(parked.question, Edge)):  # slow, and no move needs it
            parked.queue.append((actor, request))
        else:
            return self._attempt(actor, request, {})
        return False

    def _repeats(self, parked: Parked, request: Request) -> bool:
        """Says whether a command is being typed again for want of an answer."""
        queued = (each.command for _, each in parked.queue)
        return self._speaker.is_overdue(parked.since) and request.command in queued

    def _is_unseen(self, answered_at: float) -> bool:
        """Says whether the line being heard may have been typed before an answer arrived."""
        return self._backlog.heard_until < answered_at - POLL_SECONDS

    def _await_answer(self, actor: Actor, request: Request) -> None:
        def answered() -> None:
            self._seen_from[gist] = self._clock.monotonic()

        if request.command.risk is Risk.SERIOUS:
            self._seen_from[gist := _gist(actor, request)] = inf
            self._speaker.once_answered(actor.id, answered)

    def _repeats_in_late_log(self, player: str, typed: str) -> bool:
        if not self._backlog.is_late():
            return False
        heard = (player, " ".join(typed.lower().split()))
        again = heard in self._heard_late
        self._heard_late.add(heard)
        return again

    def _attempt(self, actor: Actor, request: Request, answers: dict[Hashable, object]) -> bool:
        action = partial(perform, actor=actor, command=request.command, arguments=request.arguments)
        try:
            if done := self._casino.run(action, actor.id, answers):
                self._await_answer(actor, request)
            return done
        except Unanswered as unanswered:
            if isinstance(unanswered.question, WasItYou):
                now, has_slash = self._clock.monotonic(), self._server.slash_works
                if question := self._confirmations.ask(actor, request, now, has_slash=has_slash):
                    self._speaker.tell(actor.id, question)
                return False
            parked = Parked(unanswered.question, self._clock.monotonic(), deque([(actor, request)]))
            if earlier := self._parked.get(actor.id):
                earlier.queue.extend(parked.queue)
            else:
                self._parked[actor.id] = parked
                self._find_out(parked.question, partial(self._answered, actor.id, parked, answers))
            return False

    def _answered(self, player: str, parked: Parked, answers: dict[Hashable, object], answer: object) -> None:
        question, _, queue = parked
        if self._parked.get(player) is not parked:
            return  # RCON went down meanwhile
        del self._parked[player]
        if player not in self._roster.online:
            return
        actor, request = queue.popleft()
        if answer is None or len(answers) >= MAX_QUESTIONS:
            self._speaker.tell(player, message("trouble.no_answer"))
        else:
            self._attempt(actor, request, answers | {question: answer})
        while queue and player not in self._parked:
            self._attempt(*queue.popleft(), {})
        if queue:
            self._parked[player].queue.extend(queue)
