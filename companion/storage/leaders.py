"""The leaderboards, kept up as each round is stored, so that reading one never reads a round."""

import sqlite3
from datetime import date

from companion.casino.model.record import Record, gain, is_ranked, players_of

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


def count_round(db: sqlite3.Connection, record: Record, week: date) -> None:
    if not is_ranked(record):
        return
    for player in players_of(record):
        if net := gain(record, player):
            db.executemany(_COUNT, [{"span": span_key(each), "player": player, "net": net} for each in (None, week)])
