"""Copying the ledger out. A copy gets its name only once it has passed the audit."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from companion.problem import Problem
from companion.storage import database
from companion.storage.audit import findings
from companion.storage.data_directory import has_ledger
from companion.storage.faults import fault_of
from companion.storage.ledger import LEDGER_FILE, Ledger
from companion.storage.state_file import STATE_FILE

# state.yaml goes first and the ledger before its -wal file, so that a restore cut short can simply be repeated.
LIVE_FILES = (STATE_FILE, LEDGER_FILE, f"{LEDGER_FILE}-wal", f"{LEDGER_FILE}-shm")
UNCHECKED = "unchecked-"
_ADVICE = "Run `companion audit`."


def back_up(directory: Path, target: Path, unsound: Path | None = None) -> None:
    """A copy that fails the audit is kept as `unsound`, if that is given."""
    source = directory / LEDGER_FILE
    if not has_ledger(directory):
        raise Problem(f"There is no ledger in {directory} to back up.")
    database.check_format(source)
    if target.resolve() in [(directory / name).resolve() for name in LIVE_FILES]:
        raise Problem(f"{target} is in use by the casino. Name another file.")
    if target.exists() and not is_ledger(target):
        raise Problem(f"{target} exists and is not a backup, so it was left alone. Name another file.")
    try:
        with tempfile.TemporaryDirectory(prefix=UNCHECKED, dir=target.parent) as scratch:
            copy = database.copy(source, Path(scratch, "copy"))
            if (finding := first_finding(copy)) is None:
                copy.replace(target)
                return
            if unsound:
                copy.replace(unsound)
                raise Problem(f"{source} is damaged, so its copy is named {unsound}: {finding}. {_ADVICE}", exit_code=1)
    except (OSError, sqlite3.Error) as error:
        if isinstance(error, OSError) or fault_of(error).may_pass:
            raise Problem(f"Cannot write {target} ({getattr(error, 'strerror', error)}).") from None
        finding = str(error)
    raise Problem(f"{source} is damaged, so {target} was not written: {finding}. {_ADVICE}", exit_code=1)


def first_finding(path: Path) -> str | None:
    try:
        ledger = Ledger.open(path, read_only=True)
    except Problem:
        return "it cannot be opened"
    with closing(ledger), closing(findings(ledger)) as found:
        return next(found, None)


def is_ledger(path: Path) -> bool:
    return "postings" in (database.table_names(path) or [])
