"""Why the ledger failed. Each cause needs its own advice, and only some can pass by themselves."""

import shlex
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path

from companion.problem import Problem
from companion.storage.mark import Header, read_header


class FileLost(sqlite3.DatabaseError):
    """SQLite goes on writing to a file that was deleted, replaced or cut short, and reports success."""


class FileSpoiled(FileLost):
    """ledger.db is still the same file, but no longer holds what SQLite wrote."""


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
    otherwise = Fault.DISK if isinstance(error, sqlite3.OperationalError) else Fault.DAMAGED
    return _BY_CODE.get(_primary_code(error), otherwise)


def _primary_code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def restore_command(file: Path) -> str:
    """Returns the command as it must be typed."""
    quoted = shlex.quote(str(file)) if sys.platform != "win32" else f'"{file}"'
    return f"companion restore {quoted}"


def explain(path: Path | None, error: sqlite3.Error) -> str:
    return _EXPLANATIONS[fault_of(error)].format(path=path or "the ledger", error=error)


class LedgerProblem(Problem):
    """A failure of SQLite's, put into words."""

    def __init__(self, path: Path | None, error: sqlite3.Error) -> None:
        fault = fault_of(error)
        super().__init__(explain(path, error), exit_code=2 if fault.may_pass else 1)
        # A fault of the disk is most often a matter of permissions, which no wait will mend.
        self.worth_waiting = fault in (Fault.LOCKED, Fault.FULL) or _primary_code(error) == sqlite3.SQLITE_IOERR


@contextmanager
def explained(path: Path | None) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise LedgerProblem(path, error) from None


class FileGuard:
    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self._db = db
        real = path.resolve()
        files = (path, real.with_name(f"{real.name}-wal"))
        self._seen = {file: file.stat() for file in files if file.exists()}
        self._version = self._data_version()
        # Kept open, since closing any handle on the file would drop SQLite's locks on it.
        self._file = path.open("rb", buffering=0)
        self._path = path

    def close(self) -> None:
        self._file.close()

    def header(self) -> Header | None:
        try:
            return read_header(self._file)
        except OSError as error:
            raise sqlite3.OperationalError(f"{self._path.name}: {error.strerror}") from None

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
            else:
                self._seen[file] = now
        if cut:
            self._explain_shrinking(cut)

    def _explain_shrinking(self, file: Path) -> None:
        """Another program's VACUUM or checkpoint does no harm, and SQLite knows of those."""
        version = self._data_version()
        if version == self._version:
            raise (FileSpoiled if file == self._path else FileLost)(f"{file.name} was cut short")
        self._version = version
        self._seen = {each: each.stat() for each in self._seen}

    def _data_version(self) -> int:
        return int(self._db.execute("PRAGMA data_version").fetchone()[0])
