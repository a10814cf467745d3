"""Every hand that a player can hold off the top of a shoe, split or not, and what each card makes of it."""

from functools import lru_cache
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from companion.blackjack.rules import Rules
from companion.odds.holdings import Holding, Holdings
from companion.odds.packed import CARD, packed, unpacked
from companion.odds.stock import VALUES, Stock, copies, draws, full, without

Position = tuple[Holding, Stock]
BUST = -1


class Positions:
    """Numbered in layers: the first holds the hands of two cards, and a hit leads from each to the next.

    The stocks still hold the dealer's face-up card, so one list serves for all ten.
    """

    def __init__(self, rules: Rules) -> None:
        self.dealt, shoe = _dealt(rules), np.array(list(copies(full(rules))))
        self.holdings, longer = _reachable([holding for holding, _ in self.dealt])
        held = np.array([self.holdings.index(holding) for holding, _ in self.dealt])
        taken = packed(shoe - np.array([list(copies(stock)) for _, stock in self.dealt]))
        self.layers: list[slice] = []
        found, start = [], 0
        while len(held):
            stop = start + len(held)
            rows, cards = np.nonzero((longer[held] != BUST) & (unpacked(taken) < shoe))
            keys = (taken[rows] + CARD[cards]) * len(self.holdings) + longer[held[rows], cards]
            distinct, places = np.unique(keys, return_inverse=True)
            after = np.full((len(held), len(VALUES)), BUST)
            after[rows, cards] = stop + places
            self.layers.append(slice(start, stop))
            found.append((held, taken, after))
            start, (taken, held) = stop, np.divmod(distinct, len(self.holdings))
        # Positions share holdings and stocks, so each is listed once.
        self.holding_rows, taken, self.after = map(np.concatenate, zip(*found, strict=True))
        distinct, self.stock_rows = np.unique(taken, return_inverse=True)
        self.stocks: NDArray[np.uint8] = (shoe - unpacked(distinct)).astype(np.uint8)
        self.over = np.array([holding.over for holding in self.holdings])[self.holding_rows]


def _reachable(dealt: list[Holding]) -> tuple[list[Holding], NDArray[np.int64]]:
    """Lists the holdings that hits can lead to, and for each the place in that list to which each card leads."""
    every = list(dict.fromkeys(dealt))
    longer = np.full((0, len(VALUES)), BUST)
    while fresh := every[len(longer) :]:
        places = {holding: place for place, holding in enumerate(every)}
        rows = [
            [
                BUST if each.over or after.bust else places.setdefault(after, len(places))
                for after in each.after.values()
            ]
            for each in fresh
        ]
        every, longer = list(places), np.concatenate([longer, rows])
    return every, longer


def _dealt(rules: Rules) -> list[Position]:
    known, shoe = Holdings(rules), full(rules)
    dealt = [(known.of(cards), without(shoe, cards)) for cards in combinations_with_replacement(VALUES, 2)]
    for pair in VALUES:
        second_cards = draws(without(shoe, (pair, pair)), rules)
        dealt += [(known.of((pair, card), True), rest) for card, _, rest in second_cards]
    return dealt


def positions(rules: Rules) -> Positions:
    """Shared by all rules that allow the same hands, so its holdings cannot say what they pay."""
    return _positions(Rules.of(cards="shoe", decks=rules.decks, aces=rules.aces, charlie_cards=rules.charlie_cards))


_positions = lru_cache(maxsize=3)(Positions)
