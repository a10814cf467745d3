"""One round in plain words, as staff would hear it in game."""

from collections.abc import Iterator

from companion.casino.actions.disputes import retell
from companion.casino.model.step import Step
from companion.chat.catalogue import default_catalogue
from companion.chat.narrate.records import retelling
from companion.chat.render import Renderer
from companion.problem import Problem
from companion.reports.history import printable


def retold(step: Step, number: int) -> Iterator[str]:
    record = step.past.round(number)
    if record is None:
        why = "is not over" if number <= step.state.casino.rounds else "has not been dealt"
        raise Problem(f"Round {number} {why}. `companion history` lists the finished ones.")
    renderer = Renderer(default_catalogue(), "")
    return (printable(renderer.plain(line)).rstrip() for line in retelling(retell(step, record)))
