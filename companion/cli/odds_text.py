"""A table's odds, as `companion odds` prints them for people."""

from collections.abc import Callable, Iterator
from typing import Any

from rich import box
from rich.columns import Columns
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from companion.blackjack.round import Move
from companion.blackjack.rules import Rules
from companion.odds.strategy import UPS
from companion.reports.odds import Figures

Section = Iterator[RenderableType]

_MOVES = {
    Move.HIT: ("H", "black on green"),
    Move.STAY: ("S", "bright_white on red"),
    Move.DOUBLE: ("D", "black on yellow"),
    Move.SPLIT: ("P", "black on cyan"),
    Move.SURRENDER: ("R", "black on white"),
}


def print_table(console: Console, name: str, figures: Figures) -> None:
    rules = figures["rules"]
    cards = f"{rules['decks']}-deck shoe" if rules["decks"] else rules["cards"]
    console.rule(Text(f"{name}: {rules['preset']}, {cards}", "bold"), align="left")
    for section in SECTIONS:
        if parts := list(section(figures)):
            for part in parts:
                console.print(part)
            console.print()


def _quick(figures: Figures) -> Section:
    if edges := figures.get("quick_house_edge_percent"):
        yield "Quick play's house edge, by the modifier on both checks:"
        yield Text("  ").join(
            Text(f"{each}: {edge:+.0f}%", "red" if edge < 0 else "green") for each, edge in edges.items()
        )


def _edge(figures: Figures) -> Section:
    edge, banker = figures["house_edge_percent"], "the banker" if figures["bank"] is None else "the house"
    verdict = (
        f"The players have the edge: {banker} loses money." if edge < 0 else f"{banker.capitalize()} has the edge."
    )
    yield Text(f"House edge {_percent(edge, figures)}. {verdict}", "bold red" if edge < 0 else "bold green")
    if run := figures.get("simulation"):
        yield (
            f"Simulated: {run['house_edge_percent']:+.2f}% ± {run['margin_percent']:.2f} "
            f"(95% margin; rounds played: {run['rounds']:,})."
        )


def _fixes(figures: Figures) -> Section:
    if figures["fixes"]:
        yield "Any one of these, under the table's `rules:`, would turn it:"
        table = Table("Change", box=box.SIMPLE_HEAD, show_edge=False)
        table.add_column("House edge", justify="right")
        for fix in figures["fixes"]:
            table.add_row(fix["line"], _percent(fix["house_edge_percent"], figures))
        yield table
        preset = figures["rules"]["preset"]
        if figures["rules"] == Rules.of(preset).model_dump(mode="json"):  # otherwise `rules:` already has keys
            yield f"For example: rules: {{preset: {preset}, {figures['fixes'][0]['line']}}}"
    elif figures["house_edge_percent"] < 0:
        yield "No single rule change was found that would turn it."


def _outlooks(figures: Figures) -> Section:
    bank, outlooks = figures["bank"], figures["outlooks"]
    rounds = f"{outlooks[0]['rounds']:,} rounds"
    rows: list[tuple[str, str, Callable[[Any], str]]] = [
        (f"Expected result of {rounds}", "expected", "{:+,}".format),
        ("  standard deviation", "standard_deviation", "{:,}".format),
        (f"Bank lost within {rounds}", "chance_bank_lost", _chance),
        ("  bank that makes it 1%", "bank_for_1_percent", _bank),
        ("Bank lost in the long run", "chance_bank_ever_lost", _chance),
        ("  bank that makes it 1%", "bank_for_1_percent_ever", _bank),
    ]
    if bank is None:
        yield "No house bank is at stake here. For whoever banks, against best play:"
        rows = rows[:2]
    else:
        yield f"For the present bank of {bank:,}, against best play at this table alone:"
    table = Table("", box=box.SIMPLE_HEAD, show_edge=False)
    for outlook in outlooks:
        players = "1 player" if outlook["players"] == 1 else f"{outlook['players']} players"
        table.add_column(f"{players}\nat {outlook['bet']:,}", justify="right", overflow="fold")
    for label, key, show in rows:
        table.add_row(label, *(show(outlook[key]) for outlook in outlooks))
    yield table


def _strategy(figures: Figures) -> Section:
    yield "Best first move, by the dealer's face-up card:"
    blocks = []
    for kind, rows in figures["strategy"].items():
        lines = [Text(f"{kind:<4} " + "".join(f"{_face(up)} " for up in UPS), "bold")]
        for row, moves in rows.items():
            label = f"{_face(row)} {_face(row)}" if kind == "pair" else str(row)
            lines.append(Text.assemble(f"{label:>4} ", *((f"{_MOVES[move][0]} ", _MOVES[move][1]) for move in moves)))
        blocks.append(Text("\n").join(lines))
    yield Columns(blocks)
    key = [Text.assemble((f"{letter} ", style), f" {move}") for move, (letter, style) in _MOVES.items()]
    yield Text("  ").join([*key, Text("T: worth ten")])
    if cards := figures["rules"]["charlie_cards"]:
        yield f"A hand that nears {cards} cards may do better to hit on, for the Charlie."


SECTIONS: list[Callable[[Figures], Section]] = [_edge, _quick, _fixes, _outlooks, _strategy]


def _percent(edge: float, figures: Figures) -> str:
    return f"{edge:+.4f}%" if figures["exact"] else f"{edge:+.2f}%"


def _chance(chance: float) -> str:
    if chance < 0.0001:
        return "under 0.01%"
    return f"{chance:.2%}" if chance < 0.1 else f"{chance:.0%}"


def _bank(chips: int | None) -> str:
    return "none" if chips is None else f"{chips:,}"


def _face(card: int) -> str:
    return {1: "A", 10: "T"}.get(card, str(card))
