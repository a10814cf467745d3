"""The directory that holds ledger.db and state.yaml, and the lock that gives it to one daemon."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from companion.casino.model.documents import Damaged
from companion.problem import Problem
from companion.storage.database import table_names
from companion.storage.faults import explained
from companion.storage.ledger import LEDGER_FILE, Ledger
from companion.storage.queries import Queries
from companion.storage.state_file import STATE_FILE

RESCUED = "ledger.rescued-*.db"


@contextmanager
def locked(directory: Path) -> Iterator[None]:
    with ExitStack() as held:
        try:
            directory.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=directory).close()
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
    return path.exists() and table_names(path) != []


def loss_of_ledger(directory: Path) -> str | None:
    """What to say if there is no ledger, and yet there has been one."""
    if has_ledger(directory):
        return None
    if rescued := list(directory.glob(RESCUED)):
        # A rescued file may be left from a loss long ago.
        newest = max([*rescued, *directory.glob("backups/ledger-*.db")], key=lambda each: each.stat().st_mtime)
        return f"{directory} has lost its {LEDGER_FILE}. Try what was saved of it: companion restore {newest}"
    if (directory / STATE_FILE).exists():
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
            raise Problem(f"In the ledger, {damaged}. Run `companion audit`.", exit_code=1) from None
