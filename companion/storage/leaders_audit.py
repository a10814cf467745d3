"""Checks the leaderboards, by counting the season's rounds again."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, timedelta, timezone

from companion.casino.model.days import day_of, week_of
from companion.casino.model.documents import Damaged
from companion.casino.model.record import players_of
from companion.storage import leaders
from companion.storage.documents import parse_record
from companion.storage.queries import UTC_OFFSETS, Queries
from companion.storage.schema import SCHEMA

Place = tuple[str, str]  # a span and a player
Figures = tuple[int, int, int, int]  # profit, win, streak and run
_SEASON = leaders.span_key(None)
_FURTHEST_ZONES = (timezone(timedelta(hours=-12)), timezone(timedelta(hours=14)))
_NOTHING = (0, 0, 0, 0)


def audit_leaders(ledger: Queries) -> Iterator[str]:
    try:
        wrong = _wrong_places(ledger, by_number=False)
        if wrong:  # a migration counts old rounds by their numbers, which may not be the order in which they ended
            wrong &= _wrong_places(ledger, by_number=True)
    except Damaged:
        return  # a finding of its own
    for span, player in sorted(wrong):
        period = span.removeprefix(leaders.DAY) if _is_day(span) else f"the week of {span}"
        board = "the season's leaderboard" if span == _SEASON else f"the leaderboard for {period}"
        yield f"{board} shows other figures for {player} than their rounds come to"


def _is_day(span: str) -> bool:
    return span.startswith(leaders.DAY)


def _wrong_places(ledger: Queries, *, by_number: bool) -> set[Place]:
    stored = _figures(ledger.db)
    with closing(sqlite3.connect(":memory:")) as scratch:
        scratch.executescript(SCHEMA)
        unsure = _replay(ledger, scratch, by_number=by_number)
        counted = _figures(scratch)
    differing = {place for place in stored.keys() | counted.keys() if stored.get(place) != counted.get(place)}
    # Where a round may belong to either of two weeks or days, they must still add up, and neither can outdo the season.
    gaps: Counter[tuple[str, bool]] = Counter()
    for place in unsure:
        gaps[place[1], _is_day(place[0])] += stored.get(place, _NOTHING)[0] - counted.get(place, _NOTHING)[0]

    def is_possible(place: Place) -> bool:
        _, win, streak, run = stored.get(place, _NOTHING)
        _, best_win, best_streak, _ = counted.get((_SEASON, place[1]), _NOTHING)
        adds_up = not gaps[place[1], _is_day(place[0])]
        return place in unsure and adds_up and win <= best_win and run <= streak <= best_streak

    return {place for place in differing if not is_possible(place)}


def _replay(ledger: Queries, scratch: sqlite3.Connection, *, by_number: bool) -> set[Place]:
    """Counts the rounds into `scratch`. Returns the places that depend on a time zone which was not noted."""
    casino = ledger.peek("casino", "")
    after = casino.seasons[-1].after_reset if casino and casino.seasons else 0
    offsets: list[list[int]] = json.loads(ledger.noted(UTC_OFFSETS) or "[]")
    unnoted_until = offsets[0][0] if offsets else ledger.newest_posting()
    unsure: set[Place] = set()
    for posting, time, number, body in ledger.paid_rounds(after, unnoted_until if by_number else 0):
        record = parse_record(number, body)
        offset = next((seconds for since, seconds in reversed(offsets) if posting > since), None)
        zone = UTC if offset is None else timezone(timedelta(seconds=offset))
        leaders.count_round(scratch, record, week_of(time, zone))
        leaders.count_day(scratch, record, day_of(time, zone))
        if offset is None:
            days = {day_of(time, each) for each in (UTC, *_FURTHEST_ZONES)}
            unsure.update((leaders.day_key(day), player) for day in days for player in players_of(record))
        if offset is None and len(weeks := {week_of(time, each) for each in _FURTHEST_ZONES}) > 1:
            unsure.update((leaders.span_key(week), player) for week in weeks for player in players_of(record))
    return unsure


def _figures(db: sqlite3.Connection) -> dict[Place, Figures]:
    rows = db.execute("SELECT span, player, profit, win, streak, run FROM leaders")
    return {(row[0], row[1]): row[2:] for row in rows}
