"""A table: its terms, its seats, who deals, and how far it has got."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from typing import Annotated

from companion.blackjack.book import SealedShoe
from companion.blackjack.cards import CardSource
from companion.blackjack.interned import Interned
from companion.blackjack.round import Move, Round
from companion.blackjack.rules import Rules
from companion.casino.model.books import OWN_HOUSE, Account
from companion.casino.model.record import How
from companion.casino.model.stakes import Banker, Stakes
from companion.casino.model.state.houses import Override
from companion.casino.model.state.records import MoveLog
from companion.casino.model.state.scenes import Quick, RoleplayState
from companion.casino.model.state.tournaments import Heat
from companion.config.casino import TableSettings


class Parting(StrEnum):
    """Why someone gives up a seat."""

    LEFT = "left"
    LEFT_IN_ROUND = "left_in_round"
    CLOSED = "closed"
    NO_BETS = "lost_no_bets"
    SAT_OUT = "lost_sat_out"
    TIMEOUTS = "lost_timeouts"
    IDLE = "lost_idle"
    BANKED_IDLE = "banked_idle"
    UNSEATED = "unseated"


@dataclass(slots=True)
class Seat:
    player: str
    bet: int = 0  # held, and not yet dealt
    next_bet: int = 0  # made during a round, and placed when it ends
    invited: bool = False  # to bet on the coming round
    missed: int = 0
    timeouts: int = 0
    next_bet_how: How = "typed"
    skipped: bool = False  # the table has been told that the deal passed them by
    evicted: Parting | None = None  # why they lose the seat once the round ends
    sitting_out: bool = False
    yet_to_agree: bool = False  # to bank on the table's terms
    asked_to_agree: bool = False
    active_at: float = 0  # their idle clock runs from then
    warned: bool = False  # that it is about to run out
    talked_out: bool = False  # talk has saved their seat since they last played
    run: int = 0  # rounds won in a row, or lost if below zero
    vacant: bool = False  # in a heat, the stack plays on while its owner is elsewhere
    called: bool = False  # they are brought back to it as soon as they can be


@dataclass(slots=True)
class Shift:
    rounds: int = 0
    turnover: int = 0
    house_net: int = 0
    tips: int = 0
    wages: int = 0
    stint: int = 0  # rounds since taking over
    idled: int = 0  # rounds running
    by_hand: bool = False  # they hand over each card with a click


@dataclass(slots=True)
class Social:
    host: str
    fixed: bool = False
    private: bool = False
    practice: int = 0  # the table-only chips that each player starts with
    invited: list[str] = field(default_factory=list)
    founder: str | None = None  # once someone else is host
    shown_terms: list[str] = field(default_factory=list)  # those invited since the terms last changed

    @property
    def banker(self) -> str:
        """At a fixed table. A guest may inherit the hosting, but never agreed to bank every round."""
        return self.founder or self.host


@dataclass(slots=True)
class KnownEdge:
    """The banker's, under rules that were chosen in game."""

    rules: Annotated[Rules, Interned]
    percent: float


@dataclass(slots=True)
class Terms:
    """What a table plays by, and who has set that."""

    settings: Annotated[TableSettings, Interned]
    upcoming: Annotated[TableSettings, Interned] | None = None  # in force from the next round
    overrides: dict[str, Override] = field(default_factory=dict)
    from_config: bool = True
    closed_by_staff: bool = False
    limits_by_staff: bool = False  # and so beyond the bounds on its owner
    wage_by_staff: bool = False
    retired: bool = False  # removed once its round ends
    parts_by_staff: list[str] = field(default_factory=list)
    known_edge: KnownEdge | None = None

    @property
    def edge(self) -> float | None:
        known = self.known_edge
        return known.percent if known and known.rules == self.settings.rules else None

    def change(self, settings: TableSettings) -> None:
        self.upcoming = None if settings == self.settings else settings


@dataclass(slots=True)
class Dealing:
    """Who deals and banks. `rotation` keeps it at a rotating table, and `shifts` at a house's."""

    rotation: list[str] = field(default_factory=list)  # who deals, next first
    banker: str | None = None  # the player who banks this round; None for the house
    announced_max: int = 0
    shifts: dict[str, Shift] = field(default_factory=dict)
    dealer: str | None = None  # the player who deals this round for the house
    set_aside: list[str] = field(default_factory=list)  # the players' rotation, while the house deals
    covered: dict[str, int] = field(default_factory=dict)  # the largest bet that each took when they last banked
    walked_out: list[str] = field(default_factory=list)  # those who were to bank the coming round, and held it up


@dataclass(slots=True)
class AskedFor:
    """A move that waits for its dealer to hand over the card."""

    player: str
    move: Move
    how: How


@dataclass(slots=True)
class Patter:
    """What the house's dealer has lately said at a table."""

    last: str = ""  # the latest remark's kind
    quiet_rounds: int = 0  # before another
    told_room_at: float = 0


@dataclass(slots=True)
class Progress:
    """How far a table is through its wait. Only `flow` changes it."""

    serial: int = 0  # goes up whenever the table starts waiting for something new
    prompted: int = 0  # the serial of the last prompt
    warned: bool = False
    extended: bool = False
    resumed: bool = False  # an outage has already started this wait afresh
    revealing: bool = False
    paused_by: str | None = None
    pauses: int = 0  # in this round
    hurried: bool = False  # someone has left this round, even if they have since come back
    nudged: dict[str, float] = field(default_factory=dict)  # when, in this wait
    absent: list[str] = field(default_factory=list)  # out of time at insurance, with no move since
    idle_seconds: float | None = None  # until the seat that has been idle longest is lost
    asked_for: AskedFor | None = None


@lru_cache(256)
def _stakes(dealer: str, fixed: bool, stack: int) -> Stakes:
    if dealer == "rotating":
        return Stakes(Banker.HOST if fixed else Banker.EACH_IN_TURN, stack)
    return Stakes(Banker.PILE if stack else Banker.HOUSE, stack)


@dataclass(slots=True)
class Table:
    name: str
    terms: Terms
    source: CardSource
    house: str = OWN_HOUSE
    social: Social | None = None
    seats: list[Seat] = field(default_factory=list)
    watchers: list[str] = field(default_factory=list)
    dealing: Dealing = field(default_factory=Dealing)
    round: Round | None = None
    number: int = 0  # of the round in play
    progress: Progress = field(default_factory=Progress)
    scene: RoleplayState | None = None
    chairs: dict[str, int] = field(default_factory=dict)  # who sits where, at a built table
    book: SealedShoe | None = None  # while a fair table has players
    server: str = ""
    trail: MoveLog = field(default_factory=MoveLog)
    patter: Patter = field(default_factory=Patter)
    heat: Heat | None = None
    final: str | None = None  # of the tournament that was opened here, while it is played

    @property
    def settings(self) -> TableSettings:
        return self.terms.settings

    @property
    def latest(self) -> TableSettings:
        return self.terms.upcoming or self.terms.settings

    @property
    def stakes(self) -> Stakes:
        if self.heat:
            return Stakes(Banker.PILE, self.heat.stack, contested=True)
        social = self.social
        return _stakes(self.settings.dealer, bool(social and social.fixed), social.practice if social else 0)

    @property
    def enriches_a_player(self) -> bool:
        """Whether real chips that are lost here go to a player, as the banker or as the house's owner."""
        return self.stakes.between_players or (self.stakes.house_banks and self.house != OWN_HOUSE)

    @property
    def gm(self) -> str | None:
        return self.scene.gm if self.scene else None

    @property
    def quick_games(self) -> dict[str, Quick]:
        return self.scene.quick if self.scene else {}

    def sits_out(self, player: str) -> bool:
        seat = self.seat(player)
        return player == self.gm or player in self.quick_games or (seat is not None and seat.sitting_out)

    @property
    def bets(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.bet]

    @property
    def at_rest(self) -> bool:
        return self.round is None and not self.bets

    @property
    def is_lent(self) -> bool:
        """Whether a final stands in this built table's place, which closes it meanwhile."""
        return self.final is not None and self.latest.built

    @property
    def keeps_nobody_waiting(self) -> bool:
        """Whether it could stand still for any length of time at no cost to anyone."""
        return self.at_rest and not self.stakes.contested

    @property
    def banker_account(self) -> Account:
        return self.stakes.bank(self.dealing.banker, self.house, self.name)

    def wallet(self, player: str) -> Account:
        return self.stakes.purse(player, self.name)

    def seat(self, player: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.player == player), None)

    def occupied_by(self, player: str) -> Seat | None:
        seat = self.seat(player)
        return seat if seat and not seat.vacant else None

    @property
    def awaited(self) -> list[str]:
        """Those who owe the round a move."""
        return [hand.player for hand in self.round.awaited] if self.round else []

    @property
    def is_deserted(self) -> bool:
        """Whether someone whose chips are in play has left, and is waiting to have them back."""
        staked = [*(hand.player for hand in self.round.hands), self.dealing.banker] if self.round else []
        staked += [game.banker.owner for game in self.quick_games.values() if self.stakes.players_bank]
        return any(player and not self.seat(player) for player in staked)

    @property
    def is_dealt_by_hand(self) -> bool:
        """Whether each card waits for the dealer's click. Nobody who has left is kept waiting for that."""
        dealer = self.dealing.dealer
        return dealer is not None and self.dealing.shifts[dealer].by_hand and not self.is_deserted

    def in_round(self, player: str) -> bool:
        return self.round is not None and bool(self.round.hands_of(player))

    def audience(self) -> list[str]:
        seated = [seat.player for seat in self.seats if not seat.vacant]
        return list(dict.fromkeys([*seated, *self.dealing.shifts, *self.watchers, *filter(None, [self.gm])]))
