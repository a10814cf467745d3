"""companion.mark, which says how far the ledger beside it has got, so that no older copy can pass for it.

Each commit is counted in the header of ledger.db, where it can be read without SQLite, and then in the mark.
"""

import zlib
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from companion.storage import private

MARK_FILE = "companion.mark"
WRAP = 2**31  # the count is kept as SQLite's application_id, which has 32 bits and a sign
_MAGIC, _HEADER_BYTES, _JOURNAL_MODE_AT, _COUNT_AT = b"SQLite format 3\0", 100, 18, 68
_WAL = 2
_MARK_BYTES = 128


class Header(NamedTuple):
    live: bool  # every release runs its ledger with a -wal file, and writes its backups without
    commits: int


class Mark(NamedTuple):
    ledger: str
    commits: int
    in_file: int  # those that have reached ledger.db itself, from its -wal
    spoiled: bool = False  # ledger.db was written over while in use


def is_behind(count: int, other: int) -> bool:
    """Compares counts that may have wrapped."""
    return 0 < (other - count) % WRAP < WRAP // 2


def read_header(file: BinaryIO) -> Header | None:
    """Returns None for a file that is no database."""
    file.seek(0)
    raw = file.read(_HEADER_BYTES)
    if len(raw) < _HEADER_BYTES or not raw.startswith(_MAGIC):
        return None
    return Header(raw[_JOURNAL_MODE_AT] == _WAL, int.from_bytes(raw[_COUNT_AT : _COUNT_AT + 4]))


def header_of(path: Path) -> Header | None:
    """Reads a file's header. Not for a ledger that this process has open, whose locks would go with the handle."""
    with path.open("rb", buffering=0) as file:
        return read_header(file)


def read_mark(directory: Path) -> Mark | None:
    """Returns None if there is no mark, or a damaged one."""
    with suppress(FileNotFoundError, ValueError), (directory / MARK_FILE).open("rb") as file:
        text, _, checksum = file.read(_MARK_BYTES).strip().rpartition(b" ")
        ledger, commits, in_file, spoiled = text.decode().split(" ")
        if int(checksum) == zlib.crc32(text):
            return Mark(ledger, int(commits), int(in_file), spoiled == "1")
    return None


class MarkWriter:
    """Writes in place and never waits for the disk. A mark that is behind does no harm, and it is never ahead."""

    def __init__(self, directory: Path) -> None:
        path = private.create(directory / MARK_FILE)
        private.give_to_owner_of(directory, path)
        self._file = path.open("r+b", buffering=0)
        self._written: Mark | None = None

    def keep(self, mark: Mark) -> None:
        if mark == self._written:
            return
        text = f"{mark.ledger} {mark.commits} {mark.in_file} {mark.spoiled:d}".encode()
        with suppress(OSError):  # the commit stands, and the next tick tries again
            self._file.seek(0)
            self._file.write((b"%s %d" % (text, zlib.crc32(text))).ljust(_MARK_BYTES - 1) + b"\n")
            self._written = mark

    def close(self) -> None:
        self._file.close()
