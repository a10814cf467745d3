"""From format 1 to format 2. It works on plain JSON, so that later changes to the classes cannot alter it."""

import json
import sqlite3
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from companion.casino.model.days import week_of
from companion.storage.leaders import count_round

Json = dict[str, Any]

_PARTS_OF_A_TABLE = {
    "terms": ("settings", "upcoming", "overrides", "from_config", "closed_by_staff", "limits_by_staff", "retired"),
    "dealing": ("rotation", "banker", "announced_max", "shifts", "dealer"),
    "progress": ("serial", "prompted", "warned", "extended", "revealing", "paused_by", "pauses"),
}


def migrate(db: sqlite3.Connection) -> None:
    for kind, reshape in (("table", _reshape_table), ("house", _rename_live)):
        rows = db.execute("SELECT rowid, CAST(body AS BLOB) FROM documents WHERE kind = ?", (kind,)).fetchall()
        for row, body in rows:
            # A damaged document stays as it is, and is dealt with like any other when it is read.
            with suppress(ValueError, TypeError, AttributeError, RecursionError):
                document = json.loads(body)
                reshape(document)
                db.execute("UPDATE documents SET body = ? WHERE rowid = ?", (json.dumps(document).encode(), row))
    _fill_leaderboards(db)


def _fill_leaderboards(db: sqlite3.Connection) -> None:
    """Format 1 knew no time zone."""
    for (body,) in db.execute("SELECT CAST(record AS BLOB) FROM rounds ORDER BY number"):
        with suppress(ValueError, TypeError, AttributeError, LookupError, OverflowError, RecursionError):
            record = json.loads(body)
            count_round(db, record, week_of(datetime.fromisoformat(record["time"]).timestamp(), UTC))


def _rename_live(document: Json) -> None:
    if "live" in document:
        document["overrides"] = document.pop("live")


def _reshape_table(table: Json) -> None:
    _rename_live(table)
    if table.get("upcoming") is not None:
        table["upcoming"] = json.dumps(table["upcoming"])
    for seat in table.get("seats", []):
        if seat.get("evicted") is not None:
            seat["evicted"] = seat["evicted"].removeprefix("seat.")
    for part, keys in _PARTS_OF_A_TABLE.items():
        table[part] = {key: table.pop(key) for key in keys if key in table}
