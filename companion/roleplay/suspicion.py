"""Heat is the sum of the evidence against a player, each piece fading with time."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from math import sqrt

MAX_EVIDENCE = 24
_TELLING = 25
_SCORE_RANGE = (-20, 50)  # so that no history, good or bad, counts for ever
# By whether the last bet and this one were big, then for a true count under 1, under 2, and higher.
# Fitted to simulated bettors; `tests.bench.roleplay_costs flags` measures them.
_SPREAD_POINTS = {
    (False, False): (0, 0, -2),
    (False, True): (-4, 1, 10),
    (True, True): (-2, 0, 1),
    (True, False): (4, 0, -11),
}


class Sign(StrEnum):
    SPREAD = "spread"
    WINNING = "winning"
    SIGNALS = "signals"
    HANDLING = "handling"
    DISTRACTING = "distracting"
    LINGERING = "lingering"
    ELECTRONICS = "electronics"
    EMPLOYEE = "employee"


@dataclass(slots=True)
class Evidence:
    sign: Sign
    weight: float
    time: float
    house: str
    table: str
    round: int
    method: str | None = None  # the cheat behind it, which the casino does not know until it is proven
    proven: bool = False
    accomplice: str | None = None
    reviewed: bool = False
    questioned: bool = False
    tried_by_gm: list[str] = field(default_factory=list)  # responses that a game master has had their one try at

    def heat(self, now: float, half_life_minutes: float) -> float:
        return float(self.weight * 0.5 ** (max(0, now - self.time) / 60 / half_life_minutes))


def heat(evidence: Iterable[Evidence], now: float, half_life_minutes: float) -> float:
    return sum(each.heat(now, half_life_minutes) for each in evidence)


@dataclass(slots=True)
class Habits:
    """Running statistics on one player's bets and results."""

    base_bet: float = 0
    was_big: bool = False
    spread_score: float = 0
    hands: int = 0
    net: int = 0
    staked_squared: float = 0
    rounds_present: int = 0
    last_present: float = 0

    def bet_follows_count(self, bet: int, count: float) -> bool:
        """Whether this big bet is one more of many that came only with a good count.

        Changes of bet weigh most: an honest player's can sit high through a good count, but do not move with it.
        """
        self.base_bet = min(bet, self.base_bet * 1.02) if self.base_bet else bet
        big = bet >= 2.5 * self.base_bet
        self.spread_score += _SPREAD_POINTS[self.was_big, big][(count >= 1) + (count >= 2)]
        self.spread_score, self.was_big = min(_SCORE_RANGE[1], max(_SCORE_RANGE[0], self.spread_score)), big
        return big and count >= 1 and self.spread_score >= _TELLING

    def wins_beyond_the_odds(self, stake: int, net: int) -> bool:
        """Over about the last 200 hands, against a spread of 1.25 stakes a hand."""
        self.hands, self.net, self.staked_squared = self.hands + 1, self.net + net, self.staked_squared + stake**2
        remarkable = self.hands >= 20 and self.net > 3.5 * 1.25 * sqrt(self.staked_squared)
        if remarkable or self.hands >= 200:
            self.hands = self.net = 0
            self.staked_squared = 0
        return remarkable

    def lingers(self, now: float, rounds: int) -> bool:
        """Half an hour away ends a sitting."""
        self.rounds_present = self.rounds_present + 1 if now - self.last_present < 1800 else 1
        self.last_present = now
        return self.rounds_present % rounds == 0
