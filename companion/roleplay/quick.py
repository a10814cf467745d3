"""Quick play: a whole evening in three stages."""

from typing import Literal, NamedTuple

from companion.blackjack.cards import Card, CardSource
from companion.blackjack.chance import Chance
from companion.blackjack.hands import total
from companion.blackjack.rules import Rules
from companion.roleplay.checks import chance_of_success

Final = Literal["cards", "d20"]


class Side(NamedTuple):
    cards: list[Card]
    total: int


def final_hand(kind: Final, rules: Rules, chance: Chance) -> tuple[Side, Side]:
    """The player's, then the dealer's. Ties are dealt again, from fresh cards so that no round is disturbed."""
    while True:
        if kind == "d20":
            mine, theirs = (Side([], chance.roll(20)) for _ in range(2))
        else:
            source = CardSource.for_rules(rules)
            hands = [[source.draw(chance), source.draw(chance)] for _ in range(2)]
            mine, theirs = (Side(cards, total(cards, rules).points) for cards in hands)
        if mine.total != theirs.total:
            return mine, theirs


def net(amount: int, *, won: bool, pressed: bool) -> int:
    """Half the amount unless pressed, the fraction going to the banker."""
    chips = amount if won else -amount
    return chips if pressed else chips // 2


def house_edge_percent(modifier: int, dc: int) -> float:
    """Of the amount. The final hand is even, so only winning or losing both checks counts."""
    success = chance_of_success(modifier, dc)
    return 50 * ((1 - success) ** 2 - success**2)
