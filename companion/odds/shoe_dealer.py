"""The dealer's chances from a shoe, fast enough to work out afresh for every hand a player can hold.

Every order of the same cards is equally likely. So the sets of cards that the dealer can end with are listed once,
each with its number of orders, and a stock only has to weigh them.
"""

from functools import lru_cache
from itertools import pairwise
from math import perm

import numpy as np
from numpy.typing import NDArray

from companion.blackjack.cards import ACE
from companion.blackjack.rules import Rules
from companion.odds.endings import ENDINGS, ending
from companion.odds.packed import CARD, packed, unpacked
from companion.odds.stock import VALUES, Stock, copies

Weights = NDArray[np.float64]
# Stocks repeat themselves within these spans of values, so each span's weights are kept.
_SPANS = ((0, 2), (2, 4), (4, 10))
_DRAWS = -1  # in place of an ending
_LOW = 2  # the highest value that counts as low; this leaves about as many kinds of each part
_IS_LOW = np.array(VALUES) <= _LOW


@lru_cache(maxsize=20)
def _finished_hands(rules: Rules, up: int) -> tuple[NDArray[np.intp], NDArray[np.intp], Weights]:
    """For each set of cards drawn, sorted by ending: that ending, its copies of each value, its number of orders."""
    end_of = _ends(rules)
    drawn, orders, cards, finished = np.zeros(1, np.int64), np.ones(1), 1, []
    while len(drawn):
        taken = unpacked(drawn)
        ends = end_of[up + taken @ VALUES, np.minimum(taken[:, 0] + (up == ACE), 2), min(cards, 3)]
        drawing = ends == _DRAWS
        finished.append((ends[~drawing], taken[~drawing], orders[~drawing]))
        drawn, places = np.unique((drawn[drawing, None] + CARD).ravel(), return_inverse=True)
        orders, cards = np.bincount(places, orders[drawing].repeat(len(VALUES))).astype(float), cards + 1
    ends, taken, orders = map(np.concatenate, zip(*finished, strict=True))
    by_ending = np.argsort(ends, kind="stable")
    return ends[by_ending], np.ascontiguousarray(taken[by_ending].T), orders[by_ending]


@lru_cache(maxsize=2)
def _ends(rules: Rules) -> NDArray[np.intp]:
    """Tabulates `ending` by pips, aces and cards."""
    ends = np.full((31, 3, 4), _DRAWS)
    for hand in np.ndindex(ends.shape):
        if (end := ending(hand[0], hand[1], hand[2], rules)) is not None:
            ends[hand] = end
    return ends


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
        """The same for many stocks near to one another, each a row of copies.

        A set's weight is a factor for the stock's low cards and size, times a factor for its high cards. So among
        stocks with as many high cards, a product of matrices weighs the sets for every pairing of the two.
        """
        gone, sizes = left.max(axis=0).astype(np.int64) - left, left.sum(axis=1)
        groups = gone[:, _LOW:].sum(axis=1)
        low_stocks, low_rows = _kinds(packed(gone * _IS_LOW), groups)
        high_stocks, high_rows = _kinds(packed(gone * ~_IS_LOW), groups)
        low_ways, low_parts = self._ways_of_all(left[low_stocks], _IS_LOW)
        high_ways, high_parts = self._ways_of_all(left[high_stocks], ~_IS_LOW)
        chances = np.zeros((len(left), len(ENDINGS)))
        for group in range(groups.max() + 1):
            lows, highs = (slice(*groups[each].searchsorted([group, group + 1])) for each in (low_stocks, high_stocks))
            low, high = low_ways[lows].take(low_parts, axis=1), high_ways[highs].take(high_parts, axis=1)
            for row, size in zip(low, sizes[low_stocks[lows]].tolist(), strict=True):
                row *= self._per_way(size)
            paired = np.zeros((len(ENDINGS), len(low), len(high)))
            for end, (start, stop) in zip(self._possible, pairwise([*self._starts, None]), strict=True):
                paired[end] = low[:, start:stop] @ high[:, start:stop].T
            members = groups == group
            chances[members] = paired[:, low_rows[members] - lows.start, high_rows[members] - highs.start].T
        return chances

    def _ways_of_all(self, left: NDArray[np.uint8], counted: NDArray[np.bool_]) -> tuple[Weights, NDArray[np.intp]]:
        """The ways to draw each distinct part of a set from each stock, and which part each set has.

        A part is a set's cards of the values counted.
        """
        distinct, places = np.unique(packed(self._taken.T * counted), return_inverse=True)
        taken = unpacked(distinct)
        ways = np.ones((len(left), len(taken)))
        for value in np.flatnonzero(counted):
            fewest, most = int(left[:, value].min()), int(left[:, value].max())
            counts = range(taken[:, value].max() + 1)
            table = np.array([[float(perm(each, n)) for n in counts] for each in range(fewest, most + 1)])
            ways *= table.take(taken[:, value], axis=1)[left[:, value] - fewest]
        return ways, places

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


def _kinds(parts: NDArray[np.int64], groups: NDArray[np.int64]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Picks one stock for each distinct part in each group, in order of group, and says which stands for each stock."""
    _, picked, rows = np.unique(groups * (parts.max() + 1) + parts, return_index=True, return_inverse=True)
    return picked, rows


def _arrangements(available: int, taken: NDArray[np.intp]) -> Weights:
    table = np.array([float(perm(available, n)) for n in range(int(taken.max()) + 1)])
    return table[taken]
