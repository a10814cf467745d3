"""Tests the companion on a running server in offline mode: the contract, then play by mineflayer clients.

Exits with 1 if a part fails, and with 2 if it refuses the server or is not allowed to touch it.
"""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from tests.real.client import MODULES
from tests.real.outcomes import Refusal
from tests.real.parts import OPTIONAL
from tests.real.run import NAMES, Run
from tests.real.server import read_server
from tests.real.traces import OBJECTIVES

PLAN = """\
This tests the server in {server.directory} ({server.version}, port {server.game[1]}). It will:
- join it as {names}, who type in public chat and walk a few blocks;
- run a companion on scratch data, so stop any other that serves it;
- summon entities where they spawn, add boss bars and the objectives {objectives}, and give them emeralds;
- take all that away again. It changes no block, but the two players' files and the log's lines stay.
"""


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.real", description=__doc__)
    parser.add_argument("directory", type=Path, help="holds server.properties and logs/latest.log")
    parser.add_argument("--yes", action="store_true", help="do not ask first")
    parser.add_argument("--parts", nargs="+", choices=OPTIONAL, default=list(OPTIONAL), help="run only these")
    parser.add_argument("--patience", type=float, default=30, metavar="SECONDS", help="for each thing to happen")
    options = parser.parse_args()
    try:
        server = read_server(options.directory)
        if not (shutil.which("node") and (MODULES / "mineflayer").is_dir()):
            raise Refusal("The clients need Node.js 20 or later, and mineflayer, which `make test-real` installs.")
        print(PLAN.format(server=server, names=" and ".join(NAMES), objectives=", ".join(OBJECTIVES)), flush=True)
        if not options.yes:
            ask()
    except Refusal as refusal:
        print(f"{refusal}\nThe server was not touched.", file=sys.stderr)
        return 2
    with tempfile.TemporaryDirectory(prefix="companion-real-") as scratch:
        return 0 if Run(server, Path(scratch), options.patience).go(options.parts) else 1


def ask():
    if not sys.stdin.isatty():
        raise Refusal("There is no terminal to ask on. To agree beforehand, add YES=1 to `make test-real`.")
    try:
        answer = input("Go on? [y/N] ")
    except (EOFError, KeyboardInterrupt):
        answer = ""
    if answer.strip().lower() not in ("y", "yes"):
        raise Refusal("Stopped.")


if __name__ == "__main__":
    sys.exit(main())
