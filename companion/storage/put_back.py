"""Recognises a backup, an older copy or another casino's ledger in the place of ledger.db, and changes nothing."""

from enum import Enum
from pathlib import Path

from companion.storage import database
from companion.storage.ledger import LEDGER_FILE
from companion.storage.mark import WRAP, header_of, is_behind, read_mark


class PutBack(Enum):
    BACKUP = "is a backup that was copied into place"
    OLDER = "is an older copy of the ledger"
    FOREIGN = "is another casino's ledger"
    SHORT = "lacks the latest play, since it is an older copy or its -wal file is gone"
    SPOILED = "was written over while the daemon was running"

    @property
    def owns_wal(self) -> bool:
        """Says whether a -wal file beside it is its own. SQLite would mix in any other, and invent chips."""
        return self in (PutBack.SHORT, PutBack.SPOILED)


def put_back(path: Path) -> PutBack | None:
    """Returns why the file is not the ledger that was last in use there, if it is not."""
    # The mark comes first, or a running daemon could make it look the newer of the two.
    mark = read_mark(path.parent) if path.name == LEDGER_FILE else None
    if not path.is_file() or (header := header_of(path)) is None:
        return None
    if mark and mark.spoiled and header.live:
        return PutBack.SPOILED
    ledger_id = database.ledger_id(path, alone=True)
    if not header.live:
        return PutBack.BACKUP if ledger_id else None
    if mark is None:  # it may have gone with the ledger, and left only the backups to tell
        later = [count for count in _backed_up(path.parent, ledger_id) if is_behind(header.commits, count)]
        return PutBack.SHORT if any(is_behind(database.commits(path), count) for count in later) else None
    if ledger_id not in (None, mark.ledger):
        return PutBack.FOREIGN
    if is_behind(header.commits, mark.in_file):
        return PutBack.OLDER
    if is_behind(header.commits, mark.commits) and is_behind(database.commits(path), mark.commits):
        return PutBack.SHORT
    return None


def fresh_count(directory: Path, copy: Path) -> int:
    """Returns a count of commits for a restored copy, beyond that of any copy of the ledger which it replaces."""
    mark, count = read_mark(directory), database.commits(copy)
    for other in (*_backed_up(directory, database.ledger_id(copy)), *([mark.commits] if mark else [])):
        count = other if is_behind(count, other) else count
    return (count + 1) % WRAP


def _backed_up(directory: Path, ledger_id: str | None) -> list[int]:
    """Returns the count of commits in each of that ledger's backups."""
    own = (path for path in directory.glob("backups/*.db") if database.ledger_id(path, alone=True) == ledger_id)
    return [header.commits for header in map(header_of, own if ledger_id else ()) if header]
