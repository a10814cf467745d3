"""A server's directory, wherever it is. Names are relative to it, with forward slashes. Nothing here writes."""

from collections.abc import Hashable
from pathlib import Path
from typing import NamedTuple, Protocol

LOG = "logs/latest.log"


class Stamp(NamedTuple):
    size: int
    changed: Hashable = None


class Directory(Protocol):
    """Each method may raise OSError: FileNotFoundError or PermissionError if only that name is at fault."""

    def stamp(self, name: str) -> Stamp: ...

    def read(self, name: str, offset: int, most: int) -> bytes:
        """Fewer bytes only at the end of the file."""

    def names(self, folder: str) -> list[str]: ...

    def close(self) -> None: ...


class LocalDirectory:
    def __init__(self, path: Path) -> None:
        self._path = path

    def stamp(self, name: str) -> Stamp:
        stat = (self._path / name).stat()
        return Stamp(stat.st_size, stat.st_mtime_ns)

    def read(self, name: str, offset: int, most: int) -> bytes:
        with (self._path / name).open("rb") as file:
            file.seek(offset)
            return file.read(most)

    def names(self, folder: str) -> list[str]:
        return [each.name for each in (self._path / folder).iterdir()]

    def close(self) -> None:
        pass
