"""Heat is the sum of the evidence against a player, each piece fading with time."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from math import sqrt

MAX_EVIDENCE = 24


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

    def heat(self, now: float, half_life_minutes: float) -> float:
        return float(self.weight * 0.5 ** (max(0, now - self.time) / 60 / half_life_minutes))


def heat(evidence: Iterable[Evidence], now: float, half_life_minutes: float) -> float:
    return sum(each.heat(now, half_life_minutes) for each in evidence)


@dataclass(slots=True)
class Habits:
    """Running statistics on one player's bets and results."""

    base_bet: float = 0
    was_big: bool = False
    good_raises: int = 0
    spread_score: float = 0
    hands: int = 0
    net: int = 0
    staked_squared: float = 0
    rounds_present: int = 0
    last_present: float = 0

    def bet_follows_count(self, bet: int, count: float) -> bool:
        """Whether this big bet is one more of many that came only with a good count.

        Big bets at other times count against that, heavily, which is what clears honest players whose bets vary.
        """
        self.base_bet = min(bet, self.base_bet * 1.02) if self.base_bet else bet
        big, good = bet >= 2.5 * self.base_bet, count >= 1
        if big and not self.was_big:
            self.good_raises = self.good_raises + 1 if good else max(0, self.good_raises - 1)
        self.was_big = big
        if big:
            self.spread_score += 1 if good else -2 if count < 0.5 else 0
        elif count >= 3:
            self.spread_score -= 1
        self.spread_score = min(20, max(-30, self.spread_score))
        return big and good and self.spread_score >= 6 and self.good_raises >= 3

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
