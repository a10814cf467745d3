"""`companion` on scratch data, run as its users run it."""

import json
import os
import re
import signal
import subprocess
import sys
import time

from tests.real.outcomes import Failure

TABLE = {"seats": 3, "pace_seconds": 0, "bet_seconds": 600, "turn_seconds": 600}
START_SECONDS, STOP_SECONDS, COMMAND_SECONDS = 60, 30, 180


class Daemon:
    def __init__(self, scratch, server, staff):
        self._scratch, self._server, self._staff, self._process = scratch, server, staff, None
        self._config, self._log = scratch / "config.yaml", scratch / "daemon.log"
        self._log.touch()
        self.configure()

    def configure(self, **cashier):
        """Each way to play has a table, so that a round that one leaves unfinished holds up no other."""
        config = {
            "server": {"directory": str(self._server.directory)},
            "staff": [self._staff],
            "chat": {"shows_account_names": True},  # its clients have no nicknames
            "house": {"starting_chips": 1000},
            "tables": dict.fromkeys(("typed", "clicked", "built"), TABLE),
        }
        if cashier:
            config["cashier"] = {**cashier, "allow_free_chips": True, "allow_player_edge": True}
        self._config.write_text(json.dumps(config, ensure_ascii=False), encoding="utf-8")

    def start(self):
        with self._log.open("wb") as log:
            self._process = self._spawn("run", stdout=log, stderr=log)
        deadline = time.monotonic() + START_SECONDS
        while not re.search(r" ready\b", self.logged()):
            if self._process.poll() is not None or time.monotonic() > deadline:
                raise Failure("`companion run` never logged `ready`")
            time.sleep(0.05)

    def stop(self):
        """Returns its exit code, if it was ever started."""
        return self._process and _end(self._process, signal.SIGTERM)

    def logged(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def cli(self, *arguments, codes=(0,)):
        process = self._spawn(*arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8")
        try:
            output, errors = process.communicate(timeout=COMMAND_SECONDS)
        finally:
            _end(process, signal.SIGINT)  # `doctor` clears up after that
        if process.returncode not in codes:
            raise Failure(f"`companion {' '.join(arguments)}` exited with {process.returncode}:\n{output}{errors}")
        return subprocess.CompletedProcess(arguments, process.returncode, output, errors)

    def _spawn(self, *arguments, **streams):
        return subprocess.Popen(
            [sys.executable, "-m", "companion", *arguments, "--config", self._config],
            cwd=self._scratch,
            # That password would override this server's.
            env={key: value for key, value in os.environ.items() if key != "COMPANION_RCON_PASSWORD"},
            stdin=subprocess.DEVNULL,
            start_new_session=True,  # so that Ctrl-C stops things in our order
            **streams,
        )


def _end(process, by):
    process.send_signal(by)
    try:
        return process.wait(STOP_SECONDS)
    except subprocess.TimeoutExpired:
        process.kill()
        return process.wait()
