"""The command line. Each command imports what it needs when it runs, which keeps the daemon small."""

import io
import sys

from companion.cli.app import app
from companion.problem import Problem


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe on Windows would otherwise be in a code page that has no card suits.
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(prog_name="companion")
    except Problem as problem:
        print(problem, file=sys.stderr)
        sys.exit(problem.exit_code)
