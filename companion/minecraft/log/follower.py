"""Reads each new line of latest.log once, through rotation, truncation and replacement."""

import time
from collections.abc import Iterable, Iterator
from copy import copy
from itertools import chain

from companion.minecraft.log.files import LogFile
from companion.minecraft.log.history import OPENING_BYTES, RECENT_BYTES, History

MAX_LINE = 32 * 1024
CHUNK = 96 * 1024  # small enough for the allocator not to map it afresh on every read
_FINGERPRINT = 256


class Bookmark:
    """How far a file has been read."""

    def __init__(self, offset: int = 0) -> None:
        self.offset = offset
        self.opening = self.tail = self.unfinished = b""
        self._mid_line = offset > 0

    def pass_over(self, chunk: bytes) -> bytes:
        """Returns the lines that this completes."""
        if self.offset == len(self.opening):
            self.opening += chunk[: OPENING_BYTES - self.offset]
        self.offset += len(chunk)
        self.tail = (self.tail + chunk[-_FINGERPRINT:])[-_FINGERPRINT:]
        if self._mid_line:
            # The rest of a line must not pass for a line of its own: a player can type a log header.
            _, ended, chunk = chunk.partition(b"\n")
            self._mid_line = not ended
        # A file truncated under a writer that does not append starts with a run of NULs.
        data = (self.unfinished + chunk).lstrip(b"\0")
        end = data.rfind(b"\n") + 1
        self.unfinished = data[end:]
        if len(self.unfinished) > MAX_LINE:
            self.skip_unfinished_line()
        return data[:end]

    def skip_unfinished_line(self) -> None:
        if self.unfinished:
            self.unfinished, self._mid_line = b"", True


class Follower:
    """It starts at the end: commands typed while the daemon was down are dropped."""

    def __init__(self, file: LogFile) -> None:
        self._file, self._place, self._history = file, Bookmark(), History()
        self.error: OSError | None = None
        self.drained = False
        # A log that cannot be read yet is old when it can; one that does not exist yet is all new.
        self._skip_old = True
        self._in_doubt = True  # until a file has shown a new line, it may be a copy that is still being written
        self._looked_at = time.monotonic()

    def read(self) -> bytes:
        """The next whole lines, each ending in LF. Sets `drained` once there is no more."""
        try:
            lines = self._next_lines()
        except OSError as error:
            self.drained, self.error = True, error
            self._skip_old &= not isinstance(error, FileNotFoundError)
            return b""
        self.error, self._looked_at = None, time.monotonic()
        self._history.note(lines)
        return lines

    def close(self) -> None:
        self._file.close()

    def _next_lines(self) -> bytes:
        size = self._file.look()
        if self._skip_old:
            self._skip_to(size)
            return b""
        place = self._place
        chunk = self._read_on(place)
        self.drained = chunk is not None and len(chunk) < CHUNK and not self._file.superseded
        if chunk is None:
            rest = place.pass_over(self._file.rotated_rest(place.offset, place.tail))
            self._place, doubted, self._in_doubt = Bookmark(), self._in_doubt, True
            return self._only_new([rest], b"") if doubted else rest
        if self._in_doubt:
            return self._sift(chunk) if chunk else b""
        opening, lines = place.opening, place.pass_over(chunk)
        if place.opening != opening:
            self._history.note_opening(place.opening)
        return lines

    def _read_on(self, place: Bookmark) -> bytes | None:
        """None if this is not the file that was being read. Size cannot show that, but what we last read can."""
        data = self._file.read(place.offset - len(place.tail), len(place.tail) + CHUNK)
        return data[len(place.tail) :] if data.startswith(place.tail) else None

    def _sift(self, first: bytes) -> bytes:
        """Reads to the end, since a line is only known to be new if no old one follows it."""
        place = copy(self._place)  # a read that fails must leave us where we were

        def blocks(chunk: bytes) -> Iterator[bytes]:
            while len(chunk) == CHUNK:
                chunk = self._read_on(place) or b""
                yield place.pass_over(chunk)

        # No archive is read for a file that was empty: with nothing to know it by, an old one would pass for it.
        lines = self._only_new(chain([place.pass_over(first)], blocks(first)), place.opening)
        self._place, self.drained = place, not self._file.superseded
        if lines:
            self._in_doubt = False
            self._history.note_opening(place.opening)
        elif self._history.is_cut_line(place.unfinished):
            place.skip_unfinished_line()
        return lines

    def _only_new(self, blocks: Iterable[bytes], opening: bytes) -> bytes:
        return self._history.new_lines(blocks, opening, time.monotonic() - self._looked_at)

    def _skip_to(self, size: int) -> None:
        place = Bookmark(max(0, size - RECENT_BYTES - MAX_LINE))
        if place.offset:
            place.opening = self._file.read(0, OPENING_BYTES)
        self._history.note(place.pass_over(self._file.read(place.offset, size - place.offset)))
        self._history.note_opening(place.opening)
        place.skip_unfinished_line()
        self._place, self._skip_old, self._in_doubt = place, False, not size


def lines_with(block: bytes, needles: Iterable[bytes]) -> list[bytes]:
    """The lines that hold any of these lower-case needles. Most of a log is never split or decoded."""
    lowered = block.lower()
    found: dict[int, int] = {}
    for needle in needles:
        at = lowered.find(needle)
        while 0 <= at < len(block):
            end = block.index(b"\n", at)
            found[block.rfind(b"\n", 0, at) + 1] = end
            at = lowered.find(needle, end + 1)
    return [block[start:end] for start, end in sorted(found.items()) if end - start <= MAX_LINE]
