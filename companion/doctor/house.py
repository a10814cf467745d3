"""Checks of whether the house can make money."""

from collections.abc import Iterator

from companion.casino.bank.limits import player_limits
from companion.config.settings import Config
from companion.doctor.findings import Finding, ok, warn
from companion.odds.solver import house_edge_percent


def edges(config: Config) -> Iterator[Finding]:
    for rules, names in config.house_tables().items():
        tables, edge = ", ".join(names), house_edge_percent(rules)
        if edge < 0 and config.accept_player_edge:
            yield ok(f"Careful players have an edge of {-edge:.2f}% at {tables}, as you chose.")
        elif edge < 0:
            yield warn(
                f"The house loses money at {tables}: careful players have an edge of {-edge:.2f}%.",
                "`companion odds` lists the one-line rule changes that would turn it. "
                "To keep these rules, set accept_player_edge: true.",
            )
        else:
            yield ok(f"The house edge at {tables} is {edge:.2f}%.")


def daily_limits(config: Config) -> Iterator[Finding]:
    for name, table in config.tables.items():
        if table.dealer == "rotating":
            if table.has_own_limits:
                yield warn(f"The daily limits of {name} do nothing while players bank it.", "Remove them.")
            continue
        win, loss = player_limits(config.house, table)
        reach = (("win", win, table.rules.cover(table.max_bet)), ("loss", loss, table.max_bet))
        for kind, limit, most in reach:
            if limit is not None and most >= limit:
                yield warn(
                    f"One bet at {name} can reach a player's daily {kind} limit of {limit:,}.",
                    f"Set tables.{name}.player_daily_{kind}_limit above {most:,}, or lower its max_bet.",
                )
