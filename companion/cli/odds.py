"""`companion odds`: the figures for each table, in the shape that --json prints."""

import json
from functools import cache
from itertools import islice
from math import sqrt
from random import Random
from typing import Any, NamedTuple

from rich.console import Console
from rich.progress import track

from companion.blackjack.chance import Chance
from companion.blackjack.rules import Rules
from companion.casino.model.books import bank
from companion.casino.model.documents import Damaged
from companion.casino.model.settings import TableSettings
from companion.cli.books import plain_console, preview
from companion.cli.odds_text import print_table
from companion.config import Config
from companion.odds.chart import chart
from companion.odds.fixes import fixes
from companion.odds.risk import Walk
from companion.odds.simulation import gains
from companion.odds.solver import house_edge_percent
from companion.odds.spread import spread
from companion.problem import Problem
from companion.roleplay import quick
from companion.storage.data_directory import reading

ROUNDS = 1000
TOLERATED_RISK = 0.01
Figures = dict[str, Any]


class Subject(NamedTuple):
    name: str
    settings: TableSettings
    bank: int | None  # None where no house banks the table


def show_odds(config: Config, as_json: bool, simulate: int | None) -> None:
    console, tables = plain_console(), {}
    progress = Console(stderr=True, markup=False)
    simulated = cache(lambda rules: _simulated(rules, simulate or 0, progress))
    for table in _subjects(config):
        with progress.status(f"Solving {table.name}"):
            figures = tables[table.name] = _figures(table)
        if "quick" in table.settings.roleplay:
            edges = {f"{each:+}": quick.house_edge_percent(each, config.roleplay.dc.quick) for each in range(-2, 9)}
            figures["quick_house_edge_percent"] = {modifier: round(edge, 4) for modifier, edge in edges.items()}
        if simulate:
            figures["simulation"] = simulated(table.settings.rules)
        if not as_json:
            print_table(console, table.name, figures)
    if as_json:
        print(json.dumps(tables))


def _subjects(config: Config) -> list[Subject]:
    with reading(config.data_directory) as ledger:
        try:
            step = preview(config, ledger)
            tables = [step.state.tables[name] for name in step.state.table_names()]
        except Damaged as damaged:
            raise Problem(f"In the ledger, {damaged}. Run `companion audit`.", exit_code=1) from None
        subjects = []
        for table in tables:
            account = table.banker_account
            banked = table.latest.dealer != "rotating" and account.kind != "practice"
            # A table that is about to stop rotating still names a player as its banker.
            worth = step.books.worth(account if account.kind == "house" else bank())
            if not table.terms.retired:
                subjects.append(Subject(table.name, table.latest, worth if banked else None))
        return subjects


def _figures(table: Subject) -> Figures:
    settings, rules = table.settings, table.settings.rules
    players = settings.seats - (settings.dealer == "rotating")
    limits = dict.fromkeys([(1, settings.min_bet), (1, settings.max_bet), (players, settings.max_bet)])
    return {
        "house_edge_percent": round(house_edge_percent(rules), 8),
        "exact": not rules.decks,
        "rules": rules.model_dump(mode="json"),
        "bank": table.bank,
        "outlooks": [_outlook(rules, count, bet, table.bank) for count, bet in limits],
        "fixes": [
            {"change": fix.change, "line": fix.line, "house_edge_percent": round(fix.house_edge_percent, 8)}
            for fix in fixes(rules)
        ],
        "strategy": chart(rules),
    }


def _outlook(rules: Rules, players: int, bet: int, bank: int | None) -> Figures:
    walk = Walk.of(rules, [bet] * players)
    return {
        "players": players,
        "bet": bet,
        "rounds": ROUNDS,
        "expected": round(walk.mean * ROUNDS),
        "standard_deviation": round(sqrt(walk.variance * ROUNDS)),
        "chance_bank_lost": None if bank is None else walk.chance_of_losing(bank, ROUNDS),
        "bank_for_1_percent": walk.bank_for(TOLERATED_RISK, ROUNDS),
        "chance_bank_ever_lost": None if bank is None else walk.chance_of_losing(bank),
        "bank_for_1_percent_ever": walk.bank_for(TOLERATED_RISK),
    }


def _simulated(rules: Rules, rounds: int, progress: Console) -> Figures:
    played = islice(gains(rules, Chance(Random())), rounds)
    gain = sum(track(played, "Simulating", total=rounds, console=progress))
    return {
        "rounds": rounds,
        "house_edge_percent": round(-100 * gain / rounds, 4),
        "margin_percent": round(196 * sqrt(spread(rules).variance / rounds), 4),  # 95% of runs fall within it
    }
