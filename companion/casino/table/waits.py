"""Every wait has a deadline and a default. A table's wait follows from its state, so none can be forgotten."""

from dataclasses import dataclass, field
from enum import StrEnum

from companion.blackjack.round import Phase
from companion.casino.model.state import Table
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


def wait_of(table: Table) -> Wait | None:
    settings, serial = table.settings, table.progress.serial
    if table.progress.paused_by:
        return Wait(For.PAUSE_TO_END, table.progress.pauses, settings.pause_seconds)
    if turns.is_halted(table):
        return Wait(For.ANYONE, serial, settings.turn_seconds)
    if seat := turns.next_to_bet(table):
        if table.progress.warned:
            return Wait(For.LAST_CHANCE, serial, min(warning_seconds(table), settings.bet_seconds), (seat.player,))
        return Wait(For.MOVE, serial, settings.bet_seconds, (seat.player,))
    if table.round and table.round.phase is Phase.PAY:
        return Wait(For.PAYMENT, serial, settings.pay_seconds / _hurry(table))
    dealers_go = table.round.hand is None if table.round else bool(table.bets)
    if dealers_go and table.dealing.dealer and not table.progress.revealing:
        betting_time = 0 if table.round else settings.bet_seconds
        return Wait(For.DEALER, serial, settings.dealer_seconds + betting_time)
    if table.round is None:
        if table.bets:
            return Wait(For.MORE_BETS, serial, settings.bet_seconds)
        idle = settings.idle_seconds if table.progress.idle_seconds is None else table.progress.idle_seconds
        if consent.awaited(table) and len(table.seats) > 1 and settings.turn_seconds < idle:  # nobody can bet meanwhile
            return Wait(For.AGREEMENT, serial, settings.turn_seconds)
        return Wait(For.ANY_BET, serial, idle) if table.seats else None
    if players := tuple(table.awaited):
        if table.progress.warned:
            return Wait(For.LAST_CHANCE, serial, warning_seconds(table), players)
        if players[0] in table.progress.absent and not table.progress.extended:
            return Wait(For.MOVE, serial, 0, players)  # straight to the warning
        return Wait(For.MOVE, serial, settings.turn_seconds / _hurry(table) - warning_seconds(table), players)
    return Wait(For.DEALERS_CARD, serial, settings.pace_seconds)


def _hurry(table: Table) -> int:
    """A slow table keeps the usual time once someone who has left is waiting for their chips."""
    return table.social.slowed if table.social and table.is_deserted else 1


def answer_seconds(table: Table) -> float:
    """From a nudge until the player may be skipped."""
    return max(table.settings.turn_seconds / 4, warning_seconds(table))


def warning_seconds(table: Table) -> float:
    return min(WARNING_SECONDS, table.settings.turn_seconds / _hurry(table) / 3)
