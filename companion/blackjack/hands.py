"""A hand and what it adds up to."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from companion.blackjack.cards import Card, value
from companion.blackjack.rules import Rules


class Total(NamedTuple):
    points: int
    soft: bool


def total_of(pips: int, aces: int, rules: Rules) -> Total:
    """`pips` counts each ace as 1."""
    # Two aces at 11 always bust, so where they drop together only a lone ace is ever high.
    may_be_high = aces == 1 if rules.aces == "all-drop" else aces > 0
    return Total(pips + 10, True) if may_be_high and pips <= 11 else Total(pips, False)


def total(cards: Sequence[Card], rules: Rules) -> Total:
    values = [value(card) for card in cards]
    return total_of(sum(values), values.count(1), rules)


def aces_dropped_together(cards: Sequence[Card], rules: Rules) -> bool:
    """Whether ordinary blackjack would count this hand ten higher."""
    values = [value(card) for card in cards]
    return rules.aces == "all-drop" and values.count(1) > 1 and sum(values) <= 11


def dealer_draws(hand: Total, rules: Rules) -> bool:
    if hand.points == rules.dealer_stands_on:
        return hand.soft and rules.dealer_hits_soft and hand.points < 21
    return hand.points < rules.dealer_stands_on


@dataclass(slots=True)
class Hand:
    player: str
    stake: int
    cards: list[Card] = field(default_factory=list)
    insurance: int = 0
    doubled: bool = False
    from_split: bool = False
    surrendered: bool = False
    stayed: bool = False

    def is_two_card_21(self, rules: Rules) -> bool:
        counts = rules.two_card_21_after_split or not self.from_split
        return counts and len(self.cards) == 2 and total(self.cards, rules).points == 21

    def is_charlie(self, rules: Rules) -> bool:
        return 0 < rules.charlie_cards <= len(self.cards)

    def is_over(self, rules: Rules) -> bool:
        ended = self.stayed or self.doubled or self.surrendered
        return ended or self.is_charlie(rules) or total(self.cards, rules).points >= 21
