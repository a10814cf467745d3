"""`companion odds`."""

import json
from functools import cache

from rich.console import Console
from rich.progress import track

from companion.blackjack.rules import Rules
from companion.cli.books import plain_console
from companion.cli.odds_text import print_table
from companion.config import Config
from companion.reports import odds


def show_odds(config: Config, as_json: bool, simulate: int | None) -> None:
    console, tables = plain_console(), {}
    progress = Console(stderr=True, markup=False)
    simulated = cache(lambda rules: _simulated(rules, simulate or 0, progress))
    for table in odds.subjects(config):
        with progress.status(f"Solving {table.name}"):
            figures = tables[table.name] = odds.figures_of(table, config.roleplay.dc.quick)
        if simulate:
            figures["simulation"] = simulated(table.settings.rules)
        if not as_json:
            print_table(console, table.name, figures)
    if as_json:
        print(json.dumps(tables))


def _simulated(rules: Rules, rounds: int, progress: Console) -> odds.Figures:
    played = odds.simulated_gains(rules, rounds)
    gain = sum(track(played, "Simulating", total=rounds, console=progress))
    return odds.simulation(rules, rounds, gain)
