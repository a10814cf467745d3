"""Why the ledger failed. Each cause needs its own advice, and only some can pass by themselves."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path

from companion.problem import Problem


class FileLost(sqlite3.DatabaseError):
    """SQLite goes on writing to a file that was deleted, replaced or cut short, and reports success."""


class Fault(StrEnum):
    FULL = "full"
    LOCKED = "locked"
    DISK = "disk"
    DAMAGED = "damaged"
    INCONSISTENT = "inconsistent"
    LOST = "lost"

    @property
    def may_pass(self) -> bool:
        return self in (Fault.FULL, Fault.LOCKED, Fault.DISK)


_BY_CODE = {
    sqlite3.SQLITE_FULL: Fault.FULL,
    sqlite3.SQLITE_BUSY: Fault.LOCKED,
    sqlite3.SQLITE_LOCKED: Fault.LOCKED,
    sqlite3.SQLITE_CONSTRAINT: Fault.INCONSISTENT,
    sqlite3.SQLITE_ERROR: Fault.DAMAGED,  # a table or a column is missing
}
_RESTORE = "Bring back a backup: companion restore FILE"
_EXPLANATIONS = {
    Fault.FULL: "Cannot write {path} ({error}). Free disk space.",
    Fault.LOCKED: "Another program has locked {path} ({error}). Close it.",
    Fault.DISK: "Cannot use {path} ({error}). Check its permissions and the disk.",
    Fault.DAMAGED: "{path} is damaged ({error}). " + _RESTORE,
    Fault.INCONSISTENT: "{path} contradicts itself ({error}). Run `companion audit`.",
    Fault.LOST: "{path} is lost ({error}). " + _RESTORE,
}


def fault_of(error: sqlite3.Error) -> Fault:
    if isinstance(error, FileLost):
        return Fault.LOST
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return _BY_CODE.get(primary_code, Fault.DISK if isinstance(error, sqlite3.OperationalError) else Fault.DAMAGED)


def explain(path: Path | None, error: sqlite3.Error) -> str:
    return _EXPLANATIONS[fault_of(error)].format(path=path or "the ledger", error=error)


@contextmanager
def explained(path: Path | None) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise Problem(explain(path, error), exit_code=2 if fault_of(error).may_pass else 1) from None
