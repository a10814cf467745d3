"""The real `companion run`, started, stopped and killed."""

import contextlib
import json
import os
import signal
import subprocess
import sys
import time

from tests.processes import COMPANION, until

BANK, STARTING_CHIPS = 100_000_000, 100_000  # so that nobody runs dry


class Companion:
    """`directory` holds the stand-in's `server` directory, and gets the config and the data."""

    def __init__(self, directory, tables, *, environment=None, profile=None, **settings):
        self.config, self.log = directory / "config.yaml", directory / "daemon.log"
        self.log.touch()
        self.ledger = directory / "data" / "ledger.db"
        self.environment, self.profile, self.process = environment or {}, profile, None
        house = {"bank": BANK, "starting_chips": STARTING_CHIPS}
        where = {} if "servers" in settings else {"server": {"directory": "server"}}
        self.config.write_text(json.dumps({**where, "house": house, "tables": tables, **settings}))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        try:
            self.stop()
        finally:
            self.kill()

    def launch(self):
        program = [COMPANION]
        if self.profile:
            program = [sys.executable, "-m", "cProfile", "-o", self.profile(), "-m", "companion"]
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                [*program, "run", "--config", self.config],
                stderr=log,
                env=os.environ | self.environment,
                start_new_session=True,
            )

    def start(self, servers=1):
        """Returns the seconds until it was ready."""
        began = time.perf_counter()
        self.launch()
        self._await(" ready", servers)
        return time.perf_counter() - began

    def await_solver(self):
        self._await("The house loses money")

    def stop(self):
        if self.process and self.process.poll() is None:
            self.process.terminate()
            self.process.wait(60)

    def kill(self):
        """The whole group, in case it has a solver child."""
        if self.process and self.process.returncode is None:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def logged(self):
        return self.log.read_text(encoding="utf-8")

    def _await(self, words, times=1):
        until(lambda: self.logged().count(words) >= times or self.process.poll() is not None, 120)
        assert self.process.returncode is None, self.logged()
