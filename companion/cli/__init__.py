"""The command line. Each command imports what it needs when it runs, which keeps the daemon small."""

import io
import os
import signal
import sys
from pathlib import Path

from companion.problem import Problem


def main() -> None:
    if "run" in sys.argv and hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, signal.SIG_IGN)  # it means reload, and the config is still to be read
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed by whatever started us
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            # A pipe on Windows would otherwise be in a code page that has no card suits.
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        _run()
    except Problem as problem:
        from companion.yaml_file import shortened

        print(*map(shortened, str(problem).split("\n")), sep="\n", file=sys.stderr)
        sys.exit(problem.exit_code)


def _run() -> None:
    """What the system refuses is the user's to put right, whichever command met it."""
    from companion.cli.app import app

    try:
        try:
            app(prog_name="companion")
        finally:
            _flush_output()
    except BrokenPipeError:  # as after `| head`
        sys.exit(1)
    except OSError as error:
        what = f"use {error.filename}" if error.filename else "read the input or write the output"
        raise Problem(f"Cannot {what} ({error.strerror or error}).") from None
    except UnicodeEncodeError as error:
        raise Problem(f"{error.object[:80]!r} is not UTF-8. Set the terminal to UTF-8, and type it again.") from None


def _flush_output() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python tries again as it exits
        raise
