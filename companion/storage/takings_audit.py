"""Checks the totals that `books` shows, by adding up the season's rounds and postings again."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import get_args

from companion.casino.model.documents import Damaged
from companion.casino.model.takings import SpanName
from companion.storage import takings
from companion.storage.queries import Period, Queries


def audit_takings(ledger: Queries) -> Iterator[str]:
    """The days and the weeks must each add up to the season, whichever time zone parted them."""
    gaps: Counter[tuple[str, str, str, str, str]] = Counter()
    try:
        for (house, part, name, figure), amount in _counted(ledger).items():
            gaps.update({(house, span, part, name, figure): amount for span in get_args(SpanName)})
    except Damaged:
        return  # a finding of its own
    for house, span, part, name, rounds, chips in ledger.stored_takings():
        gaps[house, span.partition(" ")[0], part, name, "rounds"] -= rounds
        gaps[house, span.partition(" ")[0], part, name, "chips"] -= chips
    for house in sorted({key[0] for key, gap in gaps.items() if gap}):
        yield f"`books` shows other figures for {house} than its rounds and postings come to"


def _counted(ledger: Queries) -> Counter[tuple[str, str, str, str]]:
    casino = ledger.peek("casino", "")
    season = casino.seasons[-1] if casino and casino.seasons else None
    postings = ledger.house_postings(season.after_reset if season else 0)
    counted: Counter[tuple[str, str, str, str]] = Counter()
    for house, part, name, rounds, chips in chain(
        (item for record in ledger.rounds(period=Period(season=season)) for item in takings.of_round(record)),
        (item for each in postings for item in takings.of_posting(each.posting)),
    ):
        counted[house, part, name, "rounds"] += rounds
        counted[house, part, name, "chips"] += chips
    return counted
