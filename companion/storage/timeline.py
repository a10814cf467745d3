"""Each player's rounds by house and time, so that a page of `history` reads only the rounds on it."""

import sqlite3

from companion.casino.model.record import Record, ended_at, house_of, players_of


def rows_of(record: Record) -> list[tuple[str, int, int, str]]:
    return [(player, ended_at(record), record["round"], house_of(record)) for player in sorted(players_of(record))]


def add_round(db: sqlite3.Connection, record: Record) -> None:
    db.executemany("INSERT OR REPLACE INTO timeline VALUES (?, ?, ?, ?)", rows_of(record))
