"""Files that only their owner may read. The ledger and every copy of it hold fair tables' keys."""

import logging
import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

UNCHECKED = "unchecked-"
_HOLD_KEYS = ("ledger.*", f"{UNCHECKED}*", "backups/*.db*", f"backups/{UNCHECKED}*", "before-restore-*/ledger.*")
_OTHERS = 0o077
log = logging.getLogger(__name__)


def create(path: Path) -> Path:
    """Makes an empty private file, unless there is one. SQLite gives a -wal or -shm the mode of its database."""
    if not path.exists():
        path.touch(0o600)
    return path


def give_to_owner_of(directory: Path, path: Path) -> None:
    """Hands over a file that was made under sudo, or the daemon's own user could not open it."""
    if sys.platform != "win32" and os.geteuid() == 0 and (owner := directory.stat()).st_uid != path.stat().st_uid:
        os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


@contextmanager
def scratch_file(folder: Path) -> Iterator[Path]:
    """Yields a new private file, and removes what is left of it afterwards.

    On Windows, `tempfile` retries for hours in an unwritable folder, and its directories pass on an ACL of their own.
    """
    path = folder / f"{UNCHECKED}{secrets.token_hex(8)}"
    path.touch(0o600, exist_ok=False)
    try:
        yield path
    finally:
        for leftover in folder.glob(f"{path.name}*"):  # SQLite and a migration leave files beside it
            leftover.unlink()


def check_writable(folder: Path) -> None:
    """Raises OSError unless a file can be made there."""
    with scratch_file(folder):
        pass


def is_exposed(path: Path) -> bool:
    """Says whether other users may open a file. On Windows its mode does not tell."""
    return sys.platform != "win32" and path.is_file() and bool(path.stat().st_mode & _OTHERS)


def exposed_files(directory: Path) -> list[Path]:
    """Returns the ledger's files and copies in a data directory that other users may open."""
    return sorted(path for pattern in _HOLD_KEYS for path in directory.glob(pattern) if is_exposed(path))


def make_private(directory: Path) -> None:
    """Closes the ledger's files and copies to other users, since older releases left them open."""
    for path in exposed_files(directory):
        try:
            path.chmod(path.stat().st_mode & 0o700)
        except OSError as error:
            log.warning("Other users can read %s, and that cannot be changed (%s).", path, error.strerror)
