"""What the casino stores, beside the books. Players are named by UUID throughout.

These shapes are a stored format: add fields with defaults, and migrate anything else.
"""

from dataclasses import dataclass, field

from companion.blackjack.cards import CardSource
from companion.blackjack.round import Round
from companion.casino.accounts import OWN_HOUSE, Account, bank, wallet
from companion.casino.settings import TableSettings


@dataclass(slots=True)
class Player:
    id: str
    name: str
    table: str | None = None  # where they sit
    playing_at: str | None = None  # where they have a hand, even after leaving the seat
    last_bet: int = 0
    briefed: list[str] = field(default_factory=list)  # tables whose surprises they have been told
    untold: list[int] = field(default_factory=list)  # rounds whose result may not have reached them


@dataclass(slots=True)
class Seat:
    player: str
    bet: int = 0  # held, and not yet dealt
    next_bet: int = 0  # made during a round, and placed when it ends
    missed: int = 0
    timeouts: int = 0


@dataclass(slots=True)
class Table:
    name: str
    settings: TableSettings
    source: CardSource
    upcoming: TableSettings | None = None  # in force from the next round
    from_config: bool = True
    retired: bool = False  # removed once its round ends
    seats: list[Seat] = field(default_factory=list)
    rotation: list[str] = field(default_factory=list)  # who deals, next first
    banker: str | None = None  # the player who banks this round; None for the house
    announced_max: int = 0
    round: Round | None = None
    number: int = 0  # of the round in play
    serial: int = 0  # goes up whenever the table starts waiting for something new
    prompted: int = 0  # the serial of the last prompt
    warned: bool = False
    extended: bool = False

    @property
    def latest(self) -> TableSettings:
        return self.upcoming or self.settings

    @property
    def rotating(self) -> bool:
        return self.settings.dealer == "rotating"

    @property
    def bets(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.bet]

    @property
    def at_rest(self) -> bool:
        return self.round is None and not self.bets

    @property
    def banker_purse(self) -> Account:
        return self.purse(self.banker) if self.banker else bank(OWN_HOUSE)

    def purse(self, player: str) -> Account:
        return wallet(player)

    def seat(self, player: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.player == player), None)

    def in_round(self, player: str) -> bool:
        return self.round is not None and bool(self.round.hands_of(player))

    def audience(self) -> list[str]:
        return [seat.player for seat in self.seats]

    def move_on(self) -> None:
        self.serial += 1
        self.warned = self.extended = False


@dataclass(slots=True)
class Casino:
    """The one record that belongs to no table or player."""

    rounds: int = 0
    opened: bool = False
