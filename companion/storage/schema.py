"""The layout of ledger.db, and the way to it from each older format.

A new table or index needs only its line in SCHEMA, and a document's new field only a default. Anything else needs a
migration. Once a format is released, any change also needs a new number, so that the older release refuses it.
"""

import sqlite3
import uuid

from companion.storage import format_1, format_2

VERSION = 3  # of ledger.db and state.yaml alike
MIGRATIONS = {1: format_1.migrate, 2: format_2.migrate}  # each from that format to the next

SCHEMA = """
CREATE TABLE IF NOT EXISTS meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS documents (
    kind TEXT NOT NULL, key TEXT NOT NULL, body BLOB NOT NULL, PRIMARY KEY (kind, key)
);
-- So that listing the banned, or the dealers, reads no other player.
CREATE INDEX IF NOT EXISTS with_bans ON documents (key) WHERE kind = 'player' AND instr(body, '"bans":["');
CREATE INDEX IF NOT EXISTS with_hired_by ON documents (key) WHERE kind = 'player' AND instr(body, '"hired_by":["');

-- An account that holds nothing has no row.
CREATE TABLE IF NOT EXISTS accounts (
    kind TEXT NOT NULL, owner TEXT NOT NULL, place TEXT NOT NULL,
    balance INTEGER NOT NULL CHECK (typeof(balance) = 'integer'),
    PRIMARY KEY (kind, owner, place)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS accounts_by_place ON accounts (place) WHERE place != '';

-- What each player is worth, summed from their accounts, so that ranking them reads five rows.
CREATE TABLE IF NOT EXISTS standings (player TEXT PRIMARY KEY, chips INTEGER NOT NULL) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS richest ON standings (chips);

-- The leaderboards. A span is the season, a week by its Monday, or `day` and a date. A run is the streak still going.
CREATE TABLE IF NOT EXISTS leaders (
    span TEXT NOT NULL, player TEXT NOT NULL,
    profit INTEGER NOT NULL, win INTEGER NOT NULL, streak INTEGER NOT NULL, run INTEGER NOT NULL,
    PRIMARY KEY (span, player)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS leaders_by_profit ON leaders (span, profit);
CREATE INDEX IF NOT EXISTS leaders_by_win ON leaders (span, win);
CREATE INDEX IF NOT EXISTS leaders_by_streak ON leaders (span, streak);

-- What each house has gained over a day, a week or the season: under a heading, at a table, or with a dealer.
CREATE TABLE IF NOT EXISTS takings (
    house TEXT NOT NULL, span TEXT NOT NULL, part TEXT NOT NULL, name TEXT NOT NULL,
    rounds INTEGER NOT NULL, chips INTEGER NOT NULL,
    PRIMARY KEY (house, span, part, name)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS busiest ON takings (house, span, part, rounds DESC);

CREATE TABLE IF NOT EXISTS postings (
    id INTEGER PRIMARY KEY, time INTEGER NOT NULL,
    source_kind TEXT NOT NULL, source_owner TEXT NOT NULL, source_place TEXT NOT NULL,
    target_kind TEXT NOT NULL, target_owner TEXT NOT NULL, target_place TEXT NOT NULL,
    amount INTEGER NOT NULL CHECK (amount > 0), reason TEXT NOT NULL, round INTEGER, actor TEXT
);

-- The reason that a person gave for a posting.
CREATE TABLE IF NOT EXISTS posting_notes (id INTEGER PRIMARY KEY, note TEXT NOT NULL);

CREATE TABLE IF NOT EXISTS actions (
    id INTEGER PRIMARY KEY, time INTEGER NOT NULL, actor TEXT NOT NULL, name TEXT NOT NULL, action TEXT NOT NULL
);

CREATE TABLE IF NOT EXISTS rounds (number INTEGER PRIMARY KEY, record TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS round_players (
    player TEXT NOT NULL, round INTEGER NOT NULL, PRIMARY KEY (player, round)
) WITHOUT ROWID;

-- When each of a player's rounds ended, and at whose house.
CREATE TABLE IF NOT EXISTS timeline (
    player TEXT NOT NULL, time INTEGER NOT NULL, round INTEGER NOT NULL, house TEXT NOT NULL,
    PRIMARY KEY (player, time, round)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS timeline_by_house ON timeline (player, house, time, round);

-- What each revision of state.yaml held, and what it held after an edit that has been booked.
CREATE TABLE IF NOT EXISTS revisions (revision INTEGER PRIMARY KEY, held TEXT NOT NULL, booked TEXT);
"""


def upgrade(db: sqlite3.Connection, version: int) -> None:
    """From an older format, or from 0 for an empty database, in one transaction that is left open."""
    db.executescript(f"BEGIN IMMEDIATE; {SCHEMA}")
    if version == 0:
        db.execute("INSERT INTO meta VALUES ('id', ?)", (str(uuid.uuid4()),))
    else:
        for older in range(version, VERSION):
            MIGRATIONS[older](db)
    if version != VERSION:
        db.execute(f"PRAGMA user_version = {VERSION}")
