from companion.daily_backup import DailyBackup, take
from tests.harness import NOON
from tests.storage.tampering import spoil_a_page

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
    assert (names(old), ["is damaged" in each for each in failures]) == (["ledger-2027-01-15.db"], [True])


def test_the_last_few_are_kept_and_nothing_else_is_touched(old):
    backups = old / "data" / "backups"
    (backups / "unchecked-x").mkdir(parents=True)
    for name in ("ledger-2027-01-01.db", "ledger-2027-01-02.db", "mine.db"):
        (backups / name).touch()
    take(old / "data", backups / "ledger-2027-01-03.db", 2)
    assert names(old) == ["ledger-2027-01-02.db", "ledger-2027-01-03.db", "mine.db"]
