"""Commands from outside the game, on their way through the casino's door and back. They run one at a time, in order."""

from collections import deque
from collections.abc import Callable, Hashable
from functools import partial

from companion.casino.commands import UNKNOWN, perform
from companion.casino.model.journal import Notice
from companion.casino.model.messages import Message, Refusal, message
from companion.casino.model.step import Step, Unanswered
from companion.chat.catalogue import Catalogue, assemble
from companion.chat.commands import ONLY_ENGLISH, read_request
from companion.chat.currency import forms_for
from companion.chat.grammar import MAX_TYPED, strip_prefix
from companion.chat.narrate import Listeners, narrate
from companion.chat.render import Renderer, cannot_click
from companion.config.settings import Config
from companion.odds.questions import Calculation, Edge
from companion.runtime.answer import Answer, Instruction
from companion.runtime.committer import Committer
from companion.runtime.connection.commands import MAX_QUESTIONS
from companion.runtime.signs import Signs
from companion.runtime.solver import Solver

FROZEN = "The casino cannot save, so play is frozen and that command did not count. The daemon's log says why."
FAILED = "That went wrong, and nothing changed. The daemon's log says why."
STOPPED = "The daemon stopped before that command ran. Nothing changed."
GIVEN_UP = "Nobody was waiting for that command any more, so it did not run."


class Console:
    def __init__(
        self, committer: Committer, solver: Solver, listeners: Listeners, signs: Signs, config: Callable[[], Config]
    ) -> None:
        self._committer, self._solver, self._listeners = committer, solver, listeners
        self._signs, self._config = signs, config
        self._waiting: deque[Instruction] = deque()
        self._current: Instruction | None = None
        self._reloading: Instruction | None = None
        self._closed = False

    @property
    def has_work(self) -> bool:
        return bool(self._waiting) and self._current is None

    def give(self, instruction: Instruction) -> None:
        if self._closed:
            instruction.reply(Answer(False, [STOPPED]))
        else:
            self._waiting.append(instruction)

    def work(self) -> None:
        if self.has_work:
            self._current = self._waiting.popleft()
            self._attempt(self._current, {})

    def reloaded(self, outcome: Message, *, done: bool) -> None:
        """Answers the console's `reload`."""
        if self._reloading:
            self._answer_after_commit(self._reloading, Answer(done, self._words([outcome])))

    def close(self) -> None:
        """Turns away all that has not run. One that has is still answered after the last commit."""
        self._closed = True
        if self._current:
            self._answer_after_commit(self._current, Answer(False, [STOPPED]))
        while self._waiting:
            self.give(self._waiting.popleft())

    def _attempt(self, instruction: Instruction, answers: dict[Hashable, object]) -> None:
        typed = self._without_prefix(instruction.typed)
        if not instruction.is_wanted():
            self._answer(instruction, Answer(False, [GIVEN_UP]))
        elif len(typed) > MAX_TYPED or not typed.isprintable():
            self._answer(
                instruction, Answer(False, [f"A command is one line of text, of up to {MAX_TYPED} characters."])
            )
        else:
            try:
                self._perform(instruction, typed, answers)
            except Unanswered as unanswered:
                then = partial(self._solved, instruction, answers, unanswered.question)
                if isinstance(unanswered.question, Edge | Calculation):
                    self._solver.solve(unanswered.question, then)
                else:
                    then(None)

    def _perform(self, instruction: Instruction, typed: str, answers: dict[Hashable, object]) -> None:
        speech = ONLY_ENGLISH._replace(vocabulary=self._english().vocabulary, titles=self._signs.titles().values)
        request, actor = read_request(typed, speech), instruction.actor
        notices: list[Notice] = []
        refusals: list[Message] = []
        reloads: list[bool] = []

        def action(step: Step) -> None:
            try:
                notices[:] = perform(step, actor, request.command, request.arguments)
            except Refusal as refusal:
                refusals.append(refusal.why)
                raise
            reloads.append(step.journal.reload)

        if not self._committer.run(action, None, answers):
            lines = [FROZEN] if self._committer.frozen else self._words(refusals) or [FAILED]
            self._answer_after_commit(instruction, Answer(False, lines))  # a refusal may rest on an earlier step
        elif any(reloads):  # `reloaded` answers it, unless the step is lost
            self._reloading = instruction
            self._committer.after_commit(
                lambda saved: None if saved else self._answer(instruction, Answer(False, [FROZEN]))
            )
        else:
            told = [each.message for each in narrate(notices, self._listeners) if actor.id in each.to]
            self._answer_after_commit(
                instruction, Answer(request.command is not UNKNOWN, self._words(told) or ["Done."])
            )

    def _solved(
        self, instruction: Instruction, answers: dict[Hashable, object], question: Hashable, answer: object
    ) -> None:
        if self._closed:
            return
        if answer is None or len(answers) >= MAX_QUESTIONS:
            self._answer(instruction, Answer(False, self._words([message("trouble.no_answer")])))
        else:
            self._attempt(instruction, answers | {question: answer})

    def _answer_after_commit(self, instruction: Instruction, answer: Answer) -> None:
        self._committer.after_commit(
            lambda saved: self._answer(instruction, answer if saved else Answer(False, [FROZEN]))
        )

    def _answer(self, instruction: Instruction, answer: Answer) -> None:
        if self._current is instruction:
            self._current = None
            instruction.reply(answer)

    def _without_prefix(self, typed: str) -> str:
        """Answers teach commands with the prefix, so it may be typed or left out."""
        line = " ".join(typed.split())
        bare = strip_prefix(line, ["/bj", *self._config().chat.prefix])
        return (line.removeprefix("/") if bare is None else bare) or "help house"

    def _english(self) -> Catalogue:
        """Returns the usual wording, with the house's money. Staff's own may be in another language."""
        config = self._config()
        return assemble("en", {}, {}, currency=forms_for(config.house.currency or {}, "en", config.chat.language))

    def _words(self, messages: list[Message]) -> list[str]:
        renderer = Renderer(self._english(), self._config().chat.prefix[0])
        mark = renderer.plain(message("mark"))
        lines = (
            "".join(span.text for span in line) for each in messages for line in renderer.lines(each, cannot_click)
        )
        return [
            "".join(each if each.isprintable() else "?" for each in line.removeprefix(mark)).rstrip() for line in lines
        ]
