"""What an action may need to know from outside. It is run again from the start once the answer is in."""

from collections.abc import Hashable
from dataclasses import dataclass

from companion.casino.model.settings import Place


@dataclass(frozen=True)
class Nearest:
    """Answered with the index of the nearest place that the player is within, or -1."""

    player: str
    places: tuple[Place, ...]


@dataclass(frozen=True)
class Position:
    """Answered with a Place, or with False if the server has no way to tell."""

    player: str


@dataclass(frozen=True)
class BuildingSpot:
    """Answered with a Place that faces as the player does, or with what keeps their server from building."""

    player: str


class Unanswered(Exception):
    def __init__(self, question: Hashable) -> None:
        super().__init__(question)
        self.question = question
