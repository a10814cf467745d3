"""Long calculations, in child processes. In a thread they would hold the interpreter, and every table with it.

A child reads pickled calls from its standard input, so it ends by itself when the daemon does, however that happens.
"""

import logging
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

HINT_WORKERS = 2
MAX_WAITING = 200
TIMEOUT_SECONDS = 60
LINGER_SECONDS = 300
log = logging.getLogger(__name__)


class Child:
    def __init__(self) -> None:
        code = "import sys; sys.path.append(sys.argv[1]); from companion.daemon.calculator import serve; serve()"
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", code, str(Path(__file__).parents[2])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        )
        self.last_used = 0.0

    def call(self, work: Callable[[], object]) -> object:
        calls, results = self._process.stdin, self._process.stdout
        assert calls and results
        overdue = threading.Timer(TIMEOUT_SECONDS, self._process.kill)
        overdue.start()
        try:
            pickle.dump(work, calls)
            calls.flush()
            return pickle.load(results)
        finally:
            overdue.cancel()
            self.last_used = time.monotonic()

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        with suppress(OSError), self._process:
            self.kill()


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    with suppress(EOFError):
        while True:
            result = pickle.load(sys.stdin.buffer)()
            try:
                pickle.dump(result, sys.stdout.buffer)
                sys.stdout.buffer.flush()
            except OSError:  # the daemon is gone, which on Windows is no BrokenPipeError
                os._exit(0)  # or Python tries the pipe again as it exits


class Calculator:
    """Call it from one thread only."""

    def __init__(self, report: Callable[[Callable[[], None]], None]) -> None:
        self._report = report  # hands a callback to the calling thread
        # Apart, so that no number of house edges can keep a hint waiting.
        self._hints, self._one_offs = ThreadPoolExecutor(HINT_WORKERS, "hint"), ThreadPoolExecutor(1, "calculator")
        self._lock = threading.Lock()
        self._idle: list[Child] = []
        self._busy: set[Child] = set()
        self._closed = False
        self.waiting = 0

    def calculate(self, work: Callable[[], object], then: Callable[[object], None], linger: bool) -> None:
        """`then` gets None if the work failed. With `linger`, the child stays a while for more of the same."""

        def finish(result: object) -> None:
            self.waiting -= 1
            then(result)

        def run() -> None:
            result = self._in_child(work, linger)
            self._report(lambda: finish(result))

        self.waiting += 1
        if self.waiting > MAX_WAITING:
            self._report(lambda: finish(None))
        else:
            (self._hints if linger else self._one_offs).submit(run)

    def rest_if_idle(self) -> None:
        if self._idle:
            with self._lock:
                while self._idle and (self._closed or time.monotonic() - self._idle[0].last_used > LINGER_SECONDS):
                    self._idle.pop(0).close()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for child in self._busy:
                child.kill()
        for threads in (self._hints, self._one_offs):
            threads.shutdown(cancel_futures=True)
        self.rest_if_idle()

    def _in_child(self, work: Callable[[], object], linger: bool) -> object:
        child, result = None, None
        try:
            with self._lock:
                if self._closed:
                    return None
                child = self._idle.pop() if self._idle and linger else Child()
                self._busy.add(child)
            result = child.call(work)
        except (OSError, EOFError, pickle.PickleError) as error:
            if not self._closed:
                log.warning("A calculation failed (%r)", error)
        if child:
            with self._lock:
                self._busy.remove(child)
                if linger and result is not None:
                    self._idle.append(child)
                else:
                    child.close()
        return result
