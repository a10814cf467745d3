"""Every read of ledger.db, by name."""

import json
import sqlite3
from collections.abc import Iterator
from datetime import date
from typing import Any, NamedTuple

from companion.casino.model.books import Account, Posting
from companion.casino.model.record import Record
from companion.storage.documents import Parsed

BANK_KINDS = ("house", "house-hold", "house-lent")


class Posted(NamedTuple):
    time: int
    posting: Posting
    actor: str | None  # whose command caused it


class RoleUse(NamedTuple):
    time: int
    player: str
    name: str
    command: str


class Revision(NamedTuple):
    """What state.yaml held when written, and after the last edit of it that was booked."""

    held: dict[str, Any]
    booked: dict[str, Any]


class Queries:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db
        self._parsed = Parsed()
        self.id: str = self._value("SELECT value FROM meta WHERE key = 'id'")

    def noted(self, key: str) -> str | None:
        value: str | None = self._value("SELECT value FROM meta WHERE key = ?", key)
        return value

    def corruption(self) -> list[str]:
        """What SQLite finds wrong with the file itself."""
        return [message for (message,) in self.db.execute("PRAGMA quick_check") if message != "ok"]

    # Documents

    def document(self, kind: str, key: str) -> bytes | None:
        query = "SELECT CAST(body AS BLOB) FROM documents WHERE kind = ? AND key = ?"  # a hand edit may leave text
        body: bytes | None = self._value(query, kind, key)
        return body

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

    # Accounts

    def balance(self, account: Account) -> int:
        return self._value("SELECT balance FROM accounts WHERE kind = ? AND owner = ? AND place = ?", *account) or 0

    def balances(self, kind: str, owner: str | None = None) -> dict[Account, int]:
        if owner is None:
            return self._accounts("WHERE kind = ?", kind)
        return self._accounts("WHERE kind = ? AND owner = ?", kind, owner)

    def accounts(self) -> dict[Account, int]:
        return self._accounts()

    def holds(self) -> dict[Account, int]:
        return self._accounts("WHERE kind LIKE '%-hold'")

    def holds_at(self, table: str) -> dict[Account, int]:
        return self._accounts("WHERE place = ? AND place != '' AND kind LIKE '%-hold'", table)

    def richest(self, count: int) -> dict[str, int]:
        return dict(self.db.execute("SELECT player, chips FROM standings ORDER BY chips DESC LIMIT ?", (count,)))

    # Postings, oldest first

    def postings(self) -> Iterator[Posted]:
        return self._postings()

    def settlements(self) -> Iterator[Posted]:
        return self._postings("WHERE reason = 'settle'")

    def postings_of(self, owner: str) -> Iterator[Posted]:
        return self._postings("WHERE ? IN (source_owner, target_owner)", owner)

    def bank_postings(self) -> Iterator[Posted]:
        """Those that change what a house is worth."""
        from_bank, to_bank = f"(source_kind IN {BANK_KINDS})", f"(target_kind IN {BANK_KINDS})"
        return self._postings(f"WHERE {from_bank} != {to_bank} OR ({from_bank} AND source_owner != target_owner)")

    def posting_count(self) -> int:
        return int(self._value("SELECT count(*) FROM postings"))

    # Records, oldest first

    def round(self, number: int) -> Record | None:
        return next(self._rounds("WHERE number = ?", number), None)

    def last_rounds(self, player: str, count: int) -> list[Record]:
        newest = "SELECT round FROM round_players WHERE player = ? ORDER BY round DESC LIMIT ?"
        return list(self._rounds(f"WHERE number IN ({newest})", player, count))

    def rounds(
        self,
        *,
        player: str | None = None,
        table: str | None = None,
        dealer: str | None = None,
        since: date | None = None,
        until: date | None = None,
    ) -> Iterator[Record]:
        conditions = {
            "number IN (SELECT round FROM round_players WHERE player = ?)": player,
            "lower(json_extract(record, '$.table')) = lower(?)": table,
            "lower(json_extract(record, '$.dealer.name')) = lower(?)": dealer,
            "substr(json_extract(record, '$.time'), 1, 10) >= ?": since,
            "substr(json_extract(record, '$.time'), 1, 10) <= ?": until,
        }
        given = {condition: str(value) for condition, value in conditions.items() if value}
        return self._rounds(f"WHERE {' AND '.join(given)}" if given else "", *given.values())

    def round_count(self) -> int:
        return int(self._value("SELECT count(*) FROM rounds"))

    def role_uses(self) -> Iterator[RoleUse]:
        return map(RoleUse._make, self.db.execute("SELECT time, actor, name, action FROM actions ORDER BY id"))

    # Revisions of state.yaml

    def newest_revision(self) -> int:
        return self._value("SELECT max(revision) FROM revisions") or 0

    def revision(self, number: int) -> Revision | None:
        query = "SELECT held, coalesce(booked, held) FROM revisions WHERE revision = ?"
        row = self.db.execute(query, (number,)).fetchone()
        return Revision(*map(json.loads, row)) if row else None

    def _value(self, query: str, *values: object) -> Any:
        row = self.db.execute(query, values).fetchone()
        return row[0] if row else None

    def _accounts(self, where: str = "", *values: object) -> dict[Account, int]:
        rows = self.db.execute(f"SELECT kind, owner, place, balance FROM accounts {where}", values)
        return {Account(kind, owner, place): balance for kind, owner, place, balance in rows}

    def _postings(self, where: str = "", *values: object) -> Iterator[Posted]:
        for row in self.db.execute(f"SELECT * FROM postings {where} ORDER BY id", values):
            yield Posted(row[1], Posting(Account(*row[2:5]), Account(*row[5:8]), *row[8:11]), row[11])

    def _rounds(self, where: str = "", *values: object) -> Iterator[Record]:
        for (record,) in self.db.execute(f"SELECT record FROM rounds {where} ORDER BY number", values):
            yield json.loads(record)
