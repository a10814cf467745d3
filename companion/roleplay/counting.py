"""The Hi-Lo count, and what a character makes of it."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.blackjack.chance import Chance

BENEFITS = ("read", "edge", "raise", "pro")
READINGS = ("unfavourable", "neutral", "favourable")
FAVOURABLE = 2
FUMBLE = 5
PRO_CHECKS = 3
PRO_BONUS = 2

Tally = list[int]  # how many cards of each value, ace first


def tally(values: Iterable[int], onto: Tally | None = None) -> Tally:
    counts = list(onto or [0] * 10)
    for value in values:
        counts[value - 1] += 1
    return counts


def true_count(shown: Tally, decks: int) -> float:
    running = sum(shown[1:6]) - shown[0] - shown[9]
    return running * 52 / max(1, 52 * decks - sum(shown))


def reading(count: float) -> str:
    return READINGS[1 + (count >= FAVOURABLE) - (count <= -FAVOURABLE)]


def misreading(count: float, benefit: str, chance: Chance) -> str:
    """One that leads to the wrong bet. `raise` tells only favourable from the rest."""
    right = reading(count)
    if benefit == "raise":
        return "neutral" if right == "favourable" else "favourable"
    return chance.random.choice([each for each in READINGS if each != right])


@dataclass(slots=True)
class Count:
    """The benefits that a counter holds in this shoe."""

    edge: bool = False
    pro: int = 0
    raise_: bool = False
    missed: int = 0
