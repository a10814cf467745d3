"""A pytest plugin that notes which tests reach which statements, and then tries each mutant in a forked process.

mutmut's own runner gives a mutant every test that enters its function, which for the books is most of the suite.
"""

import ast
import gc
import importlib
import os
import shutil
import signal
import time
from collections import Counter, defaultdict
from functools import cache
from itertools import pairwise
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

import pytest
from _pytest.runner import runtestprotocol

from tests.mutation.subjects import CLOSE_TESTS

MOST = 40  # the tests that a mutant may meet in each stage; most fall to the first
SLOWEST = 1.5  # CPU seconds; a slower test is not used
PATIENCE = 10  # a mutant that keeps a test busy for this many CPU seconds is killed


class Mutant(NamedTuple):
    name: str
    path: str
    function: str
    line: int
    source: str


class Verdict(NamedTuple):
    killer: str | None
    tests_met: int


def module_of(path):
    return importlib.import_module(path.removesuffix(".py").replace("/", "."))


def replace(path, function, tree):
    """Changes the function in place, since other modules have imported it by name."""
    module, made = module_of(path), {}
    exec(compile(ast.fix_missing_locations(tree), path, "exec"), vars(module), made)
    old, new = attrgetter(function)(module), made[function.rpartition(".")[2]]
    old.__code__, old.__defaults__, old.__kwdefaults__ = new.__code__, new.__defaults__, new.__kwdefaults__


def definition(path, function):
    node = ast.parse(Path(path).read_text("utf-8"))
    for name in function.split("."):
        node = next(each for each in node.body if getattr(each, "name", None) == name)
    return node


@cache
def statement_at(path, function, line):
    """The first line of the innermost statement that holds this line."""
    statements = (each for each in ast.walk(definition(path, function)) if isinstance(each, ast.stmt))
    return max(each.lineno for each in statements if each.lineno <= line <= each.end_lineno)


class Marker(ast.NodeTransformer):
    """Makes each statement say that it was reached."""

    def __init__(self, path, function):
        self.where = (path, function)

    def visit(self, node):
        self.generic_visit(node)
        if not isinstance(node, ast.stmt):
            return node
        mark = ast.parse(f"_reached({(*self.where, node.lineno)!r})").body[0]
        if isinstance(node, ast.FunctionDef):
            node.body.insert(0, mark)
            return node
        return [mark, node]


class Trial:
    def __init__(self, mutants, listed, temporary):
        self.mutants, self.listed, self.temporary = mutants, listed, temporary
        self.verdicts, self.unusable = dict.fromkeys(mutants, Verdict(None, 0)), []
        self.paths = defaultdict(dict)  # by function and test, the statements that were reached
        self.breadth = {}  # by test, how many it reached in all
        self.kills = defaultdict(Counter)
        self.in_child = False

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session):
        if session.testsfailed:
            raise session.Interrupted("the tests could not be collected")
        self.stage(self.mutants, [each for each in session.items if is_close(each)])
        if left := [each for each in self.mutants if not (self.verdicts[each].killer or each.name in self.listed)]:
            print(f"Trying the other tests on the {len(left)} that survived. This takes some minutes.", flush=True)
            self.stage(left, [each for each in session.items if not is_close(each)])
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, call):
        if self.in_child and call.excinfo:
            os._exit(1)

    def stage(self, mutants, tests):
        self.survey(tests)
        gc.collect()
        gc.freeze()  # or each child would copy the heap in collecting it
        for mutant in mutants:
            killer, met = self.judge(mutant)
            self.verdicts[mutant] = Verdict(killer, self.verdicts[mutant].tests_met + met)

    def survey(self, tests):
        self.paths.clear()
        functions, reached = {(each.path, each.function) for each in self.mutants}, set()
        for path, function in functions:
            module_of(path)._reached = reached.add
            marked = Marker(path, function).visit(definition(path, function))
            replace(path, function, ast.Module([marked], []))
        for test, following in pairwise([*tests, None]):
            reached.clear()
            started = time.process_time()
            reports = runtestprotocol(test, log=False, nextitem=following)
            seconds, self.breadth[test] = time.process_time() - started, len(reached)
            if any(each.failed for each in reports):
                self.unusable.append(test.nodeid)
            elif all(each.passed for each in reports) and (seconds < SLOWEST or is_close(test)):
                for path, function, line in reached:
                    self.paths[path, function].setdefault(test, set()).add(line)
        for path, function in functions:
            replace(path, function, ast.Module([definition(path, function)], []))

    def candidates(self, mutant):
        """Those that have killed nearby come first. Then the broadest of each file and way through the function."""
        where = (mutant.path, mutant.function)
        line = statement_at(*where, mutant.line)
        alike, turn = Counter(), {}
        for test, lines in sorted(self.paths[where].items(), key=lambda each: -self.breadth[each[0]]):
            if line in lines:
                alike[kind := (test.path, frozenset(lines))] += 1
                turn[test] = alike[kind]
        here, near = self.kills[mutant.path, mutant.line], self.kills[where]
        return sorted(turn, key=lambda test: (-here[test], -near[test], turn[test]))

    def judge(self, mutant):
        tests = self.candidates(mutant)[:MOST]
        passed = self.passes(tests, mutant)
        if passed == len(tests):
            return Verdict(None, passed)
        killer, where = tests[passed], (mutant.path, mutant.function)
        if not any(killer in each for each in self.kills.values()) and not self.passes([killer]):
            self.unusable.append(killer.nodeid)  # it fails when it is run again, whatever the code
            for each in self.paths.values():
                each.pop(killer, None)
            return self.judge(mutant)
        self.kills[mutant.path, mutant.line][killer] += 1
        self.kills[where][killer] += 1
        return Verdict(killer.nodeid, passed + 1)

    def passes(self, tests, mutant=None):
        """How many pass before the first that fails."""
        for each in self.temporary.iterdir():
            if each.is_symlink():
                each.unlink()
            else:
                shutil.rmtree(each)
        tree = ast.parse(mutant.source) if mutant else None
        read, write = os.pipe()
        if not (child := os.fork()):
            try:
                self.in_child = True
                if mutant:
                    replace(mutant.path, mutant.function, tree)
                for test in tests:
                    signal.setitimer(signal.ITIMER_PROF, PATIENCE)
                    runtestprotocol(test, log=False)
                    os.write(write, b".")
            finally:
                os._exit(0)
        os.close(write)
        with os.fdopen(read, "rb") as dots:
            passed = len(dots.read())
        os.waitpid(child, 0)
        return passed


def is_close(test):
    return test.nodeid.partition("::")[0] in CLOSE_TESTS
