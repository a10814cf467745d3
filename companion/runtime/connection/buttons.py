"""One-click buttons. Each holds a random number that is good once, for one player, until their next prompt.

A log line is only a wake-up, since it may show a nickname or a locked trigger. The score decides.
A slider sets the same score, to an amount that is below every button's number.
"""

import secrets
from collections.abc import Callable, Hashable
from functools import partial

from companion.casino.model.messages import Button, Slider, message
from companion.minecraft.commands import screens, triggers
from companion.minecraft.commands.queries import Errand
from companion.minecraft.rcon.outbox import Order, Urgency
from companion.runtime.clock import Clock
from companion.runtime.connection.capabilities import Feature
from companion.runtime.connection.dispatch import Dispatch
from companion.runtime.connection.roster import Roster
from companion.runtime.connection.server import Server

FIRST_NUMBER = screens.SLIDER_MOST + 1
LOGGING_CHECK_SECONDS = 60.0  # an op can stop clicks from being logged, and nothing logs that


class Buttons:
    def __init__(
        self,
        server: Server,
        roster: Roster,
        dispatch: Dispatch,
        clock: Clock,
        on_click: Callable[[str, str | None], None],
    ) -> None:
        self._server, self._roster, self._dispatch, self._clock = server, roster, dispatch, clock
        self._capability = server.can[Feature.BUTTONS]
        self._checking = False
        self._logging_check_due = 0.0
        self._on_click = on_click  # gets the player and the command, or None if the button is out of date
        self._offers: dict[str, dict[int, Button]] = {}
        self._owners: dict[int, str] = {}
        self._scores: dict[str, int] = {}  # as last read
        self._unlocked: set[str] = set()  # a trigger locks on use
        self._sliding: dict[str, str] = {}  # the command that an open slider completes, by player
        self._turns: dict[str, Hashable] = {}  # what each player's last prompt was for
        self._repeating: set[str] = set()  # those whose next message repeats a prompt
        self._reading: dict[tuple[str, int], float] = {}

    @property
    def working(self) -> bool:
        return self._capability.works and not self._server.ruled_out(Feature.BUTTONS)

    @property
    def reading_since(self) -> float:
        """When the oldest click that is still being read was made."""
        return min(self._reading.values(), default=float("inf"))

    def set_up(self) -> Errand[None]:
        was_working, now = self.working, self._clock.monotonic()
        self._logging_check_due = now + LOGGING_CHECK_SECONDS
        yield from self._server.set_up_triggers(now)
        if not was_working:
            self.forget_all()

    def do_chores(self, now: float) -> None:
        """Tries again if buttons are off, and otherwise checks that their clicks are still logged."""
        if not self.working:
            if self._server.may_try(Feature.BUTTONS, now):
                self._check(self.set_up())
        elif now >= self._logging_check_due and self._roster.online and not self._server.logs_commands:
            self._logging_check_due = now + LOGGING_CHECK_SECONDS
            self._check(self._check_logging())

    def forget_all(self) -> None:
        """A click that went unheard has still locked its player's trigger, and left its number in their score."""
        for player in {*self._offers, *self._scores, *self._unlocked}:
            self.forget(player)

    def forget(self, player: str) -> None:
        self.retire(player)
        self._scores.pop(player, None)
        self._turns.pop(player, None)
        self._repeating.discard(player)
        self._sliding.pop(player, None)
        self._unlocked.discard(player)

    def begin_turn(self, player: str, turn: Hashable) -> None:
        """Retires a player's buttons, unless this prompt repeats their last, as it does when they are nudged."""
        if turn is not None and self._turns.get(player) == turn:
            self._repeating.add(player)
        else:
            self.retire(player)
        self._turns[player] = turn

    def retire(self, player: str, slot: str | None = None) -> None:
        offers = self._offers.pop(player, {})
        for number, button in offers.items():
            if slot in (None, button.slot):
                del self._owners[number]
            else:
                self._offers.setdefault(player, {})[number] = button

    def offerer(self, player: str, lane: str) -> Callable[[Button], str | None]:
        """For one message, whose buttons replace the player's older ones in the same slot."""
        kept = self._offers.get(player, {}) if player in self._repeating else {}
        self._repeating.discard(player)
        numbers = {button.command: number for number, button in kept.items() if button.slot == "turn"}
        slots: set[str | None] = {"turn"} if numbers else set()

        def offer(button: Button) -> str | None:
            if button.slider and not (self._may_slide() and button.slider.least < screens.SLIDER_MOST):
                return None
            if button.slot not in slots:
                slots.add(button.slot)
                self.retire(player, button.slot)
            if player not in self._unlocked:
                self._unlock(lane)
            if button.slot == "turn" and button.command in numbers:
                return triggers.click_command(numbers[button.command])
            while (number := FIRST_NUMBER + secrets.randbelow(2**31 - FIRST_NUMBER)) in self._owners:
                pass
            self._offers.setdefault(player, {})[number] = button
            self._owners[number] = player
            return triggers.click_command(number)

        return offer

    def wake(self, shown_name: str, number: int) -> None:
        suspects = {self._owners.get(number), self._roster.ids.get(shown_name)}
        if 0 < number < FIRST_NUMBER:
            suspects.update(self._sliding)
        players = [player for player in suspects if player in self._roster.online and player is not None]
        if not players:
            self._unlock("")
        for player in players:
            if (player, number) not in self._reading:  # Paper logs a click twice
                self._reading[player, number] = self._clock.monotonic()
                self._unlocked.discard(player)
                errand = triggers.confirm(self._roster.online[player], number)
                self._dispatch.start(errand, partial(self._read, player, number), player)

    def press(self, player: str, number: int) -> None:
        """A click whose sender is certain, on a server where the score may never be set."""
        self._unlocked.discard(player)
        self._act(player, number, number)

    def _read(self, player: str, logged: int, answer: tuple[int | None, bool] | None) -> None:
        del self._reading[player, logged]
        score, unlocked = answer or (None, False)
        if unlocked:
            self._unlocked.add(player)
        self._act(player, logged, score)

    def _act(self, player: str, logged: int, score: int | None) -> None:
        if player not in self._roster.online:
            return
        if score:
            is_new = self._scores.get(player) != score
            self._scores[player] = score
            self._obey(player, score, is_logged=score == logged, is_new=is_new)
        self.unlock_for(player)

    def _obey(self, player: str, score: int, *, is_logged: bool, is_new: bool) -> None:
        button = self._offers.get(player, {}).get(score)
        if button and button.slider:  # it stays good, since the dialog may be cancelled
            if is_logged:
                self._open(player, button.command, button.slider)
        elif button:
            del self._offers[player][score], self._owners[score]
            self._sliding.pop(player, None)
            self._on_click(player, button.command)
        elif is_logged and is_new:
            command = self._sliding.pop(player, None)
            self._on_click(player, f"{command} {score}" if command and 0 < score < FIRST_NUMBER else None)

    def _may_slide(self) -> bool:
        return self._server.may_try(Feature.DIALOGS, self._clock.monotonic())

    def _open(self, player: str, command: str, slider: Slider) -> None:
        self._sliding[player] = command
        plain = self._server.renderer_for(player).plain
        title, label, confirm = (
            plain(message(key)) for key in ("bet.dialog_title", "bet.dialog_slider", "bet.dialog_button")
        )
        text = screens.slider(self._roster.online[player], title, label, confirm, *slider)
        self._dispatch.start(screens.show_dialog(text), partial(self._opened, player, command), player)

    def _opened(self, player: str, command: str, shown: bool | None) -> None:
        capability = self._server.can[Feature.DIALOGS]
        if shown:
            capability.worked()
        elif shown is False:
            capability.failed(message("off.missing", command="dialog"), self._clock.monotonic())
            self._sliding.pop(player, None)
            self._on_click(player, command)  # with no amount, its answer says what to type

    def unlock_for(self, player: str) -> None:
        if self.working and player not in self._unlocked:
            self._unlock(player)

    def _unlock(self, lane: str) -> None:
        self._unlocked = set(self._roster.online)
        self._dispatch.stage([Order(triggers.ENABLE, lane, Urgency.PROMPT, self._unlock_answered)])

    def _unlock_answered(self, reply: str | None) -> None:
        if reply is None:
            self._unlocked.clear()
        elif self.working and not triggers.enabled(reply):
            self._check(self.set_up())

    def _check(self, errand: Errand[None]) -> None:
        def then(_: None) -> None:
            self._checking = False

        if not self._checking:
            self._checking = True
            self._dispatch.start(errand, then)

    def _check_logging(self) -> Errand[None]:
        if why := (yield from triggers.check_logging()):
            self._capability.failed(why, self._clock.monotonic())
