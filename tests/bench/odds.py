"""CPU time, user and system, of one whole `companion odds --json`, starting Python included.

The dice table shows how much of that is not the shoe's. One deck favours the player, so its fixes are solved too.
"""

import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.bench.figures import Row, at_most


def measure(run):
    for name, rules in {
        "Classic on d13": "{preset: classic, cards: d13}",
        "Classic, 6 decks": "classic",
        "Standard Simplified, 6 decks": "{cards: shoe}",
    }.items():
        yield Row(f"odds: {name}", f"{cpu_seconds(run, rules):.2f} s")
    yield at_most("odds: Classic, 1 deck, with its fixes", cpu_seconds(run, "{preset: classic, decks: 1}"), 8, "s")
    shoes = ("classic", "{cards: shoe}", "{preset: classic, decks: 8, dealer_hits_soft: true, surrender: true}")
    yield Row("odds: three shoe tables at once", f"{cpu_seconds(run, *shoes):.2f} s")


def cpu_seconds(run, *rules):
    tables = "".join(f"  table{number}:\n    rules: {each}\n" for number, each in enumerate(rules))
    with tempfile.TemporaryDirectory(dir=run.directory) as directory:
        Path(directory, "config.yaml").write_text(f"tables:\n{tables}")
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        command = [sys.executable, "-m", "companion", "odds", "--json"]
        subprocess.run(command, cwd=directory, check=True, capture_output=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
