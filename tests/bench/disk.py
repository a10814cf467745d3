"""One durable commit: a table-sized row rewritten in a database set up as the ledger is. Also a slower disk."""

import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import median


def commit_seconds(directory, count, gap=0):
    with closing(sqlite3.connect(directory / "commits.db", isolation_level=None)) as db:
        db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
            "CREATE TABLE IF NOT EXISTS rows (id INTEGER PRIMARY KEY, body)"
        )
        times = []
        for _ in range(count):
            time.sleep(gap)
            body, began = os.urandom(3000), time.perf_counter()
            db.execute("INSERT OR REPLACE INTO rows VALUES (1, ?)", (body,))
            times.append(time.perf_counter() - began)
        return times


def slow_disk(directory):
    """The environment for a process whose syncs take 6 ms, once a commit under it is seen to take that long."""
    shim = directory / "slow_sync.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-o", shim, Path(__file__).with_name("slow_sync.c")], check=True)
    environment = {"LD_PRELOAD": str(shim)}
    seconds = subprocess.check_output([sys.executable, "-m", __name__, directory], env=os.environ | environment)
    assert float(seconds) >= 0.006, "the shim does not reach SQLite's syncs"
    return environment


if __name__ == "__main__":
    print(median(commit_seconds(Path(sys.argv[1]), 9)))
