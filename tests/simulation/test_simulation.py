import pytest

from tests.simulation.built import BuiltSimulation
from tests.simulation.simulation import simulate

JUDGED = ["offers", "bets against a player", "sums to tell", "bets judged", "turns to bank judged", "names paid"]


@pytest.mark.parametrize(("seed", "network"), [(0, False), (4, False), (10, False), (3, True)])
def test_no_chip_is_lost_and_no_table_hangs(tmp_path, seed, network):
    counts = simulate(tmp_path, seed, 1500, network).counts
    assert counts["rounds"] > 30
    assert counts["faults"] > 5
    assert [each for each in JUDGED if not counts[each]] == []


def test_built_tables_show_what_the_ledger_holds(tmp_path):
    counts = simulate(tmp_path, 9, 600, kind=BuiltSimulation).counts
    assert counts["rounds compared"] > 0
