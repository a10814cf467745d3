"""Contested stakes: every seat bets on every hand, in turn, and is played for when its owner is not attending.

A seat that is `sitting_out` here bets the minimum and stays, at once. Only a table where nobody attends waits for them,
since that is how a server's restart looks.
"""

from companion.casino.bank.holds import match_holds
from companion.casino.model.facts.rounds import BetPlaced
from companion.casino.model.facts.tournaments import BetCalled, BetsClosed, Points
from companion.casino.model.messages import Refusal, message
from companion.casino.model.record import How
from companion.casino.model.state import Seat, Table
from companion.casino.model.step import Step
from companion.casino.table import betting, records, seating


def takes_bets(table: Table) -> bool:
    """Says whether the last hand has been counted, so that the next may begin."""
    return table.heat is not None and table.round is None and table.heat.judged == table.number


def next_to_bet(table: Table) -> Seat | None:
    return next((seat for seat in table.seats if not seat.bet), None) if takes_bets(table) else None


def is_halted(table: Table) -> bool:
    return table.heat is not None and table.heat.halted


def is_played_for(table: Table, player: str) -> bool:
    """Someone who logs off on their turn still has its last seconds."""
    seat = table.seat(player) if table.stakes.contested else None
    return seat is not None and seat.sitting_out and not (seat.called and table.progress.warned)


def take_attendance(step: Step, table: Table) -> None:
    """Stops waiting for whoever has run out of time, and halts the table while nobody attends."""
    if (heat := table.heat) is None:
        return
    for seat in table.seats:
        if seat.timeouts and not seat.sitting_out:
            seat.sitting_out = True
            seating.tell_played_for(step, table, seat.player)
        seat.timeouts = 0
    attended = not all(seat.sitting_out for seat in table.seats)
    if attended and heat.halted:  # or coming and going could hold the other heats up for ever
        heat.patience -= 1
    heat.halted = not attended and heat.patience > 0


def stop_waiting(table: Table) -> None:
    if table.heat:
        table.heat.patience, table.heat.halted = 0, False


def wait_afresh(table: Table) -> None:
    """After an outage, everyone whom it may have cut off is waited for once more."""
    for seat in table.seats:
        if seat.called and not seat.vacant:
            seat.sitting_out = False
    if table.heat:
        table.heat.patience, table.heat.halted = max(1, table.heat.patience), False


def choose_bet(step: Step, table: Table, seat: Seat, amount: betting.Amount, *, returning: bool) -> None:
    """Keeps a bet, unseen, until its turn comes. Someone `returning` in mid-hand may make one for the next."""
    if table.in_round(seat.player):
        if not returning:
            raise Refusal("refused.bet_in_round")
        least, stack = table.settings.min_bet, step.books.worth(table.wallet(seat.player))
        allowed = betting.Allowance(least, table.settings.max_bet, stack, 0, table.settings.max_bet)
    else:
        allowed = betting.allowance(step, table, step.state.players[seat.player])
    seat.next_bet, seat.next_bet_how = allowed.take(amount), records.how_asked(step)
    if seat is not next_to_bet(table) or table.progress.paused_by:
        step.journal.tell(seat.player, "tournament.bet_kept", amount=seat.next_bet)


def place_ready_bet(step: Step, table: Table, seat: Seat) -> bool:
    """Places the bet that they have chosen, or the minimum if they are played for. Says whether it did."""
    chosen, seat.next_bet = seat.next_bet, 0
    if chosen > (stack := step.books[table.wallet(seat.player)]):
        step.journal.tell(seat.player, "bet.not_kept", amount=chosen, why=message("refused.short", most=stack))
    elif chosen:
        step.state.players[seat.player].last_bet = chosen
        _place(step, table, seat, chosen, seat.next_bet_how)
    if not seat.bet and is_played_for(table, seat.player):
        _place(step, table, seat, table.settings.min_bet, how_played_for(seat))
    return bool(seat.bet)


def how_played_for(seat: Seat) -> How:
    return "left" if seat.vacant else "timeout"


def call_bet(step: Step, table: Table, seat: Seat) -> None:
    player = step.state.players[seat.player]
    if offer := betting.invitation(step, table, player, asked=False):
        stack = step.books[table.wallet(player.id)]
        seconds = table.settings.bet_seconds * table.settings.stretch
        step.journal.show([player.id], BetCalled(offer, stack, _bets(step, table), seconds), table)


def _place(step: Step, table: Table, seat: Seat, points: int, how: How) -> None:
    seat.bet = points
    records.note(step, table.trail, "bet", seat.player, how, {"amount": points})
    match_holds(step, table)
    is_last, person = next_to_bet(table) is None, step.state.person(seat.player)
    step.journal.announce(table, BetPlaced(person, points, 0, False, is_last or seat.sitting_out, None))
    if is_last:
        step.journal.announce(table, BetsClosed(_bets(step, table)))


def _bets(step: Step, table: Table) -> tuple[Points, ...]:
    return tuple(Points(step.state.person(seat.player), seat.bet) for seat in table.bets)
