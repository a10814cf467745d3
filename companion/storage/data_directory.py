"""The directory that holds ledger.db and state.yaml, and the lock that gives it to one daemon."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from companion.problem import Problem
from companion.storage.database import table_names
from companion.storage.ledger import LEDGER_FILE, Ledger
from companion.storage.queries import Queries


@contextmanager
def locked(directory: Path) -> Iterator[None]:
    lock = FileLock(directory / "companion.lock", thread_local=False)
    try:
        directory.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=directory).close()
        lock.acquire(timeout=0)
    except Timeout:
        raise Problem(f"Another companion is running on {directory}. Stop it, or use another data_directory.") from None
    except OSError as error:
        raise Problem(
            f"Cannot write to the data directory {directory} ({error.strerror}). "
            "Give this user write access, or change data_directory."
        ) from None
    try:
        yield
    finally:
        lock.release()


def has_ledger(directory: Path) -> bool:
    """False also for the empty database left by a first start that was cut short."""
    path = directory / LEDGER_FILE
    return path.exists() and table_names(path) != []


@contextmanager
def reading(directory: Path) -> Iterator[Queries]:
    """The ledger as it stands, without disturbing a running daemon; an empty one before the first run."""
    ledger = Ledger.open(directory / LEDGER_FILE, read_only=True) if has_ledger(directory) else Ledger.open(None)
    with closing(ledger):
        try:
            yield ledger
        except sqlite3.DatabaseError as error:
            raise Problem(f"{directory / LEDGER_FILE} is damaged ({error}).", exit_code=1) from None
