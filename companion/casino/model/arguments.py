"""Arguments of commands that are more than a name or a number."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from companion.blackjack.rules import Rules
from companion.casino.model.actor import Role
from companion.casino.model.messages import Refusal
from companion.casino.model.record import Board
from companion.roleplay.settings import Part


@dataclass
class Options:
    limits: tuple[int, int] | None = None
    preset: str | None = None
    rules: dict[str, Any] = field(default_factory=dict)
    dealer: str | None = None
    flags: set[str] = field(default_factory=set)
    stack: int = 0
    roleplay: list[Part] = field(default_factory=list)
    without: set[str] = field(default_factory=set)  # parts, or the flags that can be turned off

    def applied_to(self, rules: Rules) -> Rules:
        rules = Rules.of(self.preset) if self.preset else rules
        if self.rules.get("insurance") and not rules.deals_hidden_card:
            raise Refusal("terms.needs_classic")
        return rules.but(**self.rules)


MAX_DICE, MAX_SIDES, MAX_BONUS = 20, 1000, 1000


class Dice(NamedTuple):
    number: int
    sides: int
    bonus: int = 0

    def __str__(self) -> str:
        return f"{self.number}d{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")


D10 = Dice(1, 10)

BOARDS: tuple[Board, ...] = ("profit", "win", "streak")
SPANS = ("season", "week", "today")


class TournamentAsked(NamedTuple):
    buy_in: int
    hands: int = 12
    prize: int = 0
    table: str | None = None


class Usage(NamedTuple):
    """A command as help shows it."""

    name: str
    text: str
    roles: frozenset[Role]
    listed: bool
    is_on: Callable[[Any, Any], object]  # given the step and the asker


class HelpAsked(NamedTuple):
    typed: str
    topics: Mapping[str, Sequence[Usage]]
    topic: str | None  # the topic and the command that the word names, if it does
    command: Usage | None


class LanguageAsked(NamedTuple):
    typed: str
    names: Mapping[str, str]  # each language's own, by code
    code: str | None  # the one that the word names


SheetChange = tuple[str, int]  # a skill and its modifier, or a trait and whether they have it


class Rival(NamedTuple):
    name: str
    skill: str


class Call(NamedTuple):
    """The check that a game master calls for."""

    skill: str
    against: int | Rival
    lean: str | None = None  # `adv` or `dis`
