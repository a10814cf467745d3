"""Runs steps against the ledger. Nobody hears of a step until it is committed, and if that fails, play freezes."""

import logging
import sqlite3
from collections.abc import Callable, Hashable, Mapping

from companion.casino import engine
from companion.casino.engine import Change
from companion.casino.model.documents import Address
from companion.casino.model.messages import Refusal, message
from companion.casino.model.questions import Unanswered
from companion.casino.model.record import Record
from companion.casino.model.step import THE_DAEMON, Action, Origin, Step, Surroundings
from companion.casino.table.quarantine import quarantine
from companion.casino.table.waits import wait_of
from companion.chat.narrate import narrate
from companion.runtime.clock import Clock
from companion.runtime.connection.speaker import Speaker
from companion.runtime.timers import Timers
from companion.storage.ledger import Ledger

log = logging.getLogger(__name__)


class Committer:
    def __init__(self, ledger: Ledger, around: Surroundings, speaker: Speaker, timers: Timers, clock: Clock) -> None:
        self.ledger, self.around, self.speaker, self.clock = ledger, around, speaker, clock
        self._timers = timers
        self.frozen = False
        self.told_frozen: set[str] = set()
        self.on_change: list[Callable[[Change, list[Address]], None]] = []  # before the commit
        self.on_settled: Callable[[Record], None] = lambda _: None  # after it
        self._records: list[Record] = []
        self._askers: set[str] = set()

    def step(self) -> Step:
        return self.around.step(self.clock.utc())

    def run(
        self,
        action: Action,
        origin: Origin = THE_DAEMON,
        answers: Mapping[Hashable, object] | None = None,
        closed: tuple[str, ...] = (),
    ) -> bool:
        """Says whether the action was done, and tells `asker` if not. Raises `Unanswered` if it needs to know more."""
        if asker := origin.player:
            self._askers.add(asker)
        if self.frozen:
            return False
        step = self.around.step(self.clock.utc(), origin, answers)
        try:
            change = engine.run(step, action)
        except Refusal as refusal:
            if asker:
                self.speaker.tell(asker, message("refused.as", why=refusal.why))
            return False
        except Unanswered:
            raise
        except sqlite3.Error as error:
            self.freeze(error)
            return False
        except Exception as error:
            log.exception("A step failed, and changed nothing")
            table = engine.table_at_fault(step, error)
            if table is not None and table not in closed and self._quarantine(table):
                return self.run(action, origin, answers, closed=(*closed, table))
            if asker:
                self.speaker.tell(asker, message("trouble.failed"))
            return False
        return self.accept(change, asker)

    def accept(self, change: Change, asker: str | None = None) -> bool:
        changed: list[Address] = []
        if not self.store(lambda: changed.extend(self.ledger.apply(change))):
            return False
        now = self.clock.monotonic()
        for name, table in change.tables.items():
            self._timers.set(name, wait_of(table) if table else None, now)
        self._records += change.records
        try:
            self.speaker.say(narrate(change.notices), asker)
        except Exception:
            log.exception("A step was done, but could not be put into words")
        for listener in self.on_change:
            listener(change, changed)
        return True

    def stored_keys(self, kind: str) -> list[str]:
        keys: list[str] = []
        self.store(lambda: keys.extend(self.ledger.document_keys(kind)))
        return keys

    def store(self, write: Callable[[], object]) -> bool:
        if self.frozen:
            return False
        try:
            write()
        except sqlite3.Error as error:
            self.freeze(error)
        return not self.frozen

    def commit(self) -> None:
        if self.store(self.ledger.commit):
            for record in self._records:
                self.on_settled(record)
        else:
            self.told_frozen |= self._askers
            for asker in self._askers:
                self.speaker.tell(asker, message("trouble.frozen"))
        self._records.clear()
        self._askers.clear()
        self.speaker.dispatch.release()

    def freeze(self, error: sqlite3.Error) -> None:
        log.error("Cannot store (%s), so play is frozen. Free disk space or mend the disk; it then resumes.", error)
        self.frozen = True
        self._roll_back()
        self.speaker.dispatch.discard()
        self._askers.update(self._timers.on_turn)

    def try_to_thaw(self) -> bool:
        try:
            # As large as a busy commit, so that a nearly full disk does not thaw and freeze by turns.
            self.ledger.note("probe", str(self.clock.utc()) * 4000)
            self.ledger.commit()
            self.ledger.note("probe", "")
        except sqlite3.Error:
            self._roll_back()
            return False
        log.info("The ledger can be written again, and play resumes")
        self.frozen = False
        return True

    def _quarantine(self, table: str) -> bool:
        step = self.step()
        try:
            quarantine(step, table)
            return self.accept(engine.changes(step))
        except Exception:
            log.exception("The table %s could not be refunded either. Run `companion audit`.", table)
            return False

    def _roll_back(self) -> None:
        self._records.clear()
        try:
            self.ledger.rollback()
        except sqlite3.Error:
            log.exception("The rollback failed too")
