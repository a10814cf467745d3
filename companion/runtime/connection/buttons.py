"""One-click buttons. Each holds a random number that is good once, for one player, until their next prompt.

A log line is only a wake-up, since it may show a nickname or a locked trigger. The score decides.
A slider sets the same score, to an amount that is below every button's number.
"""

import logging
import secrets
from collections.abc import Callable
from functools import partial

from companion.casino.model.messages import message
from companion.chat.telling import Button, Slider
from companion.minecraft.commands import dialogs, triggers
from companion.minecraft.rcon.outbox import Order, Urgency
from companion.runtime.clock import Clock
from companion.runtime.connection.dispatch import Dispatch
from companion.runtime.connection.roster import Roster
from companion.runtime.connection.server import Server

FIRST_NUMBER = dialogs.MOST + 1
log = logging.getLogger(__name__)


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
        self.working = False
        self._on_click = on_click  # gets the player and the command, or None if the button is out of date
        self._offers: dict[str, dict[int, Button]] = {}
        self._owners: dict[int, str] = {}
        self._scores: dict[str, int] = {}  # as last read
        self._unlocked: set[str] = set()  # a trigger locks on use
        self._sliding: dict[str, str] = {}  # the command that an open slider completes, by player
        self._reading: dict[tuple[str, int], float] = {}

    @property
    def reading_since(self) -> float:
        """When the oldest click that is still being read was made."""
        return min(self._reading.values(), default=float("inf"))

    def forget_all(self) -> None:
        """A click that went unheard has still locked its player's trigger, and left its number in their score."""
        for player in {*self._offers, *self._scores, *self._unlocked}:
            self.forget(player)

    def forget(self, player: str) -> None:
        self.retire(player)
        self._scores.pop(player, None)
        self._sliding.pop(player, None)
        self._unlocked.discard(player)

    def retire(self, player: str, slot: str | None = None) -> None:
        offers = self._offers.pop(player, {})
        for number, button in offers.items():
            if slot in (None, button.slot):
                del self._owners[number]
            else:
                self._offers.setdefault(player, {})[number] = button

    def offerer(self, player: str, lane: str) -> Callable[[Button], str | None]:
        """For one message, whose buttons replace the player's older ones in the same slot."""
        slots: set[str | None] = set()

        def offer(button: Button) -> str | None:
            if button.slider and not (self._server.has_dialogs and button.slider.least < dialogs.MOST):
                return None
            if button.slot not in slots:
                slots.add(button.slot)
                self.retire(player, button.slot)
            if player not in self._unlocked:
                self._unlock(lane)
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

    def _open(self, player: str, command: str, slider: Slider) -> None:
        self._sliding[player] = command
        plain = self._server.renderer_for(player).plain
        title, label, confirm = (
            plain(message(key)) for key in ("bet.dialog_title", "bet.dialog_slider", "bet.dialog_button")
        )
        text = dialogs.slider(self._roster.online[player], title, label, confirm, *slider)
        self._dispatch.stage([Order(text, player, Urgency.PROMPT)])

    def unlock_for(self, player: str) -> None:
        if self.working and player not in self._unlocked:
            self._unlock(player)

    def _unlock(self, lane: str) -> None:
        self._unlocked = set(self._roster.online)
        self._dispatch.stage([Order(triggers.ENABLE, lane, Urgency.PROMPT, self._unlock_answered)])

    def _unlock_answered(self, reply: str | None) -> None:
        if reply is None:
            self._unlocked.clear()
        elif self.working and triggers.is_broken(reply):
            log.warning("The trigger objective is gone, so buttons now fill the chat box instead")
            self.working = False
