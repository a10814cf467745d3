"""Brings ledger.db level with its -wal file whenever play rests, so that the one file is whole."""

import sqlite3
import time
from contextlib import suppress
from pathlib import Path
from threading import Thread

from companion.storage import database

REST_SECONDS = 1.5


class Checkpoints:
    """Each has its own thread and connection, so a command that comes meanwhile does not wait for it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._thread: Thread | None = None
        self._commits, self._saved = 1, 0  # a crash may have left some in the -wal
        self._due = time.monotonic() + REST_SECONDS

    @property
    def running(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    def note_commit(self) -> None:
        self._commits += 1
        self._due = time.monotonic() + REST_SECONDS

    def start_if_rested(self) -> None:
        if not self.running and self._saved != self._commits and time.monotonic() >= self._due:
            self._due = time.monotonic() + REST_SECONDS
            self._thread = Thread(target=self._save, args=(self._commits,), name="checkpoint")
            self._thread.start()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def _save(self, commits: int) -> None:
        with suppress(sqlite3.Error):  # the -wal still holds everything, and this is tried again
            if database.checkpoint(self._path):
                self._saved = commits
