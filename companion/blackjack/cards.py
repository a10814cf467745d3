"""Cards, and the dice or shoe that they come from.

A card is an int: its rank, 1 to 13, plus 16 times its suit, 1 to 4. A rolled card has no suit.
"""

from bisect import bisect
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Self

from companion.blackjack.chance import Chance
from companion.blackjack.rules import Rules

Card = int
ACE = 1
DECK = [suit * 16 + rank for suit in range(1, 5) for rank in range(1, 14)]


def rank(card: Card) -> int:
    return card & 15


def suit(card: Card) -> int:
    return card >> 4


def value(card: Card) -> int:
    """An ace is 1 here; the hand decides when it is 11."""
    return min(card & 15, 10)


@dataclass(slots=True)
class CardSource:
    """A die or a shoe. A card is picked only when drawn or peeked at, so storage holds no future to read."""

    sides: int = 10
    decks: int = 0
    left: list[int] = field(default_factory=list)  # copies of each card of DECK still in the shoe
    stacked: list[Card] = field(default_factory=list)  # already picked, and next to come
    in_play: list[Card] = field(default_factory=list)
    shuffles: int = 0

    @classmethod
    def for_rules(cls, rules: Rules) -> Self:
        decks = rules.decks or 0
        return cls(10 if rules.cards == "d10" else 13, decks, [decks] * 52 if decks else [])

    def suits(self, rules: Rules) -> bool:
        return (self.sides == 10, self.decks) == (rules.cards == "d10", rules.decks or 0)

    @property
    def dealt(self) -> int:
        """Cards that have left the shoe since the shuffle."""
        return 52 * self.decks - sum(self.left) - len(self.stacked) if self.decks else 0

    def draw(self, chance: Chance) -> Card:
        card = self.stacked.pop(0) if self.stacked else self._pick(chance)
        self.in_play.append(card)
        return card

    def draw_in_order(self, below: Callable[[int], int]) -> Card:
        """The card at the index that `below` picks, among all that are left in ascending order."""
        if self.decks:
            self._restock()
            index = bisect(list(accumulate(self.left)), below(sum(self.left)))
            self.left[index] -= 1
            card = DECK[index]
        else:
            card = below(self.sides) + 1
        self.in_play.append(card)
        return card

    def peek(self, count: int, chance: Chance) -> list[Card]:
        while len(self.stacked) < count:
            self.stacked.append(self._pick(chance))
        return self.stacked[:count]

    def stack(self, position: int, ranks: set[int], chance: Chance) -> bool:
        """Slip a card of one of these ranks in at `position`, if the shoe still has one."""
        self.peek(position, chance)
        if self.decks:
            card = self._take(ranks, chance)
        else:
            card = chance.random.choice(sorted(each for each in ranks if each <= self.sides))
        if card:
            self.stacked.insert(position, card)
        return bool(card)

    def unstack(self) -> None:
        """Cards that were picked ahead go back, so that nobody knows what comes next."""
        for card in self.stacked if self.decks else ():
            self.left[DECK.index(card)] += 1
        self.stacked.clear()

    def end_round(self, *, shuffle: bool = False) -> bool:
        """Clear the felt, and shuffle once three quarters are dealt. Says whether it shuffled."""
        self.in_play.clear()
        spent = self.decks > 0 and (shuffle or self.dealt >= 39 * self.decks)
        if spent:
            self.shuffle()
        return spent

    def shuffle(self) -> None:
        self.stacked.clear()
        self._refill()

    def _refill(self) -> None:
        out = self.in_play + self.stacked
        self.left = [max(0, self.decks - out.count(card)) for card in DECK] if self.decks else []
        self.shuffles += 1

    def _restock(self) -> None:
        if not any(self.left):
            self._refill()
        if not any(self.left):  # a full table can have a whole single deck on the felt
            self.left = [1] * 52

    def _pick(self, chance: Chance) -> Card:
        scripted = chance.scripted_rank()
        if not self.decks:
            return min(scripted, self.sides) if scripted else chance.roll(self.sides)
        self._restock()
        return (scripted and self._take({scripted}, chance)) or self._take(None, chance)

    def _take(self, ranks: set[int] | None, chance: Chance) -> Card:
        """A random card out of the shoe, or 0 if none of those ranks is left."""
        copies = self.left
        if ranks is not None:
            copies = [n if rank(card) in ranks else 0 for card, n in zip(DECK, copies, strict=True)]
        if not any(copies):
            return 0
        [index] = chance.random.sample(range(52), 1, counts=copies)
        self.left[index] -= 1
        return DECK[index]
