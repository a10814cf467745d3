"""Connecting to ledger.db, whichever format it has, and copying it."""

import logging
import re
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from companion.problem import Problem
from companion.storage import private
from companion.storage.faults import explained
from companion.storage.schema import VERSION, upgrade

log = logging.getLogger(__name__)


def for_writing(path: Path | None) -> sqlite3.Connection:
    """With no path, an empty ledger in memory.

    A migration is left for the caller to commit, so a start that is refused leaves a ledger that its release can open.
    """
    with ExitStack() as on_failure:
        db = on_failure.enter_context(closing(_connect(_uri(private.create(path), "rw") if path else ":memory:")))
        version = _format(db, path)
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA wal_autocheckpoint = 8000")  # a checkpoint stalls a commit, so keep them rare
        db.execute("PRAGMA fullfsync = ON")  # macOS does not reach the disk without it
        migrating = 0 < version < VERSION
        if path and migrating:
            kept = _keep_copy(path, version)
            log.info("Migrating %s from format %d to %d. The old ledger is kept as %s", path, version, VERSION, kept)
        upgrade(db, version)
        if not migrating:
            db.execute("COMMIT")
        on_failure.pop_all()
    return db


def for_reading(path: Path) -> sqlite3.Connection:
    """An older format is read through a migrated scratch copy, so that no query needs to know of it."""
    with ExitStack() as unneeded:
        db = unneeded.enter_context(closing(_connect(_uri(path, "ro"))))
        db.execute("BEGIN")  # one consistent view, however long the reader takes
        version = _format(db, path)
        if version == VERSION:
            unneeded.pop_all()
            return db
        scratch = _connect("")  # SQLite's name for a temporary file
        db.backup(scratch)
        upgrade(scratch, version)
        return scratch


def check_format(path: Path) -> None:
    """Refuses what this release cannot open, without touching it."""
    with explained(path), closing(_connect(_uri(path, "ro"))) as db:
        _format(db, path)


def table_names(path: Path) -> list[str] | None:
    """None for a file that is no database."""
    try:
        with closing(_connect(_uri(path, "ro"))) as db:
            return [name for (name,) in db.execute("SELECT name FROM sqlite_master")]
    except sqlite3.Error:
        return None


def ledger_id(path: Path, *, alone: bool = False) -> str | None:
    """Returns which casino a ledger or a backup belongs to, if that can be read. `alone` leaves out any -wal file."""
    try:
        with closing(_connect(_uri(path, "ro&immutable=1" if alone else "ro"))) as db:
            return next((str(value) for (value,) in db.execute("SELECT value FROM meta WHERE key = 'id'")), None)
    except sqlite3.Error:
        return None


def commits(path: Path) -> int:
    """Returns the count of commits, with those that are still in the -wal file."""
    with explained(path), closing(_connect(_uri(path, "ro"))) as db:
        return int(db.execute("PRAGMA application_id").fetchone()[0])


def checkpoint(path: Path) -> bool:
    """Copies the -wal file into the ledger without holding up a writer, and says whether all of it went."""
    with closing(_connect(_uri(path, "rw"))) as db:
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA fullfsync = ON")
        busy, frames, copied = db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
        return bool(not busy and frames == copied)


def copy(source: Path, target: Path) -> Path:
    """Consistent even while a daemon writes, and in the source's own format."""
    with closing(_connect(_uri(source, "ro"))) as db:
        return copy_from(db, target)


def copy_from(db: sqlite3.Connection, target: Path) -> Path:
    with closing(sqlite3.connect(private.create(target))) as copied:
        copied.execute("PRAGMA fullfsync = ON")
        db.backup(copied)
        copied.execute("PRAGMA journal_mode = DELETE")  # one file, with nothing left beside it
    return target


def _keep_copy(path: Path, version: int) -> Path:
    """It gets its name only once it is whole and checked."""
    kept, unchecked = path.with_stem(f"{path.stem}.format-{version}"), path.with_name(f"{path.name}.tmp")
    try:
        for leftover in path.parent.glob(f"{unchecked.name}*"):  # of a start that was killed
            leftover.unlink()
        with closing(sqlite3.connect(copy(path, unchecked))) as db:
            (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(" ".join(verdict.split()))
        if kept.is_file() and (other := ledger_id(kept, alone=True)) not in (None, ledger_id(unchecked)):
            kept.rename(kept.with_stem(f"{kept.stem}.{other}"))  # it may be all that is left of another casino
        return unchecked.replace(kept)
    except (OSError, sqlite3.OperationalError) as error:
        raise Problem(
            f"Cannot keep a copy of the ledger as {kept} ({error}), so it was not migrated. "
            "Check the permissions and the free space."
        ) from None
    finally:
        unchecked.unlink(missing_ok=True)


def _format(db: sqlite3.Connection, path: Path | None) -> int:
    """0 for an empty database."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise Problem(f"{path} has format {version}, and this release reads up to {VERSION}. Upgrade companion.")
    if version <= 0 and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise Problem(f"{path} is some other program's database. Choose another data_directory.")
    return version


def _uri(path: Path, mode: str) -> str:
    # SQLite refuses a host, as in file://nas/share, and takes a Windows share as file:////nas/share.
    return f"{re.sub('^file://(?!/)', 'file:////', path.resolve().as_uri())}?mode={mode}"


def _connect(uri: str) -> sqlite3.Connection:
    return sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False, timeout=2)
