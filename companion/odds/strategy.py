"""Best play: the move for a situation, a chart of those moves, and rounds played by them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import lcm

from companion.blackjack.cards import Card, CardSource, value
from companion.blackjack.chance import Chance
from companion.blackjack.hands import Hand, total
from companion.blackjack.round import Move, Phase, Round
from companion.blackjack.rules import Rules
from companion.odds.openings import openings
from companion.odds.prospects import Prospects
from companion.odds.situation import Situation
from companion.odds.solver import best_of
from companion.odds.stock import VALUES

UPS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
Chart = dict[str, dict[int, list[Move]]]  # by kind of hand, then by total or paired card; a move for each of UPS


class Strategy:
    """Looks at the player's own cards and the dealer's face-up one, as the house edge assumes."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._prospects = {up: Prospects(rules, up) for up in VALUES}
        self._known: dict[object, Move] = {}

    def move(self, round_: Round, moves: Sequence[Move]) -> Move:
        hand = round_.hands[round_.turn]
        key: tuple[object, ...] = (value(round_.dealer[0]), *moves, *sorted(map(value, hand.cards)))
        if hand.from_split:
            key += (value(hand.cards[0]), "split")
            if len(hand.cards) == 2:
                situation = Situation.of(round_, moves)
                key += (situation.hands, situation.doubled_already, situation.waiting)
        move = self._known.get(key)
        if move is None:
            situation = Situation.of(round_, moves)
            situation = replace(situation, seen=situation.cards[:1] if hand.from_split else ())
            move = self._known[key] = best_of(self._prospects[situation.up].values(situation))
        return move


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


def chart(rules: Rules) -> Chart:
    """In a shoe, hands that share a total are weighed together."""
    cells: defaultdict[tuple[str, int, int], defaultdict[Move, float]] = defaultdict(lambda: defaultdict(float))
    for opening in openings(rules):
        points, soft = total(opening.cards, rules)
        low, high = opening.cards
        kind, row = ("pair", low) if low == high else ("soft" if soft else "hard", points)
        if points < 21:
            for move, worth in opening.values.items():
                cells[kind, row, opening.up][move] += opening.chance * worth
    rows = {"hard": range(5, 20), "soft": range(13, 21), "pair": UPS}
    return {kind: {row: [best_of(cells[kind, row, up]) for up in UPS] for row in rows[kind]} for kind in rows}
