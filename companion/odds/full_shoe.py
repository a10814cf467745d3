"""The prospects of every hand off the top of a shoe, worked out together in arrays.

The sums are those of `Prospects`, which does them hand by hand from any stock, and so takes seconds over a whole shoe.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from companion.blackjack.rules import Rules
from companion.odds.endings import BLACKJACK
from companion.odds.holdings import Holding
from companion.odds.positions import BUST, Position, Positions, positions
from companion.odds.prospects import Prospects
from companion.odds.shoe_dealer import ShoeDealer, Weights
from companion.odds.stock import VALUES, Stock, without


class FullShoe(Prospects):
    """Answers only for hands of two cards, with no other cards seen."""

    def __init__(self, rules: Rules, up: int) -> None:
        super().__init__(rules, up)
        every = positions(rules)
        held = {holding: self.holdings.like(holding) for holding in every.holdings}
        left = _left(every, up)[every.stock_rows]
        size = left.sum(axis=1, keepdims=True)
        chances, bust = left / size, np.full(left.shape, -1.0)
        pays = np.array([holding.pays for holding in held.values()])
        if peeked := self.dealer.peeks_for:
            pays[:, BLACKJACK] = 0
            bust += (left[:, [peeked - 1]] - np.equal(VALUES, peeked)) / (size - 1)

        def after_a_card(values: Weights, layer: slice) -> Weights:
            after = every.after[layer]
            mean: Weights = np.einsum("ij,ij->i", chances[layer], np.where(after == BUST, bust[layer], values[after]))
            return mean

        endings = _endings(_dealer_rules(rules), up, every)
        stay = np.einsum("ij,ij->i", pays[every.holding_rows], endings[every.stock_rows])
        best = stay.copy()
        for layer in reversed(every.layers):
            best[layer] = np.where(every.over[layer], stay[layer], np.maximum(stay[layer], after_a_card(best, layer)))

        first, dealt = every.layers[0], [(held[holding], without(stock, [up])) for holding, stock in every.dealt]
        self._stays = _by_position(dealt, stay[first])
        self._hits = _by_position(dealt, after_a_card(best, first))
        self._doubles = _by_position(dealt, 2 * after_a_card(stay, first))

    def _stay(self, holding: Holding, stock: Stock) -> float:
        return self._stays[holding, stock]

    def _hit(self, holding: Holding, stock: Stock) -> float:
        return self._hits[holding, stock]

    def _double(self, holding: Holding, stock: Stock) -> float:
        return self._doubles[holding, stock]


def _by_position(dealt: list[Position], values: Weights) -> dict[Position, float]:
    return dict(zip(dealt, values.tolist(), strict=True))


def _left(every: Positions, up: int) -> NDArray[np.uint8]:
    """Each stock, less the face-up card."""
    left = every.stocks.copy()
    left[:, up - 1] -= left[:, up - 1] > 0  # where the player holds every copy, no draw leads here
    return left


def _dealer_rules(rules: Rules) -> Rules:
    """All that the dealer's play depends on, so that rules which differ in other ways share the work."""
    return Rules.of(aces=rules.aces, dealer_stands_on=rules.dealer_stands_on, dealer_hits_soft=rules.dealer_hits_soft)


@lru_cache(maxsize=3 * len(VALUES))
def _endings(rules: Rules, up: int, every: Positions) -> Weights:
    return ShoeDealer(rules, up).chances_of_all(_left(every, up))
