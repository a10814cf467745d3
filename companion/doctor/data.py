"""Checks of the companion's own files."""

import os
import shlex
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from companion.config.settings import Config
from companion.doctor.examination import Examination
from companion.doctor.findings import Finding, fail, ok, warn
from companion.problem import Problem
from companion.storage import private
from companion.storage.audit import findings
from companion.storage.data_directory import has_ledger, loss_of_ledger, reading
from companion.storage.ledger import LEDGER_FILE
from companion.storage.state_file import STATE_FILE, NewerState, mismatch, read_state


def config(site: Examination) -> Iterator[Finding]:
    """One that does not load has already ended the command."""
    yield ok(f"The config is valid. Tables: {', '.join(site.config.tables)}.")


def secrets(config: Config, path: Path) -> Iterator[Finding]:
    """Reports a config with a password or webhook, and any copy of the ledger, that other users may read."""
    servers = [each.server for each in config.per_server()]
    held = [
        *(["a password"] if any(each.rcon.password or each.login.password for each in servers) else []),
        *(["the webhook's address"] if config.alerts.webhook else []),
    ]
    if held and private.is_exposed(path):
        yield warn(
            f"{path} holds {' and '.join(held)}, and other users of this machine can open it.",
            f"Give it to the daemon's user, and run: chmod 600 {shlex.quote(str(path))}",
        )
    if exposed := private.exposed_files(config.data_directory):
        yield warn(
            f"Other users of this machine can open {exposed[0]}, which holds fair tables' keys.",
            "Start the daemon, which makes the ledger and its copies private if they belong to its user.",
        )


def directory(site: Examination) -> Iterator[Finding]:
    path = site.config.data_directory
    fix = "Give the daemon's user write access, or change data_directory."
    try:
        nearest = next(each for each in (path, *path.parents) if each.exists())
        private.check_writable(nearest)
    except OSError as error:
        yield fail(f"Cannot write to the data directory {path} ({error.strerror}).", fix)
        return
    own = (path / name for name in (LEDGER_FILE, "companion.lock"))
    if barred := [each.name for each in own if each.exists() and not os.access(each, os.W_OK)]:
        yield fail(f"Cannot write to {' or '.join(barred)} in the data directory {path}.", fix)
    else:
        yield ok(f"The data directory {path} {'is writable' if nearest == path else 'can be created'}.")


def books(site: Examination) -> Iterator[Finding]:
    """What would stop the daemon from starting, or freeze it later."""
    folder, state = site.config.data_directory, None
    try:
        # Before the ledger, or a running daemon could make the file look the newer of the two.
        state = read_state(folder / STATE_FILE) if (folder / STATE_FILE).exists() else None
    except NewerState:
        raise
    except Problem as problem:
        yield warn(str(problem), "Correct it, or let the daemon rebuild it from the ledger and keep this one aside.")
    if loss := loss_of_ledger(folder):
        yield fail(loss, "")
    elif has_ledger(folder):
        with reading(folder) as ledger, closing(findings(ledger)) as found:
            if state and (why := mismatch(ledger, folder / STATE_FILE, state)):
                yield fail(why, "")
            elif finding := next(found, None):
                yield fail(
                    f"The ledger is damaged: {finding}.",
                    "`companion audit` lists all of it. Bring back a backup with `companion restore FILE`.",
                )
            else:
                yield ok("The ledger opens, and its books balance.")
