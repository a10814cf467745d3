"""Bets and moves."""

from companion.blackjack.round import IllegalMove, Move, Round
from companion.casino.actions import seats
from companion.casino.bank.holds import funds
from companion.casino.model.messages import Keyword, Refusal
from companion.casino.model.state import Player, Table
from companion.casino.model.step import Step
from companion.casino.scene import quick, stage
from companion.casino.table import betting, flow, rotation, seating


def bet(step: Step, player: Player, amount: betting.Amount) -> None:
    newcomer = player.table is None
    table = seating.table_to_play(step, player)
    seat = table.seat(player.id) or seats.sit(step, player, table)
    if table.round is None:
        if table.rotating:
            rotation.choose_dealer(step, table)
        if newcomer and table.dealing.banker == player.id:
            return  # it is their deal; refusing the bet would also take back the seat
        betting.place(step, table, seat, amount)
    elif table.in_round(player.id):
        raise Refusal("refused.bet_in_round")
    else:
        betting.keep(step, table, seat, amount)


def again(step: Step, player: Player) -> None:
    if not player.last_bet:
        raise Refusal("refused.no_last_bet")
    bet(step, player, player.last_bet)


def quick_play(step: Step, player: Player, amount: int) -> None:
    table = seating.table_to_play(step, player)
    if not table.seat(player.id):
        seats.sit(step, player, table)
    stage.table_with(step, player, "quick")
    betting.check_taken(step, table, player)
    quick.begin(step, table, player, amount)


def move(step: Step, player: Player, amount: int | None = None, *, move: Move) -> None:
    table, round_ = _round_of(step, player)
    try:
        flow.play(step, table, round_, player.id, move, amount)
    except IllegalMove as illegal:
        hand, free = round_.awaited_of(player.id) or round_.hand, funds(step, table, player.id)
        if hand is None:
            raise Refusal("refused.dealers_turn") from None
        fields = {"player": step.state.person(hand.player), "half": hand.stake // 2, "chips": free.player}
        raise Refusal(f"illegal.{illegal.why}", move=Keyword(move), **fields) from None
    if seat := table.seat(player.id):
        seat.timeouts = 0


def acknowledge_pass(step: Step, player: Player) -> None:
    table = step.state.tables.get(player.table)
    step.journal.tell(player.id, "round.pass_on_turn" if table and player.id in table.awaited else "round.pass")


def _round_of(step: Step, player: Player) -> tuple[Table, Round]:
    table = step.state.tables.get(player.table)
    if table is None or table.round is None or not table.in_round(player.id):
        raise Refusal("refused.no_hand")
    if table.progress.paused_by:
        raise Refusal("refused.paused")
    return table, table.round
