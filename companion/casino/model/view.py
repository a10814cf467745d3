"""What a table can see, frozen at one moment. A hidden card has no place here, so no view can leak one."""

from typing import Literal, NamedTuple

from companion.blackjack.cards import Card
from companion.blackjack.round import Move, Phase
from companion.casino.model.messages import Person
from companion.casino.model.stakes import Stakes
from companion.config.casino import Place, TableSettings


class Counted(NamedTuple):
    cards: tuple[Card, ...]
    total: int
    soft: bool
    aces_dropped: bool  # ordinary blackjack would count it ten higher


class HandView(NamedTuple):
    player: Person
    number: int | None  # among the player's own, after a split
    counted: Counted
    stake: int
    insurance: int
    on_turn: bool  # at insurance, several may be


class DealerView(NamedTuple):
    person: Person
    counted: Counted


class RoundView(NamedTuple):
    number: int
    phase: Phase
    dealer: DealerView
    hands: tuple[HandView, ...]

    @property
    def on_turn(self) -> HandView | None:
        return next((hand for hand in self.hands if hand.on_turn), None)


class SeatView(NamedTuple):
    player: Person
    bet: int  # not yet dealt


class TableView(NamedTuple):
    name: str
    settings: TableSettings
    dealer: Person
    seats: tuple[SeatView, ...]
    round: RoundView | None
    paused: bool
    stakes: Stakes


class ChairView(NamedTuple):
    player: Person
    seated: bool  # or else they have left, and only their hand is still here
    bet: int
    moves: tuple[Move, ...]
    amounts: tuple[int, ...]  # the bets to offer them


class BuiltView(NamedTuple):
    """A table that stands in the world."""

    table: TableView
    place: Place
    felt: bool
    chairs: tuple[ChairView | None, ...]
    open: bool
    cue: Literal["deal", "reveal"] | None  # for its dealer on shift
    turn: int  # changes with every move
    last_round: int
    venue: str | None = None  # the table whose entities it takes over, so that no restore can orphan its own


class HandResult(NamedTuple):
    outcome: str  # as in the record
    total: int
    cards: int
    dealer_total: int
    dealer_cards: int
    pays: str  # a ratio, such as 3:2
    net: int
    insurance_net: int | None
    blackjack: bool = False  # a two-card 21, under rules that call it that
