"""From format 2 to format 3. It works on plain JSON, so that later changes to the classes cannot alter it."""

import json
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from typing import Any

Json = dict[str, Any]
# A damaged document stays as it is, and is dealt with like any other when it is read.
_DAMAGE = (ValueError, TypeError, AttributeError, LookupError, RecursionError)


def migrate(db: sqlite3.Connection) -> None:
    for (key,) in db.execute("SELECT key FROM documents WHERE kind = 'transfer'").fetchall():
        _change(db, "transfer", key, _assume_sent)
    _count_quick_games(db)


def _read(db: sqlite3.Connection, kind: str, key: str) -> Json:
    query = "SELECT CAST(body AS BLOB) FROM documents WHERE kind = ? AND key = ?"
    document: Json = json.loads(db.execute(query, (kind, key)).fetchone()[0])
    return document


def _change(db: sqlite3.Connection, kind: str, key: str, change: Callable[[Json], None]) -> None:
    with suppress(*_DAMAGE):
        document = _read(db, kind, key)
        change(document)
        body = json.dumps(document, separators=(",", ":")).encode()  # the indexes of bans and dealers match this form
        db.execute("UPDATE documents SET body = ? WHERE kind = ? AND key = ?", (body, kind, key))


def _assume_sent(transfer: Json) -> None:
    """Format 2 did not note when a score's transfer had been sent."""
    if transfer["terms"]["currency"] == "scoreboard":
        transfer["sent"] = True


def _count_quick_games(db: sqlite3.Connection) -> None:
    """Adds this season's quick games to the players' statistics, which left them out."""
    earlier = 0
    with suppress(*_DAMAGE):
        earlier = _read(db, "casino", "")["seasons"][-1]["rounds"]
    query = """SELECT CAST(record AS BLOB) FROM rounds WHERE number > ? AND instr(record, '"quick": true')"""
    for (body,) in db.execute(query, (earlier,)).fetchall():
        with suppress(*_DAMAGE):
            record = json.loads(body)
            if record["quick"] and not record.get("practice"):
                [hand] = record["hands"]
                _add_game(db, hand["uuid"], hand["stake"], hand["net"])
                if record["banker"]["kind"] == "player":
                    _add_game(db, record["banker"]["id"], 0, -hand["net"])


def _add_game(db: sqlite3.Connection, player: str, staked: int, net: int) -> None:
    def add(document: Json) -> None:
        stats = document["stats"]
        for key, more in {"rounds": 1, "won": net > 0, "staked": staked, "net": net}.items():
            stats[key] += more
        stats["best"] = max(stats["best"], net)

    _change(db, "player", player, add)
