"""What a running daemon shows of itself in the data directory: that it runs, and which config is in force."""

import hashlib
import json
import logging
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout
from pydantic import BaseModel, SecretStr

from companion.config.casino import CasinoSettings
from companion.config.settings import Config
from companion.problem import Problem

# Not the directory's own lock: a caller who tried that could turn a starting daemon away.
LOCK_FILE, CONFIG_FILE = "running.lock", "running.json"
log = logging.getLogger(__name__)


class InForce(NamedTuple):
    settings: CasinoSettings
    fingerprint: str


class Presence:
    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._lock: FileLock | None = None

    def show(self, config: Config) -> None:
        """Says that the daemon runs with this config. The caller holds the directory's lock."""
        settings = config.model_dump(mode="json", include=set(CasinoSettings.model_fields))
        draft = self._directory / f"{CONFIG_FILE}.new"
        try:
            draft.write_text(json.dumps({"settings": settings, "fingerprint": fingerprint(config)}), encoding="utf-8")
            draft.replace(self._directory / CONFIG_FILE)
        except OSError as error:
            log.warning("Cannot write %s (%s), so `companion status` may be out of date.", draft, error.strerror)

    def take(self) -> None:
        try:
            lock = _lock(self._directory)
            lock.acquire(timeout=10)  # a caller holds it only for an instant
        except OSError as error:
            why = error.strerror or "another program holds it"
            raise Problem(f"Cannot lock {self._directory / LOCK_FILE} ({why}). Delete it, and start again.") from None
        self._lock = lock

    def keep(self) -> None:
        """Takes the lock again if someone has deleted its file, which would hide the daemon from `companion stop`."""
        with suppress(OSError):
            if not (self._directory / LOCK_FILE).exists():
                (lock := _lock(self._directory)).acquire(timeout=0.1)
                self.close()
                self._lock = lock

    def close(self) -> None:
        if self._lock:
            self._lock.release()


def is_running(directory: Path) -> bool:
    """Says whether a daemon runs on this directory. Raises PermissionError to a user who may not write it."""
    if not (directory / LOCK_FILE).exists():
        return False
    try:
        with _lock(directory).acquire(timeout=0.02, poll_interval=0.005):  # outlasts another caller's look
            return False
    except Timeout:
        return True


def in_force(directory: Path) -> InForce | None:
    """Returns the running daemon's config, or None if none runs."""
    with suppress(PermissionError):  # a user who only reads has the file alone to go by
        if not is_running(directory):
            return None
    try:
        shown = json.loads((directory / CONFIG_FILE).read_bytes())
        return InForce(CasinoSettings.model_validate(shown["settings"]), shown["fingerprint"])
    except (OSError, ValueError, LookupError, TypeError):
        return None


def withdraw(directory: Path) -> None:
    """Takes back the config that was shown. The caller holds the directory's lock."""
    with suppress(OSError):
        (directory / CONFIG_FILE).unlink()


def fingerprint(config: Config) -> str:
    """Returns what differs between any two configs that mean different things."""

    def plain(value: object) -> object:
        if isinstance(value, BaseModel):
            return dict(value)
        if isinstance(value, SecretStr):  # too short to confirm a guess at the secret
            return hashlib.sha256(value.get_secret_value().encode()).hexdigest()[:4]
        return str(value.resolve() if isinstance(value, Path) else value)

    return hashlib.sha256(json.dumps(config, default=plain).encode()).hexdigest()


def _lock(directory: Path) -> FileLock:
    return FileLock(directory / LOCK_FILE, mode=directory.stat().st_mode & 0o666, thread_local=False)
