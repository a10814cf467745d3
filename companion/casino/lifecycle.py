"""What happens without a command: time passing, play resuming, and players coming and going."""

from collections.abc import Container
from contextlib import suppress

from companion.casino.bank import receipts
from companion.casino.bank.credit import repay_debts
from companion.casino.model.documents import Damaged
from companion.casino.model.state import Parting
from companion.casino.model.step import Step
from companion.casino.people import sanctions
from companion.casino.people.disputes import remind_manager
from companion.casino.people.players import register, review_name
from companion.casino.people.roles import pin_staff
from companion.casino.roleplay import hooks, quick
from companion.casino.table import between_rounds, consent, flow, seating, servers, settlement, shifts
from companion.casino.table.quarantine import quarantine, remind_staff
from companion.casino.table.view import show_round
from companion.casino.table.waits import Wait, wait_of
from companion.casino.tournament import ending, standings


def replace_books(step: Step) -> None:
    """After a restore, since play may have gone on to show the keys that the backup holds."""
    for name in step.state.tables.names():
        try:
            step.state.tables.get(name)
        except Damaged:
            quarantine(step, name)
    ending.cancel_broken(step, hooks)
    ending.cancel_all(step, "the ledger was restored", hooks)
    for table in step.state.tables.all():
        if table.book:
            flow.replace_book(step, table, hooks)
    repay_debts(step)


def cancel_broken_tournaments(step: Step) -> None:
    ending.cancel_broken(step, hooks)


def resume_table(step: Step, name: str, left: Container[str] = ()) -> None:
    """After a restart or an outage, during which some `left`. `arrived` then shows each player where they stand."""
    if table := step.state.tables.get(name):
        step.state.wake_table(name)
        for player in table.audience():
            if player in left or player not in step.presence.online:  # a killed server logs no leaves
                with suppress(Damaged):  # one player must not keep the table from resuming
                    departed(step, player)
        flow.resume(step, table)


def time_out(step: Step, name: str, wait: Wait, chatted: Container[str]) -> None:
    """Does nothing if the table has moved on since the timer was set."""
    table = step.state.tables.get(name)
    step.journal.stepping = name
    if table and wait_of(table) == wait:
        step.state.wake_table(name)
        flow.time_out(step, table, wait, chatted, hooks)


def arrived(step: Step, player: str) -> None:
    if known := step.state.players.get(player):
        step.state.wake_tables_of(known)
    _leave_other_servers(step, player)
    _welcome_back(step, player)
    pin_staff(step)
    remind_staff(step, player)
    remind_manager(step, player)
    ending.cancel_forgotten(step, hooks)
    standings.invite_arrival(step, player)


def departed(step: Step, player: str) -> None:
    """Notes that a player has logged off. They keep the seat, and any hand, until their time runs out."""
    known = step.state.players.get(player)
    if known is None:
        return
    step.state.wake_tables_of(known)
    seating.stop_watching(step, known)
    if known.table:
        flow.log_off(step, step.state.tables[known.table], player)
    if known.dealing_at:
        shifts.end(step, step.state.tables[known.dealing_at], player)


def _leave_other_servers(step: Step, player: str) -> None:
    """The leave may be logged later, or never. A hand in play is finished from wherever they are."""
    known = step.state.players.get(player)
    if known is None or not step.presence.server_of(player):
        return
    if (table := step.state.tables.get(known.watching)) and not servers.is_here(step, known, table):
        seating.stop_watching(step, known)
    if (table := step.state.tables.get(known.dealing_at)) and not servers.is_here(step, known, table):
        shifts.end(step, table, player)
    if (table := step.state.tables.get(known.table)) and not servers.is_here(step, known, table):
        if known.playing_at or player in table.quick_games or table.stakes.contested:
            seating.evict(step, known, Parting.LEFT)
        else:
            seating.unseat(step, table, player, Parting.LEFT)


def _welcome_back(step: Step, player: str) -> None:
    if step.state.players.get(player) is None:
        return
    known = register(step, player)
    review_name(step, known)
    sanctions.bring_within_reach(step, known)
    settlement.tell_untold(step, player)
    receipts.tell_untold(step, player)
    table = seating.own_table(step, known)
    if table:
        between_rounds.show_book(step, table, player)
    if table and table.seat(player):
        consent.catch_up(step, table, known)
    if table and table.round:
        step.journal.tell(player, "round.resumed", table=table.name)
        show_round(step, table, table.round, player)
    if table:
        quick.remind(step, table, player)
    if table and (seat := table.seat(player)) and seat.bet:
        step.journal.tell(player, "bet.standing", amount=seat.bet)
