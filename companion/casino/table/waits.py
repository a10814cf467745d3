"""Every wait has a deadline and a default. A table's wait follows from its state, so none can be forgotten."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from companion.blackjack.round import Phase
from companion.casino.model.state import Seat, Table
from companion.casino.table import consent, turns

WARNING_SECONDS = 10


class For(StrEnum):
    ANY_BET = "any bet"
    ANYONE = "anyone"  # to attend a heat
    AGREEMENT = "agreement"
    MORE_BETS = "more bets"
    MOVE = "move"
    LAST_CHANCE = "last chance"
    DEALER = "dealer"
    PAYMENT = "payment"
    PAUSE_TO_END = "pause to end"
    DEALERS_CARD = "dealer's card"


@dataclass(frozen=True, slots=True)
class Wait:
    what: For
    serial: int
    seconds: float
    players: tuple[str, ...] = field(default=(), compare=False)  # it is the same wait once some have answered
    last: bool = False  # its warning has been given
    talkers: tuple[str, ...] = field(default=(), compare=False)  # whose talk may hold it, apart from `players`


def wait_of(table: Table) -> Wait | None:
    settings, serial = table.settings, table.progress.serial
    if table.progress.paused_by:
        return Wait(For.PAUSE_TO_END, table.progress.pauses, lasting(table, settings.pause_seconds))
    if turns.is_halted(table):
        return Wait(For.ANYONE, serial, settings.turn_seconds)
    if seat := turns.next_to_bet(table):
        part = _with_warning(table, For.LAST_CHANCE if table.progress.warned else For.MOVE, settings.bet_seconds)
        return replace(part, players=(seat.player,))
    if table.round and table.round.phase is Phase.PAY:
        return Wait(For.PAYMENT, serial, lasting(table, settings.pay_seconds))
    dealers_go = table.round.hand is None or table.progress.asked_for if table.round else bool(table.bets)
    if dealers_go and table.dealing.dealer and not table.progress.revealing:
        betting_time = 0 if table.round else settings.bet_seconds
        return _with_warning(table, For.DEALER, settings.dealer_seconds + betting_time, table.dealing.dealer)
    if table.round is None:
        return _between_rounds(table)
    if players := tuple(table.awaited):
        if table.progress.warned:
            return Wait(For.LAST_CHANCE, serial, warning_seconds(table), players)
        if players[0] in table.progress.absent and not table.progress.extended:
            return Wait(For.MOVE, serial, 0, players)  # straight to the warning
        return Wait(For.MOVE, serial, lasting(table, settings.turn_seconds) - warning_seconds(table), players)
    return Wait(For.DEALERS_CARD, serial, settings.pace_seconds)


def _between_rounds(table: Table) -> Wait | None:
    settings, seated = table.settings, tuple(seat.player for seat in table.seats)
    if table.bets:
        return _with_warning(table, For.MORE_BETS, settings.bet_seconds, *seated)
    if not seated:
        return None
    whole = lasting(table, settings.idle_seconds)
    idle = whole if table.progress.idle_seconds is None else table.progress.idle_seconds
    banker = consent.awaited(table)
    if banker and len(seated) > 1 and lasting(table, settings.turn_seconds) < idle:  # nobody can bet meanwhile
        return _with_warning(table, For.AGREEMENT, settings.turn_seconds, banker.player)
    last = all(seat.warned for seat in idlest(table))
    seconds = idle if last else max(0, idle - _notice(whole))
    return Wait(For.ANY_BET, table.progress.serial, seconds, last=last, talkers=seated)


def _with_warning(table: Table, what: For, usual: float, *talkers: str) -> Wait:
    """Returns the part of a wait before its warning, or the part after it."""
    whole, last = lasting(table, usual), table.progress.warned
    return Wait(what, table.progress.serial, _notice(whole) if last else whole - _notice(whole), (), last, talkers)


def idlest(table: Table) -> list[Seat]:
    oldest = min(seat.active_at for seat in table.seats)
    return [seat for seat in table.seats if seat.active_at == oldest]


def lasting(table: Table, usual: float) -> float:
    """Returns a wait's length here. A slow table keeps the usual time for the rest of a round that someone has left."""
    return usual * table.settings.stretch if not table.progress.hurried else usual


def answer_seconds(table: Table) -> float:
    """From a nudge until the player may be skipped."""
    return max(table.settings.turn_seconds * table.settings.stretch / 4, warning_seconds(table))


def warning_seconds(table: Table) -> float:
    return _notice(lasting(table, table.settings.turn_seconds))


def _notice(whole: float) -> float:
    return min(WARNING_SECONDS, whole / 3)
