"""ledger.db: accounts, postings, finished rounds and the casino's records."""

import json
import sqlite3
import uuid
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Self

from companion.casino.engine import Change
from companion.casino.model.books import Account, Posting, players_worth
from companion.casino.model.documents import Address
from companion.casino.model.record import Record
from companion.problem import Problem
from companion.storage.documents import Parsed, dump
from companion.storage.schema import SCHEMA, VERSION

StorageError = sqlite3.Error
LEDGER_FILE = "ledger.db"


class Ledger:
    """Changes gather in one transaction, which reads can see, until `commit`."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db
        self._parsed = Parsed()
        self.id: str = db.execute("SELECT value FROM meta WHERE key = 'id'").fetchone()[0]

    @classmethod
    def open(cls, path: Path | None, *, read_only: bool = False) -> Self:
        """With no path, an empty ledger in memory."""
        target = f"{path.resolve().as_uri()}?mode={'ro' if read_only else 'rwc'}" if path else ":memory:"
        try:
            db = sqlite3.connect(target, uri=True, isolation_level=None, check_same_thread=False, timeout=2)
            try:
                return cls(_prepared(db, path, read_only))
            except BaseException:
                db.close()
                raise
        except sqlite3.OperationalError as error:
            raise Problem(f"Cannot use {path} ({error}). Check its permissions and the free space.") from None
        except sqlite3.DatabaseError as error:
            raise Problem(f"{path} is damaged ({error}). Bring back a backup: companion restore FILE") from None

    def close(self) -> None:
        self.db.close()

    def document(self, kind: str, key: str) -> bytes | None:
        row = self.db.execute("SELECT body FROM documents WHERE kind = ? AND key = ?", (kind, key)).fetchone()
        return row[0] if row else None

    def take(self, kind: str, key: str) -> Any:
        body = self.document(kind, key)
        return None if body is None else self._parsed.take(kind, key, body)

    def peek(self, kind: str, key: str) -> Any:
        if (body := self.document(kind, key)) is None:
            return None
        document = self._parsed.take(kind, key, body)
        self._parsed.keep(kind, key, body, document)
        return document

    def document_keys(self, kind: str) -> list[str]:
        return [key for (key,) in self.db.execute("SELECT key FROM documents WHERE kind = ?", (kind,))]

    def keys_mentioning(self, kind: str, text: str) -> list[str]:
        """Reads every document of that kind, so it is for emergencies."""
        query = "SELECT key FROM documents WHERE kind = ? AND instr(CAST(body AS TEXT), ?)"
        return [key for (key,) in self.db.execute(query, (kind, json.dumps(text, ensure_ascii=False)))]

    def balance(self, account: Account) -> int:
        query = "SELECT balance FROM accounts WHERE kind = ? AND owner = ? AND place = ?"
        row = self.db.execute(query, account).fetchone()
        return row[0] if row else 0

    def balances(self, kind: str, owner: str | None = None) -> dict[Account, int]:
        if owner is None:
            return self.accounts("WHERE kind = ?", kind)
        return self.accounts("WHERE kind = ? AND owner = ?", kind, owner)

    def holds_at(self, table: str) -> dict[Account, int]:
        return self.accounts("WHERE place = ? AND place != '' AND kind LIKE '%-hold'", table)

    def accounts(self, where: str = "", *values: object) -> dict[Account, int]:
        rows = self.db.execute(f"SELECT kind, owner, place, balance FROM accounts {where}", values)
        return {Account(kind, owner, place): balance for kind, owner, place, balance in rows}

    def round(self, number: int) -> Record | None:
        return next(self.rounds("WHERE number = ?", number), None)

    def last_rounds(self, player: str, count: int) -> list[Record]:
        newest = "SELECT round FROM round_players WHERE player = ? ORDER BY round DESC LIMIT ?"
        return list(self.rounds(f"WHERE number IN ({newest})", player, count))

    def richest(self, count: int) -> dict[str, int]:
        return dict(self.db.execute("SELECT player, chips FROM standings ORDER BY chips DESC LIMIT ?", (count,)))

    def rounds(self, where: str = "", *values: object) -> Iterator[Record]:
        for (record,) in self.db.execute(f"SELECT record FROM rounds {where} ORDER BY number", values):
            yield json.loads(record)

    def postings(self, where: str = "", *values: object) -> Iterator[tuple[int, Posting, str | None]]:
        """Oldest first, each with its time and whose command caused it."""
        for row in self.db.execute(f"SELECT * FROM postings {where} ORDER BY id", values):
            yield row[1], Posting(Account(*row[2:5]), Account(*row[5:8]), *row[8:11]), row[11]

    def write(self, statement: str, *values: Any) -> sqlite3.Cursor:
        if not self.db.in_transaction:
            self.db.execute("BEGIN IMMEDIATE")
        return self.db.execute(statement, values)

    def note(self, key: str, value: str) -> None:
        self.write("INSERT OR REPLACE INTO meta VALUES (?, ?)", key, value)

    def noted(self, key: str) -> str | None:
        row = self.db.execute("SELECT value FROM meta WHERE key = ?", (key,)).fetchone()
        return row[0] if row else None

    def apply(self, change: Change) -> list[Address]:
        """Returns the documents that really changed."""
        bodies = {at: None if each is None else dump(at[0], each) for at, each in change.documents.items()}
        changed = [at for at, body in bodies.items() if body != self.document(*at)]
        for at, body in bodies.items():
            if body is not None:
                self._parsed.keep(*at, body, change.documents[at])
        for kind, key in changed:
            if (body := bodies[kind, key]) is None:
                self.write("DELETE FROM documents WHERE kind = ? AND key = ?", kind, key)
            else:
                upsert = "INSERT INTO documents VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET body = excluded.body"
                self.write(upsert, kind, key, body)
        moved: Counter[Account] = Counter()
        for source, target, amount, reason, round_ in change.postings:
            insert = "INSERT INTO postings VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
            self.write(insert, int(change.time), *source, *target, amount, reason, round_, change.actor)
            moved[source] -= amount
            moved[target] += amount
        for account, amount in moved.items():
            if amount:
                self._set_balance(account, self.balance(account) + amount)
        for player, amount in players_worth(moved).items():
            if amount:
                upsert = "INSERT INTO standings VALUES (?, ?) ON CONFLICT DO UPDATE SET chips = chips + excluded.chips"
                self.write(upsert, player, amount)
        for action in change.actions:
            self.write("INSERT INTO actions VALUES (NULL, ?, ?, ?, ?)", int(change.time), *action)
        for record in change.records:
            self.write("INSERT INTO rounds VALUES (?, ?)", record["round"], json.dumps(record))
            banker = [] if record["banker"]["kind"] == "house" else [record["banker"]["id"]]
            for player in {*(hand["uuid"] for hand in record["hands"]), *banker}:
                self.write("INSERT INTO round_players VALUES (?, ?)", player, record["round"])
        return changed

    def commit(self) -> None:
        if self.db.in_transaction:
            self.db.execute("COMMIT")

    def rollback(self) -> None:
        if self.db.in_transaction:
            self.db.execute("ROLLBACK")

    def _set_balance(self, account: Account, balance: int) -> None:
        if balance:
            self.write("INSERT OR REPLACE INTO accounts VALUES (?, ?, ?, ?)", *account, balance)
        else:
            self.write("DELETE FROM accounts WHERE kind = ? AND owner = ? AND place = ?", *account)


def _prepared(db: sqlite3.Connection, path: Path | None, read_only: bool) -> sqlite3.Connection:
    if read_only:
        db.execute("BEGIN")  # one consistent view, however long the reader takes
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise Problem(f"{path} has format {version}, and this release reads up to {VERSION}. Upgrade companion.")
    if version == 0 and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise Problem(f"{path} is some other program's database. Choose another data_directory.")
    if not read_only:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA wal_autocheckpoint = 8000")  # a checkpoint stalls a commit, so keep them rare
        db.execute("PRAGMA fullfsync = ON")  # macOS does not reach the disk without it
    if version == 0:
        identity = f"INSERT INTO meta VALUES ('id', '{uuid.uuid4()}');"
        db.executescript(f"BEGIN; {SCHEMA} {identity} PRAGMA user_version = {VERSION}; COMMIT;")
    return db
