"""The chance that a bank is lost, taking its course as a Brownian motion with a round's mean and variance."""

from math import ceil, erfc, exp, log, pi, sqrt
from typing import NamedTuple, Self

from companion.blackjack.rules import Rules
from companion.odds.solver import house_edge_percent
from companion.odds.spread import spread


class Walk(NamedTuple):
    """The banker's result on one round, in chips."""

    mean: float
    variance: float

    @classmethod
    def of(cls, rules: Rules, bets: list[int]) -> Self:
        return cls(house_edge_percent(rules) / 100 * sum(bets), spread(rules).of_round(bets))

    def chance_of_losing(self, bank: int, rounds: int | None = None) -> float:
        """At some point within so many rounds, or ever."""
        if bank <= 0:
            return 1.0
        exponent = -2 * self.mean * bank / self.variance
        if rounds is None:
            return exp(min(0.0, exponent))
        drift, width = self.mean * rounds, sqrt(self.variance * rounds)
        ends_below = exp(_log_tail((bank + drift) / width))
        dips_and_recovers = exp(min(0.0, exponent + _log_tail((bank - drift) / width)))
        return min(1.0, ends_below + dips_and_recovers)

    def bank_for(self, chance: float, rounds: int | None = None) -> int | None:
        """The least bank that is lost with no more than this chance. None if no bank is enough."""
        if rounds is None:
            return ceil(-log(chance) * self.variance / (2 * self.mean)) if self.mean > 0 else None
        too_little, enough = 0, 1
        while self.chance_of_losing(enough, rounds) > chance:
            too_little, enough = enough, 2 * enough
        while enough - too_little > 1:
            middle = (too_little + enough) // 2
            if self.chance_of_losing(middle, rounds) > chance:
                too_little = middle
            else:
                enough = middle
        return enough


def _log_tail(z: float) -> float:
    """The log of the chance that a standard normal passes z, which is still needed where the chance underflows."""
    return log(erfc(z / sqrt(2)) / 2) if z < 30 else -z * z / 2 - log(z * sqrt(2 * pi))
