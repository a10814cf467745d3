"""`status --json` and `audit` on the big ledger: time and peak resident memory, output discarded.

`status` is the median of three runs.
"""

import os
import subprocess
import sys
import time

from tests.bench.big_ledger import big_ledger
from tests.bench.figures import Row, at_most


def cost(companion, *arguments):
    command = [sys.executable, "-m", "companion", *arguments, "--config", companion.config]
    began, process = time.perf_counter(), subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return time.perf_counter() - began, usage.ru_maxrss * 1024 / 1e6


def measure(run):
    with run.site(1, ledger=big_ledger(run)) as (_, companion):
        seconds, megabytes = sorted(cost(companion, "status", "--json") for _ in range(3))[1]
        yield at_most("Big ledger: status", seconds, 1.1, "s")
        yield at_most("Big ledger: status, memory", megabytes, 120, "MB")
        seconds, megabytes = cost(companion, "audit")
        yield Row("Big ledger: audit", f"{seconds:.0f} s")
        yield at_most("Big ledger: audit, memory", megabytes, 100, "MB")
