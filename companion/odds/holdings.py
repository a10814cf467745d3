"""A player's hands, merged wherever the rules cannot tell them apart. The engine itself says what each pays."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from companion.blackjack.cards import ACE
from companion.blackjack.hands import Hand, total
from companion.blackjack.payouts import judge, pays
from companion.blackjack.rules import Rules
from companion.odds.endings import ENDINGS
from companion.odds.stock import VALUES


class Holding:
    def __init__(self, rules: Rules, cards: Sequence[int], from_split: bool, known: "Holdings") -> None:
        self._rules, self._known = rules, known
        self.hand = Hand("", 1, list(cards), from_split=from_split)
        self.bust = total(cards, rules).points > 21
        self.over = self.hand.is_over(rules)

    @cached_property
    def pays(self) -> list[float]:
        """The gain on each chip, against each of ENDINGS."""
        judged = self._known.judged_like(self)
        if judged is not self:
            return judged.pays
        return [float(pays(judge(self.hand, dealer, self._rules), self._rules)) for dealer in ENDINGS]

    @cached_property
    def after(self) -> dict[int, "Holding"]:
        return {card: self._known.of([*self.hand.cards, card], self.hand.from_split) for card in VALUES}


class Holdings:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._known: dict[tuple[int, int, int, bool], Holding] = {}
        self._judged: dict[tuple[int, bool, bool], Holding] = {}

    def of(self, cards: Sequence[int], from_split: bool = False) -> Holding:
        count = min(len(cards), self._rules.charlie_cards or 3)
        pips = min(sum(cards), 22)
        aces = min(cards.count(ACE), 2) if pips <= 11 else 0
        key = (pips, aces, count, from_split and count <= 2)
        if key not in self._known:
            self._known[key] = Holding(self._rules, cards, from_split, self)
        return self._known[key]

    def judged_like(self, holding: Holding) -> Holding:
        """The first holding asked about that no payout can tell from this one."""
        hand, rules = holding.hand, self._rules
        key = (min(total(hand.cards, rules).points, 22), hand.is_charlie(rules), hand.is_two_card_21(rules))
        return self._judged.setdefault(key, holding)

    def like(self, other: Holding) -> Holding:
        """The same cards, under these rules."""
        return self.of(other.hand.cards, other.hand.from_split)


@lru_cache(maxsize=8)
def holdings(rules: Rules) -> Holdings:
    return Holdings(rules)
