"""Carries a server's transfers out one at a time, each once the world's count has been found to match the ledger's."""

from collections.abc import Callable, Iterable
from copy import copy
from functools import partial
from typing import TypeVar

from companion.casino.bank import tallies, transfers
from companion.casino.model.documents import Damaged
from companion.casino.model.messages import Message, message
from companion.casino.model.state import Crossing, Mismatch, MoneyMoved, Slot, Stage, Transfer
from companion.casino.model.step import Step
from companion.minecraft.commands import money
from companion.minecraft.commands.money import counts
from companion.minecraft.commands.queries import Errand
from companion.runtime.clock import Clock
from companion.runtime.connection.capabilities import Feature
from companion.runtime.connection.dispatch import Dispatch
from companion.runtime.connection.gateway import Gateway
from companion.runtime.connection.server import Server
from companion.storage.ledger import StorageError

T = TypeVar("T")
ATTEMPTS = 5  # in one RCON session, before staff are asked
RETRY_SECONDS = 1.0
LANE = "cashier"
NOT_THE_SERVERS = ("too_little", "too_rich", "no_room", "creative", "offline", "interrupted")  # no fault of its cashier


def _fault(kind: str) -> Message:
    return message("off.transfer", why=Message(f"cashier.{kind}", {}))


class TransferRunner:
    def __init__(self, server: Server, dispatch: Dispatch, clock: Clock, casino: Gateway) -> None:
        self._server, self._dispatch, self._clock = server, dispatch, clock
        self._casino = casino
        self._keys: set[str] = set()  # of the transfers that may be open
        self._must_compare = self._busy = False
        self._failures = 0
        self._next = 0.0

    def restart(self, keys: Iterable[str]) -> None:
        """After any break, since the server may have crashed or been put back during it."""
        self._keys, self._failures, self._next = set(keys), 0, 0.0
        self._must_compare = self._server.config.has_cashier_on(self._server.name)

    def changed(self, key: str) -> None:
        self._keys.add(key)

    def work(self, now: float) -> None:
        if self._busy or now < self._next:
            return
        if self._keys and self._unplaced():
            self._must_compare = True
        transfer = self._first_open()
        if transfer or self._must_compare:
            self._busy = True
            self._dispatch.start(self._errand(transfer), partial(self._done, transfer), LANE)

    def _first_open(self) -> Transfer | None:
        """Returns a copy, since an errand keeps it while later steps change the stored one."""
        for key in sorted(self._keys, key=int):
            transfer = self._look(partial(_transfer, key=key))
            if transfer and transfer.stage is Stage.OPEN and transfer.server == self._server.name:
                return copy(transfer)
            self._keys.discard(key)
        return None

    def _look(self, read: Callable[[Step], T]) -> T | None:
        try:
            return read(self._casino.look())
        except Damaged:
            return None  # `companion audit` reports it
        except StorageError:
            self._casino.run(read)  # in a step, the failure freezes play and alerts staff
            return None

    def _errand(self, transfer: Transfer | None) -> Errand[MoneyMoved | Mismatch | bool | None]:
        server = self._server
        if (ledger := self._look(self._ledgers_count)) is None:
            return None
        count, under_way = ledger
        found = yield from counts.compare(
            count,
            lambda at: self._look(lambda step: tallies.crossing_at(step, server.name, at)),
            under_way=under_way,
        )
        if found is True and not under_way:
            found = yield from self._place_the_unplaced(count)
        if found is not True or transfer is None:
            return found
        if (slot := self._look(partial(tallies.slot_of, transfer=transfer))) is None:
            return None
        mark_sent = partial(self._mark_sent, transfer)
        return (yield from money.move(transfer, server.namespace, server.files, server.release, slot, mark_sent))

    def _unplaced(self) -> list[Crossing]:
        found = self._look(partial(tallies.unplaced, server=self._server.name))
        return found or []

    def _place_the_unplaced(self, count: int) -> Errand[bool | None]:
        """The world is told first. If this is cut short, the next comparison knows the transfer by its tag."""
        name = self._server.name
        for serial, crossing in enumerate(self._unplaced(), count + 1):
            entered = yield from counts.enter(serial, tallies.entry_for(crossing))
            if entered is False:
                break
            if not (
                entered and self._casino.run(partial(tallies.place, server=name, serial=serial, crossing=crossing))
            ):
                return None
        return True

    def _ledgers_count(self, step: Step) -> tuple[int, bool]:
        """Returns the count, and whether the last transfer is still under way."""
        count = tallies.count_of(step, self._server.name)
        under_way = tallies.is_under_way(step, tallies.crossing_at(step, self._server.name, count))
        return count, under_way

    def _mark_sent(self, transfer: Transfer, slot: Slot | None, amount: int) -> bool:
        marked: list[bool] = []
        return (
            self._casino.run(lambda step: marked.append(tallies.mark_sent(step, transfer, slot, amount))) and marked[-1]
        )

    def _done(self, transfer: Transfer | None, found: MoneyMoved | Mismatch | bool | None) -> None:
        self._busy = False
        self._failures = self._failures + 1 if found is None else 0
        if self._failures >= ATTEMPTS:
            self._failures, found = 0, MoneyMoved(None, "unreadable")
        done = found is not None
        if isinstance(found, Mismatch):
            done = self._casino.run(partial(tallies.reconcile, server=self._server.name, world=found))
        elif isinstance(found, MoneyMoved) and transfer:
            done = self._casino.run(partial(transfers.conclude, seen=transfer, moved=found))
            self._judge(transfer, found)
        if done:
            self._must_compare = False
        else:
            self._next = self._clock.monotonic() + RETRY_SECONDS

    def _judge(self, transfer: Transfer, moved: MoneyMoved) -> None:
        """Keeps the cashier's state. Each transfer is a new trial, so one player's failure shuts nobody else out."""
        capability = self._server.can[Feature.CASHIER]
        if moved.money:
            if transfer.buying or capability.verdict.why != _fault("failed_miscounts"):  # only buying shows that one
                capability.worked()
        elif moved.why not in NOT_THE_SERVERS:
            why = _fault(f"unknown_{moved.why}" if moved.money is None else f"failed_{moved.why}")
            capability.failed(why, self._clock.monotonic())


def _transfer(step: Step, key: str) -> Transfer | None:
    return step.state.transfers.get(key)
