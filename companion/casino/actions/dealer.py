"""Shifts, and what a table's dealer, host or managers may do to its pace. None of it picks a card or a payout."""

from math import ceil

from companion.blackjack.round import Phase
from companion.casino.actions.terms import check_not_contested
from companion.casino.bank.limits import check_not_banned
from companion.casino.model.facts.rounds import Skipped
from companion.casino.model.facts.tables import Left, Nudged
from companion.casino.model.messages import Refusal, Signed
from companion.casino.model.state import Parting, Player, Shift, Table
from companion.casino.model.step import Step
from companion.casino.people.players import find_player
from companion.casino.people.roles import is_staff, manages
from companion.casino.roleplay import hooks
from companion.casino.table import betting, flow, seating, servers, shifts, turns
from companion.casino.table.waits import answer_seconds

MAX_PAUSES = 3  # in one round, so that nobody can hold its chips for ever
MAX_DEALERS = 6  # at one table


def table_run_by(step: Step, player: Player, *, gm_too: bool = False) -> Table:
    for table in map(step.state.tables.get, (player.dealing_at, player.gm_at, player.table, player.watching)):
        if table is None:
            continue
        _check_not_contending(player, table)
        hosts = table.social is not None and table.social.host == player.id
        if (
            hosts
            or (gm_too and table.gm == player.id)
            or table.dealing.dealer == player.id
            or manages(step, player, table)
        ):
            step.journal.stepping = table.name
            return table
    if player.dealing_at:
        raise Refusal("refused.not_your_turn_to_deal")
    manager = player.owns or is_staff(step, player.id)
    raise Refusal("refused.off_shift" if player.hired_by and not manager else "refused.not_running")


def deal(step: Step, player: Player) -> None:
    table = table_run_by(step, player)
    if table.round and table.progress.asked_for:
        if table.progress.paused_by:
            raise Refusal("refused.paused")
        flow.hand_over(step, table, table.round, table.progress.asked_for)
    elif table.round or not table.bets:
        raise Refusal("refused.round_in_play" if table.round else "refused.no_bets")
    elif seat := turns.next_to_bet(table):
        raise Refusal("tournament.yet_to_bet", player=step.state.person(seat.player))
    else:
        has_stake = player.id in (table.dealing.banker, *(seat.player for seat in table.bets))
        if has_stake and table.stakes.between_players and betting.yet_to_bet(step, table):
            raise Refusal("refused.has_a_stake")
        flow.deal(step, table, hooks)


def reveal(step: Step, player: Player) -> None:
    table = table_run_by(step, player)
    if table.round is None or table.round.phase is not Phase.DEALER or table.progress.revealing:
        raise Refusal("refused.nothing_to_reveal")
    flow.reveal(step, table, table.round)


def pause(step: Step, player: Player) -> None:
    table = table_run_by(step, player, gm_too=True)
    if table.progress.paused_by:
        raise Refusal("refused.paused")
    if table.progress.pauses >= MAX_PAUSES and not table.keeps_nobody_waiting:
        raise Refusal("refused.too_many_pauses", most=MAX_PAUSES)
    if table.is_deserted:
        raise Refusal("refused.someone_left")
    flow.pause(step, table, player.id)


def resume(step: Step, player: Player) -> None:
    table = table_run_by(step, player, gm_too=True)
    if not table.progress.paused_by:
        raise Refusal("refused.not_paused")
    flow.unpause(step, table)


def _to_move(table: Table) -> list[str]:
    """Returns those who keep a round waiting. Someone who has asked for a card does not."""
    return [] if table.progress.asked_for else table.awaited


def nudge(step: Step, player: Player, name: str | None = None) -> None:
    table = table_run_by(step, player)
    awaited = _to_move(table) if table.round else betting.yet_to_bet(step, table)
    if name:
        awaited = [each for each in awaited if each == find_player(step, name).id]
    if not awaited:
        raise Refusal("refused.nobody_to_nudge")
    if not (awaited := [each for each in awaited if each not in table.progress.nudged]):
        raise Refusal("refused.already_nudged")
    for each in awaited:
        step.journal.announce(table, Nudged(step.state.person(player.id), step.state.person(each)))
        if table.round and (hand := table.round.awaited_of(each)) and not table.progress.paused_by:
            flow.nudge(step, table, table.round, hand)


def skip(step: Step, player: Player, name: str) -> None:
    table, guest = table_run_by(step, player), step.state.person(find_player(step, name).id)
    if table.round is None or guest.id not in _to_move(table):
        raise Refusal("refused.nobody_to_skip", player=guest)
    if table.progress.paused_by:
        raise Refusal("refused.paused")
    owns_bank = table.stakes.house_banks and player.owns == table.house
    if table.stakes.are_real and (owns_bank or player.playing_at == table.name):
        raise Refusal("refused.has_a_stake")
    if (nudged_at := table.progress.nudged.get(guest.id)) is None:
        raise Refusal("refused.nudge_first", player=guest, seconds=answer_seconds(table))
    if (left := nudged_at + answer_seconds(table) - step.now) > 0:
        raise Refusal("refused.skip_too_soon", player=guest, seconds=ceil(left))
    step.journal.announce(table, Skipped(step.state.person(player.id), guest))
    flow.give_up_on(step, table, table.round, guest.id, "dealer")


def unseat(step: Step, player: Player, name: str) -> None:
    guest = find_player(step, name)
    table = step.state.tables.get(guest.table)
    if table is None:
        raise Refusal("refused.not_at_your_table", player=step.state.person(guest.id))
    check_not_contested(table)
    if not manages(step, player, table):
        if table is not table_run_by(step, player):
            raise Refusal("refused.not_at_your_table", player=step.state.person(guest.id))
        if table.social and table.round:
            raise Refusal("refused.round_in_play")
    if table.social and guest.id in table.social.invited:
        table.social.invited.remove(guest.id)
    if guest.playing_at or guest.id in table.quick_games:
        seating.evict(step, guest, Parting.UNSEATED)
        step.journal.tell(player.id, "seat.will_unseat", player=step.state.person(guest.id))
    else:
        seating.unseat(step, table, guest.id, Parting.UNSEATED)
        if player.id not in table.audience():
            step.journal.show([player.id], Left(step.state.person(guest.id)))


def start_shift(step: Step, player: Player, name: str | None = None) -> None:
    if player.dealing_at:
        raise Refusal("refused.on_shift", table=player.dealing_at)
    table = seating.find_table(step, name, loosely=True) if name else _usual_table(step, player)
    if table.is_lent or not name:
        table = seating.in_its_place(step, table)
    _check_not_contending(player, table)
    if not table.stakes.takes_dealers or table.house not in player.hired_by or table.terms.retired:
        raise Refusal("refused.not_hired_there", table=table.name)
    check_not_banned(player, table.house)
    servers.check_here(step, player, table)
    if player.playing_at:
        raise Refusal("refused.hand_elsewhere", table=player.playing_at)
    if len(table.dealing.shifts) >= MAX_DEALERS:
        raise Refusal("refused.table_full", table=table.name)
    if player.table == table.name:
        seating.leave(step, player)
    seating.stop_watching(step, player)
    waits = bool(table.dealing.shifts or not table.at_rest)
    table.dealing.shifts[player.id], player.dealing_at = Shift(), table.name
    table.dealing.rotation.append(player.id)
    step.journal.tell(player.id, "shift.queued" if waits else "shift.started", table=table.name)


def show_shift(step: Step, player: Player) -> None:
    if player.dealing_at is None:
        raise Refusal("refused.off_shift")
    shift = step.state.tables[player.dealing_at].dealing.shifts[player.id]
    figures = shifts.figures_of(shift)
    step.journal.tell(player.id, "shift.so_far", table=player.dealing_at, net=Signed(shift.house_net), **figures)


def deal_by_hand(step: Step, player: Player, on: bool) -> None:
    """Has each card after the deal wait for this dealer's click, or not."""
    if player.dealing_at is None:
        raise Refusal("refused.off_shift")
    step.state.tables[player.dealing_at].dealing.shifts[player.id].by_hand = on
    step.journal.tell(player.id, "shift.by_hand" if on else "shift.not_by_hand")


def end_shift(step: Step, player: Player) -> None:
    if player.dealing_at is None:
        raise Refusal("refused.off_shift")
    shifts.end(step, step.state.tables[player.dealing_at], player.id)


def _check_not_contending(player: Player, table: Table) -> None:
    if table.stakes.contested and table.seat(player.id):
        raise Refusal("tournament.contending")


def _usual_table(step: Step, player: Player) -> Table:
    names = [*filter(None, [player.table, player.watching]), *step.state.table_names()]
    tables = (table for name in names if servers.is_here(step, player, table := step.state.tables[name]))
    usual = next((each for each in tables if each.stakes.takes_dealers and each.house in player.hired_by), None)
    return usual or seating.default_table(step)
