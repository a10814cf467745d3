import logging
import os
import re
import subprocess
import sys
import threading
from contextlib import suppress
from io import StringIO

import pytest

from companion.daemon.console import MAX_WAITING, Console
from tests.processes import COMPANION, Site, until


@pytest.mark.skipif(sys.platform == "win32", reason="fills a pipe without blocking")
def test_play_goes_on_and_the_daemon_stops_while_nobody_reads_its_output(tmp_path):
    unread, full = os.pipe()
    os.set_blocking(full, False)
    with suppress(BlockingIOError):
        while True:
            os.write(full, b"x" * 512)
    os.set_blocking(full, True)
    with Site(tmp_path) as site, os.fdopen(unread), os.fdopen(full, "w"):
        site.process = subprocess.Popen([COMPANION, "run", "--config", site.config], stdout=full, stderr=full)
        until(lambda: site.server.type("Mira", "!bj balance") or site.seen("Mira"))
        site.server.log("Server thread", "<~Duchess> !bj hit")
        site.server.type("Tobin", "!bj balance")
        until(lambda: "1,000 chips" in site.seen("Tobin"))
        site.process.terminate()
        assert site.process.wait(30) == 0


def test_lines_beyond_the_bound_are_counted():
    unblocked = threading.Event()

    class Blocked(StringIO):
        def write(self, text):
            unblocked.wait()
            return super().write(text)

    console = Console(stream := Blocked())
    for _ in range(3 * MAX_WAITING):
        console.handle(logging.makeLogRecord({"msg": "a warning"}))
    unblocked.set()
    console.close()
    written = stream.getvalue().count("a warning")
    left_out = re.findall("([0-9,]+) lines were left out", stream.getvalue())
    assert written <= MAX_WAITING + 1
    assert written + sum(int(each.replace(",", "")) for each in left_out) == 3 * MAX_WAITING
