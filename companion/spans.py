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


Line = list[Span]
