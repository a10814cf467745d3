"""Every hand that a player can hold off the top of a shoe, split or not, and what each card makes of it."""

from functools import lru_cache
from itertools import combinations_with_replacement

import numpy as np

from companion.blackjack.rules import Rules
from companion.odds.holdings import Holding, Holdings
from companion.odds.shoe_dealer import copies_of_all
from companion.odds.stock import ONE, VALUES, Stock, copies, draws, full, without

Position = tuple[Holding, Stock]
BUST = -1


class Positions:
    """Numbered in layers: the first holds the hands of two cards, and a hit leads from each to the next.

    The stocks still hold the dealer's face-up card, so one list serves for all ten.
    """

    def __init__(self, rules: Rules) -> None:
        self.dealt = layer = _dealt(rules)
        self._numbers = {position: number for number, position in enumerate(layer)}
        self.layers: list[slice] = []
        after: list[list[int]] = []
        while layer:
            self.layers.append(slice(len(after), len(self._numbers)))
            after += [self._after(*position) for position in layer]
            layer = list(self._numbers)[len(after) :]
        self.after = np.array(after)
        self.over = np.array([holding.over for holding, _ in self._numbers])
        # Positions share holdings and stocks, so each is listed once.
        held: dict[Holding, int] = {}
        stocks: dict[Stock, int] = {}
        self.holding_rows = np.array([held.setdefault(holding, len(held)) for holding, _ in self._numbers])
        self.stock_rows = np.array([stocks.setdefault(stock, len(stocks)) for _, stock in self._numbers])
        self.holdings, self.stocks = list(held), copies_of_all(stocks)

    def _after(self, holding: Holding, stock: Stock) -> list[int]:
        """The number of the position that each card leads to."""
        after, left = [BUST] * len(VALUES), copies(stock)
        if not holding.over:
            for card, longer in holding.after.items():
                if longer.bust:
                    break
                if left[card - 1]:
                    after[card - 1] = self._numbers.setdefault((longer, stock - ONE[card]), len(self._numbers))
        return after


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
