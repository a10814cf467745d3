"""From format 2 to format 3. It works on plain JSON, so that later changes to the classes cannot alter it."""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from typing import Any

from companion.casino.model.books import Account, Posting
from companion.casino.model.days import day_of, week_of
from companion.casino.model.record import ended_at
from companion.storage import takings, timeline
from companion.storage.leaders import DAY, count_day, count_round

Json = dict[str, Any]
# A damaged document stays as it is, and is dealt with like any other when it is read.
_DAMAGE = (ValueError, TypeError, AttributeError, LookupError, RecursionError)
_BAD_VALUES = (OverflowError, OSError, sqlite3.IntegrityError, sqlite3.ProgrammingError)  # that no column or date holds


def migrate(db: sqlite3.Connection) -> None:
    for (key,) in db.execute("SELECT key FROM documents WHERE kind = 'transfer'").fetchall():
        _change(db, "transfer", key, _assume_sent)
        with suppress(*_DAMAGE):
            transfer = _read(db, "transfer", key)
            if transfer["stage"] in ("final", "clearing"):  # it was kept only to watch its marker
                db.execute("DELETE FROM documents WHERE kind = 'transfer' AND key = ?", (key,))
    _count_chips_paid_in(db)
    _count_quick_games(db)
    _rank_afresh(db)
    _index_names(db)
    fill_books(db)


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


def _count_chips_paid_in(db: sqlite3.Connection) -> None:
    """Works out what each player has bought, and how many free chips seasons have wiped."""
    reset = 0
    with suppress(*_DAMAGE):
        reset = max(each["before_reset"] for each in _read(db, "casino", "")["seasons"] if not each["kept_chips"])
    free = "source_kind = 'outside' AND source_owner IN ('starting', 'new seasons', 'refill')"
    [gone] = db.execute(f"SELECT total(amount) FROM postings WHERE {free} AND id <= ?", (reset,)).fetchone()
    _change(db, "casino", "", partial(_set, "free_chips_gone", int(gone)))
    query = """
        SELECT iif(source_kind = 'pending', source_owner, target_owner),
               sum(iif(source_kind = 'pending', -amount, amount))
        FROM postings
        WHERE 'pending' IN (source_kind, target_kind) AND 'outside' IN (source_kind, target_kind) AND id > ?
        GROUP BY 1
    """
    paid_in = Counter(dict(db.execute(query, (reset,)).fetchall()))
    for (key,) in db.execute("SELECT key FROM documents WHERE kind = 'transfer'").fetchall():
        with suppress(*_DAMAGE):
            unfinished = _read(db, "transfer", key)
            paid_in[unfinished["player"]] -= unfinished["chips"] * unfinished["buying"]
    for player, chips in paid_in.items():
        _change(db, "player", player, partial(_set, "paid_in", chips))


def _rank_afresh(db: sqlite3.Connection) -> None:
    """Counts the season's leaderboards again if they hold play against anyone but the server's own house."""
    earlier, in_play = 0, []
    with suppress(*_DAMAGE):
        season = _read(db, "casino", "")["seasons"][-1]
        earlier, in_play = season["rounds"], season["in_play"]
    rounds = "FROM rounds WHERE (number > ? OR number IN (SELECT value FROM json_each(?)))"
    values = earlier, json.dumps(in_play)
    banker = "iif(json_valid(CAST(record AS TEXT)), json_extract(CAST(record AS TEXT), '$.banker.id'), 'house')"
    if db.execute(f"SELECT 1 {rounds} AND {banker} != 'house'", values).fetchone():
        db.execute("DELETE FROM leaders")
        for (body,) in db.execute(f"SELECT CAST(record AS BLOB) {rounds} ORDER BY number", values):
            with suppress(*_DAMAGE, OverflowError):
                record = json.loads(body)
                count_round(db, record, week_of(datetime.fromisoformat(record["time"]).timestamp(), UTC))


def fill_books(db: sqlite3.Connection) -> None:
    """Lists every round by its time, and counts the season's takings and daily leaderboards.

    Format 2 noted no time zone, so its days and weeks are UTC's.
    """
    earlier, in_play, reset = 0, [], 0
    with suppress(*_DAMAGE):
        season = _read(db, "casino", "")["seasons"][-1]
        earlier, in_play, reset = int(season["rounds"]), list(season["in_play"]), int(season["after_reset"])
    db.execute("DELETE FROM takings")
    db.execute("DELETE FROM leaders WHERE span LIKE ?", (f"{DAY}%",))
    totals = takings.Totals()
    for number, body in db.execute("SELECT number, CAST(record AS BLOB) FROM rounds ORDER BY number"):
        with suppress(*_DAMAGE, *_BAD_VALUES):
            record = json.loads(body)
            timeline.add_round(db, record)
            if number > earlier or number in in_play:
                totals.add(takings.of_round(record), ended_at(record), UTC)
                count_day(db, record, day_of(ended_at(record), UTC))
    query = """
        SELECT time, source_kind, source_owner, target_kind, target_owner, amount, reason FROM postings
        WHERE id > ? AND reason NOT IN (SELECT value FROM json_each(?))
    """
    for row in db.execute(query, (reset, json.dumps(takings.UNCOUNTED))):
        with suppress(*_DAMAGE, *_BAD_VALUES):
            totals.add(takings.of_posting(Posting(Account(*row[1:3]), Account(*row[3:5]), *row[5:])), row[0], UTC)
    with suppress(*_BAD_VALUES):  # the audit then says that the takings are wrong
        totals.store(db)


def _index_names(db: sqlite3.Connection) -> None:
    """Notes the accounts whose names differ only in capitals, and what each gave away on its latest day."""
    spellings: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for (key,) in db.execute("SELECT key FROM documents WHERE kind = 'player'").fetchall():
        with suppress(*_DAMAGE):
            player = _read(db, "player", key)
            spellings[player["name"].lower()][player["name"]] = key
            if player["passed_on"]["total"] or player["tipped"]["total"]:
                _change(db, "player", key, _total_gifts)
    for name, twins in spellings.items():
        if len(twins) > 1:
            db.execute(
                "INSERT INTO documents (kind, key, body) VALUES ('twins', ?, ?)", (name, json.dumps(twins).encode())
            )


def _total_gifts(player: Json) -> None:
    gifts = player.pop("passed_on"), player["tipped"]
    day = max(each["day"] for each in gifts)
    player["given_away"] = sum(each["total"] for each in gifts if each["day"] == day)
    player["gave_at"] = day * 86_400


def _set(key: str, value: object, document: Json) -> None:
    document[key] = value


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
