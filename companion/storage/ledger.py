"""Every write to ledger.db: documents, postings, records and revisions."""

import json
import sqlite3
from collections import Counter
from datetime import datetime
from pathlib import Path
from typing import Any, Self

from companion.casino.engine import Change
from companion.casino.model.books import Account, players_worth
from companion.casino.model.days import day_of, week_of
from companion.casino.model.documents import Address
from companion.casino.model.record import players_of
from companion.storage import database, leaders, takings, timeline
from companion.storage.documents import dump
from companion.storage.faults import explained
from companion.storage.live_file import LiveFile
from companion.storage.queries import UTC_OFFSETS, Queries

StorageError = sqlite3.Error
LEDGER_FILE = "ledger.db"
REVISIONS_KEPT = 500


class Ledger(Queries):
    """Changes gather in one transaction, which reads can see, until `commit`."""

    _file: LiveFile | None = None

    @classmethod
    def open(cls, path: Path | None, *, read_only: bool = False) -> Self:
        """With no path, an empty ledger in memory."""
        with explained(path):
            db = database.for_reading(path) if path and read_only else database.for_writing(path)
            try:
                ledger = cls(db)
                if path and path.name == LEDGER_FILE and not read_only:
                    ledger._file = LiveFile(path, db, ledger.id)
                return ledger
            except BaseException:
                db.close()
                raise

    def close(self) -> None:
        file, self._file = self._file, None
        (file or self.db).close()

    def write(self, statement: str, *values: Any) -> sqlite3.Cursor:
        self._taken.clear()
        if not self.db.in_transaction:
            self.db.execute("BEGIN IMMEDIATE")
        return self.db.execute(statement, values)

    def note(self, key: str, value: str) -> None:
        self.write("INSERT OR REPLACE INTO meta VALUES (?, ?)", key, value)

    def add_revision(self, held: dict[str, Any]) -> int:
        revision = self.write("INSERT INTO revisions (held) VALUES (?)", json.dumps(held)).lastrowid or 0
        self.write("DELETE FROM revisions WHERE revision <= ?", revision - REVISIONS_KEPT)
        return revision

    def note_booked(self, revision: int, edited: dict[str, Any]) -> None:
        self.write("UPDATE revisions SET booked = ? WHERE revision = ?", json.dumps(edited), revision)

    def apply(self, change: Change) -> list[Address]:
        """Returns the documents that really changed."""
        bodies = {at: None if each is None else dump(at[0], each) for at, each in change.documents.items()}
        taken, self._taken = self._taken, {}
        changed = [at for at, body in bodies.items() if body != (taken[at] if at in taken else self.document(*at))]
        for at, body in bodies.items():
            if body is not None:
                self._parsed.keep(*at, body, change.documents[at])
        for kind, key in changed:
            if (body := bodies[kind, key]) is None:
                self.write("DELETE FROM documents WHERE kind = ? AND key = ?", kind, key)
            else:
                upsert = "INSERT INTO documents VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET body = excluded.body"
                self.write(upsert, kind, key, body)
        if change.records:
            self._note_utc_offset(change)
        moved: Counter[Account] = Counter()
        for source, target, amount, reason, round_, note in change.postings:
            insert = "INSERT INTO postings VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
            row = self.write(insert, int(change.time), *source, *target, amount, reason, round_, change.actor)
            if note:
                self.write("INSERT INTO posting_notes VALUES (?, ?)", row.lastrowid, note)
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
            for player in players_of(record):
                self.write("INSERT INTO round_players VALUES (?, ?)", player, record["round"])
            leaders.count_round(self.db, record, week_of(change.time, change.zone))
            leaders.count_day(self.db, record, day_of(change.time, change.zone))
            timeline.add_round(self.db, record)
        self._count_takings(change)
        return changed

    def clear_leaders(self) -> None:
        """Starts the season's counts again: the leaderboards, and the houses' takings."""
        self.write("DELETE FROM leaders")
        self.write("DELETE FROM takings")

    def check_files(self) -> None:
        if self._file:
            self._file.check()

    def commit(self) -> None:
        """Makes the changes durable. Called again after a short rest, it also makes ledger.db whole by itself."""
        self._taken.clear()  # or those of refused steps would pile up
        if self._file:
            self._file.commit()
        elif self.db.in_transaction:
            self.db.execute("COMMIT")

    def rollback(self) -> None:
        self._taken.clear()
        if self.db.in_transaction:
            self.db.execute("ROLLBACK")

    def _count_takings(self, change: Change) -> None:
        items = [item for record in change.records for item in takings.of_round(record)]
        items += [item for posting in change.postings for item in takings.of_posting(posting)]
        if items:
            totals = takings.Totals()
            totals.add(items, change.time, change.zone)
            totals.store(self.db)

    def _note_utc_offset(self, change: Change) -> None:
        """Notes each change of the house's clock, by which the audit finds a round's week."""
        offset = datetime.fromtimestamp(change.time, change.zone).utcoffset()
        seconds, noted = int(offset.total_seconds()) if offset else 0, json.loads(self.noted(UTC_OFFSETS) or "[]")
        if not noted or noted[-1][1] != seconds:
            self.note(UTC_OFFSETS, json.dumps([*noted, [self.newest_posting(), seconds]]))

    def _set_balance(self, account: Account, balance: int) -> None:
        if balance:
            self.write("INSERT OR REPLACE INTO accounts VALUES (?, ?, ?, ?)", *account, balance)
        else:
            self.write("DELETE FROM accounts WHERE kind = ? AND owner = ? AND place = ?", *account)
