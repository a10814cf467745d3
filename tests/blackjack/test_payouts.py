"""One hand against the dealer's, at each edge between two outcomes."""

import pytest

from companion.blackjack.hands import Hand
from companion.blackjack.payouts import settle
from companion.blackjack.rules import Rules

SIMPLE, CLASSIC = Rules.of(), Rules.of("classic")


@pytest.mark.parametrize(
    ("rules", "cards", "dealer", "outcome", "net"),
    [
        (SIMPLE, [10, 10, 2], [10, 6, 6], "bust", -101),
        (SIMPLE, [10, 1], [10, 6, 5], "dealer-21", -101),
        (SIMPLE, [2, 2, 2, 2, 2, 2, 2], [10, 10], "charlie", 505),
        (SIMPLE, [10, 1], [10, 10], "two-card-21", 202),
        (SIMPLE, [10, 6, 5], [10, 10], "twenty-one", 151),
        (SIMPLE, [10, 9], [10, 9], "tie", -101),
        (SIMPLE, [10, 9], [10, 8], "win", 101),
        (SIMPLE, [10, 2], [10, 5, 7], "win", 101),
        (SIMPLE, [10, 8], [10, 9], "lose", -101),
        (CLASSIC, [10, 1], [1, 10], "push", 0),
        (CLASSIC, [10, 6, 5], [1, 10], "lose", -101),
        (CLASSIC, [10, 1], [10, 6, 5], "two-card-21", 151),
        (CLASSIC, [10, 6, 5], [10, 6, 5], "push", 0),
        (CLASSIC, [10, 10], [10, 6, 5], "lose", -101),
    ],
)
def test_a_stake_of_101_is_paid_with_the_fraction_to_the_banker(rules, cards, dealer, outcome, net):
    assert settle(Hand("Mira", 101, cards), dealer, rules) == (outcome, net, 0)


def test_surrender_loses_the_larger_half():
    assert settle(Hand("Mira", 101, [10, 6], surrendered=True), [10, 10], CLASSIC) == ("surrender", -51, 0)


@pytest.mark.parametrize(("dealer", "net"), [([1, 10], 100), ([1, 9], -50), ([1, 5, 5], -50)])
def test_insurance_pays_two_to_one_on_a_blackjack_and_is_otherwise_lost(dealer, net):
    assert settle(Hand("Mira", 100, [10, 8], insurance=50), dealer, CLASSIC).insurance_net == net
