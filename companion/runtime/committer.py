"""Runs steps against the ledger. Nobody hears of a step until it is committed, and if that fails, play freezes."""

import logging
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from typing import Protocol

from companion.casino import engine, lifecycle
from companion.casino.engine import Change
from companion.casino.model.documents import Address, Damaged
from companion.casino.model.messages import Message, Refusal, message
from companion.casino.model.record import Record
from companion.casino.model.step import Action, Step, Surroundings, Unanswered
from companion.casino.people.roles import is_staff
from companion.casino.table.quarantine import quarantine
from companion.chat.delivery import Delivery
from companion.chat.narrate import narrate
from companion.runtime.clock import Clock
from companion.runtime.network import PlayerPreferences
from companion.storage.faults import FileLost, fault_of
from companion.storage.identities import carry_on_arrival
from companion.storage.ledger import Ledger, StorageError

log = logging.getLogger(__name__)


class Outlet(Protocol):
    """Where the steps' results go. It holds back all that it would send until the commit's outcome is known."""

    def follow(self, change: Change, changed: list[Address]) -> None: ...

    def say(self, deliveries: Sequence[Delivery], asker: str | None = None) -> None: ...

    def on_turn(self) -> Iterable[str]: ...

    def release(self) -> None: ...

    def discard(self) -> None: ...


class Committer:
    def __init__(
        self, ledger: Ledger, around: Surroundings, outlet: Outlet, preferences: PlayerPreferences, clock: Clock
    ) -> None:
        self._preferences = preferences
        self._ledger, self._around, self._outlet, self._clock = ledger, around, outlet, clock
        self.failure: StorageError | None = None  # why play is frozen
        self._alerted = False
        self._told_frozen: set[str] = set()
        self._accepted: list[tuple[Change, list[Address]]] = []
        self._records: list[Record] = []
        self._askers: set[str] = set()
        self._waiting: list[Callable[[bool], None]] = []

    @property
    def frozen(self) -> bool:
        return self.failure is not None

    def step(self) -> Step:
        return self._around.step(self._clock.utc())

    def look(self) -> Step:
        """For views, which change nothing."""
        return self._around.look(self._clock.utc())

    def run(
        self,
        action: Action,
        asker: str | None = None,
        answers: Mapping[Hashable, object] | None = None,
        closed: tuple[str, ...] = (),
    ) -> bool:
        """Does an action, says whether it was done, and tells `asker` if not.

        Raises `Unanswered` if it needs to know more.
        """
        if asker:
            self._askers.add(asker)
        if self.frozen:
            return False
        step = self._around.step(self._clock.utc(), answers)
        try:
            change = engine.run(step, action)
        except Refusal as refusal:
            if asker:
                self._tell(asker, message("refused.as", why=refusal.why))
            return False
        except Unanswered:
            raise
        except StorageError as error:
            self.freeze(error)
            return False
        except Exception as error:
            log.exception("A step failed, and changed nothing")
            table = engine.table_at_fault(step, error)
            if table is not None and table not in closed and self._quarantine(table):
                return self.run(action, asker, answers, closed=(*closed, table))
            if asker:
                self._tell(asker, message("trouble.failed"))
            return False
        return self.accept(change, asker)

    def accept(self, change: Change, asker: str | None = None) -> bool:
        changed: list[Address] = []
        if not self.store(lambda: changed.extend(self._ledger.apply(change))):
            return False
        self._outlet.follow(change, changed)
        self._preferences.follow(changed)
        self._records += change.records
        try:
            self._outlet.say(narrate(change.notices, self._preferences), asker)
        except Exception:
            log.exception("A step was done, but could not be put into words")
        self._accepted.append((change, changed))
        return True

    def take_accepted(self) -> list[tuple[Change, list[Address]]]:
        """Returns the steps since it was last asked, each with the documents that it changed."""
        accepted, self._accepted = self._accepted, []
        return accepted

    def stored_keys(self, kind: str) -> list[str]:
        keys: list[str] = []
        self.store(lambda: keys.extend(self._ledger.document_keys(kind)))
        return keys

    def note(self, key: str, value: str) -> None:
        self.store(partial(self._ledger.note, key, value))

    def carry_account(self, player: str, name: str) -> None:
        self.store(partial(carry_on_arrival, self._ledger, player, name))
        self._preferences.follow([("player", player)])

    def store(self, write: Callable[[], object]) -> bool:
        if self.frozen:
            return False
        try:
            write()
        except StorageError as error:
            self.freeze(error)
        return not self.frozen

    def after_commit(self, then: Callable[[bool], None]) -> None:
        """Calls back once it is known whether the steps so far were saved."""
        if self.frozen:
            then(False)
        else:
            self._waiting.append(then)

    def commit(self) -> list[Record]:
        """Makes the steps durable, and lets out what they have to say. Returns the records that are now final."""
        final = list(self._records) if self.store(self._ledger.commit) else []
        if self.failure:
            if not self._alerted:
                self._alerted = True
                self.alert(message(f"alert.frozen_{fault_of(self.failure)}", error=str(self.failure)))
            self._told_frozen |= self._askers
            key = "trouble.frozen" if fault_of(self.failure).may_pass else "trouble.frozen_until_mended"
            for asker in self._askers:
                self._tell(asker, message(key))
        self._records.clear()
        self._askers.clear()
        self._outlet.release()
        self._tell_waiting()
        return final

    def alert(self, text: Message) -> None:
        """Tells staff and the console without a step, so it works while nothing can be stored."""
        step = self.look()
        try:
            staff = [player for player in step.presence.online if is_staff(step, player)]
        except (StorageError, Damaged):  # the ledger cannot say to whom their names are pinned
            listed = {entry.lower() for entry in step.settings.staff}
            ops = step.presence.ops() if step.settings.ops_are_staff else frozenset()
            online = step.presence.online.items()
            staff = [player for player, name in online if player in ops or listed & {player, name.lower()}]
        self._outlet.say([Delivery(text, (), alert=True), *(Delivery(text, (each,)) for each in staff)])

    def freeze(self, error: StorageError) -> None:
        self._fail(error)
        self._roll_back()
        self._outlet.discard()
        self._askers.update(self._outlet.on_turn())
        self._tell_waiting()  # now, since play may thaw before the next commit

    def try_to_thaw(self) -> bool:
        """Never after damage: a probe would succeed beside it, and play would thaw and freeze by turns."""
        if self.failure is None or not fault_of(self.failure).may_pass:
            return False
        try:
            # As large as a busy commit, so that a nearly full disk does not thaw and freeze by turns.
            self._ledger.note("probe", str(self._clock.utc()) * 4000)
            self._ledger.commit()
            self._ledger.note("probe", "")
        except StorageError as error:
            if not fault_of(error).may_pass:
                self._fail(error)
            self._roll_back()
            return False
        log.info("The ledger can be written again, and play resumes")
        self.failure = None
        return True

    def tell_thawed(self) -> None:
        self._outlet.say([Delivery(message("trouble.thawed"), (each,)) for each in self._told_frozen])
        self._told_frozen.clear()

    def _fail(self, error: StorageError) -> None:
        self.failure, self._alerted = error, False
        try:
            self._ledger.check_files()
        except FileLost as lost:  # it is the cause of whatever SQLite has complained of
            self.failure = lost
        except StorageError:
            pass

    def _tell_waiting(self) -> None:
        waiting, self._waiting = self._waiting, []
        for then in waiting:
            then(not self.frozen)

    def _tell(self, player: str, text: Message) -> None:
        self._outlet.say([Delivery(text, (player,))], player)

    def _quarantine(self, table: str) -> bool:
        step = self.step()
        try:
            quarantine(step, table)
            if step.state.casino.live_tournaments:
                return self.accept(engine.run(step, lifecycle.cancel_broken_tournaments))
            return self.accept(engine.changes(step))
        except Exception:
            log.exception("The table %s could not be refunded either. Run `companion audit`.", table)
            return False

    def _roll_back(self) -> None:
        self._preferences.forget()
        self._records.clear()
        try:
            self._ledger.rollback()
        except StorageError:
            log.exception("The rollback failed too")
