"""Copying the ledger out, bringing a copy back, and saving what can be read once its files are gone.

A copy gets its name only once it has passed the audit.
"""

import json
import logging
import secrets
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from companion.blackjack.chance import Chance
from companion.casino import engine, lifecycle
from companion.casino.model.documents import Damaged
from companion.casino.model.state import Transfer
from companion.casino.model.step import Surroundings
from companion.config.casino import CasinoSettings
from companion.problem import Problem
from companion.storage import database, private
from companion.storage.audit import findings
from companion.storage.carry_over import carry_over
from companion.storage.data_directory import RESCUED, has_ledger, locked, loss_of_ledger
from companion.storage.faults import fault_of, restore_command
from companion.storage.ledger import LEDGER_FILE, Ledger, StorageError
from companion.storage.mark import MARK_FILE
from companion.storage.put_back import fresh_count, put_back
from companion.storage.state_file import STATE_FILE

# state.yaml goes first and the ledger before its -wal file, so that a restore cut short can simply be repeated.
LIVE_FILES = (STATE_FILE, LEDGER_FILE, f"{LEDGER_FILE}-wal", f"{LEDGER_FILE}-shm", MARK_FILE)
_SHARING_VIOLATION = 32  # Windows's error for a file that is open elsewhere
_ADVICE = "Run `companion audit`."
log = logging.getLogger(__name__)


def back_up(directory: Path, target: Path, unsound: Path | None = None) -> None:
    """A copy that fails the audit is kept as `unsound`, if that is given."""
    source = directory / LEDGER_FILE
    if loss := loss_of_ledger(directory):
        raise Problem(loss)
    if not has_ledger(directory):
        raise Problem(f"There is no ledger in {directory} to back up.")
    database.check_format(source)
    if target.resolve() in [(directory / name).resolve() for name in LIVE_FILES]:
        raise Problem(f"{target} is in use by the casino. Name another file.")
    if target.exists() and not is_ledger(target):
        raise Problem(f"{target} exists and is not a backup, so it was left alone. Name another file.")
    for each in filter(None, (target, unsound)):
        if each.exists() and database.ledger_id(each) != database.ledger_id(source):
            raise Problem(f"{each} is a backup of another casino, so it was left alone. Name another file.")
    try:
        with private.scratch_file(target.parent) as copy:
            database.copy(source, copy)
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


class Restored(NamedTuple):
    aside: Path | None  # where the files that it replaced were put, if there were any
    pending: list[Transfer] | None  # those made since the backup; None if the replaced ledger cannot tell


def restore(
    directory: Path, backup: Path, settings: CasinoSettings, despite: Callable[[str], bool] = lambda _: False
) -> Restored:
    """`despite` says whether to go on after the audit's first finding."""
    live = directory / LEDGER_FILE
    with locked(directory), ExitStack() as scratch:
        try:
            source = scratch.enter_context(_without_foreign_wal(backup, directory))
            if not is_ledger(source):
                raise Problem(f"{backup} is not a backup made by `companion backup`.")
            database.check_format(source)
            copy = database.copy(source, scratch.enter_context(private.scratch_file(directory)))
            if (finding := first_finding(copy)) and not despite(finding):
                raise Problem(f"{backup} does not balance, so nothing was changed: {finding}", exit_code=1)
            count = fresh_count(directory, copy)
            with _without_foreign_wal(live, directory) as replaced, closing(Ledger.open(copy)) as ledger:
                pending = carry_over(replaced, ledger, settings)
                _replace_books(ledger, settings)
                ledger.note("restored", str(time.time_ns()))
                ledger.write(f"PRAGMA application_id = {count}")
                ledger.commit()
            if put_back(live) or backup.resolve() == live.resolve():
                pending = pending or None  # a copy cannot know what came after it
            aside = _install(copy, directory)
        except (OSError, sqlite3.Error, Damaged) as error:
            raise Problem(f"Cannot restore {backup} ({error}).") from None
    return Restored(aside, pending)


@contextmanager
def _without_foreign_wal(path: Path, directory: Path) -> Iterator[Path]:
    """Yields the file, or a copy of it if the -wal beside it may be that of a ledger which it has replaced."""
    if Path(f"{path.resolve()}-wal").exists() and (how := put_back(path)) and not how.owns_wal:
        with private.scratch_file(directory) as alone:
            yield shutil.copyfile(path, alone)
    else:
        yield path


def _install(copy: Path, directory: Path) -> Path | None:
    """Makes a copy the ledger, and returns where the present files went. If one cannot move, all are put back."""
    private.make_private(directory)
    private.give_to_owner_of(directory, copy)
    present = [directory / name for name in LIVE_FILES if (directory / name).exists()]
    aside = directory / f"before-restore-{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}-{secrets.token_hex(4)}"
    # Should this be cut short, the next start finds it under this name, and does not open an empty casino.
    ready = directory / RESCUED.replace("*", f"restoring-{time.time_ns()}")
    moves = [(copy, ready), *((path, aside / path.name) for path in present), (ready, directory / LEDGER_FILE)]
    if present:
        aside.mkdir()
        private.give_to_owner_of(directory, aside)
    for done, (source, target) in enumerate(moves):
        try:
            source.replace(target)
        except OSError as error:
            for origin, moved in reversed(moves[:done]):
                moved.replace(origin)
            if present:
                aside.rmdir()
            if getattr(error, "winerror", None) == _SHARING_VIOLATION:
                why = f"Another program has {source} open, so nothing was changed. Close it, and try again."
            else:
                why = f"Cannot move {source} ({error.strerror}), so nothing was changed."
            raise Problem(why) from None
    return aside if present else None


def _replace_books(ledger: Ledger, settings: CasinoSettings) -> None:
    step = Surroundings(settings, ledger, Chance()).step(time.time())
    lifecycle.replace_books(step)
    ledger.apply(engine.changes(step))


def rescue(ledger: Ledger, directory: Path) -> Path | None:
    """Where it is saved, if all of it is."""
    target = directory / RESCUED.replace("*", time.strftime("%Y%m%d-%H%M%S", time.gmtime()))
    balances = _balances(ledger)  # first, since copying pushes them out of SQLite's cache
    try:
        directory.mkdir(parents=True, exist_ok=True)
        with suppress(StorageError):
            database.copy_from(ledger.db, target)
        if target.stat().st_size and first_finding(target) is None:
            log.error("The whole ledger was saved. Stop the daemon, and run: %s", restore_command(target))
            return target
        partial, listing = target.replace(target.with_suffix(".partial")), target.with_suffix(".json")
        private.create(listing).write_text(json.dumps(balances, indent=1), encoding="utf-8")
    except OSError as error:
        log.error("The ledger could not be saved (%s). Stop the daemon, and restore a backup.", error)
        return None
    log.error(
        "Only part of the ledger could be saved, as %s, and %d balances, as %s. Stop the daemon, and restore a backup.",
        partial,
        len(balances),
        listing,
    )
    return None


def _balances(ledger: Ledger) -> list[dict[str, object]]:
    """For staff to put right by hand what has changed since the backup."""
    listed: list[dict[str, object]] = []
    with suppress(StorageError):
        for account, chips in ledger.accounts().items():
            listed.append({**account._asdict(), "chips": chips})
            with suppress(StorageError, Damaged):
                if player := ledger.peek("player", account.owner):
                    listed[-1]["name"] = player.name
    return listed
