"""Calling a tournament off. The chips to return are read from the books, so that works however damaged it is."""

from contextlib import suppress

from companion.casino.bank import receipts
from companion.casino.bank.credit import repay_debts
from companion.casino.model.documents import Damaged
from companion.casino.model.state import DAY_SECONDS
from companion.casino.model.state.tournaments import Status, holding_place
from companion.casino.model.step import Step
from companion.casino.people.roles import alert
from companion.casino.table import flow, seating
from companion.casino.table.hooks import Hooks
from companion.casino.tournament import heats, standings

OPEN_DAYS = 7


def cancel(step: Step, number: int, reason: str, hooks: Hooks, by: str = "companion") -> None:
    """Returns every chip. `reason` goes on the record of any hand in play."""
    for name in [each.name for each in step.state.read_tables() if each.heat and each.heat.tournament == number]:
        table = step.state.tables[name]
        if table.round:
            flow.void(step, table, table.round, {"reason": reason, "by": by}, hooks)
        seating.return_all_bets(step, table)
        heats.take_away(step, table, hooks)
    with suppress(Damaged):
        tournament = step.state.tournaments[str(number)]
        tournament.status, tournament.time, tournament.heats = Status.CANCELLED, step.now, []
        step.journal.tell_all([*standings.listeners(step, tournament), *tournament.entrants], "tournament.cancelled")
    for hold, chips in step.books.holds_at(holding_place(number)).items():
        step.books.post(hold, hold.origin(), chips, "release")
        if hold.origin().kind == "player":
            with suppress(Damaged):
                receipts.keep(step, hold.owner, "buy_in_back", chips)
                step.journal.tell(hold.owner, "tournament.returned", amount=chips)
                step.state.wake_table(step.state.players[hold.owner].table)
    close(step, number)


def close(step: Step, number: int) -> None:
    step.state.casino.live_tournaments.remove(number)
    heats.return_venues(step)
    with suppress(Damaged):  # they have been told that it is over, so a bet can only be for chips
        for entrant in step.state.tournaments[str(number)].entrants:
            step.state.players[entrant].lost_practice_seat = False


def cancel_all(step: Step, reason: str, hooks: Hooks) -> None:
    for number in list(step.state.casino.live_tournaments):
        cancel(step, number, reason, hooks)
    repay_debts(step)


def cancel_broken(step: Step, hooks: Hooks) -> None:
    """Cancels those that cannot be read, or have lost a table."""
    for number in list(step.state.casino.live_tournaments):
        with suppress(Damaged):
            tables = map(step.state.tables.get, step.state.tournaments[str(number)].heats)
            if all(table and table.heat for table in tables):
                continue
        _cancel_as_broken(step, number, hooks)
    repay_debts(step)


def cancel_forgotten(step: Step, hooks: Hooks) -> None:
    """Cancels those that have waited too long for their start, or can no longer be read."""
    for number in list(step.state.casino.live_tournaments):
        try:
            tournament = step.state.tournaments[str(number)]
        except Damaged:
            _cancel_as_broken(step, number, hooks)
            continue
        if tournament.status is Status.OPEN and step.now - tournament.time > OPEN_DAYS * DAY_SECONDS:
            cancel(step, number, "it never started", hooks)


def _cancel_as_broken(step: Step, number: int, hooks: Hooks) -> None:
    cancel(step, number, "the tournament broke", hooks)
    alert(step, "tournament.broken", number=number)
