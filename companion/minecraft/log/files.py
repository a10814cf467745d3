"""The log as a file that grows and is replaced: held open where that is possible, and otherwise polled."""

import gzip
import io
import os
import re
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from companion.minecraft.directory import LOG, Directory, Stamp, open_shared

MAX_ARCHIVE_BYTES = 16 << 20
_DATED = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}-[0-9]+\.log")


class LogSource(Protocol):
    """Gives each new line once. It may be slow, so only a `Reader` calls it, and from one thread at a time."""

    drained: bool  # the last read reached the end of the log
    error: OSError | None  # why the last read failed

    def read(self) -> bytes:
        """The next whole lines, each ending in LF."""

    def close(self) -> None: ...


class LogFile(Protocol):
    """latest.log, wherever it is. Each method may raise OSError."""

    superseded: bool  # the last look was at an earlier file, and a later one waits

    def look(self) -> int:
        """Finds the file afresh, and returns its size."""

    def read(self, offset: int, most: int) -> bytes:
        """Fewer bytes only at the end of the file."""

    def rotated_rest(self, offset: int, tail: bytes) -> bytes:
        """What was logged after `tail`, which ended at `offset`, in a file that has since been moved away."""

    def close(self) -> None: ...


class _Held:
    def __init__(self, path: Path) -> None:
        self.file = open_shared(path, buffering=0)
        self.opened = self.stat()
        self.read_to = 0

    def stat(self) -> os.stat_result:
        return os.fstat(self.file.fileno())

    def has_more(self) -> bool:
        return self.stat().st_size > self.read_to


class HeldLog:
    """Keeps hold of a file that was replaced: it may have lines left, and after `sed -i` the server still writes it."""

    _current: _Held

    def __init__(self, path: Path) -> None:
        self._path = path
        self._held: list[_Held] = []  # the file at the path comes last
        self.superseded = False

    def look(self) -> int:
        # The path first: what was written before a rename is then sure to be read from the old file.
        if is_new := self._replaced():
            self._held.append(_Held(self._path))
            if len(self._held) > 2:
                self._held.pop(1 if self._current is self._held[0] else 0).file.close()
        first, last = self._held[0], self._held[-1]
        if first is not last and first.has_more():
            self._current, self.superseded = first, True
        elif is_new or not last.read_to or last.has_more():
            self._current, self.superseded = last, False
        else:
            self.superseded = False
        size = self._current.stat().st_size
        if self._current is not first and size > last.opened.st_size:
            self._held.pop(0).file.close()  # the server has moved on
        return size

    def read(self, offset: int, most: int) -> bytes:
        held = self._current
        held.file.seek(offset)
        data = held.file.read(most)
        held.read_to = offset + len(data) if data else 0
        return data

    def rotated_rest(self, offset: int, tail: bytes) -> bytes:
        return b""  # it was read from the held file

    def close(self) -> None:
        while self._held:
            self._held.pop().file.close()

    def _replaced(self) -> bool:
        try:
            return not self._held or not os.path.samestat(self._path.stat(), self._held[-1].opened)
        except FileNotFoundError:
            return False  # between the rename and the new file


class PolledLog:
    superseded = False

    def __init__(self, directory: Directory) -> None:
        self._directory = directory
        self._archives: set[str] | None = None
        self._stamp = Stamp(0)
        self._end = (0, b"")  # the offset and bytes of the last read, while the stamp stays the same

    def look(self) -> int:
        stamp = self._directory.stamp(LOG)
        if self._archives is None:
            self._archives = {_stem(name) for name in self._names()}
        if stamp != self._stamp:
            self._stamp, self._end = stamp, (0, b"")
        return stamp.size

    def read(self, offset: int, most: int) -> bytes:
        """An idle log costs only the look."""
        (start, data), size = self._end, self._stamp.size
        if start <= offset and start + len(data) == size:
            return data[offset - start :][:most]
        data = self._directory.read(LOG, offset, min(most, size - offset)) if offset < size else b""
        self._end = (offset, data)
        return data

    def rotated_rest(self, offset: int, tail: bytes) -> bytes:
        # While a log is being compressed, both forms are there, and only the plain one is whole.
        names = {_stem(name): name for name in sorted(self._names(), reverse=True)}
        rest: bytes | None = None
        for stem in sorted(names.keys() - (self._archives or set()), key=_in_order):
            dated = _DATED.fullmatch(stem)
            if rest is None and (tail or dated):
                data = self._unpack(names[stem], offset - len(tail))
                rest = data[len(tail) :] if data.startswith(tail) else None
            elif rest is not None and dated and len(rest) < MAX_ARCHIVE_BYTES:  # it was rotated again
                rest = rest[: rest.rfind(b"\n") + 1] + self._unpack(names[stem], 0)
        self._archives = set(names)
        return rest or b""

    def close(self) -> None:
        self._directory.close()

    def _names(self) -> list[str]:
        try:
            return [name for name in self._directory.names("logs") if ".log" in name and name != "latest.log"]
        except (FileNotFoundError, PermissionError):
            return []

    def _unpack(self, name: str, offset: int) -> bytes:
        # An archive that is closed to us, or damaged, must not keep us from the new log.
        with suppress(PermissionError, gzip.BadGzipFile, EOFError, zlib.error):
            if not name.endswith(".gz"):
                return self._directory.read(f"logs/{name}", offset, MAX_ARCHIVE_BYTES)
            with gzip.open(io.BytesIO(self._directory.read(f"logs/{name}", 0, MAX_ARCHIVE_BYTES))) as file:
                file.seek(offset)
                return file.read(MAX_ARCHIVE_BYTES)
        return b""


def _stem(name: str) -> str:
    return name.removesuffix(".gz")


def _in_order(name: str) -> list[int]:
    return [int(number) for number in re.findall(r"[0-9]+", name)]
