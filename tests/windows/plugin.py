"""Sets aside what the tests assume of POSIX. `make test-windows` loads this with `-p`."""

from fnmatch import fnmatchcase

import pytest

from tests import processes
from tests.bench.companion_process import Companion
from tests.simulation import faults

PATIENCE = 4  # under Wine, a process costs several times as much to start
REPLACES_A_HELD_LOG = "it replaces a log that is held open, which Windows forbids; there the log is reopened instead"
# By the pattern of a test's ID, in which ? stands for a square bracket.
ASSUMES_POSIX = {
    "*/test_follower.py::*?kept open-*-by_rename-*": REPLACES_A_HELD_LOG,
    "*/test_follower.py::test_a_copy_gives_only_the_lines_that_it_adds?kept open?": REPLACES_A_HELD_LOG,
    "*/test_follower.py::test_an_old_log_that_we_never_read_*?kept open?": REPLACES_A_HELD_LOG,
    "*/test_follower.py::test_a_new_day_that_opens_like_the_last_*?kept open?": REPLACES_A_HELD_LOG,
    "*/test_errors.py::test_bad_input?arguments4--Cannot?": "Windows takes a name that is too long for a missing file",
    "*/test_errors.py::test_output_to_a_full_disk*": "it needs /dev/full, which only Wine's drive Z: seems to have",
    "*/test_run.py::test_killed_mid_hand_*": "it ends with SIGTERM, which is a kill on Windows; see test_daemon.py",
    "*/test_planted_bugs.py::*-lose_the_ledger-*": "it moves an open ledger away, which Windows forbids",
}


def pytest_collection_modifyitems(items):
    for item in items:
        for pattern, reason in ASSUMES_POSIX.items():
            if fnmatchcase(item.nodeid, pattern):
                item.add_marker(pytest.mark.skip(reason=reason))


def pytest_configure():
    # Windows lets nobody move an open ledger. The fault keeps its place, so that a seed runs as on Linux until then.
    faults.FAULTS[faults.FAULTS.index(faults.lose_the_ledger)] = _no_fault
    Companion.kill = _kill
    processes.until = _until


def _until(condition, seconds=30, until=processes.until):
    return until(condition, PATIENCE * seconds)


def _no_fault(_game, _server):
    return None


def _kill(companion):
    """Kills the launcher, which takes its children with it. Windows has no `killpg`."""
    if companion.process:
        companion.process.kill()
        companion.process.wait()
