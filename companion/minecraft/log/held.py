"""A log on this machine, held open."""

import os
from pathlib import Path


class _Held:
    def __init__(self, path: Path) -> None:
        self.file = path.open("rb", buffering=0)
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
