"""The 200 players' load and the time to ready, in an empty casino and then on a copy of the big ledger.

The copy is fresh, so the system has it cached, as it would the ledger of a daemon that has been running.
"""

from tests.bench.big_ledger import big_ledger
from tests.bench.figures import at_most, percentile_ms
from tests.bench.footprint import ready_seconds
from tests.bench.load import TABLES, busy_evening, none_lost


def figures(run, ledger):
    with run.site(TABLES, ledger=ledger) as (server, companion):
        companion.start()  # opens the tables, and a cached ledger may have an older release's solver answer
        companion.await_solver()
        ready = ready_seconds(companion, run.scaled(3))
        companion.stop()
        crowd = busy_evening(server, companion, run.scaled(15))
    return crowd, {
        ("time to ready", "s"): ready,
        ("median", "ms"): percentile_ms(crowd.times(), 50),
        ("99th percentile", "ms"): percentile_ms(crowd.times(), 99),
        ("top, median", "ms"): percentile_ms(crowd.times(["top"]), 50),
        ("history, median", "ms"): percentile_ms(crowd.times(["history"]), 50),
    }


def measure(run):
    ledger = big_ledger(run)
    _, empty = figures(run, run.empty_ledger)
    crowd, big = figures(run, ledger)
    for (name, unit), figure in big.items():
        yield at_most(f"Big ledger: {name}", figure, 1.5 * empty[name, unit], unit, "(1.5 x empty)")
    yield none_lost("Big ledger", [crowd])
