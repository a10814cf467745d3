"""A player's moves."""

from companion.blackjack.round import IllegalMove, Move, Phase, Round
from companion.casino.bank.holds import funds, match_holds
from companion.casino.model.messages import Refusal
from companion.casino.model.state import Player, Table
from companion.casino.model.step import Step
from companion.casino.table.view import hand_fields


def round_of(step: Step, player: Player) -> tuple[Table, Round]:
    table = step.state.tables.get(player.table)
    if table is None or table.round is None or not table.in_round(player.id):
        raise Refusal("refused.no_hand")
    if table.progress.paused_by:
        raise Refusal("refused.paused")
    return table, table.round


def move(step: Step, player: Player, amount: int | None = None, *, move: Move) -> None:
    table, round_ = round_of(step, player)
    try:
        play(step, table, round_, player.id, move, amount)
    except IllegalMove as illegal:
        hand, free = round_.hand, funds(step, table, player.id)
        if hand is None:
            raise Refusal("refused.dealers_turn") from None
        fields = {"player": step.state.person(hand.player), "half": hand.stake // 2, "chips": free.player}
        raise Refusal(f"illegal.{illegal.why}", move=move.value, **fields) from None
    if seat := table.seat(player.id):
        seat.timeouts = 0


def acknowledge_pass(step: Step, player: Player) -> None:
    table = step.state.tables.get(player.table)
    hand = table.round.hand if table and table.round else None
    step.journal.tell(player.id, "round.pass_on_turn" if hand and hand.player == player.id else "round.pass")


def default_move(round_: Round) -> Move:
    """The only move ever made for a player."""
    return Move.DECLINE if round_.phase is Phase.INSURANCE else Move.STAY


def play(step: Step, table: Table, round_: Round, player: str, move: Move, amount: int | None = None) -> None:
    turn = round_.turn
    round_.play(player, move, step.draw(table), funds(step, table, player), amount)
    if move in (Move.DOUBLE, Move.SPLIT, Move.INSURE):
        match_holds(step, table)
    table.move_on()
    for hand in round_.hands[turn : turn + (2 if move is Move.SPLIT else 1)]:
        # A prompt is about to show them this hand, and a lone player knows that they stayed.
        knows = hand is round_.hand or (move is Move.STAY and len(round_.hands) == 1)
        fields = hand_fields(step, table, round_, hand)
        quiet = [player] if knows and move not in (Move.INSURE, Move.DECLINE) else []
        step.journal.announce(table, f"move.{move}", but=quiet, insurance=hand.insurance, **fields)
