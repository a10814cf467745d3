"""What players do at a table: sit, watch, bet, move, and ask for a proof."""

import re

from companion.blackjack.round import IllegalMove, Move, Phase, Round
from companion.casino.bank.holds import funds
from companion.casino.model.books import OWN_HOUSE
from companion.casino.model.facts.proofs import NextBookShown, Seeded
from companion.casino.model.facts.tables import SatIn, SatOut
from companion.casino.model.messages import Keyword, Proof, Refusal, message
from companion.casino.model.record import Record, players_of
from companion.casino.model.state import Player, Seat, Table
from companion.casino.model.step import Nearest, Step
from companion.casino.people.players import check_sender
from companion.casino.people.roles import is_staff
from companion.casino.roleplay import hooks, quick, stage
from companion.casino.table import (
    betting,
    between_rounds,
    consent,
    flow,
    patter,
    records,
    rotation,
    seating,
    servers,
    turns,
    view,
)

MAX_WATCHERS = 16
MAX_SPECTATORS = 100  # of a tournament's table
MAX_WORD = 24
ROUNDS_SEARCHED = 10


def bet(step: Step, player: Player, amount: betting.Amount) -> None:
    table = seating.table_to_play(step, player)
    seat, arrives = _take_part(step, player, table)
    if table.stakes.contested:
        turns.choose_bet(step, table, seat, amount, returning=arrives)
    elif table.round is None:
        if table.stakes.players_bank:
            rotation.choose_dealer(step, table)
        # Refusing the bet would also take back the seat, from which they have to deal first.
        if arrives and table.dealing.banker == player.id:
            return
        if arrives and rotation.is_due(step, table, player.id):
            step.journal.tell(player.id, "refused.you_deal_next")
            return
        flow.keep_awake(step, table, player.id)
        betting.place(step, table, seat, amount)
    elif table.in_round(player.id):
        raise Refusal("refused.bet_in_round")
    else:
        betting.keep(step, table, seat, amount)
    seat.yet_to_agree &= arrives  # on arrival they had not seen the terms


def again(step: Step, player: Player) -> None:
    if not player.last_bet:
        raise Refusal("refused.no_last_bet")
    bet(step, player, player.last_bet)


def cancel(step: Step, player: Player) -> None:
    table = step.state.tables.get(player.table)
    seat = table.seat(player.id) if table else None
    if table:
        betting.check_bet_is_open(table, player.id)
    if not (table and seat and _withdraw(step, table, seat)):
        dealt = table and table.in_round(player.id)
        raise Refusal("refused.bet_dealt" if dealt else "refused.nothing_to_cancel")


def sit_out(step: Step, player: Player) -> None:
    """A hand in play is still theirs to finish, and a round with bets down theirs to bank."""
    table = seating.seated_at(step, player)
    seat = next(each for each in table.seats if each.player == player.id)
    if table.stakes.contested:
        raise Refusal("tournament.every_hand")
    if table.stakes.players_bank and table.social and table.social.fixed and table.social.banker == player.id:
        raise Refusal("refused.banks_every_round")
    _withdraw(step, table, seat)
    if not seat.sitting_out:
        seat.sitting_out = True
        step.journal.announce(table, SatOut(step.state.person(player.id)))
    step.journal.tell(player.id, "seat.sitting_out", rounds=between_rounds.ROUNDS_SAT_OUT - seat.missed)
    if table.in_round(player.id) or (table.dealing.banker == player.id and not table.at_rest):
        step.journal.tell(player.id, "seat.still_in_round")


def quick_play(step: Step, player: Player, amount: int) -> None:
    table = seating.table_to_play(step, player)
    _take_part(step, player, table)
    stage.table_with(step, player, "quick")
    betting.check_taken(step, table, player)
    quick.begin(step, table, player, amount)


def move(move: Move, step: Step, player: Player, amount: int | None = None) -> None:
    table, round_ = _round_of(step, player)
    try:
        flow.ask_to_play(step, table, round_, player.id, move, records.how_asked(step), amount)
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
    seat = table.occupied_by(player.id)
    if seat is None:
        consent.check_may_seat_unasked(player, table)
        return sit(step, player, table, to_play=True), True
    if seat.sitting_out:
        sit_in(step, table, seat)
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
    if table.progress.asked_for and table.progress.asked_for.player == player.id:
        raise Refusal("refused.card_coming")
    return table, table.round


def sit(step: Step, player: Player, table: Table, chair: int | None = None, *, to_play: bool = False) -> Seat:
    seat = seating.sit(step, player, table, chair)
    flow.keep_awake(step, table, player.id)
    between_rounds.welcome(step, table, player.id)
    hooks.sat_down(step, table, player.id)
    patter.greet(step, table, player, in_round=to_play or table.round is not None)
    return seat


def sit_in(step: Step, table: Table, seat: Seat) -> None:
    seat.sitting_out, seat.missed = False, min(seat.missed, between_rounds.ROUNDS_MISSED - 1)
    step.journal.announce(table, SatIn(step.state.person(seat.player)))


def join(step: Step, player: Player, name: str | None = None, chair: int | None = None) -> None:
    table = seating.find_table(step, name, loosely=True) if name else seating.table_to_play(step, player)
    if seat := table.occupied_by(player.id):
        if not seat.sitting_out:
            raise Refusal("refused.already_seated", table=table.name)
        sit_in(step, table, seat)
        return
    servers.check_here(step, player, table)
    place = table.latest.place if name and not table.seat(player.id) else None  # a kept seat needs no walk
    if place and step.ask(Nearest(player.id, (place,))) < 0:
        raise Refusal("refused.too_far", table=table.name, place=place)
    sit(step, player, table, chair)
    if table.round:
        view.show_round(step, table, table.round, player.id)
    elif broke := betting.broke(step, table, player.id):
        step.journal.tell(player.id, broke.key, **broke.fields)
    elif table.stakes.contested:
        step.journal.announce(table, SatIn(step.state.person(player.id)))
    elif not (table.stakes.players_bank or player.last_bet):
        step.journal.tell(player.id, "seat.how_to_bet", min=table.settings.min_bet)


def watch(step: Step, player: Player, name: str | None = None) -> None:
    if player.table:
        raise Refusal("refused.watch_seated")
    table = seating.find_table(step, name, loosely=True) if name else seating.nearest_table(step, player)
    table = seating.in_its_place(step, table)
    servers.check_here(step, player, table)
    if not is_staff(step, player.id):
        seating.check_invited(player, table)
    if table.house != OWN_HOUSE:  # whose owner may look up its guests
        check_sender(step)
    seating.stop_watching(step, player)
    if len(table.watchers) >= (MAX_SPECTATORS if table.stakes.contested else MAX_WATCHERS):
        raise Refusal("refused.table_full", table=table.name)
    table.watchers.append(player.id)
    player.watching = table.name
    step.journal.tell(player.id, "seat.watching", table=table.name)
    between_rounds.show_book(step, table, player.id)
    if player.chat_off:
        step.journal.tell(player.id, "name.chat_off")
    if table.round:
        view.show_round(step, table, table.round, player.id)


def seed(step: Step, player: Player, word: str) -> None:
    table = seating.seated_at(step, player)
    if table.book is None:
        raise Refusal("fair.not_here")
    if not re.fullmatch(f"[A-Za-z0-9]{{1,{MAX_WORD}}}", word):
        raise Refusal("fair.not_a_word", most=MAX_WORD)
    if table.round:
        raise Refusal("fair.between_rounds")
    if player.id in table.book.words:
        raise Refusal("fair.one_word")
    table.book.words[player.id] = word
    step.journal.announce(table, Seeded(step.state.person(player.id), word))


def proof(step: Step, player: Player, number: int | None = None) -> None:
    """Proofs are read from the records, so a round in play has none to give."""
    records = [_round(step, player, number)] if number else step.past.last_rounds(player.id, ROUNDS_SEARCHED)
    if proved := [each for each in records if "proof" in each]:
        record = max(proved, key=lambda each: each["round"])
        step.journal.tell(player.id, "fair.proof", round=str(record["round"]), proof=Proof(record["proof"]))
    elif number:
        raise Refusal("fair.unproved", round=str(number))
    else:
        step.journal.tell(player.id, "fair.no_rounds")
    if not number and (table := seating.own_table(step, player)):
        if proved and table.book and table.book.commitment not in record["proof"]:
            step.journal.show([player.id], NextBookShown(table.book.commitment), table)
        else:
            between_rounds.show_book(step, table, player.id)


def _round(step: Step, player: Player, number: int) -> Record:
    record, table = step.past.round(number), seating.own_table(step, player)
    if record is None:
        raise Refusal("fair.not_finished", round=str(number))
    took_part = player.id in (*players_of(record), record["dealer"].get("uuid"))
    if not (took_part or (table and table.name == record["table"]) or is_staff(step, player.id)):
        raise Refusal("fair.not_yours", round=str(number))
    return record
