"""Facts as messages, for each listener.

A module here narrates, in full, the module of the same name in `casino.model.facts`. `brief` tells some facts in
fewer lines, and leaves the rest to those. `quiet` tells fewer still, to those who can see a built table.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from typing import Protocol

from companion.casino.model.journal import Notice, Overheard
from companion.casino.model.messages import Message
from companion.casino.model.settings import Detail
from companion.chat.narrate import brief, proofs, quiet, records, rounds, scenes, tables
from companion.chat.narrate.audience import Audience, Narrator
from companion.chat.telling import Preferences, Telling

NARRATORS: dict[type, Narrator] = (
    rounds.NARRATORS | tables.NARRATORS | scenes.NARRATORS | proofs.NARRATORS | records.NARRATORS
)
BY_DETAIL: dict[Detail, dict[type, Narrator]] = {"full": NARRATORS, "brief": NARRATORS | brief.NARRATORS}


class Listeners(Protocol):
    def preferences(self, player: str) -> Preferences: ...

    def hears(self, player: str, table: str | None) -> bool:
        """False for someone who only watches that table, and has silenced it."""

    def bystanders(self, overheard: Overheard) -> Iterable[str]:
        """Everyone who would overhear, if they stood there."""

    def onlookers(self, table: str | None) -> Set[str]:
        """Those who can see that table in the world, and have not asked to be told everything."""


def narrate(notices: Iterable[Notice], listeners: Listeners) -> list[Telling]:
    """Grouped by preferences, which leaves each listener's tellings in order."""
    groups: dict[Preferences, list[Telling]] = defaultdict(list)
    for notice in notices:
        onlookers = listeners.onlookers(notice.table)
        for telling in _tell_at_built(notice, listeners, onlookers) if onlookers else _tell(notice, listeners):
            groups[telling.preferences].append(telling)
    return [telling for group in groups.values() for telling in group]


def _tell(notice: Notice, listeners: Listeners) -> Iterator[Telling]:
    if isinstance(notice.what, Message):
        if notice.alert:
            yield Telling(notice.what, (), alert=True)
        yield from _by_preferences(Telling(notice.what, notice.to, receipts=notice.receipts), listeners)
        return
    for detail, narrators in BY_DETAIL.items():
        for telling in narrators[type(notice.what)](notice.what, Audience(notice)):
            yield from (each for each in _by_preferences(telling, listeners) if each.preferences.detail == detail)


def _tell_at_built(notice: Notice, listeners: Listeners, onlookers: Set[str]) -> Iterator[Telling]:
    narrator = quiet.NARRATORS.get(type(notice.what))
    for telling in _tell(notice, listeners):
        to = tuple(each for each in telling.to if not (narrator and each in onlookers))
        near = tuple(each for each in telling.near if each not in onlookers)
        if to or near or telling.alert:
            yield telling._replace(to=to, near=near)
    for telling in narrator(notice.what, Audience(notice._replace(overheard=None))) if narrator else ():
        yield from _by_preferences(telling._replace(to=tuple(filter(onlookers.__contains__, telling.to))), listeners)


def _by_preferences(telling: Telling, listeners: Listeners) -> Iterator[Telling]:
    to: dict[Preferences, list[str]] = defaultdict(list)
    near: dict[Preferences, list[str]] = defaultdict(list)
    for player in telling.to:
        if telling.told or listeners.hears(player, telling.table):
            to[listeners.preferences(player)].append(player)
    for player in listeners.bystanders(telling.overheard) if telling.overheard else ():
        near[listeners.preferences(player)].append(player)
    for each in to | near:
        yield telling._replace(to=tuple(to[each]), near=tuple(near[each]), preferences=each)
