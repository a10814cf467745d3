from collections import Counter

from tests.simulation.built import BuiltSimulation
from tests.simulation.simulation import simulate

JUDGED = ["offers", "bets against a player", "sums to tell", "bets judged", "turns to bank judged", "names paid"]


def test_no_chip_is_lost_and_no_table_hangs(tmp_path):
    counts = Counter()
    for seed, network in [(0, False), (4, False), (3, True)]:
        (tmp_path / str(seed)).mkdir()
        counts += simulate(tmp_path / str(seed), seed, 1500, network).counts
    assert counts["rounds"] > 90
    assert counts["faults"] > 15
    assert [each for each in JUDGED if not counts[each]] == []


def test_built_tables_show_what_the_ledger_holds(tmp_path):
    counts = simulate(tmp_path, 9, 600, kind=BuiltSimulation).counts
    assert counts["rounds compared"] > 0
