"""`status --json` and `audit` on the big ledger: time and peak resident memory, output discarded.

`status` is the median of three runs.
"""

import subprocess
import sys

from tests.bench.big_ledger import big_ledger
from tests.bench.figures import Row, at_most

# From a small process, since a child's peak starts at its parent's size.
WATCH = """
import resource, subprocess, sys, time
began = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def cost(companion, *arguments):
    command = [sys.executable, "-m", "companion", *arguments, "--config", companion.config]
    seconds, kibibytes = subprocess.check_output([sys.executable, "-c", WATCH, *command]).split()
    return float(seconds), int(kibibytes) * 1024 / 1e6


def measure(run):
    with run.site(1, ledger=big_ledger(run)) as (_, companion):
        seconds, megabytes = sorted(cost(companion, "status", "--json") for _ in range(3))[1]
        yield at_most("Big ledger: status", seconds, 1.1, "s")
        yield at_most("Big ledger: status, memory", megabytes, 120, "MB")
        seconds, megabytes = cost(companion, "audit")
        yield Row("Big ledger: audit", f"{seconds:.0f} s")
        yield at_most("Big ledger: audit, memory", megabytes, 100, "MB")
