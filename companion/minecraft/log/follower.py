"""Reads whole new lines from latest.log, through rotation and truncation."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO

MAX_LINE = 32 * 1024
CHUNK = 96 * 1024  # small enough for the allocator not to map it afresh on every read
_FINGERPRINT = 256
# On Windows, a file that we hold open cannot be renamed by the server.
_KEEP_OPEN = os.name != "nt"


class Follower:
    """The log source for a local file. It starts at the end: commands typed while the daemon was down are dropped."""

    _head: bytes  # the file's first bytes, and the last that were read
    _tail: bytes

    def __init__(self, path: Path) -> None:
        self.path = path
        self.error: OSError | None = None
        self.drained = False
        self._file: BinaryIO | None = None
        self._identity: tuple[int, int] | None = None
        self._rewind()
        # A log that cannot be read yet is old when it can; one that does not exist yet is all new.
        self._skip_old = True
        self.read()

    def read(self) -> bytes:
        """The next whole lines, each ending in LF. Sets `drained` once there is no more."""
        self.drained, self.error = True, None
        try:
            return self._whole_lines(self._next_chunk())
        except OSError as error:
            self.error = error
            self._skip_old &= not isinstance(error, FileNotFoundError)
            return b""
        finally:
            if not _KEEP_OPEN:
                self.close()

    def close(self) -> None:
        if self._file:
            self._file.close()
            self._file = None

    def _next_chunk(self) -> bytes:
        if self._file:
            # Look first: what was written before the rename is then sure to be read from the old file.
            replaced = self._replaced()
            if (chunk := self._read_on(self._file)) or not replaced:
                self.drained &= not replaced
                return chunk
            self.close()
        self._file = self.path.open("rb", buffering=0)
        stat = os.fstat(self._file.fileno())
        if _KEEP_OPEN or (stat.st_dev, stat.st_ino) != self._identity:
            self._rewind()
        self._identity = (stat.st_dev, stat.st_ino)
        if self._skip_old:
            self._skip_old = False
            self._skip_to_end(self._file)
        return self._read_on(self._file)

    def _replaced(self) -> bool:
        try:
            stat = self.path.stat()
        except FileNotFoundError:
            return False  # between the rename and the new file
        return (stat.st_dev, stat.st_ino) != self._identity

    def _read_on(self, file: BinaryIO) -> bytes:
        # Size alone cannot show a truncation, since the file may have grown back. What we last read can.
        file.seek(self._offset - len(self._tail))
        data = file.read(len(self._tail) + CHUNK)
        if not data.startswith(self._tail):
            file.seek(0)
            if len(self._head) == _FINGERPRINT and file.read(_FINGERPRINT) == self._head:
                self._skip_to_end(file)  # cut short, not begun anew: reading it again would repeat commands
            else:
                self._rewind()
            self.drained = False
            return b""
        chunk = data[len(self._tail) :]
        self.drained = len(chunk) < CHUNK
        self._head += chunk[: _FINGERPRINT - len(self._head)]
        self._offset += len(chunk)
        self._tail = data[-_FINGERPRINT:]
        return chunk

    def _rewind(self) -> None:
        self._offset = 0
        self._head = self._tail = self._partial = b""
        self._mid_line = False

    def _skip_to_end(self, file: BinaryIO) -> None:
        self._rewind()
        file.seek(0)
        self._head = file.read(_FINGERPRINT)
        start = file.seek(max(0, file.seek(0, os.SEEK_END) - _FINGERPRINT))
        self._tail = file.read(_FINGERPRINT)
        self._offset = start + len(self._tail)
        self._mid_line = self._tail[-1:] not in (b"", b"\n")

    def _whole_lines(self, chunk: bytes) -> bytes:
        if self._mid_line:
            # The rest of a line must not pass for a line of its own: a player can type a log header.
            _, ended, chunk = chunk.partition(b"\n")
            self._mid_line = not ended
        # A file truncated under a writer that does not append starts with a run of NULs.
        data = (self._partial + chunk).lstrip(b"\0")
        end = data.rfind(b"\n") + 1
        self._partial = data[end:]
        if len(self._partial) > MAX_LINE:
            self._partial, self._mid_line = b"", True
        return data[:end]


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
