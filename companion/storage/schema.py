"""The layout of ledger.db. A change to it, or to a stored record's shape, needs a new version and a migration."""

VERSION = 1

SCHEMA = """
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE documents (
    kind TEXT NOT NULL, key TEXT NOT NULL, body BLOB NOT NULL, PRIMARY KEY (kind, key)
);

-- An account that holds nothing has no row.
CREATE TABLE accounts (
    kind TEXT NOT NULL, owner TEXT NOT NULL, place TEXT NOT NULL,
    balance INTEGER NOT NULL CHECK (typeof(balance) = 'integer'),
    PRIMARY KEY (kind, owner, place)
) WITHOUT ROWID;
CREATE INDEX accounts_by_place ON accounts (place) WHERE place != '';

-- What each player is worth, summed from their accounts, so that ranking them reads five rows.
CREATE TABLE standings (player TEXT PRIMARY KEY, chips INTEGER NOT NULL) WITHOUT ROWID;
CREATE INDEX richest ON standings (chips);

CREATE TABLE postings (
    id INTEGER PRIMARY KEY, time INTEGER NOT NULL,
    source_kind TEXT NOT NULL, source_owner TEXT NOT NULL, source_place TEXT NOT NULL,
    target_kind TEXT NOT NULL, target_owner TEXT NOT NULL, target_place TEXT NOT NULL,
    amount INTEGER NOT NULL CHECK (amount > 0), reason TEXT NOT NULL, round INTEGER, actor TEXT
);

CREATE TABLE actions (
    id INTEGER PRIMARY KEY, time INTEGER NOT NULL, actor TEXT NOT NULL, name TEXT NOT NULL, action TEXT NOT NULL
);

CREATE TABLE rounds (number INTEGER PRIMARY KEY, record TEXT NOT NULL);
CREATE TABLE round_players (
    player TEXT NOT NULL, round INTEGER NOT NULL, PRIMARY KEY (player, round)
) WITHOUT ROWID;

-- What each revision of state.yaml held, and what it held after an edit that has been booked.
CREATE TABLE revisions (revision INTEGER PRIMARY KEY, held TEXT NOT NULL, booked TEXT);
"""
