"""Keeps state.yaml within a second of the ledger, without writing it on the casino's thread."""

import logging
from concurrent.futures import Executor, Future
from typing import Any

from companion.casino import overview
from companion.casino.engine import Change
from companion.casino.model.documents import Address, Damaged
from companion.casino.overview import Summary
from companion.runtime.committer import Committer
from companion.storage.ledger import Ledger
from companion.storage.state_file import StateWriter, new_revision

EVERY_SECONDS = 0.4
EDIT_CHECK_SECONDS = 1.0
log = logging.getLogger(__name__)


class StateKeeper:
    def __init__(self, committer: Committer, ledger: Ledger, writer: StateWriter, executor: Executor) -> None:
        self._committer, self._ledger, self._writer, self._executor = committer, ledger, writer, executor
        self._tables: dict[str, Summary] = {}
        self._stale: set[str] | None = None  # tables to look at again; None for all
        self._dirty = True
        self._summary: Summary | None = None
        self._next: dict[str, Any] | None = None
        self._job: Future[None] | None = None
        self._due = self._check_due = 0.0
        self._failing = self._unreadable = False

    def before_commit(self, now: float, *, force: bool = False) -> None:
        if self._job and (force or self._job.done()):
            self._job.result()
            self._job = None
        if self._dirty and (force or (now >= self._due and not self._job)):
            self._due, self._dirty = now + EVERY_SECONDS, False
            self._committer.store(self._revise)

    def after_commit(self, now: float, *, force: bool = False) -> None:
        if self._committer.frozen:
            self._stale, self._summary, self._next, self._dirty = None, None, None, True
        elif self._next and not self._job and (force or self._check_due <= now):
            self._check_due = now + EDIT_CHECK_SECONDS
            self._job = self._executor.submit(self._write, self._next)

    def note(self, change: Change, changed: list[Address]) -> None:
        self._dirty |= bool(changed or change.postings)
        if self._stale is not None:
            self._stale.update(change.tables)

    def _revise(self) -> None:
        step = self._committer.look()
        if self._stale is None:
            self._tables.clear()
        for name in step.state.tables.names() if self._stale is None else self._stale:
            try:
                if table := step.state.tables.get(name):
                    self._tables[name] = overview.table_summary(step, table)
                else:
                    self._tables.pop(name, None)
            except (Damaged, KeyError):
                continue  # dealt with when the table is next used
        self._stale = set()
        try:
            summary = {**overview.banks_summary(step), "tables": dict(sorted(self._tables.items()))}
        except (Damaged, KeyError) as error:
            if not self._unreadable:
                log.error("state.yaml is left behind, since a house or its owner is damaged (%s).", error)
            self._unreadable = True
            return
        self._unreadable = False
        if summary != self._summary:
            self._summary, self._check_due = summary, 0.0
            self._next = new_revision(self._ledger, summary)

    def _write(self, state: dict[str, Any]) -> None:
        try:
            self._writer.keep(state)
        except OSError as error:
            if not self._failing:
                log.error("Cannot write %s (%s). Play goes on, and it is tried again.", self._writer.path, error)
            self._failing = True
        else:
            self._failing = False
