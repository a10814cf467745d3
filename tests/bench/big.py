"""The 200 players' load on a copy of the big ledger: alone, then through the whole of a daily backup.

The copy is fresh, so the system has it cached, as it would the ledger of a daemon that has been running.
"""

import time

from tests.bench.big_ledger import big_ledger
from tests.bench.figures import Row, percentile_ms
from tests.bench.footprint import ready_seconds
from tests.bench.load import TABLES, TICK_MS, busy_evening, none_lost
from tests.bench.pacing import each_second


def figures(label, crowd):
    median, slow = (percentile_ms(crowd.times(), each) for each in (50, 99))
    yield Row(f"{label}: median; 99th percentile", f"{median:.1f}; {slow:.1f} ms", f"<= {TICK_MS}", slow <= TICK_MS)
    yield none_lost(label, [crowd])


def measure(run):
    ledger = big_ledger(run)
    with run.site(TABLES, ledger=ledger) as (server, companion):
        companion.start()  # opens the tables, and a cached ledger may have an older release's solver answer
        companion.await_solver()
        yield Row("Big ledger: time to ready", f"{ready_seconds(companion, run.scaled(3)):.2f} s")
        companion.stop()
        yield from figures("Big ledger", busy_evening(server, companion, run.scaled(30)))
    with run.site(TABLES, ledger=ledger, backups={"keep": 1}) as (server, companion):
        began = time.monotonic()
        crowd = busy_evening(server, companion, 1)
        while "Backed up" not in companion.logged():
            assert "backup" not in companion.logged(), companion.logged()
            each_second(crowd, 5)
        crowd.drain()
        yield from figures(f"During a backup of {time.monotonic() - began:.0f} s", crowd)
