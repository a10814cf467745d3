"""Facts as messages, for each listener.

A module here narrates, in full, the module of the same name in `casino.model.facts`. `brief` tells some facts in
fewer lines, and leaves the rest to those. `quiet` tells fewer still, to those who can see a built table.
`rolls` tells every card, to those who follow a round that closely.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from functools import cache
from typing import Protocol

from companion.casino.model.facts.rounds import Settled
from companion.casino.model.journal import Notice, Overheard
from companion.casino.model.messages import Message
from companion.chat.delivery import Delivery, Preferences
from companion.chat.narrate import brief, proofs, quiet, records, rolls, rounds, scenes, tables, tournaments
from companion.chat.narrate.audience import Audience, Narrator
from companion.config.casino import Detail

NARRATORS: dict[type, Narrator] = (
    rounds.NARRATORS
    | tables.NARRATORS
    | scenes.NARRATORS
    | proofs.NARRATORS
    | records.NARRATORS
    | tournaments.NARRATORS
)
BY_DETAIL: dict[Detail, dict[type, Narrator]] = {
    "full": NARRATORS,
    "brief": NARRATORS | brief.NARRATORS | tournaments.BRIEFLY,
}


class Listeners(Protocol):
    def preferences(self, player: str) -> Preferences: ...

    def hears(self, player: str, table: str | None) -> bool:
        """False for someone who only watches that table, and has silenced it."""

    def bystanders(self, overheard: Overheard) -> Iterable[str]:
        """Everyone who would overhear, if they stood there."""

    def onlookers(self, table: str | None) -> Set[str]:
        """Those who can see that table in the world, and have not asked to be told everything."""


def narrate(notices: Iterable[Notice], listeners: Listeners) -> list[Delivery]:
    """Grouped by preferences, which leaves each listener's deliveries in order."""
    groups: dict[Preferences, list[Delivery]] = defaultdict(list)
    narration = _Narration(listeners)
    for notice in notices:
        onlookers = listeners.onlookers(notice.table)
        told = narration.tell_at_built(notice, onlookers) if onlookers else narration.tell(notice)
        if notice.followers:
            told = narration.with_followers(notice, told)
        if isinstance(settled := notice.what, Settled):
            told = iter([each._replace(dealer=settled.dealer.person) for each in told])
        for delivery in told:
            groups[delivery.preferences].append(delivery)
    return [delivery for group in groups.values() for delivery in group]


class _Narration:
    """Of one step, in which nobody's preferences change."""

    def __init__(self, listeners: Listeners) -> None:
        self._listeners, self._preferences = listeners, cache(listeners.preferences)

    def tell(self, notice: Notice) -> Iterator[Delivery]:
        if isinstance(notice.what, Message):
            if notice.alert:
                yield Delivery(notice.what, (), alert=True)
            yield from self._by_preferences(Delivery(notice.what, notice.to, receipts=notice.receipts))
            return
        present = (*notice.to, *self._bystanders(notice.overheard))
        details: list[Detail] = sorted({self._preferences(player).detail for player in present}) or ["full"]
        for detail in details:
            for delivery in BY_DETAIL[detail][type(notice.what)](notice.what, Audience(notice)):
                for each in self._by_preferences(delivery):
                    if each.preferences.detail == detail:
                        yield each
                    elif each.preferences.detail not in details:  # someone who has left is still told their result
                        details.append(each.preferences.detail)

    def tell_at_built(self, notice: Notice, onlookers: Set[str]) -> Iterator[Delivery]:
        narrator = quiet.NARRATORS.get(type(notice.what))
        for delivery in self.tell(notice):
            to = tuple(each for each in delivery.to if not (narrator and each in onlookers))
            near = tuple(each for each in delivery.near if each not in onlookers)
            if to or near or delivery.alert:
                yield delivery._replace(to=to, near=near)
        for delivery in narrator(notice.what, Audience(notice._replace(overheard=None))) if narrator else ():
            yield from self._by_preferences(delivery._replace(to=tuple(filter(onlookers.__contains__, delivery.to))))

    def with_followers(self, notice: Notice, told: Iterable[Delivery]) -> Iterator[Delivery]:
        """Tells those who follow every card in their own way, and the rest as usual."""
        for delivery in told:
            if (to := tuple(each for each in delivery.to if each not in notice.followers)) or delivery.near:
                yield delivery._replace(to=to)
        followers = Audience(notice._replace(to=notice.followers, overheard=None))
        for delivery in rolls.NARRATORS[type(notice.what)](notice.what, followers):
            yield from self._by_preferences(delivery)

    def _bystanders(self, overheard: Overheard | None) -> Iterable[str]:
        return self._listeners.bystanders(overheard) if overheard else ()

    def _by_preferences(self, delivery: Delivery) -> Iterator[Delivery]:
        to: dict[Preferences, list[str]] = defaultdict(list)
        near: dict[Preferences, list[str]] = defaultdict(list)
        for player in delivery.to:
            if delivery.told or self._listeners.hears(player, delivery.table):
                to[self._preferences(player)].append(player)
        for player in self._bystanders(delivery.overheard):
            near[self._preferences(player)].append(player)
        for each in to | near:
            yield delivery._replace(to=tuple(to[each]), near=tuple(near[each]), preferences=each)
