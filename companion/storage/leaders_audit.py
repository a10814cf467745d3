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
    with closing(sqlite3.connect(":memory:")) as counted:
        counted.executescript(SCHEMA)
        unsure = _replay(ledger, counted, by_number=by_number)
        differing = {*_unmatched(ledger.db, counted), *_unmatched(counted, ledger.db)}
        return differing - _possible(ledger.db, counted, differing & unsure)


def _possible(stored: sqlite3.Connection, counted: sqlite3.Connection, places: set[Place]) -> set[Place]:
    """Returns those of the places that another time zone explains: they add up, and none outdoes the season."""
    gaps: Counter[tuple[str, bool]] = Counter()
    for place in places:
        kept, recounted = (_figures(db, place) or _NOTHING for db in (stored, counted))
        gaps[place[1], _is_day(place[0])] += kept[0] - recounted[0]

    def is_possible(place: Place) -> bool:
        _, win, streak, run = _figures(stored, place) or _NOTHING
        _, best_win, best_streak, _ = _figures(counted, (_SEASON, place[1])) or _NOTHING
        return not gaps[place[1], _is_day(place[0])] and win <= best_win and run <= streak <= best_streak

    return set(filter(is_possible, places))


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


def _unmatched(db: sqlite3.Connection, other: sqlite3.Connection) -> Iterator[Place]:
    """Yields the places whose figures the other lacks. It goes row by row, since there may be millions."""
    for row in db.execute("SELECT span, player, profit, win, streak, run FROM leaders"):
        if _figures(other, row[:2]) != row[2:]:
            yield row[:2]


def _figures(db: sqlite3.Connection, place: Place) -> Figures | None:
    query = "SELECT profit, win, streak, run FROM leaders WHERE span = ? AND player = ?"
    figures: Figures | None = db.execute(query, place).fetchone()
    return figures
