"""The best move for any hand, and the house edge for any rules."""

from functools import lru_cache

from companion.blackjack.round import Move
from companion.blackjack.rules import Rules
from companion.odds.openings import openings
from companion.odds.prospects import Prospects
from companion.odds.situation import Situation


def move_values(situation: Situation) -> dict[Move, float]:
    """The gain on each chip of the hand's stake, given no dealer blackjack where the dealer peeks.

    Insurance is a bet apart: declining is worth 0, and insuring is for half the stake.
    """
    return Prospects(situation.rules, situation.up).values(situation)


def best_move(situation: Situation) -> Move:
    return best_of(move_values(situation))


def best_of(values: dict[Move, float]) -> Move:
    """Between equals, the move that stakes no more."""
    return max(values, key=lambda move: (round(values[move], 12), move in (Move.STAY, Move.DECLINE), move is Move.HIT))


@lru_cache(maxsize=256)
def house_edge_percent(rules: Rules) -> float:
    """Of the opening bet, against best play, before rounding to whole chips. Negative when players have the edge."""
    return -100 * sum(opening.chance * opening.worth for opening in openings(rules))
