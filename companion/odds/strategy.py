"""Best play that counts no cards, fast enough to simulate with."""

from collections.abc import Sequence
from dataclasses import replace

from companion.blackjack.cards import value
from companion.blackjack.round import Move, Round
from companion.blackjack.rules import Rules
from companion.odds.prospects import Prospects
from companion.odds.situation import Situation
from companion.odds.solver import best_of
from companion.odds.stock import VALUES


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
