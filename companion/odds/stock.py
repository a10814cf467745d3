"""The cards that nobody has seen, and the chance of each coming next.

A stock is an int with one byte for the copies of each value, aces lowest, which makes it a cheap key.
Dice are the empty stock: with nothing left to take, a card is rolled. That also stands in for the discards
that refill a shoe which runs dry.
"""

from collections.abc import Iterable

from companion.blackjack.rules import Rules

Stock = int
VALUES = range(1, 11)
ONE = {card: 1 << 8 * (card - 1) for card in VALUES}
_DECK = sum(ONE[card] * (16 if card == 10 else 4) for card in VALUES)
_D10 = [1 / 10] * 10
_D13 = [1 / 13] * 9 + [4 / 13]


def full(rules: Rules) -> Stock:
    return _DECK * (rules.decks or 0)


def copies(stock: Stock) -> bytes:
    return stock.to_bytes(10, "little")


def without(stock: Stock, cards: Iterable[int]) -> Stock:
    for card in cards:
        if copies(stock)[card - 1]:
            stock -= ONE[card]
    return stock


def draws(stock: Stock, rules: Rules, reserved: int = 0) -> list[tuple[int, float, Stock]]:
    """Each card that can come, its chance, and the stock after it. The last `reserved` cards cannot be drawn."""
    left = copies(stock)
    size = sum(left)
    if size > reserved:
        return [(card, n / size, stock - ONE[card]) for card, n in enumerate(left, 1) if n]
    return [(card, chance, stock) for card, chance in enumerate(_D10 if rules.cards == "d10" else _D13, 1)]


def chance_of(card: int, stock: Stock, rules: Rules) -> float:
    left = copies(stock)
    return left[card - 1] / sum(left) if stock else (_D10 if rules.cards == "d10" else _D13)[card - 1]
