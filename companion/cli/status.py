"""`companion status`."""

import json
import time
from pathlib import Path
from typing import Any

from companion.blackjack.chance import Chance
from companion.casino import overview
from companion.casino.model.step import Surroundings
from companion.cli.asking import plain_console
from companion.config.reading import data_directory_of
from companion.config.settings import Config
from companion.daemon.presence import InForce, fingerprint, in_force
from companion.problem import Problem
from companion.reports.preview import preview
from companion.runtime.loading import load_config
from companion.storage.data_directory import reading

PLAYERS_SHOWN = 50


def show_status(path: Path, as_json: bool) -> None:
    directory, mistake = data_directory_of(path), None
    running = in_force(directory)
    try:
        config = load_config(path)
    except Problem as problem:
        if not running:
            raise
        config, mistake = Config(data_directory=directory), str(problem)
    changed = running is not None and (mistake is not None or running.fingerprint != fingerprint(config))
    status = _status(config, running) | {"running": running is not None, "awaits_reload": changed}
    if as_json:
        print(json.dumps(status))
        return
    _print_status(status)
    if not running:
        print("No daemon is running. This is how the casino would open.")
    elif mistake:
        print(f"The config has changed, and `reload` would refuse it. The old one is in force.\n{mistake}")
    elif changed:
        print("The config has changed, and awaits `companion do reload`. Until then, the above is in force.")


def _status(config: Config, running: InForce | None) -> dict[str, Any]:
    with reading(config.data_directory) as ledger:
        if running and ledger.in_use():
            step = Surroundings(running.settings, ledger, Chance()).step(time.time())
        else:
            step = preview(config, ledger)
        noted = {each.server_name: ledger.noted(each.note_key("features")) for each in config.per_server()}
        features = [
            {"server": server or None, "feature": feature, "state": state["state"], "why": state["why"]}
            for server, states in noted.items()
            for feature, state in json.loads(states or "{}").items()
        ]
        return overview.status(step) | {"features": features}


def _print_status(status: dict[str, Any]) -> None:
    from rich.table import Table

    console = plain_console()
    console.print(f"House bank: {status['house']:,}", style="bold")
    for name, house in status["houses"].items():
        console.print(f"Bank of {name}, owned by {house['owner']}: {house['bank']:,}")
    for each in status["pending"]:
        console.print(
            f"Transfer {each['id']} is pending: {each['player']}, {each['kind']} {each['chips']:,}", style="yellow"
        )
    for each in status["tournaments"]:
        console.print(
            f"Tournament {each['number']} is {each['state']}. Entrants: {len(each['entrants'])}, pool: {each['pool']:,}"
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
