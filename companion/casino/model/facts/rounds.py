"""From the first bet to the last chip paid."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from companion.blackjack.round import Move
from companion.casino.model.facts import Fact
from companion.casino.model.messages import Person
from companion.casino.model.view import DealerView, HandResult, HandView, RoundView


@dataclass(frozen=True)
class BetInvited(Fact):
    """A player may bet, and any amount from `least` to `most` would be taken."""

    least: int
    most: int
    amounts: tuple[int, ...]  # a few to choose from
    again: int | None  # their last bet, if they can make it again
    seated: bool
    asked: bool  # or else their turn to bet has come
    rotating: bool
    has_secrets: bool


@dataclass(frozen=True)
class BetPlaced(Fact):
    player: Person
    amount: int
    seconds: float  # that the table waits for other bets
    starts_the_wait: bool
    deals_now: bool
    dealer: str | None  # the player who will deal it


@dataclass(frozen=True)
class BetReturned(Fact):
    amount: int


@dataclass(frozen=True)
class BetCancelled(Fact):
    player: Person
    amount: int


@dataclass(frozen=True)
class Dealt(Fact):
    round: RoundView


@dataclass(frozen=True)
class TurnBegan(Fact):
    player: Person
    only_hand: bool
    dealer: str | None  # the player on shift


@dataclass(frozen=True)
class InsuranceOffered(Fact):
    """For those at the table who are not asked."""

    dealer: Person


@dataclass(frozen=True)
class Prompted(Fact):
    """The hand on turn must decide."""

    dealer: DealerView
    hand: HandView
    moves: tuple[Move, ...]
    insuring: bool
    has_secrets: bool  # the table allows some roleplay that is done in private
    asked: bool = False  # they wanted to see where they stand
    only_hand: bool = True  # or else the deal has shown them their cards


@dataclass(frozen=True)
class Moved(Fact):
    move: Move
    dealer: DealerView
    hands: tuple[HandView, ...]  # two after a split
    only_hand: bool
    others_follow: bool  # the table now waits for someone else
    in_chat: bool  # typed there, and so owed an answer there


@dataclass(frozen=True)
class TimeRunningOut(Fact):
    default: Move
    seconds: float


@dataclass(frozen=True)
class Warned(Fact):
    """Some other wait for the listener is about to run out."""

    of: Literal["bet", "last_bet", "seat", "dealer"]
    seconds: float


@dataclass(frozen=True)
class Waiting(Fact):
    """The deal is put off for those who are talking."""

    players: tuple[Person, ...]


@dataclass(frozen=True)
class CardAsked(Fact):
    player: Person
    move: Move


@dataclass(frozen=True)
class TimedOut(Fact):
    player: Person


@dataclass(frozen=True)
class Skipped(Fact):
    dealer: Person
    player: Person


@dataclass(frozen=True)
class DealerCued(Fact):
    """The table waits for its dealer on shift."""

    command: Literal["deal", "reveal"]
    card_for: Person | None = None


@dataclass(frozen=True)
class DealerDrew(Fact):
    dealer: DealerView
    done: bool
    paced: bool  # time passes before the next card
    counts_out: bool  # and before the results


@dataclass(frozen=True)
class CountingOut(Fact):
    """The pause before paying, in which chips can be moved."""

    dealer: Person


class Share(NamedTuple):
    """What a round came to for someone who played or banked it."""

    player: str
    net: int
    chips: int  # all that they now have
    banked: bool
    seated: bool
    may_bet: bool = False  # never at a rotating table, where that depends on who banks next
    may_repeat: bool = False


@dataclass(frozen=True)
class Settled(Fact):
    round: int
    dealer: DealerView
    hands: tuple[tuple[HandView, HandResult], ...]
    shares: tuple[Share, ...]
    has_secrets: bool


@dataclass(frozen=True)
class Remarked(Fact):
    """The house's dealer has a word for someone."""

    kind: str
    dealer: Person
    player: Person
    turn: int  # which of its wordings


@dataclass(frozen=True)
class RareWin(Fact):
    """For the rest of the room."""

    table: str
    player: Person
    net: int
    charlie: bool


@dataclass(frozen=True)
class Voided(Fact):
    player: Person  # who voided it
    reason: str


@dataclass(frozen=True)
class Refunded(Fact):
    round: int


@dataclass(frozen=True)
class Shuffled(Fact):
    dealer: Person


@dataclass(frozen=True)
class RoundShown(Fact):
    """For someone who asks, or comes to the table. If it is their turn, a prompt follows."""

    round: RoundView
    own_turn: bool
    paused: bool


@dataclass(frozen=True)
class RoundRecalled(Fact):
    round: int
    table: str
    results: tuple[HandResult, ...]  # none for its banker
    net: int
    missed: bool  # they were not there to be told
    for_another: bool = False  # the listener has looked them up
