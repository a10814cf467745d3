"""Running a table: what its dealer, host or managers may do to its pace. None of it picks a card or a payout."""

from companion.blackjack.round import Phase
from companion.casino.bank.players import find_player
from companion.casino.bank.roles import manages
from companion.casino.model.messages import Refusal
from companion.casino.model.state import Parting, Player, Table
from companion.casino.model.step import Step
from companion.casino.table import betting, flow, seating, view

MAX_PAUSES = 3  # in one round, so that nobody can hold its chips for ever


def table_run_by(step: Step, player: Player, *, gm_too: bool = False) -> Table:
    for table in map(step.state.tables.get, (player.dealing_at, player.gm_at, player.table, player.watching)):
        if table is None:
            continue
        hosts = table.social is not None and table.social.host == player.id
        if (
            hosts
            or (gm_too and table.gm == player.id)
            or table.dealing.dealer == player.id
            or manages(step, player, table)
        ):
            step.journal.stepping = table.name
            return table
    raise Refusal("refused.not_your_turn_to_deal" if player.dealing_at else "refused.not_running")


def deal(step: Step, player: Player) -> None:
    table = table_run_by(step, player)
    if table.round or not table.bets:
        raise Refusal("refused.round_in_play" if table.round else "refused.no_bets")
    table.progress.paused_by = None
    flow.deal(step, table)


def reveal(step: Step, player: Player) -> None:
    table = table_run_by(step, player)
    if table.round is None or table.round.phase is not Phase.DEALER or table.progress.revealing:
        raise Refusal("refused.nothing_to_reveal")
    table.progress.paused_by, table.progress.revealing = None, True
    flow.dealer_card(step, table, table.round)


def pause(step: Step, player: Player) -> None:
    table = table_run_by(step, player, gm_too=True)
    if table.progress.paused_by:
        raise Refusal("refused.paused")
    if table.progress.pauses >= MAX_PAUSES and not table.at_rest:
        raise Refusal("refused.too_many_pauses", most=MAX_PAUSES)
    table.progress.paused_by = player.id
    table.progress.pauses = 0 if table.at_rest else table.progress.pauses + 1
    step.journal.announce(
        table, "table.paused", player=step.state.person(player.id), seconds=table.settings.pause_seconds
    )


def resume(step: Step, player: Player) -> None:
    table = table_run_by(step, player, gm_too=True)
    if not table.progress.paused_by:
        raise Refusal("refused.not_paused")
    flow.unpause(step, table)


def nudge(step: Step, player: Player, name: str | None = None) -> None:
    table = table_run_by(step, player)
    hand = table.round.hand if table.round else None
    awaited = [hand.player] if hand else [] if table.round else betting.yet_to_bet(step, table)
    if name:
        awaited = [each for each in awaited if each == find_player(step, name).id]
    if not awaited:
        raise Refusal("refused.nobody_to_nudge")
    for each in awaited:
        step.journal.announce(
            table, "table.nudged", dealer=step.state.person(player.id), player=step.state.person(each)
        )
    if table.round and hand and not table.progress.paused_by:
        view.prompt(step, table, table.round, hand)


def unseat(step: Step, player: Player, name: str) -> None:
    guest = find_player(step, name)
    table = step.state.tables.get(guest.table)
    if table is None:
        raise Refusal("refused.not_at_your_table", player=step.state.person(guest.id))
    if not manages(step, player, table):
        if table is not table_run_by(step, player):
            raise Refusal("refused.not_at_your_table", player=step.state.person(guest.id))
        if table.social and table.round:
            raise Refusal("refused.round_in_play")
    if table.social and guest.id in table.social.invited:
        table.social.invited.remove(guest.id)
    if guest.playing_at:
        seating.evict(step, guest, Parting.UNSEATED)
        step.journal.tell(player.id, "seat.will_unseat", player=step.state.person(guest.id))
    else:
        seating.unseat(step, table, guest.id, Parting.UNSEATED)
        if player.id not in table.audience():
            step.journal.tell(player.id, "table.left", player=step.state.person(guest.id))
