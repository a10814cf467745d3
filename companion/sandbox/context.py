"""Reading a command's words, and who and where it runs as."""

import math
import re
from dataclasses import dataclass

from companion.sandbox.world import Avatar, Position, World


class BadSyntax(Exception):
    pass


class Failure(Exception):
    """The command was understood and failed. The message is the server's reply."""


@dataclass(frozen=True)
class Context:
    world: World
    executor: Avatar | None = None
    dimension: str = "minecraft:overworld"
    position: Position = (0, 0, 0)

    def select(self, target: str) -> list[Avatar]:
        online = self.world.online
        selector = re.fullmatch(r"@([as])(?:\[(.+)\])?", target)
        if selector is None:
            if not re.fullmatch(r'[A-Za-z0-9_.+-]{1,16}|"[^"]{1,16}"', target):
                raise BadSyntax
            name = target.strip('"')
            return [online[name]] if name in online else []
        chosen = list(online.values()) if selector[1] == "a" else [self.executor] if self.executor else []
        for option in selector[2].split(",") if selector[2] else []:
            chosen = self._narrow(chosen, option)
        return chosen

    def players(self, target: str) -> list[Avatar]:
        if chosen := self.select(target):
            return chosen
        raise Failure("No player was found")

    def _narrow(self, chosen: list[Avatar], option: str) -> list[Avatar]:
        if name := re.fullmatch(r'name=(!?)([A-Za-z0-9_.+-]+|"[^"]+")', option):
            wanted, negated = name[2].strip('"'), bool(name[1])
            return [each for each in chosen if (each.name == wanted) != negated]
        if distance := re.fullmatch(r"distance=\.\.([0-9.]+)", option):
            here = [each for each in chosen if each.dimension == self.dimension]
            return [each for each in here if math.dist(each.position, self.position) <= float(distance[1])]
        if option == "limit=1":
            return chosen[:1]
        raise BadSyntax


@dataclass
class Outcome:
    reply: str = ""
    result: int = 1
