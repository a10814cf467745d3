"""Time, as the daemon is given it."""

import time


class Clock:
    def monotonic(self) -> float:
        return time.monotonic()

    def utc(self) -> float:
        return time.time()


class ManualClock(Clock):
    """Moves only when told to."""

    def __init__(self, utc: float) -> None:
        self.elapsed = 0.0
        self.started = utc

    def monotonic(self) -> float:
        return self.elapsed

    def utc(self) -> float:
        return self.started + self.elapsed
