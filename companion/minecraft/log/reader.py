"""Reads a log source away from the casino's thread, and keeps what it read until the casino takes it."""

import threading
from collections.abc import Callable
from math import inf
from typing import NamedTuple

from companion.minecraft.log.files import LogSource

STALE_SECONDS = 5.0  # whoever has waited this long for an answer no longer expects one
AHEAD_BYTES = 64 * 1024  # beyond this, lines wait in the log itself


class Reading(NamedTuple):
    lines: bytes
    until: float  # all that was logged before this moment is in these lines or earlier ones
    drained: bool
    lost_at: float | None = None  # the log could not be read from then until these lines, so they are stale


class Reader(threading.Thread):
    """Its own thread polls. A thread that learns of new lines sooner calls `read_on` itself, to save a hand-over."""

    def __init__(
        self, source: LogSource, now: Callable[[], float], wake: Callable[[], None], poll_seconds: float = 0.1
    ) -> None:
        super().__init__(name="log", daemon=True)
        self._source, self._now, self._wake = source, now, wake
        self._source_lock = threading.Lock()
        self._lock = threading.Lock()  # never held during a read, so that the casino cannot wait on one
        self._nudged = threading.Event()
        self._reading = Reading(b"", -inf, drained=False)
        self._poll_seconds = poll_seconds
        self._asked_at = self._failing_since = inf
        self._crash: Exception | None = None
        self._stopping = self.has_news = False
        self.error = source.error

    def take(self) -> Reading:
        if self._crash:
            raise self._crash  # a daemon that has gone deaf must not seem well
        with self._lock:
            reading, self.has_news = self._reading, False
            self._reading = Reading(b"", reading.until, reading.drained)
        if len(reading.lines) >= AHEAD_BYTES:
            self._nudged.set()
        return reading

    def catch_up(self) -> None:
        """Read up to the present, and wake the casino then even if nothing was logged."""
        with self._lock:
            self._asked_at = self._now()
        self._nudged.set()

    def read_on(self) -> None:
        """Blocks for as long as the source does."""
        with self._source_lock:
            try:
                while not self._stopping and len(self._reading.lines) < AHEAD_BYTES:
                    self._read()
                    if self._source.drained or self.error:
                        return
            except Exception as error:
                self._crash = error
                self._wake()

    def run(self) -> None:
        while not self._stopping:
            self.read_on()
            self._nudged.wait(self._poll_seconds)
            self._nudged.clear()

    def stop(self) -> None:
        self._stopping = True
        self._nudged.set()
        if self._source_lock.acquire(timeout=1):  # a read that hangs is left behind
            self._source.close()
            self._source_lock.release()

    def _read(self) -> None:
        began = self._now()
        lines = self._source.read()
        drained, self.error = self._source.drained, self._source.error
        if self.error:
            self._failing_since = min(self._failing_since, began)
            return
        failed_at, self._failing_since = self._failing_since, inf
        with self._lock:
            old = self._reading
            lost_at = failed_at if self._now() - failed_at > STALE_SECONDS else old.lost_at
            self._reading = Reading(old.lines + lines, began if drained else old.until, drained, lost_at)
            if caught_up := drained and began >= self._asked_at:
                self._asked_at = inf
            if lines or caught_up or lost_at is not None:
                self.has_news = True
                self._wake()
