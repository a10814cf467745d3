"""Log lines that have been read and not yet heard, and how far the hearing has got."""

from collections import deque
from collections.abc import Callable
from math import inf
from typing import Protocol

from companion.minecraft.log.follower import lines_with
from companion.minecraft.log.reader import STALE_SECONDS, Reading
from companion.runtime.clock import Clock

FEW_LINES = 1000  # bytes; parsing this much costs less than searching it for every player on turn
EVERY_LINE = [b""]


class Feed(Protocol):
    """A log that is read elsewhere. Nothing here waits for it."""

    has_news: bool

    def take(self) -> Reading: ...

    def catch_up(self) -> None: ...


class Backlog:
    def __init__(self, feed: Feed, clock: Clock, was_lost: Callable[[float], None]) -> None:
        self._feed, self._clock, self._was_lost = feed, clock, was_lost
        self._lines: deque[bytes] = deque()
        self._reading = Reading(b"", -inf, drained=False)
        self._heard_before = self.asked_at = -inf

    @property
    def has_more(self) -> bool:
        return bool(self._lines) or self._feed.has_news

    @property
    def drained(self) -> bool:
        return not self._lines and self._reading.drained

    @property
    def heard_until(self) -> float:
        """Everything logged before this has been dealt with."""
        return self._heard_before if self._lines else self._reading.until

    def is_late(self) -> bool:
        return self._clock.monotonic() - self.heard_until > STALE_SECONDS

    def refill(self, needles: Callable[[], list[bytes]]) -> None:
        if not self._lines:
            self._heard_before, self._reading = self._reading.until, self._feed.take()
            if self._reading.lost_at is not None:
                self._was_lost(self._reading.lost_at)
            if block := self._reading.lines:
                self._lines.extend(lines_with(block, needles() if len(block) > FEW_LINES else EVERY_LINE))

    def first(self) -> bytes | None:
        return self._lines[0] if self._lines else None

    def heard_first(self) -> None:
        self._lines.popleft()

    def ask_until(self, moment: float) -> None:
        """Once `moment` has come, have the log read that far without waiting for the next poll."""
        now = self._clock.monotonic()
        if max(self._reading.until, self.asked_at) < moment <= now:
            self.asked_at = now
            self._feed.catch_up()
