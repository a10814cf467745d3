"""Reads ledger.db as plain data, with none of the product's code."""

import json
from functools import lru_cache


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
    return body | {"settings": json.loads(body["terms"]["settings"])}


def chips(db, kind, owner, place=""):
    query = "SELECT coalesce(sum(balance), 0) FROM accounts WHERE kind = ? AND owner = ? AND place = ?"
    return db.execute(query, (kind, owner, place)).fetchone()[0]


def is_damaged(db):
    return any(table(db, name) is None for [name] in db.execute("SELECT key FROM documents WHERE kind = 'table'"))


def transfers(db):
    return [json.loads(body) for [body] in db.execute("SELECT body FROM documents WHERE kind = 'transfer'")]
