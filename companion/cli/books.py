"""`companion status`, `companion audit` and `companion restore`."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from companion.casino import overview
from companion.casino.model.record import timestamp
from companion.cli.asking import agreed
from companion.config.settings import Config
from companion.problem import Problem
from companion.reports.history import printable
from companion.reports.preview import previewing
from companion.storage.audit import findings
from companion.storage.backup import restore
from companion.storage.data_directory import reading
from companion.storage.state_file import STATE_FILE, mismatch, read_state

PLAYERS_SHOWN = 50


def plain_console() -> Console:
    """Players' names are printed as they are, never read as markup."""
    return Console(markup=False, highlight=False, emoji=False)


def show_status(config: Config, as_json: bool) -> None:
    if as_json:
        print(json.dumps(_status(config)))
    else:
        _print_status(_status(config))


def _status(config: Config) -> dict[str, Any]:
    with previewing(config) as (step, ledger):
        noted = {each.server_name: ledger.noted(each.note_key("features")) for each in config.per_server()}
        features = [
            {"server": server or None, "feature": feature, "state": state["state"], "why": state["why"]}
            for server, states in noted.items()
            for feature, state in json.loads(states or "{}").items()
        ]
        return overview.status(step) | {"features": features}


def _print_status(status: dict[str, Any]) -> None:
    console = plain_console()
    console.print(f"House bank: {status['house']:,}", style="bold")
    for name, house in status["houses"].items():
        console.print(f"Bank of {name}, owned by {house['owner']}: {house['bank']:,}")
    for each in status["pending"]:
        console.print(
            f"Transfer {each['id']} is pending: {each['player']}, {each['kind']} {each['chips']:,}", style="yellow"
        )
    tables = Table("Table", "Dealer", "Bets", "Seats", "Now")
    for name, table in status["tables"].items():
        round_ = table["round"]
        now = f"round {round_['round']}, {round_['turn'] or 'dealer'} to play" if round_ else "no round"
        limits = f"{table['min_bet']:,} to {table['max_bet']:,}" if table["open"] else "closed"
        tables.add_row(name, table["dealer"] or "-", limits, ", ".join(table["seats"]) or "-", now)
    console.print(tables)
    if status["features"]:
        console.print("Features, as the daemon last found them:")
    for each in status["features"]:
        name = " ".join(filter(None, [each["server"], each["feature"]]))
        console.print(f"  {name}: {each['state']}. {each['why'] or ''}".rstrip(), soft_wrap=True)
    richest = sorted(status["players"].items(), key=lambda each: -each[1])
    players = Table("Player")
    players.add_column("Chips", justify="right")
    for name, chips in richest[:PLAYERS_SHOWN]:
        players.add_row(name, f"{chips:,}")
    console.print(players if richest else "Nobody has played yet.")
    if len(richest) > PLAYERS_SHOWN:
        console.print(f"…and {len(richest) - PLAYERS_SHOWN:,} more; --json lists them all.")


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
