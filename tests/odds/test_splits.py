from functools import cache
from itertools import product
from random import Random

import pytest

from companion.odds.splits import Queued, SplitHand, Splits


@pytest.mark.parametrize("seed", range(30))
def test_the_merged_search_equals_trying_every_queue(seed):
    random, most = Random(seed), 2 + seed % 3
    kinds = [
        SplitHand(chance, random.uniform(-0.2, 0.6), Queued(max(0, random.uniform(-0.3, 1)), chance == 0.4))
        for chance in (0.4, 0.3, 0.2, 0.1)
    ]

    def split(rest, hands, may_double):
        return sum(a.chance * b.chance * play((a, b, *rest), hands + 1, may_double) for a, b in product(kinds, kinds))

    @cache
    def play(queue, hands, may_double):
        if not queue:
            return 0
        hand, rest = queue[0], queue[1:]
        options = [hand.plain + play(rest, hands, may_double)]
        options += [hand.plain + hand.queued.gain + play(rest, hands, False)] if may_double else []
        options += [split(rest, hands, may_double)] if hand.queued.pair and hands < most else []
        return max(options)

    assert Splits(kinds, kinds[0].plain, most).split((), 1, True) == pytest.approx(split((), 1, True))
