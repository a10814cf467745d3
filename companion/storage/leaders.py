"""The leaderboards, kept up as each round is stored, so that reading one never reads a round."""

import sqlite3
from datetime import date

from companion.casino.model.record import Record, gain, is_ranked, players_of

DAY = "day "  # before its date, since a bare date stands for a week
# A push neither lengthens a run of wins nor ends it.
_COUNT = """
INSERT INTO leaders VALUES (:span, :player, :net, max(:net, 0), :net > 0, :net > 0)
ON CONFLICT DO UPDATE SET
    profit = profit + :net, win = max(win, :net), streak = max(streak, iif(:net > 0, run + 1, 0)),
    run = iif(:net > 0, run + 1, 0)
"""


def span_key(week: date | None) -> str:
    """With no week, the season's."""
    return str(week or "season")


def day_key(day: date) -> str:
    return f"{DAY}{day}"


def count_round(db: sqlite3.Connection, record: Record, week: date) -> None:
    """Counts a round towards the season and a week."""
    _count(db, record, span_key(None), span_key(week))


def count_day(db: sqlite3.Connection, record: Record, day: date) -> None:
    _count(db, record, day_key(day))


def _count(db: sqlite3.Connection, record: Record, *spans: str) -> None:
    if not is_ranked(record):
        return
    for player in players_of(record):
        if net := gain(record, player):
            db.executemany(_COUNT, [{"span": each, "player": player, "net": net} for each in spans])
