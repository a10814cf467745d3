"""`make test-real`'s entry point, against the stand-in as a process of its own."""

import os
import pty
import re
import signal
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tests.processes import until
from tests.real.client import Client
from tests.real.console import Console
from tests.real.parts import ITEM
from tests.real.run import NAMES
from tests.real.server import read_server
from tests.real.traces import OBJECTIVES, TAG

ROOT = Path(__file__).parents[2]
PIPED = {"cwd": ROOT, "stdout": subprocess.PIPE, "encoding": "utf-8"}
EVERY_PART = ["start", "contract", "chat", "buttons", "table", "items", "scores", "audit", "clear up"]
TESTABLE = "online-mode=false\nenable-rcon=true\nrcon.password=secret\n"


@contextmanager
def serving(directory, *arguments):
    """Yields a console, which is the test's only way in."""
    command = [sys.executable, "-m", "tests.live.server", directory, *arguments]
    with subprocess.Popen(command, stdin=subprocess.PIPE, **PIPED) as server:
        assert server.stdout.readline() == "ready\n"
        with closing(Console(read_server(directory))) as console:
            yield console


def start(directory, *options, stdin=subprocess.DEVNULL):
    command = [sys.executable, "-m", "tests.real", directory, *options]
    return subprocess.Popen(command, stdin=stdin, stderr=subprocess.STDOUT, start_new_session=True, **PIPED)


def finish(run):
    """The exit code, each part's result, and all that was printed."""
    output = run.communicate(timeout=300)[0]
    print(output)
    lines = re.findall(r"(?m)^(?:Go on.+?] )?(pass|skip|FAIL)  (.+?)  ", output)
    return run.returncode, {part: word for word, part in lines}, output


def assert_cleared(console, kept=()):
    until(lambda: not console.online())
    assert [each for each in OBJECTIVES if console.has_objective(each)] == list(kept)
    assert len(re.findall(r"\[", console.send("scoreboard objectives list"))) == len(kept)
    assert console.send("execute if entity @e") == "Test failed"
    assert console.boss_bars() == 0


def logged(directory):
    return (directory / "logs" / "latest.log").read_text(encoding="utf-8")


@pytest.mark.parametrize(("family", "version"), [("vanilla", "1.21.11"), ("paper", "1.21.4")])
def test_every_part_passes_and_nothing_is_left(tmp_path, family, version):
    with serving(tmp_path, family, version) as console:
        code, results, _ = finish(start(tmp_path, "--yes"))
        assert (code, results) == (0, dict.fromkeys(EVERY_PART, "pass"))
        assert_cleared(console)
        assert len(re.findall("logged in", logged(tmp_path))) == len(NAMES), "somebody was kicked"
        with Client(NAMES[-1], read_server(tmp_path).game, version):
            assert console.held(NAMES[-1], ITEM) == 0


def test_it_fails_when_the_table_does_not_appear(tmp_path):
    with serving(tmp_path, "vanilla", "1.21.4", "blocks_summons") as console:
        code, results, output = finish(start(tmp_path, "--yes", "--parts", "table", "--patience", "5"))
        assert (code, results) == (1, {"start": "pass", "table": "FAIL", "audit": "pass", "clear up": "pass"})
        assert "a table with the label Sit" in output
        assert_cleared(console)


def test_ctrl_c_clears_up_and_keeps_what_was_there(tmp_path):
    with serving(tmp_path, "vanilla", "1.21.8") as console:
        console.ask("scoreboard objectives add bj_tx dummy", "Created")
        console.ask("scoreboard players set #theirs bj_tx 7", "Set")
        run = start(tmp_path, "--yes", "--parts", "table")
        until(lambda: console.entities(TAG), seconds=90)
        os.killpg(run.pid, signal.SIGINT)
        assert finish(run)[:2] == (1, {"start": "pass", "stopped": "FAIL", "clear up": "pass"})
        assert_cleared(console, kept=["bj_tx"])
        assert console.score("#theirs", "bj_tx") == 7


def test_it_asks_first_and_skips_what_the_server_lacks(tmp_path):
    def answering(answer):
        ours, theirs = pty.openpty()
        with os.fdopen(ours, "w") as keyboard, os.fdopen(theirs) as terminal:
            print(answer, file=keyboard, flush=True)
            return finish(start(tmp_path, "--parts", "buttons", "table", "items", "scores", stdin=terminal))

    with serving(tmp_path, "folia", "1.21.4"):
        before = logged(tmp_path)
        for (code, results, output), words in ((finish(start(tmp_path)), "YES=1"), (answering(""), "Go on?")):
            assert (code, results, logged(tmp_path)) == (2, {}, before)
            assert "It will:" in output
            assert words in output
        code, results, _ = answering("y")
        assert (code, list(results.values())) == (0, ["pass", *["skip"] * 4, "pass", "pass"])


@pytest.mark.parametrize(
    ("properties", "cure"),
    [
        ("", "Give the directory of a server"),
        (TESTABLE.replace("online-mode=false\n", ""), "set online-mode=false"),
        (TESTABLE.replace("rcon=true", "rcon=false"), "set enable-rcon=true"),
        (TESTABLE.replace("secret", ""), "set rcon.password"),
        (TESTABLE + "server-port=none\n", "set server-port"),
        (TESTABLE, "does not give the version"),
    ],
)
def test_it_refuses_with_the_cure(tmp_path, properties, cure):
    (tmp_path / "server.properties").write_text(properties, encoding="utf-8")
    code, _, output = finish(start(tmp_path))
    assert code == 2
    assert cure in output


def test_it_knows_nothing_of_the_stand_in():
    script = "import sys, tests.real.__main__; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", script], check=True, **PIPED).stdout.split()
    assert "tests.real.parts" in modules
    assert [each for each in modules if each.startswith(("companion.sandbox", "tests.live"))] == []
