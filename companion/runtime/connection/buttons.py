"""One-click buttons. Each holds a random number that is good once, for one player, until their next prompt.

A log line is only a wake-up, since it may show a nickname or a locked trigger. The score decides.
"""

import logging
import secrets
from collections.abc import Callable
from functools import partial

from companion.chat.telling import Button
from companion.minecraft.commands import triggers
from companion.minecraft.rcon.outbox import Order, Urgency
from companion.runtime.clock import Clock
from companion.runtime.connection.dispatch import Dispatch
from companion.runtime.connection.roster import Roster

log = logging.getLogger(__name__)


class Buttons:
    def __init__(
        self, roster: Roster, dispatch: Dispatch, clock: Clock, on_click: Callable[[str, str | None], None]
    ) -> None:
        self._roster, self._dispatch, self._clock = roster, dispatch, clock
        self.working = False
        self._on_click = on_click  # gets the player and the command, or None if the button is out of date
        self._offers: dict[str, dict[int, Button]] = {}
        self._owners: dict[int, str] = {}
        self._scores: dict[str, int] = {}  # as last read
        self._unlocked: set[str] = set()  # a trigger locks on use
        self._reading: dict[tuple[str, int], float] = {}

    @property
    def reading_since(self) -> float:
        """When the oldest click that is still being read was made."""
        return min(self._reading.values(), default=float("inf"))

    def reset(self, working: bool) -> None:
        self.working = working
        for player in [*self._offers, *self._scores]:
            self.forget(player)
        self._unlocked = set(self._roster.online)  # setting up has just unlocked them

    def forget(self, player: str) -> None:
        self.retire(player)
        self._scores.pop(player, None)
        self._unlocked.discard(player)

    def retire(self, player: str, slot: str | None = None) -> None:
        offers = self._offers.pop(player, {})
        for number, button in offers.items():
            if slot in (None, button.slot):
                del self._owners[number]
            else:
                self._offers.setdefault(player, {})[number] = button

    def offerer(self, player: str, lane: str) -> Callable[[Button], str]:
        """For one message, whose buttons replace the player's older ones in the same slot."""
        slots: set[str | None] = set()

        def offer(button: Button) -> str:
            if button.slot not in slots:
                slots.add(button.slot)
                self.retire(player, button.slot)
            if player not in self._unlocked:
                self._unlock(lane)
            while (number := 1000 + secrets.randbelow(2**31 - 1000)) in self._owners:
                pass
            self._offers.setdefault(player, {})[number] = button
            self._owners[number] = player
            return triggers.click_command(number)

        return offer

    def wake(self, shown_name: str, number: int) -> None:
        suspects = {self._owners.get(number), self._roster.ids.get(shown_name)}
        players = [player for player in suspects if player in self._roster.online and player is not None]
        if not players:
            self._unlock("")
        for player in players:
            if (player, number) not in self._reading:  # Paper logs a click twice
                self._reading[player, number] = self._clock.monotonic()
                self._unlocked.discard(player)
                errand = triggers.read_score(self._roster.online[player])
                self._dispatch.start(errand, partial(self._read, player, number), player)

    def press(self, player: str, number: int) -> None:
        """A click whose sender is certain, on a server where the score may never be set."""
        self._unlocked.discard(player)
        self._act(player, number, number)

    def _read(self, player: str, logged: int, score: int | None) -> None:
        del self._reading[player, logged]
        self._act(player, logged, score)

    def _act(self, player: str, logged: int, score: int | None) -> None:
        if player not in self._roster.online:
            return
        button = self._offers.get(player, {}).pop(score or 0, None)
        fresh = bool(score) and score == logged and self._scores.get(player) != score
        if score:
            self._scores[player] = score
        if button and score:
            del self._owners[score]
            self._on_click(player, button.command)
        elif fresh:
            self._on_click(player, None)
        if player not in self._unlocked and (button is None or self._has_menu(player)):
            self._unlock(player)

    def _has_menu(self, player: str) -> bool:
        return any(button.slot != "turn" for button in self._offers.get(player, {}).values())

    def unlock_for(self, player: str) -> None:
        """After a click that was refused, the rest of that prompt's buttons must still work."""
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
