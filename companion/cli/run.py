"""`companion run`."""

import logging
import signal

from companion.config import Config
from companion.daemon import Daemon


def run_daemon(config: Config, from_state: bool) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    logging.getLogger("companion").setLevel(logging.INFO)
    with Daemon(config, from_state=from_state) as daemon:
        for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), lambda *_: daemon.stop())
        daemon.run()
    logging.getLogger(__name__).info("stopped")
