"""Bets and moves."""

from companion.blackjack.round import IllegalMove, Move, Phase, Round
from companion.casino.actions import seats
from companion.casino.bank.holds import funds
from companion.casino.model.facts.tables import SatOut
from companion.casino.model.messages import Keyword, Refusal, message
from companion.casino.model.state import Player, Seat, Table
from companion.casino.model.step import Step
from companion.casino.scene import quick, stage
from companion.casino.table import betting, flow, rotation, seating, trail, upkeep


def bet(step: Step, player: Player, amount: betting.Amount) -> None:
    table = seating.table_to_play(step, player)
    seat, arrives = _take_part(step, player, table)
    if table.round is None:
        if table.rotating:
            rotation.choose_dealer(step, table)
        # Refusing the bet would also take back the seat, from which they have to deal first.
        if arrives and table.dealing.banker == player.id:
            return
        if arrives and rotation.is_due(step, table, player.id):
            step.journal.tell(player.id, "refused.you_deal_next")
            return
        betting.place(step, table, seat, amount)
    elif table.in_round(player.id):
        raise Refusal("refused.bet_in_round")
    else:
        betting.keep(step, table, seat, amount)


def again(step: Step, player: Player) -> None:
    if not player.last_bet:
        raise Refusal("refused.no_last_bet")
    bet(step, player, player.last_bet)


def cancel(step: Step, player: Player) -> None:
    table = step.state.tables.get(player.table)
    seat = table.seat(player.id) if table else None
    if not (table and seat and _withdraw(step, table, seat)):
        dealt = table and table.in_round(player.id)
        raise Refusal("refused.bet_dealt" if dealt else "refused.nothing_to_cancel")


def sit_out(step: Step, player: Player) -> None:
    """A hand in play is still theirs to finish, and a round with bets down theirs to bank."""
    table = seating.seated_at(step, player)
    seat = next(each for each in table.seats if each.player == player.id)
    if table.rotating and table.social and table.social.fixed and table.social.banker == player.id:
        raise Refusal("refused.banks_every_round")
    _withdraw(step, table, seat)
    if not seat.sitting_out:
        seat.sitting_out = True
        step.journal.announce(table, SatOut(step.state.person(player.id)))
    step.journal.tell(player.id, "seat.sitting_out", rounds=upkeep.ROUNDS_SAT_OUT - seat.missed)
    if table.in_round(player.id) or (table.dealing.banker == player.id and not table.at_rest):
        step.journal.tell(player.id, "seat.still_in_round")


def quick_play(step: Step, player: Player, amount: int) -> None:
    table = seating.table_to_play(step, player)
    _take_part(step, player, table)
    stage.table_with(step, player, "quick")
    betting.check_taken(step, table, player)
    quick.begin(step, table, player, amount)


def move(step: Step, player: Player, amount: int | None = None, *, move: Move) -> None:
    table, round_ = _round_of(step, player)
    try:
        flow.play(step, table, round_, player.id, move, trail.how_asked(step), amount)
    except IllegalMove as illegal:
        hand, free = round_.awaited_of(player.id) or round_.hand, funds(step, table, player.id)
        if hand is None:
            raise Refusal("refused.dealers_turn") from None
        fields = {"player": step.state.person(hand.player), "half": hand.stake // 2, "chips": free.player}
        instead = message("next.decline" if round_.phase is Phase.INSURANCE else "next.hit_or_stay")
        raise Refusal(f"illegal.{illegal.why}", move=Keyword(move), next=instead, **fields) from None
    if seat := table.seat(player.id):
        seat.timeouts = 0


def acknowledge_pass(step: Step, player: Player) -> None:
    table = step.state.tables.get(player.table)
    if table is None or table.round is None or player.id not in table.awaited:
        step.journal.tell(player.id, "round.pass")
    else:
        insuring = table.round.phase is Phase.INSURANCE
        step.journal.tell(player.id, "illegal.insurance_first" if insuring else "round.pass_on_turn")


def _take_part(step: Step, player: Player, table: Table) -> tuple[Seat, bool]:
    """Their seat, and whether they have only now come to it."""
    seat = table.seat(player.id)
    if seat is None:
        return seats.sit(step, player, table), True
    if seat.sitting_out:
        seats.sit_in(step, table, seat)
        return seat, True
    return seat, False


def _withdraw(step: Step, table: Table, seat: Seat) -> bool:
    """Says whether there was a bet to take back."""
    if seat.bet:
        flow.take_back_bet(step, table, seat)
    elif seat.next_bet:
        seating.drop_kept_bet(step, seat)
    else:
        return False
    return True


def _round_of(step: Step, player: Player) -> tuple[Table, Round]:
    table = step.state.tables.get(player.table)
    if table is None or table.round is None or not table.in_round(player.id):
        raise Refusal("refused.no_hand", next=message("next.hand" if player.table or player.dealing_at else "next.bet"))
    if table.progress.paused_by:
        raise Refusal("refused.paused")
    return table, table.round
