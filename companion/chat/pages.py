"""Cutting a long answer into screens of chat."""

from collections.abc import Iterator

from companion.text import Line, Span, rows

SCREEN_ROWS = 10


def rows_of(line: Line) -> int:
    return rows("".join(span.text for span in line))


def first_page(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """Returns the lines to show now and those to keep. If any are kept, a row is left for the button to them."""
    if sum(map(rows_of, lines)) <= SCREEN_ROWS:
        return lines, []
    lines, used = [part for line in lines for part in _within_a_page(line)], 0
    for count, line in enumerate(lines):
        used += rows_of(line)
        if count and used >= SCREEN_ROWS:
            return lines[:count], lines[count:]
    return lines, []


def _within_a_page(line: Line) -> Iterator[Line]:
    """Breaks a line that would fill more than a page, at spaces."""
    if rows_of(line) < SCREEN_ROWS:
        yield line
        return
    part: Line = []
    for word in (word for span in line for word in _words(span)):
        if part and rows_of([*part, word]) >= SCREEN_ROWS // 2:
            yield part
            part = []
        part.append(word)
    yield part


def _words(span: Span) -> list[Span]:
    if span.run or span.suggest or span.copy or span.link:
        return [span]
    *words, last = span.text.split(" ")
    return [span._replace(text=text) for text in (*(f"{word} " for word in words), last) if text]
