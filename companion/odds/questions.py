"""Calculations that the daemon hands to a child process. The solver is imported only there."""

from dataclasses import dataclass

from companion.blackjack.rules import Rules


class Calculation:
    def solve(self) -> object:
        raise NotImplementedError


@dataclass(frozen=True)
class Edge(Calculation):
    """The lowest house edge among these rules."""

    rules: tuple[Rules, ...]

    def solve(self) -> float:
        from companion.odds.solver import house_edge_percent

        return min(map(house_edge_percent, self.rules))
