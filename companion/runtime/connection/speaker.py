"""Turns tellings into orders for the server, and keeps track of what has been delivered."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby

from companion.casino.model.messages import Message
from companion.chat.render import TYPE_IT, Offer
from companion.chat.telling import Telling
from companion.minecraft.commands import places, tellraw
from companion.minecraft.rcon.outbox import Order, Urgency
from companion.runtime.clock import Clock
from companion.runtime.connection.buttons import Buttons
from companion.runtime.connection.dispatch import Dispatch
from companion.runtime.connection.roster import Roster
from companion.runtime.connection.server import Server
from companion.runtime.timers import Timers

STUCK_SECONDS = 1.0
SOUNDS = {
    "turn": "minecraft:block.note_block.pling",
    "win": "minecraft:entity.experience_orb.pickup",
    "lose": "minecraft:block.note_block.bass",
}
BEDROCK_UUIDS = "00000000-0000-0000-"
log = logging.getLogger(__name__)


class Speaker:
    def __init__(
        self,
        server: Server,
        roster: Roster,
        dispatch: Dispatch,
        timers: Timers,
        clock: Clock,
        wants_sounds: Callable[[str], bool],
    ) -> None:
        self.server, self.roster, self.dispatch = server, roster, dispatch
        self._timers, self._clock = timers, clock
        self._wants_sounds = wants_sounds
        self.buttons = Buttons(roster, dispatch, clock)
        self._prompts: dict[str, list[float]] = {}  # when each undelivered prompt was queued
        self.unanswered: Counter[str] = Counter()
        self.told: list[tuple[str, int]] = []  # results delivered, and not yet noted in the ledger

    def is_stuck(self, player: str) -> bool:
        waiting = self._prompts.get(player)
        return waiting is not None and self._clock.monotonic() - waiting[0] > STUCK_SECONDS

    def tell(self, player: str, text: Message) -> None:
        self.say([Telling(text, (player,))], player)

    def tell_everyone(self, text: Message) -> None:
        for command in tellraw.commands("tellraw @a ", self.server.renderer.lines(text), self.server.spelling):
            self.dispatch.staged.append(Order(command))

    def say(self, tellings: Sequence[Telling], asker: str | None = None) -> None:
        """One step's tellings share a lane, so that a prompt never overtakes the cards that it is about."""
        table = next((telling.table for telling in tellings if telling.table), None)
        lane = table or asker or ""
        heard = []
        for telling in tellings:
            if telling.alert:
                log.warning("%s", self.server.renderer.plain(telling.message))
            if audience := tuple(each for each in telling.to if each in self.roster.online):
                heard.append((audience, telling))
            elif telling.prompt:
                self._timers.delivered(telling.to[0], self._clock.monotonic(), self.roster.seen)
        groups = [(to, [telling for _, telling in run]) for to, run in groupby(heard, key=lambda each: each[0])]
        if len(groups) == 2 and not set(groups[0][0]) & set(groups[1][0]) and groups[1][1][-1].prompt:
            groups.reverse()  # nobody hears both, so the player who is waiting need not queue behind the table
        for number, (audience, group) in enumerate(groups, 1):
            self._send(audience, group, lane, asker if number == len(groups) else None)
        self.dispatch.staged += [Order(command, lane, Urgency.EXTRA) for command in self._extras(tellings)]

    def _extras(self, tellings: Sequence[Telling]) -> Iterator[str]:
        online = self.roster.online
        for telling in tellings if self.server.config.chat.sounds else ():
            if telling.sound and telling.to[0] in online and self._wants_sounds(telling.to[0]):
                yield places.sound(online[telling.to[0]], SOUNDS[telling.sound])
        public = (telling for telling in tellings if telling.overheard)
        for overheard, run in groupby(public, key=lambda telling: telling.overheard):
            assert overheard
            start = places.addressed_near(overheard.place, [online[each] for each in overheard.but if each in online])
            lines = [line for telling in run for line in self.server.renderer.lines(telling.message)]
            if len(start) <= tellraw.MAX_START:
                yield from tellraw.commands(start, lines, self.server.spelling)

    def _send(self, audience: tuple[str, ...], tellings: list[Telling], lane: str, asker: str | None) -> None:
        prompt = any(telling.prompt for telling in tellings)
        if prompt:
            self.buttons.retire(audience[0])
        offer = self._offer(audience, lane)
        lines = [line for telling in tellings for line in self.server.renderer.lines(telling.message, offer)]
        urgency = Urgency.PROMPT if prompt else Urgency.TALK
        orders = [
            Order(command, lane, urgency)
            for start in tellraw.addressed([self.roster.online[each] for each in audience])
            for command in tellraw.commands(start, lines, self.server.spelling)
        ]
        rounds = [telling.told for telling in tellings if telling.told]
        if prompt:
            self._prompts.setdefault(audience[0], []).append(self._clock.monotonic())
        if asker:
            self.unanswered[asker] += 1
        done = partial(self._delivered, audience[0], prompt, rounds, asker)
        if not orders:  # staff have blanked these texts
            done("")
        elif prompt or rounds or asker:
            orders[-1].done = done
        self.dispatch.staged += orders

    def _offer(self, audience: tuple[str, ...], lane: str) -> Offer:
        if len(audience) == 1 and audience[0].startswith(BEDROCK_UUIDS):
            return lambda _: TYPE_IT
        return (
            self.buttons.offerer(audience[0], lane) if len(audience) == 1 and self.buttons.working else lambda _: None
        )

    def _delivered(self, player: str, prompt: bool, rounds: list[int], asker: str | None, reply: str | None) -> None:
        if asker:
            self.unanswered[asker] -= 1
            if not self.unanswered[asker]:
                del self.unanswered[asker]
        if prompt:
            self._prompts[player].pop(0)
            if not self._prompts[player]:
                del self._prompts[player]
                self._timers.delivered(player, self._clock.monotonic(), self.roster.seen)
        if reply is not None and "No player was found" not in reply:
            self.told += [(player, number) for number in rounds]
