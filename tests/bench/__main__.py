"""Benchmarks of the real process, on Linux. Each part's module states its method. A missed target is not an error."""

import argparse
import tempfile
import time
from pathlib import Path

from tests.bench import (
    big,
    books,
    built,
    fair,
    footprint,
    latency,
    lines,
    load,
    mcdr,
    network,
    odds,
    remote,
    scale,
    throttled,
    tournament,
    traffic,
)
from tests.bench.figures import Row
from tests.bench.run import CACHE, Run

PARTS = {
    "latency": latency.measure,
    "fair": fair.measure,
    "lines": lines.measure,
    "footprint": footprint.measure,
    "load": load.measure,
    "slow-disk": load.measure_slow_disk,
    "big": big.measure,
    "books": books.measure,
    "scale": scale.measure,
    "network": network.measure,
    "traffic": traffic.measure,
    "remote": remote.measure,
    "throttled": throttled.measure,
    "tournament": tournament.measure,
    "built": built.measure,
    "odds": odds.measure,
}
BESIDE_MCDR = {"latency", "lines", "footprint"}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="NAME", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--length", type=float, default=1, help="multiplies each part's duration")
    parser.add_argument("--profile", action="store_true", help="run the daemon's main thread under cProfile")
    options = parser.parse_args()
    parts = options.parts or list(PARTS)
    if unknown := set(parts) - PARTS.keys():
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    if BESIDE_MCDR.intersection(parts) and not mcdr.PROGRAM.exists():
        parser.error("MCDReforged is not installed; `make bench` installs it")
    CACHE.mkdir(exist_ok=True)
    took = []
    with tempfile.TemporaryDirectory(dir=CACHE) as directory:
        run = Run(Path(directory), options.length, options.profile)
        print(Row("Measure", "Figure", "Target"))
        for part in parts:
            run.part, began = part, time.monotonic()
            for row in PARTS[part](run):
                print(row, flush=True)
            took.append(f"{part} {time.monotonic() - began:.0f} s")
    print(f"Took: {', '.join(took)}")


if __name__ == "__main__":
    main()
