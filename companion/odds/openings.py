"""Every deal from fresh dice or a full shoe, with its chance and the value of each move."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from companion.blackjack.hands import Hand
from companion.blackjack.round import Move, Phase, Round
from companion.blackjack.rules import Rules
from companion.odds.endings import BLACKJACK
from companion.odds.prospects import Prospects
from companion.odds.situation import Situation
from companion.odds.stock import VALUES, draws, full


class Opening(NamedTuple):
    cards: tuple[int, int]  # lower first
    up: int
    chance: float
    values: dict[Move, float]  # once any peek has found nothing
    worth: float  # with best play, before the peek


@lru_cache(maxsize=64)
def openings(rules: Rules) -> list[Opening]:
    """Insurance is left out: off the top of any shoe, fewer than a third of the cards are tens."""
    return [opening for up in VALUES for opening in openings_against(_prospects(rules, up))]


def openings_against(prospects: Prospects) -> Iterator[Opening]:
    """Those with one face-up card."""
    rules, up = prospects.rules, prospects.dealer.up
    _, up_chance, stock = draws(full(rules), rules)[up - 1]
    for low, low_chance, rest in draws(stock, rules):
        for high, high_chance, left in draws(rest, rules)[low - 1 :]:
            cards = (low, high)
            values = prospects.values(Situation(rules, cards, up, _moves(rules, cards)))
            plays_on = prospects.dealer.plays_on(left)
            worth = plays_on * max(values.values()) + (1 - plays_on) * prospects.holdings.of(cards).pays[BLACKJACK]
            chance = up_chance * low_chance * high_chance * (1 if low == high else 2)
            yield Opening(cards, up, chance, values, worth)


def _prospects(rules: Rules, up: int) -> Prospects:
    if not rules.decks:
        return Prospects(rules, up)
    from companion.odds.full_shoe import FullShoe  # dice are solved sooner than numpy loads

    return FullShoe(rules, up)


@lru_cache(maxsize=64)
def _moves(rules: Rules, cards: tuple[int, int]) -> tuple[Move, ...]:
    hand = Hand("", 1, list(cards))
    return (Move.STAY,) if hand.is_over(rules) else tuple(Round(rules, [hand], Phase.PLAY).moves(""))
