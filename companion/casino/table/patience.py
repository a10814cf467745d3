"""How a table treats those who keep it waiting. Each gets a warning, and talking holds their clock once."""

from collections.abc import Container

from companion.blackjack.round import Move, Phase, Round
from companion.casino.model.facts.rounds import TimeRunningOut, Waiting, Warned
from companion.casino.model.state import Parting, Table
from companion.casino.model.step import Step
from companion.casino.table import betting, seating
from companion.casino.table.between_rounds import ROUNDS_MISSED
from companion.casino.table.waits import For, Wait, idlest, wait_of, warning_seconds


def default_move(round_: Round) -> Move:
    """Returns the only move ever made for a player."""
    return Move.DECLINE if round_.phase is Phase.INSURANCE else Move.STAY


def awaited_in(step: Step, table: Table, wait: Wait) -> list[str]:
    if wait.what is For.MORE_BETS:
        return betting.yet_to_bet(step, table)
    return table.awaited if wait.players and table.round else [*wait.players, *wait.talkers]


def hold(step: Step, table: Table, wait: Wait, talking: list[str]) -> None:
    """Tells the table why its cards are late, and lets a talker miss this round without its counting against them."""
    if wait.what is not For.MORE_BETS:
        return
    step.journal.announce(table, Waiting(tuple(map(step.state.person, talking))))
    for seat in table.seats:
        if seat.player in talking and not seat.talked_out:
            seat.talked_out, seat.missed = True, seat.missed - 1


def warn(step: Step, table: Table, awaited: list[str]) -> None:
    """Gives the warning with which a wait's last part begins."""
    wait = wait_of(table)
    assert wait
    if table.round and wait.players:
        step.journal.show(awaited, TimeRunningOut(default_move(table.round), warning_seconds(table)))
    elif wait.players:  # it is their turn to bet
        step.journal.tell_all(
            awaited, "tournament.bet_warning", seconds=round(wait.seconds), min=table.settings.min_bet
        )
    elif wait.what is For.MORE_BETS:
        for seat in (each for each in table.seats if each.player in awaited):
            last = seat.missed + 1 >= ROUNDS_MISSED
            step.journal.show([seat.player], Warned("last_bet" if last else "bet", wait.seconds))
    else:
        step.journal.show(awaited, Warned("dealer" if wait.what is For.DEALER else "seat", wait.seconds))


def clear_idle_seats(step: Step, table: Table, chatted: Container[str]) -> None:
    """Deals with the seats that have been idle longest."""
    seats = idlest(table)
    run_out = all(seat.warned for seat in seats)
    for seat in seats:
        if seat.player in chatted and not seat.talked_out:
            seat.active_at, seat.warned, seat.talked_out = step.now, False, True
        elif run_out:
            seating.unseat(step, table, seat.player, Parting.IDLE)
        elif not seat.warned:
            seat.warned = True
            left = seat.active_at + table.settings.idle_seconds * table.settings.stretch - step.now
            step.journal.show([seat.player], Warned("seat", max(1, round(left))))
