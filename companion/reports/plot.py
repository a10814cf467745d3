"""A bank's course as SVG. Nothing that a player chose goes into it: names stay in the page, as escaped text."""

import io
from datetime import tzinfo
from itertools import pairwise

import matplotlib
import numpy as np
from matplotlib.dates import AutoDateLocator, ConciseDateFormatter
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from companion.reports.figures import Point

SLICES = 400


def bank_plot(course: list[Point], zone: tzinfo, *, narrow: bool = False) -> str:
    """Draws it for a desk or for a phone, where the wide one would shrink until its text could not be read."""
    seconds, worth, predicted, margin = np.array(thinned(course), dtype=float).T
    days = seconds / 86_400  # matplotlib counts days from 1970
    figure = Figure(figsize=(3.9, 3.7) if narrow else (9, 3.8), layout="constrained")
    axes = figure.subplots()
    axes.step(days, worth, where="post", color="#14532d", linewidth=1.4, label="Bank", zorder=3)
    axes.step(days, predicted, where="post", color="#b45309", linewidth=1.2, label="Expected against best play")
    low, high = predicted - margin, predicted + margin
    axes.fill_between(
        days, low, high, step="post", color="#b45309", alpha=0.13, linewidth=0, label="Range of luck, 19 times in 20"
    )
    if seconds[-1] - seconds[0] < 60:
        axes.set_xlim(days[0] - 1 / 1440, days[-1] + 1 / 1440)
    locator = AutoDateLocator(tz=zone, minticks=2, maxticks=5) if narrow else AutoDateLocator(tz=zone)  # type: ignore[no-untyped-call]
    axes.xaxis.set_major_locator(locator)
    axes.xaxis.set_major_formatter(ConciseDateFormatter(locator, tz=zone))  # type: ignore[no-untyped-call]
    axes.yaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter("{x:,.0f}")
    axes.set(xlabel=str(zone), ylabel="Chips")
    axes.grid(color="#e5e7eb")
    axes.set_axisbelow(True)
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside upper center", ncols=1 if narrow else 3, frameon=False)
    svg = io.StringIO()
    with matplotlib.rc_context({"svg.fonttype": "none"}):
        figure.savefig(svg, format="svg", metadata=dict.fromkeys(["Creator", "Date", "Format", "Type"]))
    text = svg.getvalue()
    return text[text.index("<svg") :]


def thinned(course: list[Point]) -> list[Point]:
    """Few enough points for a small page, keeping both ends and every peak and trough that could be seen."""
    size = len(course) // SLICES + 1
    kept = {course[0], course[-1]}
    for start in range(0, len(course), size):
        points = sorted(course[start : start + size], key=lambda point: point.worth)
        kept |= {points[0], points[-1]}
    # A step is drawn from its left end, so a quiet spell has to start from the last point before it.
    quiet = (course[-1].time - course[0].time) / SLICES
    for before, after in pairwise(course):
        if after.time - before.time > quiet:
            kept |= {before, after}
    return sorted(kept)
