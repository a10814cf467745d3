"""How the dealer's hand will end, given the face-up card and the unseen cards."""

from functools import cached_property
from operator import mul
from typing import TYPE_CHECKING

from companion.blackjack.cards import ACE
from companion.blackjack.rules import Rules
from companion.odds.endings import BLACKJACK, ENDINGS, ending
from companion.odds.stock import VALUES, Stock, chance_of, copies, draws

if TYPE_CHECKING:
    from companion.odds.shoe_dealer import ShoeDealer


class Dealer:
    def __init__(self, rules: Rules, up: int) -> None:
        self.rules, self.up = rules, up
        self.peeks_for = {ACE: 10, 10: ACE}.get(up) if rules.dealer_peeks else None
        self._endings: dict[Stock, list[float]] = {}
        self._walked: dict[tuple[int, int, int, Stock], list[float]] = {}

    def plays_on(self, stock: Stock) -> float:
        """The chance that no peek ends the round."""
        return 1 - chance_of(self.peeks_for, stock, self.rules) if self.peeks_for else 1.0

    def endings(self, stock: Stock) -> list[float]:
        """The chance of each of ENDINGS, leaving out a blackjack that a peek finds. They add up to `plays_on`."""
        chances = self._endings.get(stock)
        if chances is None:
            if sum(map(mul, copies(stock), VALUES)) >= 21:
                chances = self._shoe.chances(stock)
            else:
                chances = list(self._walk(self.up, int(self.up == ACE), 1, stock))
            if self.peeks_for:
                chances[BLACKJACK] = 0.0
            self._endings[stock] = chances
        return chances

    @cached_property
    def _shoe(self) -> "ShoeDealer":
        from companion.odds.shoe_dealer import ShoeDealer  # dice are solved sooner than numpy loads

        return ShoeDealer(self.rules, self.up)

    def _walk(self, pips: int, aces: int, cards: int, stock: Stock) -> list[float]:
        """Card by card: for dice, and for a shoe that may run dry."""
        key = (pips, min(aces, 2), min(cards, 3), stock)
        if key not in self._walked:
            chances = [0.0] * len(ENDINGS)
            end = ending(pips, aces, cards, self.rules)
            if end is not None:
                chances[end] = 1.0
            else:
                for card, chance, rest in draws(stock, self.rules):
                    after = self._walk(pips + card, aces + (card == ACE), cards + 1, rest)
                    chances = [so_far + chance * each for so_far, each in zip(chances, after, strict=True)]
            self._walked[key] = chances
        return self._walked[key]
