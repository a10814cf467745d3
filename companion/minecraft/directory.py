"""A server's directory, wherever it is. Names are relative to it, with forward slashes. Nothing here writes."""

import os
import sys
from collections.abc import Hashable
from pathlib import Path
from typing import BinaryIO, NamedTuple, Protocol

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
        with open_shared(self._path / name) as file:
            file.seek(offset)
            return file.read(most)

    def names(self, folder: str) -> list[str]:
        return [each.name for each in (self._path / folder).iterdir()]

    def close(self) -> None:
        pass


def open_shared(path: Path, buffering: int = -1) -> BinaryIO:
    """Opens a file for reading, and leaves the server free to rename or delete it meanwhile."""
    return open(path, "rb", buffering, opener=_open_shared)


if sys.platform == "win32":
    import ctypes
    import msvcrt
    from ctypes import wintypes

    _GENERIC_READ, _SHARE_READ_WRITE_DELETE, _OPEN_EXISTING = 0x80000000, 0x7, 3
    _create_file = ctypes.WinDLL("kernel32", use_last_error=True).CreateFileW
    _create_file.restype = wintypes.HANDLE

    def _open_shared(path: str, _flags: int) -> int:
        """Adds FILE_SHARE_DELETE, which Python's own `open` leaves out."""
        access = wintypes.DWORD(_GENERIC_READ)
        handle = _create_file(os.fspath(path), access, _SHARE_READ_WRITE_DELETE, None, _OPEN_EXISTING, 0, None)
        if handle == wintypes.HANDLE(-1).value:
            code = ctypes.get_last_error()
            raise OSError(None, ctypes.FormatError(code).rstrip(". "), os.fspath(path), code)
        return msvcrt.open_osfhandle(handle, os.O_RDONLY | os.O_NOINHERIT)

else:
    _open_shared = os.open
