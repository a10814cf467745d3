"""How widely a round's result varies under best play, which is what breaks a bank.

Close, not exact: a shoe is taken as d13 rolls, and a split as two hands that do not split again.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from companion.blackjack.cards import ACE
from companion.blackjack.round import Move
from companion.blackjack.rules import Rules
from companion.odds.endings import BLACKJACK, ENDINGS
from companion.odds.holdings import Holding
from companion.odds.openings import openings_against
from companion.odds.prospects import Prospects
from companion.odds.solver import best_of
from companion.odds.stock import VALUES, draws

Moments = NDArray[np.float64]  # the mean gain and its mean square, against each of ENDINGS
_DOUBLED: Moments = np.array([[2.0], [4.0]])


class Spread(NamedTuple):
    """For opening bets of one chip."""

    variance: float
    covariance: float  # between two seats, which win and lose together because they share a dealer

    def of_round(self, bets: list[int]) -> float:
        """The variance of the banker's result."""
        squares = sum(bet * bet for bet in bets)
        return self.variance * squares + self.covariance * (sum(bets) ** 2 - squares)


@lru_cache(maxsize=64)
def spread(rules: Rules) -> Spread:
    if rules.decks:
        return spread(rules.but(cards="d13"))
    mean = square = product = 0.0
    for up in VALUES:
        prospects = Prospects(rules, up)
        dealt = list(openings_against(prospects))
        up_chance = sum(each.chance for each in dealt)
        hands, moments = _Hands(prospects), np.zeros((2, len(ENDINGS)))
        for opening in dealt:
            moments += opening.chance / up_chance * hands.opened(opening.cards, best_of(opening.values))
        endings = np.array(prospects.dealer.endings(0))
        endings[BLACKJACK] += 1 - prospects.dealer.plays_on(0)
        mean += up_chance * float(endings @ moments[0])
        square += up_chance * float(endings @ moments[1])
        product += up_chance * float(endings @ moments[0] ** 2)
    return Spread(square - mean**2, product - mean**2)


class _Hands:
    def __init__(self, prospects: Prospects) -> None:
        self._prospects, self._rules = prospects, prospects.rules
        self._rolls = np.array([chance for _, chance, _ in draws(0, self._rules)])
        self._best, self._played = cache(self._best_played), cache(self._play)

    def opened(self, cards: tuple[int, int], move: Move) -> Moments:
        holding = self._prospects.holdings.of(cards)
        moments = self._split(cards[0]) if move is Move.SPLIT else self._played(holding, move).copy()
        if self._prospects.dealer.peeks_for:
            moments[:, BLACKJACK] = self._played(holding, Move.STAY)[:, BLACKJACK]
        return moments

    def _split(self, pair: int) -> Moments:
        doubles = self._rules.double and self._rules.double_after_split != "none"
        hands = [self._prospects.holdings.of((pair, card), True) for card in VALUES]
        one = self._after_a_roll(
            [self._played(each, Move.STAY) if pair == ACE else self._best(each, doubles) for each in hands]
        )
        return np.array([2 * one[0], 2 * one[1] + 2 * one[0] ** 2])

    def _best_played(self, holding: Holding, doubles: bool) -> Moments:
        if holding.over:
            return self._played(holding, Move.STAY)
        moves = [Move.STAY, Move.HIT, *([Move.DOUBLE] if doubles else [])]
        return self._played(holding, best_of({move: self._prospects.value(move, holding, 0) for move in moves}))

    def _play(self, holding: Holding, move: Move) -> Moments:
        if move is Move.STAY:
            return _moments(holding.pays)
        if move is Move.SURRENDER:
            return _moments([self._prospects.value(move, holding, 0)] * len(ENDINGS))
        if move is Move.HIT:
            return self._after_a_roll([self._best(after, False) for after in holding.after.values()])
        undoubled = self._after_a_roll([self._played(after, Move.STAY) for after in holding.after.values()])
        return undoubled * _DOUBLED

    def _after_a_roll(self, by_card: list[Moments]) -> Moments:
        mean: Moments = self._rolls @ np.reshape(by_card, (len(VALUES), -1))
        return mean.reshape(2, -1)


def _moments(gains: list[float]) -> Moments:
    return np.array([gains, [gain * gain for gain in gains]])
