"""Reads ledger.db as plain data, with none of the product's code."""

import json
from functools import lru_cache
from typing import NamedTuple


def table(db, name):
    """None if it is missing or damaged."""
    row = db.execute("SELECT body FROM documents WHERE kind = 'table' AND key = ?", (name,)).fetchone()
    return _parsed(row[0]) if row else None


@lru_cache(64)
def _parsed(text):
    try:
        body = json.loads(text)
    except ValueError:
        return None
    settings, upcoming = body["terms"]["settings"], body["terms"]["upcoming"]
    return body | {"settings": json.loads(settings), "latest": json.loads(upcoming or settings)}


def chips(db, kind, owner, place=""):
    query = "SELECT coalesce(sum(balance), 0) FROM accounts WHERE kind = ? AND owner = ? AND place = ?"
    return db.execute(query, (kind, owner, place)).fetchone()[0]


def is_damaged(db):
    return any(table(db, name) is None for [name] in db.execute("SELECT key FROM documents WHERE kind = 'table'"))


def transfers(db):
    return [json.loads(body) for [body] in db.execute("SELECT body FROM documents WHERE kind = 'transfer'")]


def tournaments(db):
    """Those that are open or running."""
    found = (json.loads(body) for [body] in db.execute("SELECT body FROM documents WHERE kind = 'tournament'"))
    return [each for each in found if each["status"] in ("open", "running")]


def heats(db):
    return [found for each in tournaments(db) for name in each["heats"] if (found := table(db, name))]


def holders(db, table):
    """Whose own chips are at stake there."""
    query = "SELECT owner FROM accounts WHERE kind = 'player-hold' AND place = ?"
    return {owner for [owner] in db.execute(query, (table,))}


class Names(NamedTuple):
    account: str | None = None
    character: str | None = None


def names(db, player):
    query = """SELECT json_extract(body, '$.name'), json_extract(body, '$.character')
    FROM documents WHERE kind = 'player' AND key = ?"""
    return Names(*db.execute(query, (player,)).fetchone() or ())
