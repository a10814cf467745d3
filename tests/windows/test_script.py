"""`deploy/companion.cmd`, with a daemon that exits as it is told."""

import os
import shutil
import subprocess
import time
import venv
from pathlib import Path

import pytest

from tests.processes import COMPANION

pytestmark = pytest.mark.skipif(os.name != "nt", reason="it needs cmd.exe")
DAEMON = """import pathlib, sys
def main():
    path = pathlib.Path("exits")
    code, *rest = path.read_text().split()
    path.write_text(" ".join(rest))
    print("ran", *sys.argv[1:], file=sys.stderr)
    sys.exit(int(code))"""


@pytest.fixture
def clone(tmp_path, monkeypatch):
    clone = tmp_path / "my casino"
    shutil.copytree(Path(__file__).parents[2] / "deploy", clone / "deploy")
    venv.create(clone / ".venv")
    shutil.copy(COMPANION, clone / ".venv" / "Scripts" / "companion.exe")
    (tmp_path / "companion").mkdir()
    (tmp_path / "companion" / "__init__.py").touch()
    (tmp_path / "companion" / "cli.py").write_text(DAEMON)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    return clone


def run(clone):
    command = ["cmd", "/c", clone / "deploy" / "companion.cmd"]
    done = subprocess.run(command, input=b"", capture_output=True, timeout=60, check=False)
    return done.returncode, (clone / "companion.log").read_text(errors="replace")


@pytest.mark.parametrize("exits", [[0], [2], [1, 0]])
def test_it_restarts_after_a_pause_and_only_for_a_fault_that_may_pass(clone, exits):
    (clone / "exits").write_text(" ".join(map(str, exits)))
    began = time.monotonic()
    assert run(clone) == (exits[-1], "ran run\n" * len(exits))
    assert time.monotonic() - began > 4 * (len(exits) - 1)


def test_it_gives_up_once_the_python_behind_the_venv_is_gone(clone):
    (clone / ".venv" / "pyvenv.cfg").write_text(f"home = {clone / 'gone'}\n")
    code, logged = run(clone)
    assert (code, logged.count("install again")) == (2, 1)
