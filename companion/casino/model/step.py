"""A step: one transaction's view of the casino, and the questions that it may put to the world outside.

An action that asks a question is run again from the start once the answer is in.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any, Literal, NamedTuple, Protocol

from companion.blackjack.chance import Chance
from companion.casino.model.actor import Actor
from companion.casino.model.books import Balances, Books
from companion.casino.model.documents import Load, State
from companion.casino.model.journal import Journal
from companion.casino.model.record import Board, Record
from companion.casino.model.takings import Part, Span, Taking
from companion.config.casino import CasinoSettings, Place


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


@dataclass(frozen=True)
class WasItYou:
    """Put to the account in whose name a command was given. If they confirm it, it is given again as theirs."""


class Unanswered(Exception):
    def __init__(self, question: Hashable) -> None:
        super().__init__(question)
        self.question = question


class Past(Protocol):
    """The ledger as it stood before this step."""

    def round(self, number: int) -> Record | None: ...

    def last_rounds(self, player: str, count: int) -> list[Record]: ...

    def rounds_before(
        self, player: str, house: str | None, since: int, before: tuple[int, int], count: int
    ) -> list[Record]:
        """The latest of a player's rounds from `since` until a time and a round's number, oldest first."""

    def players_with(self, field: Literal["bans", "hired_by"]) -> list[str]: ...

    def roll_call(self) -> Iterator[tuple[str, str, bool, int]]:
        """Every player's UUID and name, whether that name is still theirs, and their chips."""

    def richest(self, count: int) -> dict[str, int]: ...

    def leaders(self, board: Board, week: date | None, count: int) -> dict[str, int]:
        """With no week, the season's."""

    def leaders_on(self, board: Board, day: date, count: int) -> dict[str, int]: ...

    def takings(self, house: str, span: Span, part: Part, count: int) -> dict[str, Taking]:
        """By table or by dealer, the busiest first. A heading has one, whose name is empty."""

    def keys_from(self, kind: str, prefix: str, first: str, count: int) -> list[str]:
        """The keys of documents that begin with `prefix`, in order from `first`."""

    def noted(self, key: str) -> str | None: ...

    def document(self, kind: str, key: str) -> bytes | None: ...

    def keys_mentioning(self, kind: str, text: str) -> list[str]: ...


class Readable(Past, Balances, Protocol):
    def take(self, kind: str, key: str) -> Any:
        """A document that is the caller's to change."""

    def peek(self, kind: str, key: str) -> Any:
        """A document that the caller must leave as it is."""

    def document_keys(self, kind: str) -> list[str]: ...


@dataclass(frozen=True, slots=True)
class Presence:
    online: Mapping[str, str] = field(default_factory=dict)  # account names by UUID
    ops: Callable[[], frozenset[str]] = frozenset
    known_people: Callable[[], Mapping[str, str]] = dict  # the same, of those whom the server has seen
    server_of: Callable[[str], str] = lambda _player: ""  # where someone who is online is
    op_on: Callable[[str], frozenset[str]] = lambda _player: frozenset()  # the servers where someone is an op
    housemates: Callable[[str], Iterable[str]] = lambda _player: ()  # accounts that may be the same person's


class Step(NamedTuple):
    # An action only reads these.
    settings: CasinoSettings
    now: float  # seconds since 1970, UTC
    chance: Chance
    presence: Presence
    past: Past
    answers: Mapping[Hashable, object]
    # It may change these, and they are stored together or not at all.
    books: Books
    state: State
    journal: Journal

    @property
    def actor(self) -> Actor:
        return self.journal.actor

    @property
    def local_time(self) -> float:
        """`now` as a clock in the house's time zone shows it, so that days begin at whole multiples of a day."""
        offset = datetime.fromtimestamp(self.now, self.settings.house.zone).utcoffset()
        return self.now + (offset.total_seconds() if offset else 0)

    def ask(self, question: Hashable) -> Any:
        if question not in self.answers:
            raise Unanswered(question)
        return self.answers[question]


Action = Callable[[Step], object]


@dataclass
class Surroundings:
    """What outlasts a step."""

    settings: CasinoSettings
    ledger: Readable
    chance: Chance
    presence: Presence = field(default_factory=Presence)

    def step(self, now: float, answers: Mapping[Hashable, object] | None = None) -> Step:
        return self._step(self.ledger.take, now, answers or {})

    def look(self, now: float) -> Step:
        """For views. Its documents are shared with later steps, so nothing may change them."""
        return self._step(self.ledger.peek, now, {})

    def _step(self, load: Load, now: float, answers: Mapping[Hashable, object]) -> Step:
        ledger, settings = self.ledger, self.settings
        books, state = Books(ledger), State(settings, load, ledger.peek, ledger.document_keys)
        return Step(settings, now, self.chance, self.presence, ledger, answers, books, state, Journal())
