"""Kills a real process at a random moment of migrating what release 1.0.0 left with a round in play."""

import random
import shutil
import subprocess
import sys
import time
from collections import Counter

from tests.storage.conftest import RELEASE_1
from tests.storage.test_migration import assert_nothing_is_lost, both_ends

MIGRATES = """
from pathlib import Path
from companion.runtime.loading import load_config
from companion.runtime.opening import open_ledger
from tests.harness import NOON
import os, time
os.chdir(input())
config = load_config(Path("config.yaml"))
print(flush=True)
open_ledger(config, NOON).close()
print(flush=True)
time.sleep(60)
"""


def migrate(directory, kill_after=None):
    """Returns the seconds from the start of the migration to the kill, which by default waits for its end."""
    with subprocess.Popen([sys.executable, "-c", MIGRATES], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(f"{directory}\n".encode())
        process.stdin.close()
        assert process.stdout.readline()
        began = time.perf_counter()
        if kill_after is None:
            assert process.stdout.readline()
        else:
            time.sleep(kill_after)
        process.kill()
        return time.perf_counter() - began


def survive_migration_kills(directory, kills):
    """Counts the formats that the kills left."""
    old = shutil.copytree(RELEASE_1, directory / "old")
    ends = both_ends(old, directory)
    seconds, left = migrate(shutil.copytree(old, directory / "timed")), Counter()
    for number in range(kills):
        copy = shutil.copytree(old, directory / str(number))
        migrate(copy, random.uniform(0, seconds))
        left[assert_nothing_is_lost(copy, ends)] += 1
    return left
