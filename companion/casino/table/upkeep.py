"""What is seen to between rounds: seats that were lost, settings that were waiting, and a table's end."""

from companion.blackjack.cards import CardSource
from companion.casino.bank import limits
from companion.casino.model.facts import tables
from companion.casino.model.state import Parting, Seat, Table
from companion.casino.model.step import Step
from companion.casino.table import hosting, rotation, seating, shifts
from companion.casino.table.hooks import Hooks

ROUNDS_MISSED = 2
ROUNDS_SAT_OUT = 5
TIMEOUTS = 2
_THE_GAME = ("rules", "dealer", "min_bet", "max_bet", "roleplay", "fair")


def clear_lost_seats(step: Step, table: Table) -> None:
    closed = not limits.is_open(step, table)
    for seat in list(table.seats):
        if why := Parting.CLOSED if closed else _why_lost(seat):
            seating.unseat(step, table, seat.player, why)


def take_up_new_settings(step: Step, table: Table, hooks: Hooks) -> None:
    if any(getattr(table.latest, key) != getattr(table.settings, key) for key in _THE_GAME):
        hooks.before_new_game(table)
    if table.latest.dealer != table.settings.dealer:
        for dealer in list(table.dealing.shifts):
            shifts.end(step, table, dealer)
        rotation.switch(table)
    table.terms.settings, table.terms.upcoming = table.latest, None
    if not table.source.suits(table.settings.rules):
        shuffles, table.source = table.source.shuffles, CardSource.for_rules(table.settings.rules)
        table.source.shuffles = shuffles + 1


def remove(step: Step, table: Table, hooks: Hooks) -> None:
    for dealer in list(table.dealing.shifts):
        shifts.end(step, table, dealer)
    step.journal.announce(table, tables.Closed(table.name))
    for watcher in list(table.watchers):
        seating.stop_watching(step, step.state.players[watcher])
    hooks.before_removal(step, table)
    hosting.sweep_practice_chips(step, table.name)
    step.state.remove_table(table.name)


def _why_lost(seat: Seat) -> Parting | None:
    if seat.missed >= (ROUNDS_SAT_OUT if seat.sitting_out else ROUNDS_MISSED):
        return Parting.SAT_OUT if seat.sitting_out else Parting.NO_BETS
    return Parting.TIMEOUTS if seat.timeouts >= TIMEOUTS else seat.evicted
