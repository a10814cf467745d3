"""The thread that keeps one RCON session open and sends the outbox down it."""

import contextlib
import socket
import threading
import time
from collections.abc import Callable, Iterable
from typing import NamedTuple

from companion.minecraft.rcon.client import MAX_COMMAND_BYTES, Rcon
from companion.minecraft.rcon.outbox import Order, Outbox

FIRST_RETRY_SECONDS = 0.25
LAST_RETRY_SECONDS = 5.0
IDLE_CHECK_SECONDS = 0.25


class Connected(NamedTuple):
    session: int
    order_bytes: int = MAX_COMMAND_BYTES


class Lost(NamedTuple):
    error: Exception


class Answered(NamedTuple):
    order: Order
    reply: str | None


News = Connected | Lost | Answered


class Link(threading.Thread):
    """Nothing is ever sent twice: an order that was in flight or waiting when the session broke is dropped."""

    def __init__(self, dial: Callable[[], Rcon], report: Callable[[News], None]) -> None:
        super().__init__(name="rcon", daemon=True)
        self._dial, self._report = dial, report
        self._outbox = Outbox()
        self._changed = threading.Condition()
        self._rcon: Rcon | None = None
        self._session = 0  # changes when one ends, so that orders made for it stay off the next
        self._sending = self._stopping = False

    def send(self, orders: Iterable[Order], session: int) -> None:
        with self._changed:
            now = time.monotonic()
            for order in orders:
                live = self._rcon is not None and session == self._session
                if dropped := self._outbox.put(order, now) if live else order:
                    self._answer(dropped, None)
            self._changed.notify_all()

    def hurry(self) -> None:
        """The server says that RCON is up, so do not wait out the back-off."""
        with self._changed:
            self._changed.notify_all()

    def idle(self, timeout: float = 0) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: not (self._outbox or self._sending), timeout)

    def stop(self) -> None:
        self.idle(timeout=2)
        with self._changed:
            self._stopping = True
            if self._rcon:
                with contextlib.suppress(OSError):
                    self._rcon.socket.shutdown(socket.SHUT_RDWR)
            self._changed.notify_all()
        if self.is_alive():
            self.join(timeout=1)

    def run(self) -> None:
        delay = FIRST_RETRY_SECONDS
        while not self._stopping:
            began = time.monotonic()
            try:
                self._serve(self._dial())
            except Exception as error:
                self._hang_up(error)
            if time.monotonic() - began > LAST_RETRY_SECONDS:
                delay = FIRST_RETRY_SECONDS
            with self._changed:
                if not self._stopping:
                    self._changed.wait(delay)
            delay = min(delay * 2, LAST_RETRY_SECONDS)

    def _serve(self, rcon: Rcon) -> None:
        rcon.connect()
        with self._changed:
            self._rcon = rcon
            self._report(Connected(self._session, rcon.order_bytes))
        while not self._stopping:
            with self._changed:
                order = self._outbox.pop(time.monotonic())
                self._sending = order is not None
                if order is None:
                    self._changed.notify_all()
                    if not self._changed.wait(IDLE_CHECK_SECONDS):
                        rcon.check_alive()
                    continue
            try:
                reply = rcon.command(order.text)
            except Exception as error:
                self._hang_up(error, order)
                return
            self._answer(order, reply)
        rcon.disconnect()

    def _hang_up(self, error: Exception, *in_flight: Order) -> None:
        with self._changed:
            if self._rcon:
                self._rcon.disconnect()
            self._rcon, self._sending = None, False
            self._session += 1
            self._report(Lost(error))
            for order in (*in_flight, *self._outbox.clear()):
                self._answer(order, None)
            self._changed.notify_all()

    def _answer(self, order: Order, reply: str | None) -> None:
        if order.done:
            self._report(Answered(order, reply))
