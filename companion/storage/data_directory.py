"""The directory that holds ledger.db and state.yaml, and the lock that gives it to one daemon."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from companion.casino.model.documents import Damaged
from companion.problem import Problem
from companion.storage import private
from companion.storage.database import ledger_id, table_names
from companion.storage.faults import explained, restore_command
from companion.storage.ledger import LEDGER_FILE, Ledger
from companion.storage.put_back import PutBack, put_back
from companion.storage.queries import Queries
from companion.storage.state_file import STATE_FILE
from companion.yaml_file import shortened

RESCUED = "ledger.rescued-*.db"
# The copies of a ledger that may lie in its directory, from those most fit to be restored.
_COPIES = (
    (RESCUED, "backups/ledger-*.db", "backups/before-*.db"),
    ("backups/*.db", "ledger.format-*.db"),
    (f"before-restore-*/{LEDGER_FILE}",),
)


@contextmanager
def locked(directory: Path) -> Iterator[None]:
    with ExitStack() as held:
        try:
            directory.mkdir(parents=True, exist_ok=True)
            private.check_writable(directory)
            held.enter_context(FileLock(directory / "companion.lock", timeout=0, thread_local=False))
            held.enter_context(_sole_writer(directory / LEDGER_FILE))
        except (Timeout, BlockingIOError):
            why = f"Another companion is running on {directory}. Stop it, or use another data_directory."
            raise Problem(why) from None
        except OSError as error:
            raise Problem(
                f"Cannot write to the data directory {directory} ({error.strerror}). "
                "Give this user write access, or change data_directory."
            ) from None
        yield


@contextmanager
def _sole_writer(ledger: Path) -> Iterator[None]:
    """Locks the directory that the ledger is really in, which cannot be deleted without it as a lock file can.

    A lock on the file itself would clash with SQLite's own. Windows lets nobody delete an open lock file.
    """
    with ExitStack() as held:
        if sys.platform != "win32":
            import fcntl

            descriptor = os.open(ledger.resolve().parent, os.O_RDONLY)
            held.callback(os.close, descriptor)
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise
            except OSError:
                pass  # some network disks lock only files, and there companion.lock must do
        yield


def has_ledger(directory: Path) -> bool:
    """False also for the empty database left by a first start that was cut short."""
    path = directory / LEDGER_FILE
    return path.exists() and (put_back(path) is not None or table_names(path) != [])


def newest_copy(directory: Path) -> Path | None:
    """Returns the best copy of a ledger that lies in the directory. A rescued one may be from a loss long ago."""
    for patterns in _COPIES:
        found = (path for pattern in patterns for path in directory.glob(pattern) if ledger_id(path, alone=True))
        if newest := max(found, key=lambda each: (each.stat().st_mtime, each), default=None):
            return newest
    return None


def wrong_ledger(directory: Path) -> str | None:
    """Returns what to say if ledger.db is not the ledger that was last in use."""
    path = directory / LEDGER_FILE
    if (how := put_back(path)) is None:
        return None
    if how is PutBack.SPOILED:
        command = restore_command(newest_copy(directory) or path)
        return f"{path} {how.value}, so it cannot be trusted. Stop the daemon, and run: {command}"
    return (
        f"{path} {how.value}. Playing on from it could pay the same chips out twice. "
        f"To go on from it safely, run: {restore_command(path)}"
    )


def loss_of_ledger(directory: Path, *, from_state: bool = False) -> str | None:
    """Returns what to say if there has been a ledger, and it is gone or another file has its place."""
    if has_ledger(directory):
        return wrong_ledger(directory)
    if newest := newest_copy(directory):
        return (
            f"{directory} has lost its {LEDGER_FILE}, but holds a copy. To open a new, empty casino, first move "
            f"every copy out of that folder, or change data_directory. To carry on, run: {restore_command(newest)}"
        )
    if not from_state and (directory / STATE_FILE).exists():
        return (
            f"{directory} has a state.yaml but no ledger.db, or an empty one, so every player's chips, owners' houses "
            "and all history would be lost. Bring back a backup with `companion restore FILE`, or start again "
            "from its house bank with `companion run --from-state`."
        )
    return None


@contextmanager
def reading(directory: Path) -> Iterator[Queries]:
    """The ledger as it stands, without disturbing a running daemon; an empty one before the first run."""
    if loss := loss_of_ledger(directory):
        raise Problem(loss, exit_code=1)
    ledger = Ledger.open(directory / LEDGER_FILE, read_only=True) if has_ledger(directory) else Ledger.open(None)
    with closing(ledger), explained(directory / LEDGER_FILE):
        try:
            yield ledger
        except Damaged as damaged:
            raise Problem(f"In the ledger, {shortened(str(damaged))}. Run `companion audit`.", exit_code=1) from None
