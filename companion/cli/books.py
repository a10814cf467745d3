"""`companion audit` and `companion restore`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from companion.casino.model.record import timestamp
from companion.cli.asking import agreed
from companion.config.settings import Config
from companion.problem import Problem
from companion.reports.history import printable
from companion.storage.audit import findings
from companion.storage.backup import restore
from companion.storage.data_directory import reading
from companion.storage.state_file import STATE_FILE, mismatch, read_state


def run_audit(config: Config) -> None:
    path, state, differences = config.data_directory / STATE_FILE, None, 0
    try:
        # Before the ledger, or a running daemon could make the file look the newer of the two.
        state = read_state(path) if path.exists() else None
    except Problem as problem:
        print(f"state.yaml was not compared with the ledger: {problem}", file=sys.stderr)
    with reading(config.data_directory) as ledger:
        with _progress(ledger.newest_round) as advance:
            for finding in findings(ledger, advance):
                print(printable(finding))
                differences += 1
        if state and (why := mismatch(ledger, path, state)):
            print(why)
            differences += 1
        if differences:
            raise Problem(f"The books do not balance. Differences: {differences:,}.", exit_code=1)
        print(f"The books balance. Postings: {ledger.posting_count():,}. Rounds: {ledger.round_count():,}.")


@contextmanager
def _progress(total: Callable[[], int]) -> Iterator[Callable[[], None]]:
    if not (sys.stdout.isatty() and sys.stderr.isatty()):
        yield lambda: None
        return
    with Progress(console=Console(stderr=True), transient=True) as bar:
        yield partial(bar.advance, bar.add_task("Auditing", total=total()))


def run_restore(config: Config, file: Path) -> None:
    def despite(finding: str) -> bool:
        return agreed(f"{file} fails the audit, first with: {printable(finding)}. Restore it all the same?")

    aside, pending = restore(config.data_directory, file, config, despite)
    print(f"Restored {file}." + (f" The files that it replaced are in {aside}." if aside else ""))
    if pending:
        print("These transfers were made since the backup. They are pending, until staff `resolve` each in game:")
        for each in pending:
            kind = "buy" if each.buying else "cashout"
            print(f"  #{each.number} {timestamp(each.time)} {printable(each.name)}: {kind} {each.chips:,}")
    elif pending is None and config.cashier:
        print("No later copy of this ledger could be read, so any transfers made since the backup are unknown.")
    run_audit(config)
