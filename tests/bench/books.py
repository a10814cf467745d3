"""`status --json` on the big ledger: the time and the peak resident memory of one run, output discarded."""

import os
import subprocess
import sys
import time

from tests.bench.big_ledger import big_ledger
from tests.bench.figures import at_most


def measure(run):
    with run.site(1, ledger=big_ledger(run)) as (_, companion):
        command = [sys.executable, "-m", "companion", "status", "--json", "--config", companion.config]
        began, process = time.perf_counter(), subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
    assert status == 0
    yield at_most("Big ledger: status", seconds, 1.1, "s", "")
    yield at_most("Big ledger: status, memory", usage.ru_maxrss * 1024 / 1e6, 120, "MB", "")
