from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.casino.tournament import ranking


@pytest.mark.parametrize("seats", range(2, 13))
def test_heats_are_even_and_any_field_comes_down_to_one_final(seats):
    for count in range(seats + 1, 101):
        left = list(map(str, range(count)))
        while len(left) > seats:
            heats = ranking.even_heats(left, seats)
            sizes, places = list(map(len, heats)), ranking.places_to_go_on(heats, seats)
            assert sorted(each for heat in heats for each in heat) == sorted(left)
            assert max(sizes) <= min(seats, min(sizes) + 1)
            through = [each for heat in heats for each in heat[:places]]
            assert 2 <= len(through) < len(left)
            left = through


@pytest.mark.parametrize(
    ("levels", "places", "final", "tied"),
    [("ab c d", 2, False, ""), ("a bc d", 2, False, "bc"), ("a b cd", 2, False, ""), ("ab cd ef", 3, True, "abcd")],
)
def test_a_tie_matters_only_for_a_place_or_a_prize(levels, places, final, tied):
    assert ranking.tied([list(each) for each in levels.split()], places, final=final) == list(tied)


@pytest.mark.parametrize(
    ("levels", "paid"),
    [
        ("a b c d", {"a": 501, "b": 300, "c": 200}),
        ("ab c d", {"a": 401, "b": 400, "c": 200}),
        ("a b cd", {"a": 501, "b": 300, "c": 100, "d": 100}),
        ("a b", {"a": 701, "b": 300}),
    ],
)
def test_those_who_are_level_share_their_places(levels, paid):
    assert ranking.prizes([list(each) for each in levels.split()], 1001, ranking.SHARES) == paid


@given(st.lists(st.integers(0, 4), min_size=1, max_size=12), st.integers(0, 10**12))
def test_the_whole_pool_is_paid_and_nobody_gets_less_for_ranking_higher(scores, pool):
    order = ranking.rank({str(at): [score] for at, score in enumerate(scores)})
    paid = list(ranking.prizes(order, pool, ranking.shares_for(len(scores))).values())
    assert sum(paid) == pool
    assert all(better >= worse - 1 for better, worse in pairwise(paid))
