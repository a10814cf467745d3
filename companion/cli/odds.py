"""`companion odds`. It imports late, since loading costs more than solving a table does."""

import gc
import json
import os
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache
from typing import Any

from companion.blackjack.rules import Rules
from companion.config.settings import Config


def show_odds(config: Config, as_json: bool, simulate: int | None) -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy's other threads would only spin
    with _without_collecting():
        from companion.reports import odds

    tables, simulated = {}, cache(_simulated)
    for table in odds.subjects(config):
        with _status(f"Solving {table.name}"), _without_collecting():
            figures = tables[table.name] = odds.figures_of(table, config.roleplay.dc.quick)
        if simulate:
            figures["simulation"] = simulated(table.settings.rules, simulate)
        if not as_json:
            from companion.cli.asking import plain_console
            from companion.cli.odds_text import print_table

            print_table(plain_console(), table.name, figures)
    if as_json:
        print(json.dumps(tables))


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Keeps the garbage collector from searching what is made meanwhile, even at exit. Most of it stays in use."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _status(text: str) -> AbstractContextManager[object]:
    if not sys.stderr.isatty():
        return nullcontext()
    from rich.console import Console

    return Console(stderr=True, markup=False).status(text)


def _simulated(rules: Rules, rounds: int) -> dict[str, Any]:
    from rich.console import Console
    from rich.progress import track

    from companion.reports import odds

    played = odds.simulated_gains(rules, rounds)
    gain = sum(track(played, "Simulating", total=rounds, console=Console(stderr=True, markup=False)))
    return odds.simulation(rules, rounds, gain)
