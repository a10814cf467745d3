"""A player, and the character that they play."""

from dataclasses import dataclass, field
from enum import IntEnum

from companion.casino.model.days import Daily
from companion.casino.model.state.tables import Table
from companion.config.casino import Detail
from companion.roleplay.checks import Sheet
from companion.roleplay.suspicion import Evidence, Habits

UNTOLD_REMEMBERED = 5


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
    round: int = 0  # for the outcome of a dispute, which is its kind
    reason: str = ""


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
    briefed: list[str] = field(default_factory=list)  # tables that they know, as `consent` names them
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
    dispute: str | None = None  # the key of their open one
    disputes_raised: Daily = field(default_factory=Daily)
    gm_at: str | None = None
    heat: str | None = None  # the tournament table that keeps a seat for them
    banked_idle: int = 0  # rounds since their last command
    tipped: Daily = field(default_factory=Daily)
    rolled_at: list[float] = field(default_factory=list)  # the times of their latest `roll`s
    credit_by_staff: list[str] = field(default_factory=list)  # houses whose line is beyond the bounds on owners
    sanctions: dict[str, Sanction] = field(default_factory=dict)  # by house
    loss_limit: LossLimit = field(default_factory=LossLimit)
    net: Daily = field(default_factory=Daily)  # from all play for real chips
    refilled: Daily = field(default_factory=Daily)
    asked_credit_at: float = 0
    paid_in: int = 0  # chips bought, less chips cashed out
    lost_to_players: Daily = field(default_factory=Daily)  # net, at tables that players bank or own
    given_away: int = 0  # paid, tipped or granted to others, less what has come back that way
    gave_at: float = 0
    started: Daily = field(default_factory=Daily)  # their starting chips, on the day that they had them
    awaits_start: bool = False  # they have yet to have them
    greeted_at: float = 0  # by the house's dealer
    greetings: int = 0
    name_in_doubt: bool = False  # their character could pass for someone else, and is shown with their account
    addressed: dict[str, list[float]] = field(default_factory=dict)  # when they last had others told something
    lost_practice_seat: bool = False  # not by their own choice, and they have not sat down since

    def await_telling(self, round_number: int) -> None:
        self.untold = [*self.untold, round_number][-UNTOLD_REMEMBERED:]

    def bet_cap(self, table: Table, now: float, usual: int | None = None) -> int:
        """The table's maximum, unless its house has restricted them."""
        sanction = self.sanctions.get(table.house) if table.stakes.house_banks else None
        most = usual or table.settings.max_bet
        if sanction is None or sanction.restricted_until <= now:
            return most
        return min(most, max(sanction.max_bet, table.settings.min_bet))
