import pytest

from companion.casino.table import turns
from companion.casino.tournament import director, heats, ranking
from tests.simulation import faults, tournaments
from tests.simulation.auditor import Finding
from tests.simulation.simulation import simulate


@pytest.mark.parametrize(("seed", "network"), [(1, False), (2, True)])
def test_tournaments_end_and_are_paid_through_crashes_leavers_and_collusion(tmp_path, seed, network):
    counts = simulate(tmp_path, seed, 1500, network, focus=[*tournaments.PLOTS * 6, *faults.FAULTS[:4]]).counts
    assert counts["pools paid"] > 3
    assert counts["tournament hands"] > 20


def pays_the_wrong_share(patch):
    patch.setattr(ranking, "ENTRANTS_FOR_SHARES", 2)


def tops_up_every_stack(patch):
    def generous(step, table, heat):
        count_hand(step, table, heat)
        for seat in table.seats:
            heats.restack(step, table, seat.player)

    count_hand = director._count_hand
    patch.setattr(director, "_count_hand", generous)


def waits_for_ever(patch):
    patch.setattr(turns, "stop_waiting", lambda _table: None)


@pytest.mark.parametrize(
    ("bug", "finding"),
    [(pays_the_wrong_share, "paid a loser"), (tops_up_every_stack, "topped up"), (waits_for_ever, "hangs")],
)
def test_a_planted_bug_is_found(tmp_path, monkeypatch, bug, finding):
    bug(monkeypatch)
    with pytest.raises(Finding, match=finding):
        for seed in (1, 2, 3):
            simulate(tmp_path / str(seed), seed, 400, focus=tournaments.PLOTS)
