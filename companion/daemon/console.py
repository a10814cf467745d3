"""The daemon's log. A thread of its own writes it, since a console can block for as long as text is selected in it."""

import logging
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import TextIO

MAX_WAITING = 1000
LAST_WORDS_SECONDS = 2.0


class Console(logging.Handler):
    def __init__(self, stream: TextIO) -> None:
        super().__init__()
        self._stream = stream
        self._lines: SimpleQueue[str | None] = SimpleQueue()
        self._dropped = 0
        self._writer = threading.Thread(target=self._write, name="console", daemon=True)
        self._writer.start()

    def emit(self, record: logging.LogRecord) -> None:
        if self._lines.qsize() >= MAX_WAITING:
            self._dropped += 1
            return
        self._own_up()
        try:
            self._lines.put(self.format(record))
        except Exception:
            self.handleError(record)

    def close(self) -> None:
        """What a blocked console has not taken by then is lost."""
        self._own_up()
        self._lines.put(None)
        self._writer.join(LAST_WORDS_SECONDS)
        super().close()

    def _own_up(self) -> None:
        if self._dropped:
            self._lines.put(f"The console was blocked, so {self._dropped:,} lines were left out.")
            self._dropped = 0

    def _write(self) -> None:
        for line in iter(self._lines.get, None):
            with suppress(OSError):
                print(line, file=self._stream, flush=True)


def log_to_console() -> None:
    logging.basicConfig(
        format="%(asctime)s %(levelname)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S", handlers=[_console_on(sys.stderr)]
    )
    logging.captureWarnings(capture=True)
    logging.getLogger("companion").setLevel(logging.INFO)


def answers_to_console() -> Callable[[str], None]:
    """Returns a way to print to standard output that never waits."""
    answers = logging.getLogger("companion.answers")
    answers.propagate = False
    answers.addHandler(_console_on(sys.stdout))
    return lambda text: answers.info("%s", text)


def _console_on(stream: TextIO) -> Console:
    # Not the stream itself: Python flushes that on its way out, and would wait for a write that is blocked.
    return Console(open(stream.fileno(), "w", encoding=stream.encoding, errors="backslashreplace", closefd=False))
