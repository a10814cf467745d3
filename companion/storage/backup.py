"""Copying the ledger out, and bringing a copy back."""

import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from companion.problem import Problem
from companion.storage import database
from companion.storage.audit import audit
from companion.storage.data_directory import has_ledger, locked
from companion.storage.ledger import LEDGER_FILE, Ledger
from companion.storage.state_file import STATE_FILE

# state.yaml goes first and the ledger before its -wal file, so that a restore cut short can simply be repeated.
_PRESENT_FILES = (STATE_FILE, LEDGER_FILE, f"{LEDGER_FILE}-wal", f"{LEDGER_FILE}-shm")


def back_up(directory: Path, target: Path) -> None:
    if not has_ledger(directory):
        raise Problem(f"There is no ledger in {directory} to back up.")
    database.check_format(directory / LEDGER_FILE)
    if target.resolve() in [(directory / name).resolve() for name in _PRESENT_FILES]:
        raise Problem(f"{target} is in use by the casino. Name another file.")
    if target.exists() and not _is_ledger(target):
        raise Problem(f"{target} exists and is not a backup, so it was left alone. Name another file.")
    try:
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            database.copy(directory / LEDGER_FILE, Path(scratch, "copy")).replace(target)
    except (OSError, sqlite3.Error) as error:
        raise Problem(f"Cannot write {target} ({getattr(error, 'strerror', error)}).") from None


def restore(directory: Path, backup: Path) -> Path | None:
    """Returns where the files that it replaced were put, if there were any."""
    if not _is_ledger(backup):
        raise Problem(f"{backup} is not a backup made by `companion backup`.")
    database.check_format(backup)
    with locked(directory), tempfile.TemporaryDirectory(dir=directory) as scratch:
        try:
            copy = database.copy(backup, Path(scratch, "copy"))
            with closing(Ledger.open(copy, read_only=True)) as ledger:
                if differences := audit(ledger):
                    raise Problem(f"{backup} does not balance, so nothing was changed: {differences[0]}", exit_code=1)
            with closing(Ledger.open(copy)) as ledger:
                ledger.note("restored", str(time.time_ns()))
                ledger.commit()
            present = [directory / name for name in _PRESENT_FILES if (directory / name).exists()]
            prefix = time.strftime("before-restore-%Y%m%d-%H%M%S-", time.gmtime())
            aside = Path(tempfile.mkdtemp(prefix=prefix, dir=directory)) if present else None
            for path in present:
                path.replace((aside or directory) / path.name)
            copy.replace(directory / LEDGER_FILE)
        except (OSError, sqlite3.Error) as error:
            raise Problem(f"Cannot restore {backup} ({error}).") from None
    return aside


def _is_ledger(path: Path) -> bool:
    return "postings" in (database.table_names(path) or [])
