"""Who won a hand, why, and how much."""

from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from math import floor
from typing import NamedTuple

from companion.blackjack.cards import Card
from companion.blackjack.hands import Hand, total
from companion.blackjack.rules import Rules

INSURANCE_PAYS = 2


class Outcome(StrEnum):
    SURRENDER = "surrender"
    BUST = "bust"
    DEALER_21 = "dealer-21"
    CHARLIE = "charlie"
    TWO_CARD_21 = "two-card-21"
    TWENTY_ONE = "twenty-one"
    WIN = "win"
    TIE = "tie"
    PUSH = "push"
    LOSE = "lose"


class Result(NamedTuple):
    outcome: Outcome
    net: int
    insurance_net: int


def is_blackjack(dealer: Sequence[Card], rules: Rules) -> bool:
    return len(dealer) == 2 and total(dealer, rules).points == 21


def judge(hand: Hand, dealer: Sequence[Card], rules: Rules) -> Outcome:
    """The first case that fits."""
    mine, theirs = total(hand.cards, rules).points, total(dealer, rules).points
    level = Outcome.PUSH if rules.ties == "push" else Outcome.TIE
    if hand.surrendered:
        return Outcome.SURRENDER
    if mine > 21:
        return Outcome.BUST
    if theirs == 21 and rules.dealer_21_wins:
        return Outcome.DEALER_21
    if is_blackjack(dealer, rules):
        return level if hand.is_two_card_21(rules) else Outcome.LOSE
    if hand.is_charlie(rules):
        return Outcome.CHARLIE
    if hand.is_two_card_21(rules):
        return Outcome.TWO_CARD_21
    if mine == theirs:
        return level
    if mine == 21:
        return Outcome.TWENTY_ONE
    return Outcome.WIN if theirs > 21 or mine > theirs else Outcome.LOSE


def pays(outcome: Outcome, rules: Rules) -> Fraction:
    """The player's gain on each chip staked."""
    match outcome:
        case Outcome.CHARLIE:
            return rules.pays.charlie
        case Outcome.TWO_CARD_21:
            return rules.pays.two_card_21
        case Outcome.TWENTY_ONE:
            return rules.pays.twenty_one
        case Outcome.WIN:
            return Fraction(1)
        case Outcome.PUSH:
            return Fraction(0)
        case Outcome.SURRENDER:
            return Fraction(-1, 2)
    return Fraction(-1)


def settle(hand: Hand, dealer: Sequence[Card], rules: Rules) -> Result:
    outcome = judge(hand, dealer, rules)
    insurance = hand.insurance * (INSURANCE_PAYS if is_blackjack(dealer, rules) else -1)
    # Rounding down gives the fraction to the banker, win or lose.
    return Result(outcome, floor(hand.stake * pays(outcome, rules)), insurance)
