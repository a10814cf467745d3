"""Notices when the files under an open ledger are taken away. It costs two calls of `stat`."""

import sqlite3
from pathlib import Path

from companion.storage.faults import FileLost


class FileGuard:
    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self._db = db
        real = path.resolve()
        files = (path, real.with_name(f"{real.name}-wal"))
        self._seen = {file: file.stat() for file in files if file.exists()}
        self._version = self._data_version()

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
            raise FileLost(f"{file.name} was cut short")
        self._version = version
        self._seen = {each: each.stat() for each in self._seen}

    def _data_version(self) -> int:
        return int(self._db.execute("PRAGMA data_version").fetchone()[0])
