"""Fitting text to a space, by the widths of the game's font."""

from collections.abc import Iterable, Sequence

from companion import font
from companion.spans import Line, Span

PIXEL, LINE_PIXELS, SPACE_PIXELS = 0.025, 10, 4  # a pixel in blocks, at scale 1
NEW_LINE = Span("\n")


def pixels(text: Iterable[Span]) -> int:
    """The width of the longest line."""
    return max(font.pixels(line) for line in "".join(span.text for span in text).split("\n"))


def scale_within(text: Iterable[Span], blocks: float, most: float) -> float:
    return min(most, blocks / ((pixels(text) + 1) * PIXEL))


def stacked(lines: Iterable[Line]) -> Line:
    return [span for line in lines if line for span in (NEW_LINE, *line)][1:]


def in_cells(labels: Sequence[Line], cell: int) -> Line:
    """One line, with each label in the middle of a cell that is this many pixels wide."""
    line: Line = []
    for index, label in enumerate(labels):
        line += [_gap((index + 0.5) * cell - pixels(label) / 2 - pixels(line)), *label]
    return [*line, _gap(len(labels) * cell - pixels(line))]


def _gap(width: float) -> Span:
    return Span(" " * round(width / SPACE_PIXELS))
