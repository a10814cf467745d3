"""`make mutate`: changes the code that decides money and identity, one place at a time, and expects a test to fail."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import pytest

from tests.mutation.subjects import CLOSE_TESTS, OTHER_TESTS, SUBJECTS
from tests.mutation.trial import Mutant, Trial

HERE = Path(__file__).parent
SURVIVORS = HERE / "survivors.txt"
PARTS = [Path(each).stem for each in SUBJECTS]


def generate():
    made = subprocess.run([HERE / ".venv/bin/python", "generate.py"], cwd=HERE, stdout=subprocess.PIPE)
    if made.returncode:
        sys.exit(made.returncode)
    return [Mutant(**each) for each in json.loads(made.stdout)]


def read_listed():
    """Each paragraph is a reason, in lines that start with #, and then the mutants that it covers."""
    listed = set()
    for paragraph in SURVIVORS.read_text("utf-8").strip().split("\n\n"):
        names = [each for each in paragraph.splitlines() if not each.startswith("#")]
        if names and not paragraph.startswith("# "):
            sys.exit(f"{SURVIVORS.name} gives no reason for {names[0]}")
        listed.update(names)
    return listed


def run(mutants, listed, tests):
    with tempfile.TemporaryDirectory() as temporary:
        trial = Trial(mutants, listed, Path(temporary))
        options = ["-q", "--tb=no", "--no-summary", "-p", "no:cacheprovider", f"--basetemp={temporary}"]
        if status := pytest.main([*options, *tests], [trial]):
            sys.exit(status)
    return trial


def summarise(trial, listed, known):
    """Returns what needs mending."""
    counts, faults = {part: Counter() for part in (*PARTS, "all")}, []
    for mutant, verdict in trial.verdicts.items():
        fate = "killed" if verdict.killer else "listed" if mutant.name in listed else "survived"
        for part in (Path(mutant.path).stem, "all"):
            counts[part].update({"mutants": 1, fate: 1, "tests run": verdict.tests_met})
        if fate == "survived":
            faults.append(f"{mutant.path}:{mutant.line} survived {verdict.tests_met} tests:\n  {mutant.name}")
        elif verdict.killer and mutant.name in listed:
            faults.append(f"Listed, but killed by {verdict.killer}:\n  {mutant.name}")
    faults += [f"Listed, but there is no such mutant:\n  {name}" for name in sorted(listed - known)]
    columns = ("mutants", "killed", "listed", "survived", "tests run")
    print(" " * 12 + "".join(f"{each:>11}" for each in columns))
    for part, count in counts.items():
        if count:
            print(f"{part:12}" + "".join(f"{count[each]:11}" for each in columns))
    for each in trial.unusable:
        print(f"Not used, since it fails with no mutant: {each}")
    return faults


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.mutation", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    if not (HERE / ".venv/bin/python").exists():
        parser.error("mutmut is not installed; `make mutate` installs it")
    started, every, listed = time.monotonic(), generate(), read_listed()
    mutants = [each for each in every if Path(each.path).stem in (arguments.parts or PARTS)]
    print(f"Trying {len(mutants)} mutants.", flush=True)
    trial = run(mutants, listed, [*CLOSE_TESTS, *OTHER_TESTS])
    faults = summarise(trial, listed, {each.name for each in every})
    print(f"Took {time.monotonic() - started:.0f} s, and {sum(os.times()[:4]):.0f} s of CPU.")
    if faults:
        print("", *faults, sep="\n")
        sys.exit(f"Kill each survivor with a test, or say in tests/mutation/{SURVIVORS.name} why it changes nothing.")


if __name__ == "__main__":
    main()
