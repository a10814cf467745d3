"""The dealer's chances from a shoe, fast enough to work out afresh for every hand a player can hold.

Every order of the same cards is equally likely. So the sets of cards that the dealer can end with are listed once,
each with its number of orders, and a stock only has to weigh them.
"""

from collections.abc import Iterable
from functools import cache, lru_cache, partial
from math import perm

import numpy as np
from numpy.typing import NDArray

from companion.blackjack.cards import ACE
from companion.blackjack.rules import Rules
from companion.odds.endings import ENDINGS, ending
from companion.odds.stock import ONE, VALUES, Stock, copies

Weights = NDArray[np.float64]
# Stocks repeat themselves within these spans of values, so each span's weights are kept.
_SPANS = ((0, 2), (2, 4), (4, 10))
_BATCH = 32  # stocks weighed at once: few enough to stay in the processor's cache


@lru_cache(maxsize=20)
def _finished_hands(rules: Rules, up: int) -> tuple[NDArray[np.intp], NDArray[np.intp], Weights]:
    """For each set of cards drawn, sorted by ending: that ending, its copies of each value, its number of orders."""
    end_of = cache(partial(ending, rules=rules))
    finished: list[tuple[int, Stock, int]] = []
    drawing = {0: (up, 1)}  # by the cards drawn, counted as in a stock: the hand's pips, and the number of orders
    cards = 1
    while drawing:
        longer: dict[Stock, tuple[int, int]] = {}
        for drawn, (pips, orders) in drawing.items():
            end = end_of(pips, min(copies(drawn)[0] + (up == ACE), 2), min(cards, 3))
            if end is not None:
                finished.append((end, drawn, orders))
                continue
            for card, one in ONE.items():
                _, so_far = longer.get(drawn + one, (0, 0))
                longer[drawn + one] = (pips + card, so_far + orders)
        drawing, cards = longer, cards + 1
    ends, sets, counts = zip(*sorted(finished), strict=True)
    return np.array(ends), copies_of_all(sets).T.astype(np.intp), np.array(counts, dtype=float)


def copies_of_all(stocks: Iterable[Stock]) -> NDArray[np.uint8]:
    """A row for each stock."""
    return np.frombuffer(bytearray().join(map(copies, stocks)), np.uint8).reshape(-1, len(VALUES))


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

    def chances_of_all(self, left: NDArray[np.uint8]) -> Weights:
        """The same for many stocks, each a row of copies."""
        sizes, size_rows = np.unique(left.sum(axis=1), return_inverse=True)
        per_way = np.array([self._per_way(size) for size in sizes.tolist()])
        spans = [self._span(start, left[:, start:stop]) for start, stop in _SPANS]
        chances = np.zeros((len(left), len(ENDINGS)))
        for first in range(0, len(left), _BATCH):
            batch = slice(first, first + _BATCH)
            weights = per_way[size_rows[batch]]
            for ways, rows in spans:
                weights *= ways[rows[batch]]
            chances[batch, self._possible] = np.add.reduceat(weights, self._starts, axis=1)
        return chances

    def _span(self, start: int, left: NDArray[np.uint8]) -> tuple[Weights, NDArray[np.intp]]:
        """The ways for each distinct row, and which of them each row has."""
        distinct, rows = np.unique(left.copy().view(f"V{left.shape[1]}").ravel(), return_inverse=True)
        return np.array([self._ways(start, each) for each in distinct.tolist()]), rows

    def _ways(self, start: int, left: bytes) -> Weights:
        if (start, left) not in self._by_span:
            if len(left) == 1:
                ways = _arrangements(left[0], self._taken[start])
            else:
                ways = self._ways(start, left[:1]) * self._ways(start + 1, left[1:])
            self._by_span[start, left] = ways
        return self._by_span[start, left]

    def _per_way(self, size: int) -> Weights:
        if size not in self._by_size:
            self._by_size[size] = self._orders / np.maximum(_arrangements(size, self._lengths), 1)
        return self._by_size[size]


def _arrangements(available: int, taken: NDArray[np.intp]) -> Weights:
    table = np.array([float(perm(available, n)) for n in range(int(taken.max()) + 1)])
    return table[taken]
