"""What a split is worth, given what each hand that it can make is worth alone.

Split hands compete for two things: the splits that are left and, under `double_after_split: one`, the only double.
They are played in turn, each knowing the second cards of those that wait. So a hand counts at its plain value, and a
search over the queue adds what the best use of those two is worth.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple


class Queued(NamedTuple):
    gain: float  # from having the only double
    pair: bool  # may be split again


class SplitHand(NamedTuple):
    chance: float
    plain: float
    queued: Queued


Queue = tuple[Queued, ...]


class Splits:
    def __init__(self, hands: list[SplitHand], pair_plain: float, most_hands: int) -> None:
        self._pair_plain, self._most_hands = pair_plain, most_hands
        self._both_plain = 2 * sum(hand.chance * hand.plain for hand in hands)
        self._dealt: dict[bool, defaultdict[Queue, float]] = {True: defaultdict(float), False: defaultdict(float)}
        kinds: defaultdict[Queued, float] = defaultdict(float)
        for hand in hands:
            kinds[hand.queued] += hand.chance
        for first, second in product(kinds, repeat=2):
            for may_double, dealt in self._dealt.items():
                dealt[_merged((first, second), may_double)] += kinds[first] * kinds[second]
        self._best_gain: defaultdict[float, float] = defaultdict(float)
        for queue, chance in self._dealt[True].items():
            self._best_gain[max(queue).gain] += chance
        self._known: dict[tuple[Queue, int, bool], float] = {}
        self._last: dict[float, float] = {}

    def split(self, waiting: Queue, hands: int, may_double: bool) -> float:
        """The two new hands, plus the `extra` of the whole queue. `hands` is counted before the split."""
        if hands + 1 >= self._most_hands:  # all is then face up, and the double goes where it gains most
            if not may_double:
                return self._both_plain
            rival = max(waiting).gain if waiting else 0.0
            if rival not in self._last:
                self._last[rival] = sum(chance * max(gain, rival) for gain, chance in self._best_gain.items())
            return self._both_plain + self._last[rival]
        key = (_merged(waiting, may_double), hands, may_double)
        if key not in self._known:
            self._known[key] = self._both_plain + sum(
                chance * self.extra(dealt + key[0], hands + 1, may_double)
                for dealt, chance in self._dealt[may_double].items()
            )
        return self._known[key]

    def extra(self, queue: Queue, hands: int, may_double: bool) -> float:
        """What these hands are worth beyond their plain values."""
        if not queue:
            return 0.0
        if hands >= self._most_hands or True not in [each.pair for each in queue]:
            return max(queue).gain if may_double else 0.0
        first, rest = queue[0], queue[1:]
        best = self.extra(rest, hands, may_double)
        if may_double and first.gain:
            best = max(best, first.gain + self.extra(rest, hands, False))
        if first.pair:
            best = max(best, self.split(rest, hands, may_double) - self._pair_plain)
        return best


def _merged(queue: Iterable[Queued], may_double: bool) -> Queue:
    """Nothing is learnt between neighbours that cannot split, so only the one that gains most from doubling matters."""
    merged: list[Queued] = []
    for each in queue:
        hand = each if may_double else Queued(0.0, each.pair)
        if merged and not hand.pair and not merged[-1].pair:
            merged[-1] = max(merged[-1], hand)
        else:
            merged.append(hand)
    return tuple(merged)
