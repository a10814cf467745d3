"""Long calculations, in child processes. In a thread they would hold the interpreter, and every table with it."""

import logging
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor

WORKERS = 2  # so that a hint need not wait for a house edge
MAX_WAITING = 200
TIMEOUT_SECONDS = 60
IDLE_SECONDS = 120
log = logging.getLogger(__name__)


def _child_starts() -> None:
    from multiprocessing import parent_process

    def follow_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(0)  # a killed daemon leaves no orphan

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=follow_parent, daemon=True).start()


class Calculator:
    """The children start when first needed and stop when idle. Call it from one thread only."""

    def __init__(self, report: Callable[[Callable[[], None]], None]) -> None:
        self._report = report  # hands a callback to the calling thread
        self._threads = ThreadPoolExecutor(WORKERS, "calculator")
        self._children: Executor | None = None
        self._lock = threading.Lock()
        self._last_used = 0.0
        self.waiting = 0

    def calculate(self, work: Callable[[], object], then: Callable[[object], None]) -> None:
        """`then` gets None if the work failed."""

        def finish(result: object) -> None:
            self.waiting, self._last_used = self.waiting - 1, time.monotonic()
            then(result)

        def run() -> None:
            result = self._in_child(work)
            self._report(lambda: finish(result))

        self.waiting += 1
        if self.waiting > MAX_WAITING:
            self._report(lambda: finish(None))
        else:
            self._threads.submit(run)

    def rest_if_idle(self) -> None:
        if self._children and not self.waiting and time.monotonic() - self._last_used > IDLE_SECONDS:
            self._dismiss()

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._dismiss()

    def _in_child(self, work: Callable[[], object]) -> object:
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import get_context

        try:
            with self._lock:
                # Not forked: a copy of this process would share its lock, ledger and socket.
                self._children = self._children or ProcessPoolExecutor(WORKERS, get_context("spawn"), _child_starts)
                future = self._children.submit(work)
            return future.result(TIMEOUT_SECONDS)
        except Exception as error:
            if self._children:  # otherwise we stopped them ourselves
                log.warning("A calculation failed (%r)", error)
                self._dismiss()
            return None

    def _dismiss(self) -> None:
        with self._lock:
            children, self._children = self._children, None
        if children:
            from multiprocessing import active_children

            for child in active_children():
                child.terminate()
            children.shutdown(wait=False, cancel_futures=True)
