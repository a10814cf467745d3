"""The manual's claims about the defaults, on a few seeds. `tests.bench.roleplay_costs` measures them properly."""

from statistics import fmean

import pytest

from companion.roleplay.cheats import METHODS
from tests.bench import roleplay_players as players
from tests.bench.roleplay_costs import CLASSIC, cheaters, times_flagged
from tests.bench.roleplay_evening import MOST, Evening
from tests.bench.roleplay_replay import flagged_after


@pytest.mark.parametrize("method", METHODS)
def test_a_cheat_is_flagged_and_gains_little_or_loses(method):
    clumsy, deft = (list(cheaters(CLASSIC, method, modifier, 3)) for modifier in (0, 5))
    assert all(each.evening.flagged for each in clumsy + deft)
    assert fmean(each.expected for each in clumsy) < 0
    assert fmean(each.expected for each in deft) < 3 * MOST


def test_counters_are_mostly_flagged_and_honest_players_seldom():
    assert min(times_flagged(CLASSIC, bettor, 50) for bettor in players.COUNTING.values()) > 35
    assert sum(times_flagged(CLASSIC, bettor, 50) for bettor in players.HONEST.values()) < 250 / 100


@pytest.mark.parametrize(("style", "seed"), [("ramp", 0), ("jump", 1), ("jump", 2), ("martingale", 3)])
def test_a_replay_ends_as_the_real_table_does(style, seed):
    bettor, evening = (players.HONEST | players.COUNTING)[style], Evening(CLASSIC, seed)
    players.bet_through(evening, bettor)
    assert flagged_after(CLASSIC, seed, bettor) == (evening.played if evening.flagged else None)
