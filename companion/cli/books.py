"""`companion status` and `companion audit`."""

import json
from typing import Any

from rich.console import Console
from rich.table import Table

from companion.casino import overview
from companion.config import Config
from companion.problem import Problem
from companion.reports.preview import previewing
from companion.storage.audit import audit
from companion.storage.data_directory import reading

PLAYERS_SHOWN = 50
DIFFERENCES_SHOWN = 50


def plain_console() -> Console:
    """Players' names are printed as they are, never read as markup."""
    return Console(markup=False, highlight=False, emoji=False)


def show_status(config: Config, as_json: bool) -> None:
    with previewing(config) as (step, _):
        status = overview.status(step)
    if as_json:
        print(json.dumps(status))
    else:
        _print_status(status)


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
    richest = sorted(status["players"].items(), key=lambda each: -each[1])
    players = Table("Player")
    players.add_column("Chips", justify="right")
    for name, chips in richest[:PLAYERS_SHOWN]:
        players.add_row(name, f"{chips:,}")
    console.print(players if richest else "Nobody has played yet.")
    if len(richest) > PLAYERS_SHOWN:
        console.print(f"…and {len(richest) - PLAYERS_SHOWN:,} more; --json lists them all.")


def run_audit(config: Config) -> None:
    with reading(config.data_directory) as ledger:
        differences = audit(ledger)
        postings, rounds = ledger.posting_count(), ledger.round_count()
    if differences:
        print("\n".join(differences[:DIFFERENCES_SHOWN]))
        raise Problem(f"The books do not balance. Differences: {len(differences):,}.", exit_code=1)
    print(f"The books balance. Postings: {postings:,}. Rounds: {rounds:,}.")
