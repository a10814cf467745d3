"""`companion run`."""

import gc
import logging
import signal
from collections.abc import Callable

from companion.config.settings import Config
from companion.daemon.console import log_to_console
from companion.daemon.wiring import Daemon
from companion.runtime.loop import Loop
from companion.storage.faults import explained
from companion.storage.ledger import LEDGER_FILE


def run_daemon(read_config: Callable[[], Config], from_state: bool) -> None:
    log_to_console()
    config = read_config()
    if config.cashier:
        from companion.doctor.cashier import refuse_player_edge

        refuse_player_edge(config)
    with (
        explained(config.data_directory / LEDGER_FILE),
        Daemon(config, from_state=from_state, read_config=read_config, on_first_ready=Loop.warn_staff) as daemon,
    ):
        if hasattr(signal, "SIGHUP"):
            signal.signal(signal.SIGHUP, lambda *_: daemon.reload())
        for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), lambda *_: daemon.stop())
        gc.freeze()  # a full collection of all that was imported takes most of a game tick
        daemon.run()
    logging.getLogger(__name__).info("stopped")
