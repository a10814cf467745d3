"""The ways in which the dealer's hand can end, as far as payouts can tell them apart."""

from companion.blackjack.hands import dealer_draws, total_of
from companion.blackjack.rules import Rules

# One hand for each ending: 12 to 20, a drawn 21, a bust and a blackjack.
ENDINGS = [*([10, points - 10] for points in range(12, 21)), [10, 9, 2], [10, 10, 2], [10, 1]]
BLACKJACK = len(ENDINGS) - 1


def ending(pips: int, aces: int, cards: int, rules: Rules) -> int | None:
    """The place in ENDINGS, or None while the dealer draws."""
    hand = total_of(pips, aces, rules)
    if dealer_draws(hand, rules):
        return None
    return BLACKJACK if (hand.points, cards) == (21, 2) else min(hand.points, 22) - 12
