"""A log that cannot be held open: on another machine, or on Windows. A rotated one's last lines are in its archive."""

import gzip
import io
import re
import zlib
from contextlib import suppress

from companion.minecraft.directory import LOG, Directory, Stamp

MAX_ARCHIVE_BYTES = 16 << 20
_DATED = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}-[0-9]+\.log")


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
