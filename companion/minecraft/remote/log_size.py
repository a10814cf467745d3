"""The true size of a remote log. A Windows host reports an old one for as long as the server holds the file open."""

import time
from math import inf

from companion.minecraft.directory import LOG, Directory, Stamp

DOUBT_SECONDS = 2.0  # how long a size may stand still before it is checked
CAUGHT_DOUBT_SECONDS = 0.25  # the same, on a host that has just been caught out
CAUGHT_SECONDS = 60.0
STEP_BYTES = 256 * 1024


class MeasuredDirectory:
    """A directory that now and then reads past the log's known end, to see whether it has grown."""

    def __init__(self, original: Directory) -> None:
        self._original = original
        self._reported: Stamp | None = None
        self._size = 0
        self._doubt_at = self._caught_until = -inf

    def stamp(self, name: str) -> Stamp:
        reported = self._original.stamp(name)
        if name != LOG:
            return reported
        changed = reported != self._reported
        # The first size decides which commands are old, and a smaller one that the log was replaced.
        if changed and self._reported and reported.size >= self._size:
            self._settle(reported, reported.size)
        elif changed or time.monotonic() >= self._doubt_at:
            size = self._measure({self._size, reported.size})
            if size != reported.size and size != self._size:
                self._caught_until = time.monotonic() + CAUGHT_SECONDS
            self._settle(reported, size)
        return reported._replace(size=self._size)

    def read(self, name: str, offset: int, most: int) -> bytes:
        return self._original.read(name, offset, most)

    def names(self, folder: str) -> list[str]:
        return self._original.names(folder)

    def close(self) -> None:
        self._original.close()

    def _settle(self, reported: Stamp, size: int) -> None:
        now = time.monotonic()
        self._reported, self._size = reported, size
        self._doubt_at = now + (CAUGHT_DOUBT_SECONDS if now < self._caught_until else DOUBT_SECONDS)

    def _measure(self, sizes: set[int]) -> int:
        """Reads on from the last byte of the largest of these sizes that the log has reached."""
        for end in sorted({max(0, size - 1) for size in sizes} | {0}, reverse=True):
            if data := self.read(LOG, end, STEP_BYTES):
                break
        while len(data) == STEP_BYTES:
            end += STEP_BYTES
            data = self.read(LOG, end, STEP_BYTES)
        return end + len(data)
