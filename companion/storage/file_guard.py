"""Notices when the files under an open ledger are taken away. It costs two calls of `stat`."""

import sqlite3
from pathlib import Path

from companion.storage.faults import FileLost

_JOURNAL_MODE_AT = 18  # in the file's header; a backup's differs from a live ledger's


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
