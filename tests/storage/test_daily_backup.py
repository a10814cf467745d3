import io
import shutil

import pytest

from companion.cli.books import run_restore
from companion.daemon.daily_backup import DailyBackup, take
from companion.problem import Problem
from companion.runtime.loading import load_config
from tests.harness import NOON
from tests.storage.tampering import spoil_a_page, sql

DAY = 86_400


def names(old):
    return sorted(each.name for each in (old / "data" / "backups").iterdir())


def test_one_is_taken_each_day_and_a_failure_is_reported_and_costs_no_old_one(old):
    failures = []
    daily = DailyBackup(old / "data", failures.append)

    def started(keep, now):
        daily.check(keep, now, NOON + now)
        if child := daily.child:
            child.wait()
            daily.check(keep, now, NOON + now)
        return child is not None

    assert [started(1, 0), started(0, 10), started(1, 10), started(1, 1000)] == [False, False, True, False]
    spoil_a_page(old / "data" / "ledger.db")
    assert [started(1, DAY), started(1, DAY + 600)] == [True, False]
    assert names(old) == ["ledger-2027-01-15.db", "unsound-ledger-2027-01-16.db"]
    assert ["is damaged" in each for each in failures] == [True]


def test_the_last_few_are_kept_and_nothing_else_is_touched(old):
    backups = old / "data" / "backups"
    (backups / "unchecked-x").mkdir(parents=True)
    for name in ("ledger-2027-01-01.db", "ledger-2027-01-02.db", "mine.db"):
        shutil.copy(old / "data" / "ledger.db", backups / name)
    take(old / "data", backups / "ledger-2027-01-03.db", 2)
    assert names(old) == ["ledger-2027-01-02.db", "ledger-2027-01-03.db", "mine.db"]


def test_copies_go_on_after_a_finding_and_one_is_restored_only_on_a_yes(old, monkeypatch):
    backups, ledger = old / "data" / "backups", old / "data" / "ledger.db"
    take(old / "data", backups / "ledger-2027-01-01.db", 2)
    sql(ledger, "UPDATE rounds SET record = '{}' WHERE number = 1")
    for day in (2, 3, 4):
        with pytest.raises(Problem, match=r"its copy is named .*unsound"):
            take(old / "data", backups / f"ledger-2027-01-0{day}.db", 2)
    assert names(old) == ["ledger-2027-01-01.db", "unsound-ledger-2027-01-03.db", "unsound-ledger-2027-01-04.db"]
    ledger.unlink()
    for answer, outcome in (("", "nothing was changed"), ("y\n", "Differences: 1")):
        monkeypatch.setattr("sys.stdin", io.StringIO(answer))
        with pytest.raises(Problem, match=outcome):
            run_restore(load_config(old / "config.yaml"), backups / "unsound-ledger-2027-01-04.db")
        assert ledger.exists() == bool(answer)
