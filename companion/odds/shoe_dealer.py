"""The dealer's chances from a shoe, fast enough to work out afresh for every hand a player can hold.

Every order of the same cards is equally likely. So the sets of cards that the dealer can end with are listed once,
each with its number of orders, and a stock only has to weigh them.
"""

from collections import Counter
from functools import lru_cache
from math import perm

import numpy as np
from numpy.typing import NDArray

from companion.blackjack.rules import Rules
from companion.odds.endings import ENDINGS, ending
from companion.odds.stock import VALUES, Stock, copies

Weights = NDArray[np.float64]
# Stocks repeat themselves within these spans of values, so each span's weights are kept.
_SPANS = ((0, 2), (2, 4), (4, 10))


@lru_cache(maxsize=20)
def _finished_hands(rules: Rules, up: int) -> tuple[NDArray[np.intp], NDArray[np.intp], Weights]:
    """For each set of cards drawn, sorted by ending: that ending, its copies of each value, its number of orders."""
    finished: Counter[tuple[int, tuple[int, ...]]] = Counter()
    drawing: Counter[tuple[int, ...]] = Counter({(): 1})
    while drawing:
        longer: Counter[tuple[int, ...]] = Counter()
        for drawn, orders in drawing.items():
            end = ending(up + sum(drawn), (up, *drawn).count(1), 1 + len(drawn), rules)
            if end is not None:
                finished[end, drawn] = orders
                continue
            for card in VALUES:
                longer[tuple(sorted((*drawn, card)))] += orders
        drawing = longer
    hands = sorted(finished)
    return (
        np.array([end for end, _ in hands]),
        np.array([[drawn.count(card) for _, drawn in hands] for card in VALUES]),
        np.array([finished[hand] for hand in hands], dtype=float),
    )


class ShoeDealer:
    def __init__(self, rules: Rules, up: int) -> None:
        ends, self._taken, self._orders = _finished_hands(rules, up)
        self._possible, self._starts = np.unique(ends, return_index=True)
        self._lengths = self._taken.sum(axis=0)
        self._by_span: dict[tuple[int, bytes], Weights] = {}
        self._by_size: dict[int, Weights] = {}

    def chances(self, stock: Stock) -> list[float]:
        """The stock must be deep enough that the dealer cannot empty it."""
        left = copies(stock)
        weights = self._per_way(sum(left))
        for start, stop in _SPANS:
            weights = weights * self._ways(start, left[start:stop])
        chances = np.zeros(len(ENDINGS))
        chances[self._possible] = np.add.reduceat(weights, self._starts)
        listed: list[float] = chances.tolist()
        return listed

    def _ways(self, start: int, left: bytes) -> Weights:
        if (start, left) not in self._by_span:
            each = [_arrangements(n, self._taken[index]) for index, n in enumerate(left, start)]
            self._by_span[start, left] = np.prod(each, axis=0)
        return self._by_span[start, left]

    def _per_way(self, size: int) -> Weights:
        if size not in self._by_size:
            self._by_size[size] = self._orders / np.maximum(_arrangements(size, self._lengths), 1)
        return self._by_size[size]


def _arrangements(available: int, taken: NDArray[np.intp]) -> Weights:
    table = np.array([float(perm(available, n)) for n in range(int(taken.max()) + 1)])
    return table[taken]
