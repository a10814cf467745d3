"""Turns deliveries into orders for the server, and keeps track of what has been delivered."""

from collections.abc import Callable, Container, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from companion.casino.model.messages import Message, button, message
from companion.chat.delivery import Delivery
from companion.chat.pages import first_page
from companion.chat.render import Offer, cannot_click
from companion.minecraft.commands import places, tellraw
from companion.minecraft.rcon.outbox import Order, Urgency, ending_with
from companion.runtime.clock import Clock
from companion.runtime.connection.buttons import Buttons
from companion.runtime.connection.dispatch import Dispatch
from companion.runtime.connection.gateway import Neighbours
from companion.runtime.connection.roster import Roster
from companion.runtime.connection.server import Server
from companion.text import Line

STUCK_SECONDS = 1.0
SOUNDS = {
    "turn": "minecraft:block.note_block.pling",
    "win": "minecraft:entity.experience_orb.pickup",
    "lose": "minecraft:block.note_block.bass",
}
BEDROCK_UUIDS = "00000000-0000-0000-"


class Told(NamedTuple):
    """What players are known to have seen, by player and number."""

    rounds: list[tuple[str, int]]
    receipts: list[tuple[str, int]]


def _grouped(deliveries: Sequence[Delivery], online: Container[str]) -> list[tuple[tuple[str, ...], list[Delivery]]]:
    """Tellings with the same audience go together, unless one of its listeners must hear another between them."""
    groups: list[tuple[tuple[str, ...], list[Delivery]]] = []
    latest: dict[str, int] = {}  # each listener's last group
    for delivery in sorted(deliveries, key=lambda each: each.aside):
        if audience := tuple(each for each in delivery.to if each in online):
            last = max(latest.get(each, -1) for each in audience)
            if last < 0 or groups[last][0] != audience:
                last = len(groups)
                groups.append((audience, []))
                latest.update(dict.fromkeys(audience, last))
            groups[last][1].append(delivery)
    return groups


def _owed_apart(delivery: Delivery) -> list[Delivery]:
    """Gives whoever has a receipt a telling of their own, since the reply to a shared one cannot say who missed it."""
    if not delivery.receipts or len(delivery.to) < 2:
        return [delivery]
    owed = {player for player, _ in delivery.receipts}
    others = tuple(each for each in delivery.to if each not in owed)
    return [delivery._replace(to=to) for to in (others, *((each,) for each in delivery.to if each in owed))]


def _is_urgent(delivery: Delivery) -> bool:
    """Says whether it must be seen at once, and so cannot wait on a later page."""
    return bool(delivery.table or delivery.prompt or delivery.told or delivery.receipts)


class Speaker:
    def __init__(
        self, server: Server, roster: Roster, dispatch: Dispatch, buttons: Buttons, clock: Clock, others: Neighbours
    ) -> None:
        self._server, self._roster, self._dispatch, self._buttons = server, roster, dispatch, buttons
        self._clock, self._others = clock, others
        self._prompts: dict[str, list[float]] = {}  # when each undelivered prompt was queued
        self._answers: dict[str, list[float]] = {}  # and each undelivered answer to a command
        self._awaiting: dict[str, list[Callable[[], None]]] = {}
        self._told = Told([], [])  # not yet noted in the ledger
        self._unread: dict[str, list[Line]] = {}  # the rest of each player's last long answer

    def unanswered(self, player: str) -> int:
        return len(self._answers.get(player, ()))

    def once_answered(self, player: str, then: Callable[[], None]) -> None:
        if player in self._answers:
            self._awaiting.setdefault(player, []).append(then)
        else:
            then()

    def take_told(self) -> Told:
        told, self._told = self._told, Told([], [])
        return told

    def prompt_is_stuck(self, player: str) -> bool:
        return player in self._prompts and self.is_overdue(self._prompts[player][0])

    def answer_is_stuck(self, player: str) -> bool:
        return player in self._answers and self.is_overdue(self._answers[player][0])

    def is_overdue(self, since: float) -> bool:
        return self._clock.monotonic() - since > STUCK_SECONDS

    def tell(self, player: str, text: Message) -> None:
        self.say([Delivery(text, (player,))], player)

    def say(self, deliveries: Sequence[Delivery], asker: str | None = None) -> None:
        """One step's deliveries share a lane, so that a prompt never overtakes the cards that it is about."""
        table = next((delivery.table for delivery in deliveries if delivery.table), None)
        lane = table or asker or ""
        needed = [each for each in deliveries if not (each.unless_bars and self._server.shows_bars)]
        groups = _grouped([part for each in needed for part in _owed_apart(each)], self._roster.online)
        if len(groups) == 2 and not set(groups[0][0]) & set(groups[1][0]) and groups[1][1][-1].prompt:
            groups.reverse()  # nobody hears both, so the player who is waiting need not queue behind the table
        heard_by_asker = [audience for audience, _ in groups if asker in audience]
        for number, (audience, group) in enumerate(groups, 1):
            may_page = heard_by_asker == [audience] == [(asker,)] and not any(map(_is_urgent, group))
            self._send(audience, group, lane, asker if number == len(groups) else None, may_page=may_page)
        self._dispatch.stage(Order(text, lane, Urgency.EXTRA) for text in self._sounds(deliveries))
        self._dispatch.stage(Order(text, lane, Urgency.EXTRA) for text in self._for_bystanders(deliveries))

    def turn_page(self, player: str) -> bool:
        """Shows a player more of their last long answer. Says whether there was any."""
        if not (lines := self._unread.pop(player, None)):
            return False
        self._dispatch.stage(self._orders((player,), self._paged(player, lines, player), player, Urgency.TALK))
        return True

    def forget(self, player: str) -> None:
        self._unread.pop(player, None)

    def _paged(self, player: str, lines: list[Line], lane: str) -> list[Line]:
        page, rest = first_page(lines)
        if not rest:
            return page
        self._unread[player] = rest
        more = message("help.next_page", button=button("page", "page", "more"))
        return [*page, *self._server.renderer_for(player).lines(more, self._offer((player,), lane))]

    def _orders(self, audience: tuple[str, ...], lines: list[Line], lane: str, urgency: Urgency) -> list[Order]:
        return [
            Order(text, lane, urgency)
            for start in tellraw.addressed([self._roster.online[each] for each in audience])
            for text in tellraw.commands(start, lines, self._server.spelling, self._server.order_bytes)
        ]

    def _sounds(self, deliveries: Sequence[Delivery]) -> Iterator[str]:
        online = self._roster.online
        for delivery in deliveries if self._server.config.chat.sounds else ():
            if delivery.sound and delivery.to[0] in online and self._server.chosen(delivery.to[0]).sounds:
                yield places.sound(online[delivery.to[0]], SOUNDS[delivery.sound])

    def _for_bystanders(self, deliveries: Sequence[Delivery]) -> Iterator[str]:
        online = self._roster.online
        public = (each for each in deliveries if each.overheard and each.near and each.near[0] in online)
        for (overheard, near), run in groupby(public, key=lambda delivery: (delivery.overheard, delivery.near)):
            assert overheard
            told = list(run)
            renderer = self._server.renderer_for(near[0], told[0].table)
            lines = [line for each in told for line in renderer.beside(each.dealer).lines(each.message)]
            most = self._server.order_bytes
            for start in places.addressed_near(overheard.place, [online[each] for each in near], online.values(), most):
                yield from tellraw.commands(start, lines, self._server.spelling, most)

    def _send(
        self, audience: tuple[str, ...], deliveries: list[Delivery], lane: str, asker: str | None, *, may_page: bool
    ) -> None:
        prompt = any(delivery.prompt for delivery in deliveries)
        if prompt:
            self._buttons.begin_turn(audience[0], self._others.turn_of(audience[0]))
        offer = self._offer(audience, lane)
        lines = self._server.renderer_for(audience[0], deliveries[0].table).together(deliveries, offer)
        if may_page:
            lines = self._paged(audience[0], lines, lane)
        orders = self._orders(audience, lines, lane, Urgency.PROMPT if prompt else Urgency.TALK)
        told = Told(
            [(audience[0], delivery.told) for delivery in deliveries if delivery.told],
            [(player, number) for delivery in deliveries for player, number in delivery.receipts if player in audience],
        )
        if prompt:
            self._prompts.setdefault(audience[0], []).append(self._clock.monotonic())
        if asker:
            self._answers.setdefault(asker, []).append(self._clock.monotonic())
        done = partial(self._delivered, audience[0], prompt, told, asker)
        if not orders:  # staff have blanked these texts
            done("")
        elif prompt or asker or any(told):
            orders = ending_with(orders, done)
        self._dispatch.stage(orders)

    def _offer(self, audience: tuple[str, ...], lane: str) -> Offer:
        if len(audience) == 1 and audience[0].startswith(BEDROCK_UUIDS):
            return cannot_click
        return (
            self._buttons.offerer(audience[0], lane) if len(audience) == 1 and self._buttons.working else lambda _: None
        )

    def _delivered(self, player: str, prompt: bool, told: Told, asker: str | None, reply: str | None) -> None:
        if asker:
            self._answers[asker].pop(0)
            if not self._answers[asker]:
                del self._answers[asker]
                for then in self._awaiting.pop(asker, ()):
                    then()
        if prompt:
            self._prompts[player].pop(0)
            if not self._prompts[player]:
                del self._prompts[player]
                self._others.prompted(player)
        if reply is not None and "No player was found" not in reply:
            self._told.rounds.extend(told.rounds)
            self._told.receipts.extend(told.receipts)
