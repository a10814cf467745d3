"""The rows that the benchmarks print."""

from math import ceil
from typing import NamedTuple


class Row(NamedTuple):
    measure: str
    figure: str
    target: str = ""
    met: bool | None = None

    def __str__(self):
        verdict = {True: "met", False: "MISSED", None: ""}[self.met]
        return f"{self.measure:<52} {self.figure:<30} {self.target:<32} {verdict}".rstrip()


def at_most(measure, figure, limit, unit, why=""):
    return Row(measure, f"{figure:,.2f} {unit}", f"<= {limit:,.2f} {why}", figure <= limit)


def percentile_ms(seconds, percent):
    return 1000 * sorted(seconds)[ceil(len(seconds) * percent / 100) - 1]
