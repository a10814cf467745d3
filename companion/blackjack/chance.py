"""The one source of luck, passed in wherever a card or a die is needed."""

from collections import deque
from collections.abc import Iterable
from random import Random, SystemRandom


class Chance:
    """The operating system's randomness, unless a test or `companion play` supplies its own."""

    def __init__(self, random: Random | None = None, ranks: Iterable[int] = ()) -> None:
        self.random = random or SystemRandom()
        self.ranks = deque(ranks)

    def scripted_rank(self) -> int | None:
        return self.ranks.popleft() if self.ranks else None

    def roll(self, sides: int) -> int:
        return self.random.randrange(sides) + 1
