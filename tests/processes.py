"""`companion` as a user runs it, beside a stand-in server with a real log and socket."""

import json
import shutil
import subprocess
import sys
import sysconfig
import time
from contextlib import chdir
from io import BytesIO, TextIOWrapper
from unittest.mock import patch

from companion.cli import main
from companion.sandbox.stand_in import StandIn

COMPANION = shutil.which("companion", path=sysconfig.get_path("scripts"))


def companion(*arguments, typed="", cwd=None):
    """Starting Python is most of what a command costs, so only those that take over a process get their own."""
    run = apart if arguments[0] in ("run", "play") else _here
    return run(*arguments, typed=typed, cwd=cwd)


def _here(*arguments, typed, cwd):
    command, code = ["companion", *map(str, arguments)], 0
    streams = {name: TextIOWrapper(BytesIO(), "utf-8") for name in ("stdout", "stderr")}
    stdin = TextIOWrapper(BytesIO(typed.encode()), "utf-8")
    with patch.multiple(sys, argv=command, stdin=stdin, **streams), chdir(cwd or "."):
        try:
            main()
        except SystemExit as ending:
            code = ending.code or 0
    for stream in streams.values():
        stream.seek(0)
    return subprocess.CompletedProcess(command, code, streams["stdout"].read(), streams["stderr"].read())


def apart(*arguments, typed="", cwd=None):
    command = [COMPANION, *map(str, arguments)]
    return subprocess.run(
        command, input=typed, capture_output=True, encoding="utf-8", cwd=cwd, timeout=120, check=False
    )


def until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return result


class Site:
    def __init__(self, directory, config="tables:\n  main: {pace_seconds: 0}\n", **world):
        self.directory, self.process, self.shown = directory, None, []
        self.server = StandIn(
            directory / "server", show=lambda *each: self.shown.append(each), **{"kicks_spammers": False} | world
        )
        self.config = directory / "config.yaml"
        self.config.write_text("server: {directory: server}\n" + config, encoding="utf-8")
        self.log = directory / "daemon.log"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.server.rcon.close()

    def start(self, *flags, wait=True, stdin=subprocess.DEVNULL):
        command = [COMPANION, "run", "--config", self.config, *flags]
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(command, stdin=stdin, stdout=log, stderr=log)
        if wait:
            until(lambda: " ready" in self.logged())

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def logged(self):
        return self.log.read_text(encoding="utf-8")

    def seen(self, name, since=0):
        return "\n".join("".join(span.text for span in line) for names, line in self.shown[since:] if name in names)

    def say(self, name, command):
        since = len(self.shown)
        self.server.type(name, f"!bj {command}")
        return until(lambda: self.seen(name, since))

    def cli(self, *arguments, **options):
        return companion(*arguments, "--config", self.config, **options)

    def status(self):
        return json.loads(self.cli("status", "--json").stdout)
