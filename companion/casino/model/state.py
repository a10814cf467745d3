"""What the casino stores, beside the books. Players are named by UUID throughout.

These shapes are a stored format: a change needs a new format and a migration.
"""

from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from typing import Annotated, Any, NamedTuple

from companion.blackjack.book import Book
from companion.blackjack.cards import CardSource
from companion.blackjack.interned import Interned
from companion.blackjack.round import Round
from companion.blackjack.rules import Rules
from companion.casino.model.books import OWN_HOUSE, Account, bank, wallet
from companion.casino.model.record import Check, Details, How, Kind
from companion.casino.model.settings import CashierSettings, Detail, Place, TableSettings
from companion.roleplay.checks import Sheet
from companion.roleplay.counting import Count, Tally
from companion.roleplay.suspicion import Evidence, Habits


@dataclass(slots=True)
class Character:
    sheet: Sheet = field(default_factory=Sheet)
    counting_at: str | None = None
    watched_until: float = 0
    evidence: list[Evidence] = field(default_factory=list)
    habits: Habits = field(default_factory=Habits)
    flagged_until: float = 0
    quick_at: float | None = None


class Rank(IntEnum):
    """Who imposed a sanction. Nobody below them can soften it."""

    HOUSE = 0  # unattended
    DEALER = 1
    OWNER = 2
    STAFF = 3


@dataclass(slots=True)
class Sanction:
    max_bet: int = 0
    restricted_until: float = 0
    restricted_by: Rank = Rank.HOUSE
    refused_until: float = 0
    refused_by: Rank = Rank.HOUSE


class Note(NamedTuple):
    """An entry of `moves`, in the short form that is stored again with every move."""

    time: int
    kind: Kind
    name: str
    uuid: str | None
    how: How
    details: Details


@dataclass(slots=True)
class Trail:
    """What has happened since the last round ended."""

    notes: list[Note] = field(default_factory=list)
    thinned: bool = False


@dataclass(slots=True)
class Redress:
    name: str
    amount: int
    by: str = ""
    reason: str = ""


@dataclass(slots=True)
class Sequel:
    """What was put right after a round, by player. Its record never changes."""

    refunds: dict[str, Redress] = field(default_factory=dict)
    proven: dict[str, Redress] = field(default_factory=dict)  # cheats, and what each gave back


@dataclass(slots=True)
class Quick:
    amount: int
    banker: Account
    checks: list[Check] = field(default_factory=list)
    trail: Trail = field(default_factory=Trail)


@dataclass(slots=True)
class Plot:
    """A cheat that needs others to agree."""

    method: str
    waiting: list[str]
    agreed: list[str] = field(default_factory=list)


@dataclass(slots=True)
class ThisRound:
    """From the end of one round to the end of the next."""

    attempts: list[str] = field(default_factory=list)
    checks: list[Check] = field(default_factory=list)
    marked: list[str] = field(default_factory=list)
    stacked_for: list[str] = field(default_factory=list)
    forfeit: list[str] = field(default_factory=list)
    shuffle_after: bool = False


@dataclass(slots=True)
class ThisShoe:
    shuffles: int = 0
    shown: Tally = field(default_factory=lambda: [0] * 10)
    seen: dict[str, Tally] = field(default_factory=dict)
    counts: dict[str, Count] = field(default_factory=dict)


@dataclass(slots=True)
class Scene:
    gm: str | None = None
    round: ThisRound = field(default_factory=ThisRound)
    shoe: ThisShoe = field(default_factory=ThisShoe)
    distracted: bool = False
    plots: dict[str, Plot] = field(default_factory=dict)  # by who began each
    relief_rounds: int = 0  # while a relief dealer is in, contacts are no use
    relieved: str | None = None
    quick: dict[str, Quick] = field(default_factory=dict)


class Stage(StrEnum):
    """A transfer's life. FINAL and CLEARING last while its marker is on the server, and PENDING until staff decide.

    OPEN --> FINAL --> CLEARING --> gone
      |        |
      +--> PENDING --> CLEARING
    """

    OPEN = "open"
    PENDING = "pending"
    FINAL = "final"
    CLEARING = "clearing"


@dataclass(slots=True)
class Transfer:
    number: int
    marker: str  # random, so that it cannot repeat even after a restore
    player: str
    name: str
    buying: bool
    chips: int
    money: int
    terms: CashierSettings
    time: float
    stage: Stage = Stage.OPEN
    sent: bool = False  # a command that is not safe to repeat may have gone out
    why: str = ""  # it is pending
    server: str = ""

    @property
    def held(self) -> Account:
        return Account("pending", self.player, str(self.number))


class Moved(NamedTuple):
    """What the server did. `money` is None if that cannot be known."""

    money: int | None
    why: str = ""
    marked: bool = False  # a marker on the server stands for it


DAY_SECONDS = 86_400
UNTOLD_REMEMBERED = 5


@dataclass(slots=True)
class Daily:
    """A total that starts again each day. `now` is a step's `local_time`."""

    day: int = 0
    total: int = 0

    def today(self, now: float) -> int:
        # A clock set back over midnight must not wipe the day, nor one that was far ahead prolong it.
        return self.total if 0 <= self.day - now // DAY_SECONDS <= 1 else 0

    def add(self, now: float, amount: int) -> None:
        self.total, self.day = self.today(now) + amount, int(now // DAY_SECONDS)


@dataclass(slots=True)
class Override:
    """A setting changed in game. It lapses when the file no longer says `filed`."""

    value: Any
    filed: Any


@dataclass(slots=True)
class Stats:
    rounds: int = 0
    won: int = 0
    staked: int = 0
    net: int = 0
    best: int = 0

    def add(self, staked: int, net: int) -> None:
        self.rounds, self.won, self.staked = self.rounds + 1, self.won + (net > 0), self.staked + staked
        self.net, self.best = self.net + net, max(self.best, net)


@dataclass(slots=True)
class Receipt:
    number: int
    kind: str
    chips: int  # what the player gained
    other: str | None = None  # the player on the other side


@dataclass(slots=True)
class LossLimit:
    """A player's own. None is no limit."""

    chips: int | None = None
    looser: int | None = None
    loosens_at: float | None = None

    def in_force(self, now: float) -> int | None:
        return self.looser if self.loosens_at is not None and now >= self.loosens_at else self.chips


@dataclass(slots=True)
class Player:
    id: str
    name: str
    character: str | None = None
    table: str | None = None  # where they sit
    playing_at: str | None = None  # where they have a hand, even after leaving the seat
    watching: str | None = None
    dealing_at: str | None = None
    last_bet: int = 0
    briefed: list[str] = field(default_factory=list)  # tables whose surprises they have been told
    untold: list[int] = field(default_factory=list)  # rounds whose result may not have reached them
    receipts: list[Receipt] = field(default_factory=list)  # the same, for chips that moved outside a round
    receipts_issued: int = 0
    sounds: bool = True
    detail: Detail | None = None  # None leaves it to the server
    language: str | None = None  # the same
    chat_off: bool = False  # they hear only a table where they sit or work
    excluded_until: float = 0
    owns: str | None = None
    hired_by: list[str] = field(default_factory=list)
    credit: dict[str, int] = field(default_factory=dict)  # by house
    bans: list[str] = field(default_factory=list)  # by house; the server's own house bans from every table
    winnings: dict[str, Daily] = field(default_factory=dict)  # by `limits.tally`, so that one cannot offset another
    stats: Stats = field(default_factory=Stats)
    bought: Daily = field(default_factory=Daily)
    cashed_out: Daily = field(default_factory=Daily)
    transfers: list[int] = field(default_factory=list)  # those that are open or pending
    gm_at: str | None = None
    banked_idle: int = 0  # rounds since their last command
    tipped: Daily = field(default_factory=Daily)
    rolled_at: list[float] = field(default_factory=list)  # the times of their latest `roll`s
    credit_by_staff: list[str] = field(default_factory=list)  # houses whose line is beyond the bounds on owners
    sanctions: dict[str, Sanction] = field(default_factory=dict)  # by house
    loss_limit: LossLimit = field(default_factory=LossLimit)
    net: Daily = field(default_factory=Daily)  # from all play for real chips
    passed_on: Daily = field(default_factory=Daily)  # paid or granted to others
    refilled: Daily = field(default_factory=Daily)
    asked_credit_at: float = 0

    def await_telling(self, round_number: int) -> None:
        self.untold = [*self.untold, round_number][-UNTOLD_REMEMBERED:]

    def bet_cap(self, table: "Table", now: float, usual: int | None = None) -> int:
        """The table's maximum, unless its house has restricted them."""
        sanction = self.sanctions.get(table.house) if table.house_banks else None
        most = usual or table.settings.max_bet
        if sanction is None or sanction.restricted_until <= now:
            return most
        return min(most, max(sanction.max_bet, table.settings.min_bet))


@dataclass(slots=True)
class House:
    name: str
    owner: str | None = None
    overrides: dict[str, Override] = field(default_factory=dict)
    winnings: Daily = field(default_factory=Daily)
    suspects: list[str] = field(default_factory=list)
    closed_by_staff: bool = False
    halted: bool = False  # staff have been alerted that it takes no bets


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
    yet_to_agree: bool = False  # to bank on terms that changed while they sat here


@dataclass(slots=True)
class Shift:
    rounds: int = 0
    turnover: int = 0
    house_net: int = 0
    tips: int = 0
    wages: int = 0
    stint: int = 0  # rounds since taking over
    idled: int = 0  # rounds running


@dataclass(slots=True)
class Social:
    host: str
    fixed: bool = False
    private: bool = False
    practice: int = 0  # the table-only chips that each player starts with
    invited: list[str] = field(default_factory=list)
    founder: str | None = None  # once someone else is host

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
    nudged: dict[str, float] = field(default_factory=dict)  # when, in this wait
    absent: list[str] = field(default_factory=list)  # out of time at insurance, with no move since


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
    scene: Scene | None = None
    chairs: dict[str, int] = field(default_factory=dict)  # who sits where, at a built table
    book: Book | None = None  # while a fair table has players
    server: str = ""
    trail: Trail = field(default_factory=Trail)

    @property
    def settings(self) -> TableSettings:
        return self.terms.settings

    @property
    def latest(self) -> TableSettings:
        return self.terms.upcoming or self.terms.settings

    @property
    def rotating(self) -> bool:
        return self.settings.dealer == "rotating"

    @property
    def practice(self) -> bool:
        return self.social is not None and self.social.practice > 0

    @property
    def house_banks(self) -> bool:
        return not self.rotating and not self.practice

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
    def banker_account(self) -> Account:
        return (
            self.wallet(self.dealing.banker or self.house) if self.dealing.banker or self.practice else bank(self.house)
        )

    def wallet(self, player: str) -> Account:
        return Account("practice", player, self.name) if self.practice else wallet(player)

    def seat(self, player: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.player == player), None)

    @property
    def awaited(self) -> list[str]:
        """Those who owe the round a move."""
        return [hand.player for hand in self.round.awaited] if self.round else []

    def in_round(self, player: str) -> bool:
        return self.round is not None and bool(self.round.hands_of(player))

    def audience(self) -> list[str]:
        seated = [seat.player for seat in self.seats]
        return list(dict.fromkeys([*seated, *self.dealing.shifts, *self.watchers, *filter(None, [self.gm])]))


@dataclass(slots=True)
class Season:
    """Where in the ledger it began."""

    name: str
    time: float
    rounds: int  # those dealt before it
    in_play: list[int]  # those of them that went on into it
    before_reset: int  # the last posting of the season before
    after_reset: int  # the last one of the reset, which belongs to neither
    kept_chips: bool


@dataclass(slots=True)
class Casino:
    """The one document that belongs to no table, house or player."""

    rounds: int = 0
    transfers: int = 0
    cashier_closed: bool = False
    broken: list[str] = field(default_factory=list)  # tables closed by a fault, until staff reopen them
    opened: bool = False
    seasons: list[Season] = field(default_factory=list)  # oldest first
    pinned: dict[str, str] = field(default_factory=dict)  # the UUID first seen under each name in `staff`
    places: dict[str, Place] = field(default_factory=dict)  # so that `bet` need not load every table
    servers: dict[str, str] = field(default_factory=dict)  # directories by name, as the config last had them

    def was_reset_after(self, round_number: int) -> bool:
        """If so, nothing that the round won or lost is left to put right."""
        return any(round_number <= each.rounds and not each.kept_chips for each in self.seasons)
