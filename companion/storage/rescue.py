"""Saving what an open connection can still read, once the ledger's files are gone."""

import json
import logging
import time
from contextlib import suppress
from pathlib import Path

from companion.casino.model.documents import Damaged
from companion.storage import database
from companion.storage.backup import first_finding
from companion.storage.data_directory import RESCUED
from companion.storage.ledger import Ledger, StorageError

log = logging.getLogger(__name__)


def rescue(ledger: Ledger, directory: Path) -> Path | None:
    """Where it is saved, if all of it is."""
    target = directory / RESCUED.replace("*", time.strftime("%Y%m%d-%H%M%S", time.gmtime()))
    balances = _balances(ledger)  # first, since copying pushes them out of SQLite's cache
    try:
        directory.mkdir(parents=True, exist_ok=True)
        with suppress(StorageError):
            database.copy_from(ledger.db, target)
        if target.stat().st_size and first_finding(target) is None:
            log.error("The whole ledger was saved. Stop the daemon, and run: companion restore %s", target)
            return target
        partial, listing = target.replace(target.with_suffix(".partial")), target.with_suffix(".json")
        listing.write_text(json.dumps(balances, indent=1), encoding="utf-8")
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
