"""Every read of ledger.db, by name."""

import json
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any, Literal, NamedTuple

from companion.casino.model.books import Account, Posting
from companion.casino.model.documents import Address, Damaged
from companion.casino.model.record import Board, Record, timestamp
from companion.casino.model.state import Season
from companion.casino.model.takings import Part, Span, Taking
from companion.storage import takings
from companion.storage.documents import Parsed, parse_record
from companion.storage.leaders import day_key, span_key

ORIGINAL, CURRENT = "original", "current"  # the time before any season, and the latest one
UTC_OFFSETS = "utc_offsets"  # noted as pairs: a posting, and the offset in seconds of the rounds after it
BANK_KINDS = takings.BANK_KINDS
_LAST_CHARACTER = "\U0010ffff"
_POSTINGS = "SELECT * FROM postings LEFT JOIN posting_notes USING (id)"
_READABLE_REVISION = "(json_valid(held) AND json_valid(coalesce(booked, held)))"


@dataclass(frozen=True)
class Period:
    """Seasons part at a round and a posting rather than at a time, which a second or a wrong clock could blur."""

    since: int | None = None
    before: int | None = None
    season: Season | None = None
    next_season: Season | None = None

    def has_time(self, time: int) -> bool:
        return (self.since is None or self.since <= time) and (self.before is None or time < self.before)

    def is_after(self, posting: int, time: int) -> bool:
        too_early = self.since is not None and time < self.since
        return too_early or (self.season is not None and posting <= self.season.after_reset)

    def is_before(self, posting: int, time: int) -> bool:
        too_late = self.before is not None and time >= self.before
        return too_late or (self.next_season is not None and posting > self.next_season.before_reset)

    def round_conditions(self) -> dict[str, object]:
        """SQL, each with its one value."""
        conditions: dict[str, object] = {}
        if self.since is not None:
            conditions["json_extract(record, '$.time') >= ?"] = timestamp(self.since)
        if self.before is not None:
            conditions["json_extract(record, '$.time') < ?"] = timestamp(self.before)
        if self.season:
            conditions[_from_the_start_of(self.season)] = self.season.rounds
        if self.next_season:
            conditions[f"NOT {_from_the_start_of(self.next_season)}"] = self.next_season.rounds
        return conditions


def _from_the_start_of(season: Season) -> str:
    return f"(number > ? OR number IN ({', '.join(map(str, season.in_play))}))"


ALL_TIME = Period()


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
        self._taken: dict[Address, bytes | None] = {}  # as they were read, until anything is written
        self.id: str = self._value("SELECT value FROM meta WHERE key = 'id'")

    def noted(self, key: str) -> str | None:
        value: str | None = self._value("SELECT value FROM meta WHERE key = ?", key)
        return value

    def corruption(self) -> list[str]:
        """What SQLite finds wrong with the file itself."""
        report = "\n".join(message for (message,) in self.db.execute("PRAGMA integrity_check"))
        return [line for line in report.splitlines() if line != "ok" and not line.startswith("***")]

    def in_use(self) -> bool:
        return bool(self._value("SELECT EXISTS (SELECT 1 FROM postings) OR EXISTS (SELECT 1 FROM documents)"))

    # Documents

    def document(self, kind: str, key: str) -> bytes | None:
        query = "SELECT CAST(body AS BLOB) FROM documents WHERE kind = ? AND key = ?"  # a hand edit may leave text
        body: bytes | None = self._value(query, kind, key)
        return body

    def take(self, kind: str, key: str) -> Any:
        body = self._taken[kind, key] = self.document(kind, key)
        return None if body is None else self._parsed.take(kind, key, body)

    def peek(self, kind: str, key: str) -> Any:
        if (body := self.document(kind, key)) is None:
            return None
        document = self._parsed.take(kind, key, body)
        self._parsed.keep(kind, key, body, document)
        return document

    def document_keys(self, kind: str) -> list[str]:
        return [key for (key,) in self.db.execute("SELECT key FROM documents WHERE kind = ?", (kind,))]

    def keys_from(self, kind: str, prefix: str, first: str, count: int) -> list[str]:
        query = "SELECT key FROM documents WHERE kind = ? AND key >= ? AND key < ? ORDER BY key LIMIT ?"
        return [key for (key,) in self.db.execute(query, (kind, max(prefix, first), prefix + _LAST_CHARACTER, count))]

    def stored_documents(self) -> Iterator[tuple[str, str, bytes]]:
        return self.db.execute("SELECT kind, key, CAST(body AS BLOB) FROM documents")

    def keys_mentioning(self, kind: str, text: str) -> list[str]:
        """Reads every document of that kind, so it is for emergencies."""
        query = "SELECT key FROM documents WHERE kind = ? AND instr(CAST(body AS TEXT), ?)"
        return [key for (key,) in self.db.execute(query, (kind, json.dumps(text, ensure_ascii=False)))]

    def players_with(self, field: Literal["bans", "hired_by"]) -> list[str]:
        """Those for whom that list is not empty."""
        indexed = f"""kind = 'player' AND instr(body, '"{field}":["')"""
        return [key for (key,) in self.db.execute(f"SELECT key FROM documents INDEXED BY with_{field} WHERE {indexed}")]

    # Accounts

    def balance(self, account: Account) -> int:
        return self._value("SELECT balance FROM accounts WHERE kind = ? AND owner = ? AND place = ?", *account) or 0

    def balances(self, kind: str, owner: str | None = None) -> dict[Account, int]:
        if owner is None:
            return dict(self._accounts("WHERE kind = ?", kind))
        return dict(self._accounts("WHERE kind = ? AND owner = ?", kind, owner))

    def accounts(self) -> dict[Account, int]:
        return dict(self.stored_accounts())

    def stored_accounts(self) -> Iterator[tuple[Account, int]]:
        return self._accounts()

    def holds(self) -> dict[Account, int]:
        return dict(self._accounts("WHERE kind LIKE '%-hold'"))

    def holds_at(self, table: str) -> dict[Account, int]:
        return dict(self._accounts("WHERE place = ? AND place != '' AND kind LIKE '%-hold'", table))

    def accounts_without_owners(self) -> Iterator[tuple[str, str]]:
        owned = "SELECT 1 FROM documents WHERE documents.kind = accounts.kind AND key = owner"
        query = f"SELECT kind, owner FROM accounts WHERE kind IN ('player', 'house') AND NOT EXISTS ({owned})"
        return self.db.execute(query)

    def roll_call(self) -> Iterator[tuple[str, str, bool, int]]:
        """In one query, since parsing every player's document takes seconds in a large ledger."""
        query = """
            SELECT players.key, name, CAST(holders.body AS TEXT) = json_quote(players.key), coalesce(chips, 0)
            FROM (SELECT key, iif(json_valid(text), json_extract(text, '$.name'), NULL) AS name
                  FROM (SELECT key, CAST(body AS TEXT) AS text FROM documents WHERE +kind = 'player')
                  LIMIT -1) AS players -- the limit keeps SQLite from reading each name twice
            LEFT JOIN documents AS holders ON holders.kind = 'name' AND holders.key = lower(name)
            LEFT JOIN standings ON player = players.key
            ORDER BY players.key -- the + above reads them in the file's order, which is quicker than the index's
        """
        for player, name, holds_name, chips in self.db.execute(query):
            if not isinstance(name, str):
                raise Damaged("player", player)
            yield player, name, bool(holds_name), chips

    def standings(self) -> Iterator[tuple[str, int]]:
        return self.db.execute("SELECT player, chips FROM standings")

    def richest(self, count: int) -> dict[str, int]:
        return dict(self.db.execute("SELECT player, chips FROM standings ORDER BY chips DESC LIMIT ?", (count,)))

    def leaders(self, board: Board, week: date | None, count: int) -> dict[str, int]:
        return self._leaders(board, span_key(week), count)

    def leaders_on(self, board: Board, day: date, count: int) -> dict[str, int]:
        return self._leaders(board, day_key(day), count)

    def _leaders(self, board: Board, span: str, count: int) -> dict[str, int]:
        query = f"SELECT player, {board} FROM leaders WHERE span = ? AND {board} > 0 ORDER BY {board} DESC LIMIT ?"
        return dict(self.db.execute(query, (span, count)))

    def takings(self, house: str, span: Span, part: Part, count: int) -> dict[str, Taking]:
        query = """
            SELECT name, rounds, chips FROM takings INDEXED BY busiest
            WHERE house = ? AND span = ? AND part = ? ORDER BY rounds DESC, name LIMIT ?
        """
        rows = self.db.execute(query, (house, takings.span_key(span), part, count))
        return {name: Taking(rounds, chips) for name, rounds, chips in rows}

    def stored_takings(self) -> Iterator[tuple[str, str, str, str, int, int]]:
        return self.db.execute("SELECT house, span, part, name, rounds, chips FROM takings")

    # Postings, oldest first

    def postings(self) -> Iterator[Posted]:
        return self._postings()

    def settlements(self) -> Iterator[tuple[int, str, str, int]]:
        """By round: its number, who paid, who was paid, and how much."""
        columns = "CAST(coalesce(round, 0) AS INTEGER), source_owner, target_owner, amount"
        return self.db.execute(f"SELECT {columns} FROM postings WHERE reason = 'settle' ORDER BY 1")

    def transfer_postings(self) -> Iterator[Posted]:
        return self._postings("WHERE 'pending' IN (source_kind, target_kind)")

    def refund_postings(self) -> Iterator[Posted]:
        return self._postings("WHERE reason = 'loss refund'")

    def house_postings(self, after: int) -> Iterator[Posted]:
        """Returns those after a posting that may count towards a house's takings."""
        reasons = ", ".join("?" * len(takings.UNCOUNTED))
        return self._postings(f"WHERE id > ? AND reason NOT IN ({reasons})", after, *takings.UNCOUNTED)

    def repeated_gifts(self) -> Iterator[tuple[str, str, int]]:
        """The opening bank and a player's starting chips are given once."""
        gifts = "postings WHERE source_kind = 'outside' AND source_owner IN ('opening', 'starting')"
        return self.db.execute(f"SELECT reason, target_owner, count(*) FROM {gifts} GROUP BY 1, 2 HAVING count(*) > 1")

    def postings_of(self, owner: str) -> Iterator[Posted]:
        return self._postings("WHERE ? IN (source_owner, target_owner)", owner)

    def postings_through(self, kind: str) -> Iterator[Posted]:
        return self._postings("WHERE ? IN (source_kind, target_kind)", kind)

    def changes_of_hands(self) -> Iterator[tuple[int, Posted]]:
        """With their ids. Those between an account and its own hold are left out, and they are most of the ledger."""
        own_hold = "source_kind || '-hold' = target_kind OR target_kind || '-hold' = source_kind"
        query = f"{_POSTINGS} WHERE source_owner != target_owner OR NOT ({own_hold}) ORDER BY id"
        return ((row[0], _posted(row)) for row in self.db.execute(query))

    def newest_posting(self) -> int:
        return self._value("SELECT max(id) FROM postings") or 0

    def posting_count(self) -> int:
        return int(self._value("SELECT count(*) FROM postings"))

    # Records, oldest first

    def round(self, number: int) -> Record | None:
        return next(self._rounds("WHERE number = ?", number), None)

    def last_rounds(self, player: str, count: int) -> list[Record]:
        newest = "SELECT round FROM round_players WHERE player = ? ORDER BY round DESC LIMIT ?"
        return list(self._rounds(f"WHERE number IN ({newest})", player, count))

    def rounds_before(
        self, player: str, house: str | None, since: int, before: tuple[int, int], count: int
    ) -> list[Record]:
        table, at = ("timeline INDEXED BY timeline_by_house", "AND house = :house") if house else ("timeline", "")
        query = f"""
            SELECT round FROM {table} WHERE player = :player {at} AND time >= :since AND (time, round) < (:time, :round)
            ORDER BY time DESC, round DESC LIMIT :count
        """
        values = {"player": player, "house": house, "since": since, "time": before[0], "round": before[1]}
        numbers = [number for (number,) in self.db.execute(query, values | {"count": count})]
        return [record for number in reversed(numbers) if (record := self.round(number))]

    def rounds(
        self,
        *,
        player: str | None = None,
        table: str | None = None,
        dealer: str | None = None,
        period: Period = ALL_TIME,
    ) -> Iterator[Record]:
        conditions = {
            "number IN (SELECT round FROM round_players WHERE player = ?)": player,
            "lower(json_extract(record, '$.table')) = lower(?)": table,
            "lower(json_extract(record, '$.dealer.name')) = lower(?)": dealer,
        }
        given = period.round_conditions() | {condition: value for condition, value in conditions.items() if value}
        return self._rounds(f"WHERE {' AND '.join(given)}" if given else "", *given.values())

    def stored_rounds(self) -> Iterator[tuple[int, bytes]]:
        return self.db.execute("SELECT number, CAST(record AS BLOB) FROM rounds ORDER BY number")

    def paid_rounds(self, after: int, by_number_until: int) -> Iterator[tuple[int, int, int, bytes]]:
        """Returns each round that was paid after a posting: its first payment's id and time, its number and record.

        They come in the order of payment, except that those paid by `by_number_until` come by their numbers.
        """
        query = """
            SELECT first, time, round FROM
            (SELECT min(id) AS first, time, round FROM postings WHERE reason = 'settle' AND id > :after GROUP BY round)
            ORDER BY first > :until, iif(first > :until, first, round)
        """
        for first, time, number in self.db.execute(query, {"after": after, "until": by_number_until}):
            if body := self._value("SELECT CAST(record AS BLOB) FROM rounds WHERE number = ?", number):
                yield first, time, number, body

    def round_players(self) -> Iterator[tuple[int, str]]:
        return self.db.execute("SELECT CAST(round AS INTEGER), player FROM round_players ORDER BY 1")

    def timeline(self) -> Iterator[tuple[str, int, int, str]]:
        return self.db.execute("SELECT player, time, CAST(round AS INTEGER), house FROM timeline ORDER BY 3")

    def newest_round(self) -> int:
        return self._value("SELECT max(number) FROM rounds") or 0

    def round_count(self) -> int:
        return int(self._value("SELECT count(*) FROM rounds"))

    def role_uses(self) -> Iterator[RoleUse]:
        return map(RoleUse._make, self.db.execute("SELECT time, actor, name, action FROM actions ORDER BY id"))

    # Revisions of state.yaml

    def newest_revision(self) -> int:
        return self._value("SELECT max(revision) FROM revisions") or 0

    def revision(self, number: int) -> Revision | None:
        query = f"SELECT held, coalesce(booked, held) FROM revisions WHERE revision = ? AND {_READABLE_REVISION}"
        row = self.db.execute(query, (number,)).fetchone()
        return Revision(*map(json.loads, row)) if row else None

    def unreadable_revisions(self) -> list[int]:
        return [
            number for (number,) in self.db.execute(f"SELECT revision FROM revisions WHERE NOT {_READABLE_REVISION}")
        ]

    def _value(self, query: str, *values: object) -> Any:
        row = self.db.execute(query, values).fetchone()
        return row[0] if row else None

    def _accounts(self, where: str = "", *values: object) -> Iterator[tuple[Account, int]]:
        rows = self.db.execute(f"SELECT kind, owner, place, balance FROM accounts {where}", values)
        return ((Account(kind, owner, place), balance) for kind, owner, place, balance in rows)

    def _postings(self, where: str = "", *values: object) -> Iterator[Posted]:
        return map(_posted, self.db.execute(f"{_POSTINGS} {where} ORDER BY id", values))

    def _rounds(self, where: str = "", *values: object) -> Iterator[Record]:
        query = f"SELECT number, CAST(record AS BLOB) FROM rounds {where} ORDER BY number"
        for number, body in self.db.execute(query, values):
            yield parse_record(number, body)


def _posted(row: Any) -> Posted:
    time, (amount, reason, round_, actor, note) = row[1], row[8:]
    return Posted(time, Posting(Account(*row[2:5]), Account(*row[5:8]), amount, reason, round_, note or ""), actor)
