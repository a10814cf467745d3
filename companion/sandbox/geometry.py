"""Reads coordinates and ranges of numbers."""

import math
import re
from collections.abc import Callable

from companion.sandbox.reader import INT_MAX, INT_MIN, Reader
from companion.sandbox.source import Source
from companion.sandbox.world import Position

Place = Callable[[Source], Position]

_BOUND = re.compile(r"(?:[0-9-]|\.(?!\.))*")


def read_position(reader: Reader, *, block: bool = False) -> Place:
    """Reads three coordinates. Unless they name a block, a whole x or z means the middle of one."""
    start, local = reader.cursor, reader.peek() == "^"
    parts: list[tuple[bool, float]] = []
    for axis in range(3):
        if axis and not reader.take(" "):
            renamed = reader.rules.wording.get("argument.pos3d.incomplete")
            raise reader.error("argument.pos3d.incomplete" if renamed else "argument.pos.incomplete", at=start)
        if not reader.more():
            raise reader.error("argument.pos.missing.int" if block else "argument.pos.missing.double")
        if reader.take("^") != local:
            raise reader.error("argument.pos.mixed")
        relative, first = local or reader.take("~"), reader.cursor
        if relative:
            number = 0.0 if reader.peek() in (" ", "") else reader.decimal()
        elif block:
            number = reader.integer()
        else:
            number = reader.decimal()
            number += 0.5 if axis != 1 and "." not in reader.text[first : reader.cursor] else 0
        parts.append((relative, number))

    def place(source: Source) -> Position:
        x, y, z = (number for _, number in parts)
        if local:
            sin, cos = math.sin(math.radians(source.yaw)), math.cos(math.radians(source.yaw))
            x, z = x * cos - z * sin, x * sin + z * cos
        here = source.position
        return x + here[0] * parts[0][0], y + here[1] * parts[1][0], z + here[2] * parts[2][0]

    return place


def read_range(reader: Reader, *, whole: bool) -> tuple[float, float]:
    """Reads `5`, `5..`, `..5` or `1..5`. An open end is infinite."""
    start = reader.cursor

    def number(text: str, otherwise: float) -> float:
        try:
            value = (int(text) if whole else float(text)) if text else otherwise
        except ValueError:
            value = None
        if value is None or (text and whole and not INT_MIN <= value <= INT_MAX):
            raise reader.error("parsing.int.invalid" if whole else "parsing.double.invalid", text, at=start)
        return value

    low = reader.scan(_BOUND)
    high = reader.scan(_BOUND) if reader.take("..") else low
    if not (low or high):
        raise reader.error("argument.range.empty", at=start)
    least, most = number(low, -math.inf), number(high, math.inf)
    if least > most:
        raise reader.error("argument.range.swapped", at=start)
    return least, most
