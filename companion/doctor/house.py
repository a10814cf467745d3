"""Checks of whether the house can make money."""

from collections.abc import Iterator

from companion.config import Config
from companion.doctor.findings import Finding, ok, warn
from companion.odds.solver import house_edge_percent


def edges(config: Config) -> Iterator[Finding]:
    for rules, names in config.house_tables().items():
        tables, edge = ", ".join(names), house_edge_percent(rules)
        if edge < 0:
            yield warn(
                f"The house loses money at {tables}: careful players have an edge of {-edge:.2f}%.",
                "`companion odds` lists the one-line rule changes that would turn it.",
            )
        else:
            yield ok(f"The house edge at {tables} is {edge:.2f}%.")
