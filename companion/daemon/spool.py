"""How `companion do` and `companion stop` reach the daemon: by files in the data directory.

Whoever may write that directory may use them, and nobody else, on any platform. A caller writes an *order*. The daemon
renames it to *taken* before it acts, so none runs twice, and then writes an *answer*. The caller keeps touching its
file while it waits, and one that has gone untouched is not run.
"""

import json
import logging
import os
import secrets
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue

from companion.daemon.presence import is_running
from companion.problem import Problem
from companion.runtime.answer import Answer, Instruction

STOP = "stop"
ORDER, TAKEN, ANSWER, DRAFT = ".order", ".taken", ".answer", ".draft"
POLL_SECONDS, CALLER_POLL_SECONDS = 0.2, 0.05
UNTOUCHED_SECONDS = 4.0  # some disks keep times to two seconds
LITTER_SECONDS = 60.0
PATIENCE_SECONDS = 90.0  # longer than any calculation
MAX_ORDER_BYTES = 4096
log = logging.getLogger(__name__)


class Spool:
    """The daemon's end."""

    def __init__(self, directory: Path, give: Callable[[Instruction], None], stop: Callable[[], None]) -> None:
        self._directory, self._give, self._stop = directory, give, stop
        self._answers: SimpleQueue[tuple[Path, Answer] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="spool", daemon=True)
        self._thread.start()

    def close(self) -> None:
        """Writes the answers that are waiting."""
        self._answers.put(None)
        self._thread.join(5)

    def _run(self) -> None:
        while True:
            with suppress(Empty):
                if (answered := self._answers.get(timeout=POLL_SECONDS)) is None:
                    return
                self._write(*answered)
            with suppress(OSError):  # the ledger reports a directory that is gone
                for path in sorted(self._directory.glob("console-*")):
                    with suppress(OSError):  # its caller withdrew it, or on Windows is touching it
                        self._look_at(path)

    def _look_at(self, path: Path) -> None:
        if path.suffix == ORDER and _is_fresh(path):
            with path.open("rb") as file:
                typed = file.read(MAX_ORDER_BYTES).decode(errors="replace")
            taken = path.rename(path.with_suffix(TAKEN))
            if typed == STOP:
                self._stop()
            else:
                self._give(
                    Instruction(typed, lambda answer: self._answers.put((taken, answer)), partial(_is_fresh, taken))
                )
        elif path.suffix in (ORDER, TAKEN, ANSWER, DRAFT) and _age(path) > LITTER_SECONDS:
            path.unlink()

    def _write(self, taken: Path, answer: Answer) -> None:
        try:
            _publish(taken.with_suffix(ANSWER), json.dumps(answer))
        except OSError as error:
            log.warning("Cannot answer `companion do` (%s). The answer was: %s", error.strerror, " ".join(answer.lines))


def ask(directory: Path, typed: str) -> Answer:
    """Gives the daemon a command, and waits for its answer."""
    order = _place(directory, typed)
    answer = order.with_suffix(ANSWER)
    try:
        _wait(order, answer.exists)
    finally:
        never_taken = _withdraw(order)
    if answer.exists():
        text = answer.read_text(encoding="utf-8")
        with suppress(OSError):
            answer.unlink()
        return Answer(*json.loads(text))
    what = "did not answer in time" if is_running(directory) else "stopped before it answered"
    fate = "did not run" if never_taken else "may have run: `companion actions` lists those that did"
    raise Problem(f"The daemon {what}. The command {fate}.", exit_code=1)


def stop(directory: Path) -> None:
    """Returns once the daemon has stopped."""
    order = _place(directory, STOP)
    try:
        stopped = _wait(order, lambda: False)
    finally:
        _withdraw(order)
    if not stopped:
        raise Problem(f"The daemon has not stopped after {PATIENCE_SECONDS:.0f} seconds. See its log.", exit_code=1)


def _place(directory: Path, typed: str) -> Path:
    order = directory / f"console-{time.time_ns()}-{secrets.token_hex(8)}{ORDER}"
    try:
        _publish(order, typed)
    except OSError as error:
        raise Problem(
            f"Cannot write to {directory} ({error.strerror}). Only a user who can may give the daemon commands."
        ) from None
    return order


def _wait(order: Path, is_over: Callable[[], bool]) -> bool:
    """Keeps an order fresh until it is over or the daemon has gone. Says whether either happened in time."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not is_over() and is_running(order.parent):
        if time.monotonic() > deadline:
            return False
        for path in (order, order.with_suffix(TAKEN)):
            with suppress(OSError):
                os.utime(path, (time.time(),) * 2)  # by this machine's clock, even on a network disk
        time.sleep(CALLER_POLL_SECONDS)
    return True


def _withdraw(order: Path) -> bool:
    """Says whether the daemon had not yet taken it."""
    try:
        order.unlink()
    except OSError:
        with suppress(OSError):
            order.with_suffix(TAKEN).unlink()
        return False
    return True


def _publish(path: Path, text: str) -> None:
    """Makes a file appear whole."""
    draft = path.with_suffix(DRAFT)
    with draft.open("x", encoding="utf-8", newline="") as file:
        file.write(text)
    with suppress(OSError):
        draft.chmod(0o644)  # the other end may be another user, as under sudo
    draft.rename(path)


def _age(path: Path) -> float:
    return abs(time.time() - path.stat().st_mtime)


def _is_fresh(path: Path) -> bool:
    try:
        return _age(path) < UNTOUCHED_SECONDS
    except OSError:
        return False
