"""`companion run`."""

import gc
import logging
import signal
import subprocess
import sys
import threading
from functools import partial
from pathlib import Path

from companion.daemon.console import answers_to_console, log_to_console
from companion.daemon.keyboard import Keyboard, has_terminal
from companion.daemon.wiring import Daemon
from companion.reports.digest import write_digest
from companion.runtime.loading import load_config
from companion.runtime.loop import Loop
from companion.storage.faults import explained
from companion.storage.ledger import LEDGER_FILE


def run_daemon(path: Path, *, from_state: bool, console: bool) -> None:
    console = console or has_terminal()
    if console and not (path.is_symlink() or path.exists()):
        from companion.cli.first_run import set_up_by_asking

        set_up_by_asking(path)
    log_to_console()
    hung_up = threading.Event()  # after the config is read, and before there is a daemon to reload it
    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, lambda *_: hung_up.set())
    config = load_config(path)
    if config.cashier:
        from companion.doctor.cashier import refuse_player_edge

        refuse_player_edge(config)
    with (
        explained(config.data_directory / LEDGER_FILE),
        Daemon(
            config,
            from_state=from_state,
            read_config=partial(load_config, path),
            on_first_ready=Loop.warn_staff,
            as_service=True,
            write_digest=write_digest,
        ) as daemon,
    ):
        if hasattr(signal, "SIGHUP"):
            signal.signal(signal.SIGHUP, lambda *_: daemon.reload())
        if hung_up.is_set():
            daemon.reload()
        for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), lambda *_: daemon.stop())
        if console:
            Keyboard(daemon.give, daemon.stop, partial(_status, path), answers_to_console()).start()
        gc.freeze()  # a full collection of all that was imported takes most of a game tick
        daemon.run()
    logging.getLogger(__name__).info("stopped")


def _status(path: Path) -> list[str]:
    """Runs `companion status`, in a child so that a large ledger does not hold up the tables."""
    code = "import sys; sys.path.append(sys.argv.pop(1)); from companion.cli import main; main()"
    command = [sys.executable, "-P", "-c", code, str(Path(__file__).parents[2]), "status", "--config", str(path)]
    try:
        child = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    except OSError as error:
        return [f"Cannot run `companion status` ({error.strerror})."]
    return (child.stdout + child.stderr).decode(errors="replace").splitlines()
