"""Time to ready, then CPU and resident memory while nothing happens, with the daemon's children counted.

A first start has no data, and runs the solver in a child. MCDReforged's child is its server: not counted.
"""

import time
from statistics import median

from tests.bench.figures import at_most
from tests.bench.mcdr import Mcdr
from tests.bench.usage import cpu_seconds, family, resident_mib


def ready_seconds(program, starts):
    """Leaves it running."""
    times = []
    for _ in range(starts):
        program.stop()
        times.append(program.start())
    return median(times)


def idle(pids, seconds):
    time.sleep(1)
    before = cpu_seconds(pids)
    time.sleep(seconds)
    return 100 * (cpu_seconds(pids) - before) / seconds, resident_mib(pids)


def measure(run):
    seconds, starts = run.scaled(8), run.scaled(5)
    with run.site(1, ledger=False) as (server, companion), Mcdr(server.directory.parent, server) as mcdr:
        first = [companion.start()]
        companion.await_solver()
        first += idle(family(companion.process.pid), seconds)
        ordinary = [ready_seconds(companion, starts), *idle(family(companion.process.pid), seconds)]
        companion.stop()
        mcdr.start()  # its first start fills in its config
        theirs = [ready_seconds(mcdr, starts), *idle([mcdr.process.pid], seconds)]
    measures = [("Time to ready", "s"), ("Idle CPU", "% of a core"), ("Resident memory", "MiB")]
    for start, ours in (("ordinary", ordinary), ("first", first)):
        for (name, unit), figure, limit in zip(measures, ours, theirs, strict=True):
            yield at_most(f"{name}, {start} start", figure, limit, unit, "(MCDR)")
