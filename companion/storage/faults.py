"""Why the ledger failed. Each cause needs its own advice, and only some can pass by themselves."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path

from companion.problem import Problem

_JOURNAL_MODE_AT = 18  # in the file's header; a backup's differs from a live ledger's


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


class FileGuard:
    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self._db = db
        real = path.resolve()
        files = (path, real.with_name(f"{real.name}-wal"))
        self._seen = {file: file.stat() for file in files if file.exists()}
        self._version = self._data_version()
        # Kept open, since closing any handle on the file would drop SQLite's locks on it.
        self._file = path.open("rb", buffering=0)
        self._path, self._mode = path, self._journal_mode()

    def close(self) -> None:
        self._file.close()

    def check(self) -> None:
        cut = None
        for file, before in self._seen.items():
            try:
                now = file.stat()
            except FileNotFoundError:
                raise FileLost(f"{file.name} was deleted or moved") from None
            except OSError as error:
                raise sqlite3.OperationalError(f"{file.name}: {error.strerror}") from None
            if now.st_ino != before.st_ino:
                raise FileLost(f"{file.name} was replaced")
            if now.st_size < before.st_size:
                cut = file
            elif file == self._path and now.st_mtime_ns != before.st_mtime_ns and self._journal_mode() != self._mode:
                raise FileLost(f"{file.name} was overwritten")
            else:
                self._seen[file] = now
        if cut:
            self._explain_shrinking(cut)

    def _explain_shrinking(self, file: Path) -> None:
        """Another program's VACUUM or checkpoint does no harm, and SQLite knows of those."""
        version = self._data_version()
        if version == self._version:
            raise FileLost(f"{file.name} was cut short")
        self._version = version
        self._seen = {each: each.stat() for each in self._seen}

    def _journal_mode(self) -> bytes:
        self._file.seek(_JOURNAL_MODE_AT)
        return self._file.read(1)

    def _data_version(self) -> int:
        return int(self._db.execute("PRAGMA data_version").fetchone()[0])
