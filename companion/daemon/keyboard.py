"""Commands typed at the daemon's standard input, as at a Minecraft server's."""

import io
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from queue import SimpleQueue

from companion.daemon.spool import STOP
from companion.runtime.answer import Answer, Instruction

MAX_LINE_BYTES = 4096
STATUS = "status"
GREETING = "The console is open. Type staff's commands here: `help house` lists some, and `stop` stops the casino."


def has_terminal() -> bool:
    """Says whether standard input is a terminal. On Windows `isatty` says so of NUL too, which is opened as a file."""
    return sys.stdin.isatty() and not (sys.platform == "win32" and isinstance(_raw_input(), io.FileIO))


def _raw_input() -> io.RawIOBase | None:
    return getattr(getattr(sys.stdin, "buffer", None), "raw", None)


def read_line() -> str | None:
    """Returns the next line of standard input, or None at its end. The end of an overlong line is dropped.

    It reads no further than that, and holds no lock that Python would wait for as it exits.
    """
    stream = _raw_input()
    if stream is None:  # it is not the system's own
        text = sys.stdin.readline(MAX_LINE_BYTES)
        return text.rstrip("\r\n") if text else None
    line = rest = stream.readline(MAX_LINE_BYTES)
    while len(rest) == MAX_LINE_BYTES and not rest.endswith(b"\n"):
        rest = stream.readline(MAX_LINE_BYTES)
    return line.decode(errors="replace").lstrip("\ufeff").rstrip("\r\n") if line else None


class Keyboard(threading.Thread):
    def __init__(
        self,
        give: Callable[[Instruction], None],
        stop: Callable[[], None],
        status: Callable[[], list[str]],
        show: Callable[[str], None],
    ) -> None:
        super().__init__(name="keyboard", daemon=True)
        self._give, self._stop_daemon, self._status, self._show = give, stop, status, show
        if hasattr(signal, "SIGTTIN"):  # or reading would suspend a daemon that was started with &
            signal.signal(signal.SIGTTIN, signal.SIG_IGN)

    def run(self) -> None:
        self._show(GREETING)
        answers: SimpleQueue[Answer] = SimpleQueue()
        for line in filter(None, map(str.strip, _lines())):
            word = line.lower().removeprefix("/")
            if word == STOP:
                self._stop_daemon()
                return
            if word == STATUS:
                self._show("\n".join(self._status()))
            else:
                self._give(Instruction(line, answers.put))
                self._show("\n".join(answers.get().lines))


def _lines() -> Iterator[str]:
    """A terminal can be read again after Ctrl-D, or once the daemon is back in the foreground."""
    while True:
        try:
            line = read_line()
        except OSError:
            line = None
        if line is not None:
            yield line
        elif has_terminal():
            time.sleep(0.5)
        else:
            return
