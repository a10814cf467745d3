"""What each move is worth against one face-up card, with best play afterwards.

The hidden card is treated as drawn after the player's, which changes no chances. Where the dealer peeks, the private
methods count a blackjack as nothing, and the public ones divide by the chance that there is none.
"""

from collections.abc import Sequence
from operator import mul

from companion.blackjack.cards import ACE
from companion.blackjack.payouts import INSURANCE_PAYS, Outcome, pays
from companion.blackjack.round import Move
from companion.blackjack.rules import Rules
from companion.odds.dealer import Dealer
from companion.odds.holdings import Holding, holdings
from companion.odds.situation import Situation
from companion.odds.splits import Queued, SplitHand, Splits
from companion.odds.stock import Stock, chance_of, draws, full, without


class Prospects:
    """Remembers all that it works out, so related questions are cheap."""

    def __init__(self, rules: Rules, up: int) -> None:
        self.rules, self.dealer, self.holdings = rules, Dealer(rules, up), holdings(rules)
        self._hidden = int(rules.deals_hidden_card)  # already dealt, so the player cannot draw it
        self._bests: dict[tuple[Holding, Stock], float] = {}
        self._splits: dict[tuple[int, Stock], Splits] = {}

    def values(self, situation: Situation) -> dict[Move, float]:
        stock = without(full(self.rules), (situation.up, *situation.cards, *situation.seen))
        if Move.DECLINE in situation.moves or Move.INSURE in situation.moves:
            insured = (chance_of(10, stock, self.rules) * (INSURANCE_PAYS + 1) - 1) / 2
            return {move: insured if move is Move.INSURE else 0.0 for move in situation.moves}
        if not self.dealer.plays_on(stock):
            stock = 0  # the cards seen leave only a blackjack, and there was none: the shoe has been refilled
        holding = self.holdings.of(situation.cards, situation.from_split)
        return {
            move: self._shared(move, situation, stock)
            if move is Move.SPLIT or (move is Move.DOUBLE and situation.waiting)
            else self.value(move, holding, stock)
            for move in situation.moves
        }

    def value(self, move: Move, holding: Holding, stock: Stock) -> float:
        """For any move that concerns this hand alone."""
        if move is Move.SURRENDER:
            return float(pays(Outcome.SURRENDER, self.rules))
        work = {Move.STAY: self._stay, Move.HIT: self._hit, Move.DOUBLE: self._double}[move]
        return work(holding, stock) / self.dealer.plays_on(stock)

    def _stay(self, holding: Holding, stock: Stock) -> float:
        if holding.bust:
            return -self.dealer.plays_on(stock)
        gain: float = sum(map(mul, holding.pays, self.dealer.endings(stock)))
        return gain

    def _hit(self, holding: Holding, stock: Stock) -> float:
        gain, after = 0.0, holding.after
        for card, chance, rest in draws(stock, self.rules, self._hidden):
            gain += chance * self._best(after[card], rest)
        return gain

    def _double(self, holding: Holding, stock: Stock) -> float:
        coming = draws(stock, self.rules, self._hidden)
        return 2 * sum(chance * self._stay(holding.after[card], rest) for card, chance, rest in coming)

    def _best(self, holding: Holding, stock: Stock) -> float:
        if holding.bust:
            return -self.dealer.plays_on(stock)
        best = self._bests.get((holding, stock))
        if best is None:
            best = self._stay(holding, stock)
            if not holding.over:
                best = max(best, self._hit(holding, stock))
            self._bests[holding, stock] = best
        return best

    def _shared(self, move: Move, situation: Situation, stock: Stock) -> float:
        """A split or a double, less what it takes from the player's hands that wait."""
        pair, hands, may_double = situation.cards[0], situation.hands, not situation.doubled_already
        waiting = tuple(self._split_hand(cards, pair, stock)[1] for cards in situation.waiting)
        splits = self._splits_of(pair, stock)
        otherwise = splits.extra(waiting, hands, may_double)
        if move is Move.SPLIT:
            return splits.split(waiting, hands, may_double) - otherwise
        doubled = self.value(move, self.holdings.of(situation.cards, True), stock)
        return doubled + splits.extra(waiting, hands, False) - otherwise

    def _splits_of(self, pair: int, stock: Stock) -> Splits:
        """Exact for dice. In a shoe, each new hand is valued as if the others drew no cards."""
        if (pair, stock) not in self._splits:
            hands = []
            for card, chance, rest in draws(stock, self.rules, self._hidden):
                if likelihood := self.dealer.plays_on(rest) / self.dealer.plays_on(stock):
                    hands.append(SplitHand(chance * likelihood, *self._split_hand((pair, card), pair, rest)))
            pair_plain = next((hand.plain for hand in hands if hand.queued.pair), None)
            if pair_plain is None:  # none is left to draw, but one may be waiting; aces never split again
                pair_plain = 0.0 if pair == ACE else self._split_hand((pair, pair), pair, stock)[0]
            self._splits[pair, stock] = Splits(hands, pair_plain, self.rules.split_hands)
        return self._splits[pair, stock]

    def _split_hand(self, cards: Sequence[int], pair: int, stock: Stock) -> tuple[float, Queued]:
        rules, holding = self.rules, self.holdings.of(cards, True)
        if pair == ACE or holding.over:
            return self.value(Move.STAY, holding, stock), Queued(0.0, False)
        plain = self._best(holding, stock) / self.dealer.plays_on(stock)
        gain = 0.0
        if rules.double and rules.double_after_split != "none":
            gain = max(0.0, self.value(Move.DOUBLE, holding, stock) - plain)
        if rules.double_after_split == "any":
            plain, gain = plain + gain, 0.0
        return plain, Queued(gain, tuple(cards) == (pair, pair))
