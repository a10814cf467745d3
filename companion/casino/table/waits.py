"""Every wait has a deadline and a default. A table's wait follows from its state, so none can be forgotten."""

from enum import StrEnum
from typing import NamedTuple

from companion.blackjack.round import Phase, Round
from companion.casino.model.state import Parting, Table
from companion.casino.model.step import Step
from companion.casino.table import flow, seating, settlement, shifts, turns

WARNING_SECONDS = 10


class For(StrEnum):
    ANY_BET = "any bet"
    MORE_BETS = "more bets"
    MOVE = "move"
    LAST_CHANCE = "last chance"
    DEALER = "dealer"
    PAYMENT = "payment"
    PAUSE_TO_END = "pause to end"
    DEALERS_CARD = "dealer's card"


class Wait(NamedTuple):
    what: For
    serial: int
    seconds: float
    player: str | None = None


def wait_of(table: Table) -> Wait | None:
    settings, serial = table.settings, table.progress.serial
    if table.progress.paused_by:
        return Wait(For.PAUSE_TO_END, table.progress.pauses, settings.pause_seconds)
    if table.round and table.round.phase is Phase.PAY:
        return Wait(For.PAYMENT, serial, settings.pay_seconds)
    if (
        table.dealing.dealer
        and not table.progress.revealing
        and (table.round.hand is None if table.round else table.bets)
    ):
        betting_time = 0 if table.round else settings.bet_seconds
        return Wait(For.DEALER, serial, settings.dealer_seconds + betting_time)
    if table.round is None:
        if table.bets:
            return Wait(For.MORE_BETS, serial, settings.bet_seconds)
        return Wait(For.ANY_BET, serial, settings.idle_seconds) if table.seats else None
    if hand := table.round.hand:
        if table.progress.warned:
            return Wait(For.LAST_CHANCE, serial, _warning(table), hand.player)
        return Wait(For.MOVE, serial, settings.turn_seconds - _warning(table), hand.player)
    return Wait(For.DEALERS_CARD, serial, settings.pace_seconds)


def time_out(step: Step, name: str, wait: Wait, chatted: bool) -> None:
    table = step.state.tables.get(name)
    step.journal.stepping = name
    if table is None or wait_of(table) != wait:
        return
    if table.progress.paused_by:
        flow.unpause(step, table)
    elif table.dealing.dealer and wait.what is For.DEALER:
        shifts.idled(step, table, table.dealing.dealer)
        if table.round is None:
            flow.deal(step, table)
    elif table.round and wait.what is For.PAYMENT:
        settlement.settle(step, table, table.round)
    elif table.round and wait.player:
        _turn_ran_out(step, table, table.round, wait.player, chatted)
    elif table.round:
        flow.dealer_card(step, table, table.round)
    elif wait.what is For.MORE_BETS:
        flow.deal(step, table)
    else:
        for seat in list(table.seats):
            seating.unseat(step, table, seat.player, Parting.IDLE)


def _turn_ran_out(step: Step, table: Table, round_: Round, player: str, chatted: bool) -> None:
    if chatted and not table.progress.extended:
        # An emote takes time to write. The prompt is sent again, since chat has scrolled it away.
        table.move_on()
        table.progress.extended = True
    elif not table.progress.warned:
        table.progress.warned = True
        step.journal.tell(player, f"round.warning_{turns.default_move(round_)}", seconds=_warning(table))
    else:
        if seat := table.seat(player):
            seat.timeouts += 1
        step.journal.announce(table, "round.timed_out", player=step.state.person(player))
        turns.play(step, table, round_, player, turns.default_move(round_))


def _warning(table: Table) -> float:
    return min(WARNING_SECONDS, table.settings.turn_seconds / 3)
