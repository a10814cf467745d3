"""Looks after ledger.db while it is open for writing: its guard, its mark and its checkpoints."""

import sqlite3
from contextlib import ExitStack, suppress
from pathlib import Path

from companion.storage.checkpoints import Checkpoints
from companion.storage.faults import FileGuard, FileSpoiled
from companion.storage.mark import WRAP, Mark, MarkWriter, is_behind


class LiveFile:
    def __init__(self, path: Path, db: sqlite3.Connection, ledger_id: str) -> None:
        self._path, self._db = path, db
        self._checkpoints = Checkpoints(path)
        self._ours = False  # until its first commit, a start may yet be refused, and must leave the old mark
        with ExitStack() as files:
            self._writer = MarkWriter(path.parent)
            files.callback(self._writer.close)
            self._guard = FileGuard(path, db)
            files.callback(self._guard.close)
            header = self._guard.header()
            (commits,) = db.execute("PRAGMA application_id").fetchone()
            self._mark = Mark(ledger_id, commits, header.commits if header else 0)
            self._files = files.pop_all()

    def check(self) -> None:
        """Raises `FileLost` if the files are no longer those that were opened."""
        try:
            self._guard.check()
            if not self._checkpoints.running:  # until it ends, the header may not have reached the disk
                self._follow_header()
        except FileSpoiled:
            # Closing will pour the -wal into whatever the file now holds, and give that a current header.
            self._mark = self._mark._replace(spoiled=True)
            raise
        finally:
            self._keep_mark()

    def commit(self) -> None:
        """Commits the open transaction. With none, it uses the rest for a checkpoint."""
        self.check()
        if not self._db.in_transaction:
            self._checkpoints.start_if_rested()
            return
        commits = (self._mark.commits + 1) % WRAP
        self._db.execute(f"PRAGMA application_id = {commits}")
        self._db.execute("COMMIT")
        self._mark, self._ours = self._mark._replace(commits=commits), True
        self._checkpoints.note_commit()
        with suppress(sqlite3.Error):  # the commit stands, and the next check reports this
            self.check()  # a long -wal is checkpointed by the commit itself

    def close(self) -> None:
        """Closes the connection too."""
        self._checkpoints.wait()
        with self._files:
            with suppress(sqlite3.Error):
                self.check()
            self._db.close()
            with suppress(sqlite3.Error):
                self._follow_header()
                self._keep_mark()

    def _follow_header(self) -> None:
        header = self._guard.header()
        if not header or not header.live or is_behind(header.commits, self._mark.in_file):
            raise FileSpoiled(f"{self._path.name} was overwritten")
        if header.commits != self._mark.in_file:
            self._mark = self._mark._replace(in_file=header.commits)

    def _keep_mark(self) -> None:
        if self._ours:
            self._writer.keep(self._mark)
