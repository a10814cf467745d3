import pytest

from tests.simulation.built import BuiltSimulation
from tests.simulation.simulation import simulate


@pytest.mark.parametrize("seed", range(4))
def test_no_chip_is_lost_and_no_table_hangs(tmp_path, seed):
    counts = simulate(tmp_path, seed, 2000).counts
    assert counts["rounds"] > 30
    assert counts["faults"] > 5


def test_built_tables_show_what_the_ledger_holds(tmp_path):
    counts = simulate(tmp_path, 1, 600, BuiltSimulation).counts
    assert counts["comparisons"] > 2
    assert counts["rounds compared"] > 0
