"""The panel's egg, started as Wings starts it: the image's bare Python, at a terminal."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.processes import Site, until

pty = pytest.importorskip("pty")
ROOT = Path(__file__).parent.parent
EGG = json.loads((ROOT / "deploy" / "egg.json").read_text(encoding="utf-8"))
SCRIPT = EGG["scripts"]["installation"]["script"]


def test_the_egg_holds_the_install_script():
    assert (ROOT / "deploy" / "egg-install.sh").read_text(encoding="utf-8") == SCRIPT


def test_it_says_what_is_missing_and_then_starts_and_stops(tmp_path):
    def start():
        with site.log.open("wb") as log:
            site.process = subprocess.Popen([sys.executable], stdin=terminal, stdout=log, stderr=log, env=env, cwd="/")

    env = {
        each["env_variable"]: each["default_value"].replace("/home/container", str(tmp_path))
        for each in EGG["variables"]
    }
    env |= {"STARTUP": EGG["startup"], "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    subprocess.run(["sh", "-c", SCRIPT.replace("/mnt/server", str(tmp_path))], env=env, check=False)
    keys, terminal = pty.openpty()
    with Site(tmp_path) as site, os.fdopen(keys, "wb", buffering=0) as keyboard, os.fdopen(terminal, "rb"):
        start()
        assert (site.process.wait(30), "Upload its .whl" in site.logged()) == (2, True)
        (tmp_path / ".casino" / "lib").symlink_to(ROOT)
        start()
        until(lambda: any(line in site.logged() for line in json.loads(EGG["config"]["startup"])["done"]))
        keyboard.write(f"bank add 5\n{EGG['config']['stop']}\n".encode())
        assert (site.process.wait(30), site.status()["house"]) == (0, 100_005)
