"""The odds of each table, in the shape that `companion odds --json` prints."""

from collections.abc import Iterator
from itertools import islice
from math import sqrt
from random import Random
from typing import Any, NamedTuple

from companion.blackjack.chance import Chance
from companion.blackjack.rules import Rules
from companion.casino.model.books import bank
from companion.config.casino import TableSettings
from companion.config.settings import Config
from companion.odds.fixes import fixes
from companion.odds.risk import Walk
from companion.odds.solver import house_edge_percent
from companion.odds.spread import spread
from companion.odds.strategy import chart, gains
from companion.reports.preview import previewing
from companion.roleplay import quick

ROUNDS = 1000
TOLERATED_RISK = 0.01
Figures = dict[str, Any]


class Subject(NamedTuple):
    name: str
    settings: TableSettings
    bank: int | None  # None where no house banks the table


def subjects(config: Config) -> list[Subject]:
    with previewing(config) as (step, _):
        tables = [step.state.tables[name] for name in step.state.table_names()]
        found = []
        for table in tables:
            account = table.banker_account
            banked = table.latest.dealer != "rotating" and account.kind != "practice"
            # A table that is about to stop rotating still names a player as its banker.
            worth = step.books.worth(account if account.kind == "house" else bank())
            if not table.terms.retired:
                found.append(Subject(table.name, table.latest, worth if banked else None))
        return found


def figures_of(table: Subject, quick_dc: int) -> Figures:
    settings, rules = table.settings, table.settings.rules
    players = settings.seats - (settings.dealer == "rotating")
    limits = dict.fromkeys([(1, settings.min_bet), (1, settings.max_bet), (players, settings.max_bet)])
    figures: Figures = {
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
    if "quick" in settings.roleplay:
        edges = {f"{modifier:+}": round(quick.house_edge_percent(modifier, quick_dc), 4) for modifier in range(-2, 9)}
        figures["quick_house_edge_percent"] = edges
    return figures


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


def simulated_gains(rules: Rules, rounds: int) -> Iterator[float]:
    return islice(gains(rules, Chance(Random())), rounds)


def simulation(rules: Rules, rounds: int, gain: float) -> Figures:
    return {
        "rounds": rounds,
        "house_edge_percent": round(-100 * gain / rounds, 4),
        "margin_percent": round(196 * sqrt(spread(rules).variance / rounds), 4),  # 95% of runs fall within it
    }
