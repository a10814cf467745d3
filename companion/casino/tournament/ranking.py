"""The arithmetic of a tournament: even heats, who ranks where, which ties matter, and each place's prize.

A score is a list, and the higher ranks first: the hands that a stack lasted, then that stack, then the stack after each
extra hand. Only those who are level play an extra hand, so its result orders nobody else.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, zip_longest

from companion.casino.model.state.tournaments import Ranking

SHARES = (50, 30, 20)  # per cent
ENTRANTS_FOR_SHARES = 6  # with fewer, the winner takes all


def even_heats(players: Sequence[str], seats: int) -> list[list[str]]:
    count = -(-len(players) // seats)
    return [list(players[first::count]) for first in range(count)]


def places_to_go_on(heats: Sequence[Sequence[str]], seats: int) -> int:
    """Returns how many go on from each heat: as many as one table has room for, and never a whole heat."""
    return max(1, min(seats // len(heats), min(map(len, heats)) - 1))


def shares_for(entrants: int) -> tuple[int, ...]:
    return SHARES if entrants >= ENTRANTS_FOR_SHARES else (100,)


def rank(scores: Mapping[str, list[int]]) -> Ranking:
    ordered = sorted(scores, key=scores.__getitem__, reverse=True)
    return [list(level) for _, level in groupby(ordered, key=scores.__getitem__)]


def placed(ranking: Ranking) -> Iterator[tuple[int, list[str]]]:
    """Yields each level with the number of players who rank above it."""
    above = 0
    for level in ranking:
        yield above, level
        above += len(level)


def tied(ranking: Ranking, places: int, *, final: bool) -> list[str]:
    """Returns those who are level where it matters: for any prize, or across the line between going on and out."""
    return [
        player
        for above, level in placed(ranking)
        if len(level) > 1 and above < places and (final or above + len(level) > places)
        for player in level
    ]


def cut(ranking: Ranking, places: int) -> tuple[list[str], Ranking]:
    """Returns those who go on, and the rest. A level that lies across the line is cut in its order."""
    through = [player for level in ranking for player in level][:places]
    return through, [rest for level in ranking if (rest := [each for each in level if each not in through])]


def side_by_side(one: Ranking, other: Ranking) -> Ranking:
    """Merges the rankings of two heats, whose stacks say nothing of each other."""
    return [[*(left or ()), *(right or ())] for left, right in zip_longest(one, other)]


def prizes(ranking: Ranking, pool: int, shares: Sequence[int]) -> dict[str, int]:
    """Returns what each winner gets, best first. Those who are level share their places' prizes.

    The odd chips, and the prize of any place that nobody fills, go to the first.
    """
    by_place = [pool * share // 100 for share in shares[: sum(map(len, ranking))]]
    by_place[0] += pool - sum(by_place)
    paid: dict[str, int] = {}
    for above, level in placed(ranking):
        each, odd = divmod(sum(by_place[above : above + len(level)]), len(level))
        if above < len(by_place):
            paid |= {player: each + (at < odd) for at, player in enumerate(level)}
    return paid
