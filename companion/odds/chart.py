"""The strategy chart: the best first move on each two-card hand."""

from collections import defaultdict

from companion.blackjack.hands import total
from companion.blackjack.round import Move
from companion.blackjack.rules import Rules
from companion.odds.openings import openings
from companion.odds.solver import best_of

UPS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
Chart = dict[str, dict[int, list[Move]]]  # by kind of hand, then by total or paired card; a move for each of UPS


def chart(rules: Rules) -> Chart:
    """In a shoe, hands that share a total are weighed together."""
    cells: defaultdict[tuple[str, int, int], defaultdict[Move, float]] = defaultdict(lambda: defaultdict(float))
    for opening in openings(rules):
        points, soft = total(opening.cards, rules)
        low, high = opening.cards
        kind, row = ("pair", low) if low == high else ("soft" if soft else "hard", points)
        if points < 21:
            for move, value in opening.values.items():
                cells[kind, row, opening.up][move] += opening.chance * value
    rows = {"hard": range(5, 20), "soft": range(13, 21), "pair": UPS}
    return {kind: {row: [best_of(cells[kind, row, up]) for up in UPS] for row in rows[kind]} for kind in rows}
