"""Best play on dice, found by trying every move and every roll in the real engine. It shares no code with the solver.

Its one shortcut: dice have no memory, so a hand that can no longer split is valued apart from the others.
"""

from dataclasses import replace
from itertools import product

from companion.blackjack.hands import Hand, total
from companion.blackjack.payouts import settle
from companion.blackjack.round import Move, Phase, Round

BET = 20  # every payout in the tests comes out whole
DRAWS = {Move.HIT: 1, Move.DOUBLE: 1, Move.SPLIT: 2}


def dealt(rules, cards, up, hidden=2):
    round_ = Round(rules, [Hand("Mira", BET)])
    round_.deal(iter([*cards, up, hidden] if rules.preset == "classic" else [up, *cards]).__next__)
    if round_.phase is Phase.INSURANCE:
        round_.play("Mira", Move.DECLINE, None)
    return round_


def after(round_, move, cards=()):
    copy = replace(round_, hands=[replace(hand, cards=[*hand.cards]) for hand in round_.hands])
    copy.play("Mira", move, iter(cards).__next__)
    return copy


def shape(cards):
    return sum(cards), min(cards.count(1), 2), len(cards)


class Tree:
    def __init__(self, rules, up):
        self.rules, self.up, self.known = rules, up, {}
        self.die = {card: 0.1 if rules.cards == "d10" else (4 if card == 10 else 1) / 13 for card in range(1, 11)}
        self.peeked = {card: p for card, p in self.die.items() if not dealt(rules, (2, 3), up, card).hand}
        self.plays_on = 1 - sum(self.peeked.values())
        self.dealers = self._dealers()

    def worth(self, cards):
        """Of a deal, before any peek."""
        round_ = dealt(self.rules, cards, self.up)
        hand = round_.hands[0]
        played = max(self.values(round_).values()) if round_.hand else self._finished(hand)
        ended = sum(p * settle(hand, [self.up, card], self.rules).net / BET for card, p in self.peeked.items())
        return self.plays_on * played + ended

    def values(self, round_):
        """For each legal move, what the hand on turn and those after it are worth."""
        return {move: self._value(round_, move) for move in round_.moves("Mira")}

    def _value(self, round_, move):
        if move in (Move.HIT, Move.DOUBLE) and len(round_.hands) > 1:
            alone = replace(round_, hands=[round_.hand], turn=0)
            ended = after(round_, Move.STAY if move is Move.HIT else move, [2])
            own = self._remembered((move, self._key(alone)), lambda: self._value(alone, move))
            return own + self._rest(ended, round_.turn + 1)
        value = 0
        for cards in product(self.die, repeat=DRAWS.get(move, 0)):
            chance = 1
            for card in cards:
                chance *= self.die[card]
            value += chance * self._rest(after(round_, move, cards), round_.turn)
        return value

    def _rest(self, round_, first):
        done = sum(map(self._finished, round_.hands[first : round_.turn]))
        if not round_.hand:
            return done
        return done + self._remembered(self._key(round_), lambda: max(self.values(round_).values()))

    def _key(self, round_):
        hands = tuple((shape(each.cards), each.cards[0] * each.from_split) for each in round_.hands[round_.turn :])
        opening = tuple(sorted(round_.hand.cards)) if len(round_.hand.cards) == 2 else None
        return hands, opening, len(round_.hands), any(each.doubled for each in round_.hands)

    def _finished(self, hand):
        key = ("over", total(hand.cards, self.rules), len(hand.cards), hand.stake, hand.from_split, hand.surrendered)
        return self._remembered(
            key, lambda: sum(p * settle(hand, cards, self.rules).net for cards, p in self.dealers) / BET
        )

    def _remembered(self, key, work):
        if key not in self.known:
            self.known[key] = work()
        return self.known[key]

    def _dealers(self):
        finished, drawing = {}, [([self.up], 1 / self.plays_on)]
        while drawing:
            longer = {}
            for (cards, chance), (card, p) in product(drawing, self.die.items()):
                if len(cards) == 1 and card in self.peeked:
                    continue
                round_ = Round(self.rules, [Hand("Mira", BET, [10, 9])], Phase.DEALER, [*cards])
                round_.dealer_step(iter([card]).__next__)
                drawn = round_.dealer
                if round_.phase is Phase.PAY:
                    entry = finished.setdefault((total(drawn, self.rules), len(drawn) == 2), [drawn, 0])
                else:
                    entry = longer.setdefault(shape(drawn), [drawn, 0])
                entry[1] += chance * p
            drawing = list(longer.values())
        return list(finished.values())
