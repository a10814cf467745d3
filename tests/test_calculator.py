import os
import pickle
import subprocess
import sys
import time
from functools import partial
from queue import SimpleQueue

from companion.daemon.calculator import Calculator


def test_work_runs_in_a_child_that_lingers_only_if_asked_and_a_failure_is_none():
    callbacks, results = SimpleQueue(), []
    calculator = Calculator(callbacks.put)
    for work, linger in [(os.getpid, False), (os.getpid, True), (os.getpid, True), (sys.exit, True), (os.getpid, True)]:
        calculator.calculate(work, results.append, linger)
        callbacks.get(timeout=30)()
    calculator.close()
    once, first, again, failed, fresh = results
    assert (first, failed) == (again, None)
    assert len({os.getpid(), once, first, fresh}) == 4


def test_a_hint_does_not_wait_behind_long_calculations():
    callbacks, results = SimpleQueue(), []
    calculator = Calculator(callbacks.put)
    for _ in range(5):
        calculator.calculate(partial(time.sleep, 50), results.append, False)
    calculator.calculate(partial(abs, -7), results.append, True)
    try:
        callbacks.get(timeout=30)()
    finally:
        calculator.close()
    assert results == [7]


def test_a_child_whose_daemon_was_killed_ends_in_silence():
    command = [sys.executable, "-c", "from companion.daemon.calculator import serve; serve()"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, env=os.environ | {"PYTHONUNBUFFERED": ""}, **pipes) as child:
        child.stdout.close()
        with child.stdin as calls:
            pickle.dump(os.getpid, calls)
        assert child.stderr.read() == b""
