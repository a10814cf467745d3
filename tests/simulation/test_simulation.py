import pytest

from tests.simulation.simulation import simulate


@pytest.mark.parametrize("seed", range(4))
def test_no_chip_is_lost_and_no_table_hangs(tmp_path, seed):
    counts = simulate(tmp_path, seed, 2000).counts
    assert counts["rounds"] > 30
    assert counts["faults"] > 5
