"""A checked backup each UTC day. A child process takes it, since its audit would compete with the casino's thread."""

import logging
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from companion.problem import Problem
from companion.storage.database import ledger_id
from companion.storage.ledger import LEDGER_FILE
from companion.storage.private import UNCHECKED

FIRST_SECONDS = 5.0  # so that it does not slow the start
CHECK_SECONDS = 60.0
RETRY_SECONDS = 3600.0
DATED = "????-??-??"
UNSOUND = "unsound-"
log = logging.getLogger(__name__)


class DailyBackup:
    def __init__(self, directory: Path, on_failure: Callable[[str], None]) -> None:
        self._directory, self._on_failure = directory, on_failure
        self._due: float | None = None
        self.child: subprocess.Popen[bytes] | None = None

    def check(self, keep: int, now: float, utc: float) -> None:
        if self._due is None:
            self._due = now + FIRST_SECONDS
        if self.child:
            if self.child.poll() is not None:
                self._finish(self.child, now)
        elif keep and now >= self._due:
            self._due = now + CHECK_SECONDS
            try:
                self._start(keep, utc)
            except OSError as error:
                self._fail(str(error), now)

    def close(self) -> None:
        if self.child:
            self.child.kill()
            self.child.communicate()

    def _start(self, keep: int, utc: float) -> None:
        today = datetime.fromtimestamp(utc, UTC).date()
        self._target = _own_name(self._directory, self._directory / "backups" / f"ledger-{today}.db")
        if not self._target.exists():
            self.child = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, self._directory, self._target, str(keep)],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONIOENCODING": "utf-8"},
            )

    def _finish(self, child: subprocess.Popen[bytes], now: float) -> None:
        self.child = None
        complaint = child.communicate()[1].decode(errors="replace").strip().rpartition("\n")[2]
        if child.returncode:
            self._fail(complaint or f"exit code {child.returncode}", now)
        else:
            log.info("Backed up to %s", self._target)

    def _fail(self, why: str, now: float) -> None:
        self._due = now + RETRY_SECONDS
        self._on_failure(why)


def take(directory: Path, target: Path, keep: int) -> None:
    """Copies that fail the audit are kept apart, so one old finding neither ends the backups nor costs a good one."""
    from companion.storage.backup import back_up

    target.parent.mkdir(exist_ok=True)
    for leftover in target.parent.glob(f"{UNCHECKED}*"):  # of a child that was killed
        if leftover.is_dir():  # as older releases left them
            shutil.rmtree(leftover)
        else:
            leftover.unlink()
    unsound = _own_name(directory, target.with_name(f"{UNSOUND}{target.name.partition('.')[0]}.db"))
    try:
        back_up(directory, target, unsound)
    finally:
        _prune(target, "", keep)
        _prune(unsound, UNSOUND, keep)


def _own_name(directory: Path, usual: Path) -> Path:
    """Returns the usual name, or one with the start of this ledger's id if another's backup has that."""
    if usual.exists() and (own := ledger_id(directory / LEDGER_FILE)) and ledger_id(usual, alone=True) != own:
        return usual.with_suffix(f".{own[:8]}.db")
    return usual


def _prune(newest: Path, prefix: str, keep: int) -> None:
    """Removes the oldest copies of the same ledger, once there is a new one of their kind."""
    if own := ledger_id(newest, alone=True):
        patterns = (f"{prefix}ledger-{DATED}.db", f"{prefix}ledger-{DATED}.{own[:8]}.db")
        dated = {path for pattern in patterns for path in newest.parent.glob(pattern)} - {newest}
        for old in sorted((path for path in dated if ledger_id(path, alone=True) == own), reverse=True)[keep - 1 :]:
            old.unlink()


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(19)
    try:
        take(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]))
    except (Problem, OSError) as failure:
        sys.exit(str(failure)[:500])  # little enough for the pipe, which is read only at the end
