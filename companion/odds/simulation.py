"""The real engine playing the solver's strategy."""

from collections.abc import Callable, Iterator
from math import lcm

from companion.blackjack.cards import Card, CardSource
from companion.blackjack.chance import Chance
from companion.blackjack.hands import Hand
from companion.blackjack.round import Phase, Round
from companion.blackjack.rules import Rules
from companion.odds.strategy import Strategy


def play_round(strategy: Strategy, draw: Callable[[], Card], seats: int = 1) -> float:
    """The players' gain, in opening bets."""
    rules = strategy.rules
    bet = lcm(2, *(ratio.denominator for _, ratio in rules.pays))  # so that no payout is rounded
    round_ = Round(rules, [Hand(str(seat), bet) for seat in range(seats)])
    round_.deal(draw)
    while hand := round_.hand:
        round_.play(hand.player, strategy.move(round_, round_.moves(hand.player)), draw)
    while round_.phase is Phase.DEALER:
        round_.dealer_step(draw)
    return sum(result.net + result.insurance_net for result in round_.results()) / bet


def gains(rules: Rules, chance: Chance, seats: int = 1) -> Iterator[float]:
    """Round after round without end. A shoe is dealt as deep as at a real table."""
    strategy, source = Strategy(rules), CardSource.for_rules(rules)
    while True:
        yield play_round(strategy, lambda: source.draw(chance), seats)
        source.end_round()
