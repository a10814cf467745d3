"""A command from outside the game, and its answer."""

from collections.abc import Callable
from typing import NamedTuple

from companion.casino.model.actor import THE_CONSOLE, Actor


class Answer(NamedTuple):
    done: bool
    lines: list[str]


class Instruction(NamedTuple):
    typed: str
    reply: Callable[[Answer], None]  # called once, on the casino's thread
    is_wanted: Callable[[], bool] = lambda: True  # asked just before it runs
    actor: Actor = THE_CONSOLE
