"""Styled text, on its way from the message catalogue to a tellraw or a terminal."""

from typing import NamedTuple

COLOURS = (
    *("black", "dark_blue", "dark_green", "dark_aqua", "dark_red", "dark_purple", "gold", "gray"),
    *("dark_gray", "blue", "green", "aqua", "red", "light_purple", "yellow", "white"),
)


class Span(NamedTuple):
    text: str
    colour: str | None = None
    hover: str | None = None
    suggest: str | None = None  # a click puts this in the chat box
    run: str | None = None  # a click runs this command
    copy: str | None = None  # a click copies this
    link: str | None = None  # a click opens this page


Line = list[Span]


def joined(line: Line) -> Line:
    """The same line in fewer spans: neighbours that look alike become one."""
    spans: Line = []
    for span in line:
        last = spans[-1] if spans else None
        blank = span.text == " " and last is not None and not any(last[2:])
        if last and (blank or last[1:] == span[1:]):
            spans[-1] = Span(last.text + span.text, *last[1:])
        else:
            spans.append(span)
    return spans
