"""Carries transfers out on the server, between the tables' work, and watches their markers for a rollback."""

from collections import Counter
from collections.abc import Iterable
from copy import copy
from functools import partial

from companion.casino.bank import transfers
from companion.casino.model.documents import Damaged
from companion.casino.model.messages import Message, message
from companion.casino.model.state import MoneyMoved, Stage, Transfer
from companion.casino.model.step import Step
from companion.minecraft.commands import money
from companion.minecraft.commands.money import markers
from companion.runtime.clock import Clock
from companion.runtime.connection.capabilities import Feature
from companion.runtime.connection.dispatch import Dispatch
from companion.runtime.connection.gateway import Gateway
from companion.runtime.connection.server import Server
from companion.storage.ledger import StorageError

ATTEMPTS = 5  # in one RCON session, before staff are asked
RETRY_SECONDS = 1.0
LANE = "cashier"
NOT_THE_SERVERS = ("too_little", "too_rich", "offline", "interrupted", "rollback")  # they are no fault of its cashier


def _read(step: Step, key: str) -> Transfer | None:
    """Returns a copy, since an errand keeps it while later steps change the stored one."""
    return copy(step.state.transfers.get(key))


def _fault(kind: str) -> Message:
    return message("off.transfer", why=Message(f"cashier.{kind}", {}))


class TransferRunner:
    def __init__(self, server: Server, dispatch: Dispatch, clock: Clock, casino: Gateway) -> None:
        self._server, self._dispatch, self._clock = server, dispatch, clock
        self._casino = casino
        self._due: dict[str, float] = {}  # when to look at each stored transfer next
        self._busy: dict[str, list[str]] = {}  # players with an errand under way, and their transfers behind it
        self._failures: Counter[str] = Counter()
        self._seen_at: dict[str, float] = {}  # when this session first saw each final marker
        self._next = 0.0

    def restart(self, keys: Iterable[str]) -> None:
        """After any break, since the server may have crashed during it."""
        self._failures.clear()
        self._seen_at.clear()
        self._due, self._next = dict.fromkeys(keys, 0.0), 0.0

    def work(self, now: float) -> None:
        if now < self._next:
            return
        for key in sorted((key for key, due in self._due.items() if due <= now), key=int):
            try:
                transfer = _read(self._casino.look(), key)
            except Damaged:
                transfer = None  # `companion audit` reports it
            except StorageError:
                self._casino.run(partial(_read, key=key))  # in a step, the failure freezes play and alerts staff
                return
            if transfer is None or transfer.stage is Stage.PENDING or transfer.server != self._server.name:
                self._due.pop(key)
                self._seen_at.pop(key, None)
                self._failures.pop(key, None)
                continue
            self._due[key] = float("inf")
            if transfer.player in self._busy:
                self._busy[transfer.player].append(key)
            else:
                self._busy[transfer.player] = []
                self._start(transfer)
        self._next = min(self._due.values(), default=float("inf"))

    def changed(self, key: str) -> None:
        if self._due.get(key) != float("inf"):
            self._look_again(key, 0)

    def _look_again(self, key: str, seconds: float) -> None:
        self._due[key] = self._clock.monotonic() + seconds
        self._next = min(self._next, self._due[key])

    def _start(self, transfer: Transfer) -> None:
        if transfer.stage is Stage.OPEN:
            errand = money.move(
                transfer, self._server.namespace, self._server.files, partial(self._mark_sent, transfer)
            )
            self._dispatch.start(errand, partial(self._moved, transfer), LANE)
        elif transfer.stage is Stage.FINAL:
            self._dispatch.start(markers.read(transfer.marker), partial(self._checked, transfer), LANE)
        else:
            self._dispatch.start(markers.clear(transfer.marker), partial(self._cleared, transfer), LANE)

    def _mark_sent(self, transfer: Transfer) -> bool:
        marked = []

        def mark(step: Step) -> None:
            if (stored := transfers.unchanged_transfer(step, transfer, Stage.OPEN)) and not stored.sent:
                stored.sent = True
                marked.append(stored)

        return self._casino.run(mark) and bool(marked)

    def _moved(self, transfer: Transfer, moved: MoneyMoved | None) -> None:
        key = str(transfer.number)
        self._failures[key] += moved is None
        if moved is None and self._failures[key] >= ATTEMPTS:
            moved = MoneyMoved(None, "unreadable")
        if moved is not None:
            self._casino.run(partial(transfers.conclude, seen=transfer, moved=moved))
            self._judge(transfer, moved)
        self._finished(transfer, RETRY_SECONDS if moved is None else 0)

    def _judge(self, transfer: Transfer, moved: MoneyMoved) -> None:
        """Keeps the cashier's state. Each transfer is a new trial, so one player's failure shuts nobody else out."""
        capability = self._server.can[Feature.CASHIER]
        if moved.money:
            if transfer.buying or capability.verdict.why != _fault("failed_miscounts"):  # only buying shows that one
                capability.worked()
        elif moved.why not in NOT_THE_SERVERS:
            why = _fault(f"unknown_{moved.why}" if moved.money is None else f"failed_{moved.why}")
            capability.failed(why, self._clock.monotonic())

    def _checked(self, transfer: Transfer, marker: int | None) -> None:
        """A marker stays until the server has had time to save it, along with the money."""
        now, key = self._clock.monotonic(), str(transfer.number)
        if marker is None:
            self._finished(transfer, 10 * RETRY_SECONDS)
            return
        left = self._seen_at.setdefault(key, now) + 60 * transfer.terms.marker_minutes - now
        if marker != markers.UNSET and (marker > 0 or not transfer.chips) and left > 0:
            self._finished(transfer, left)
            return
        undone = marker <= 0 and transfer.chips > 0
        self._casino.run(partial(transfers.rolled_back if undone else transfers.release_marker, seen=transfer))
        self._finished(transfer, 0)

    def _cleared(self, transfer: Transfer, cleared: bool | None) -> None:
        if cleared:
            self._casino.run(partial(transfers.forget, seen=transfer))
        self._finished(transfer, 0 if cleared else RETRY_SECONDS)

    def _finished(self, transfer: Transfer, look_again_in: float) -> None:
        for key in self._busy.pop(transfer.player):
            self._look_again(key, 0)
        self._look_again(str(transfer.number), look_again_in)
