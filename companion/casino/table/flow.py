"""Whatever a table does without being asked: deal, prompt, play the dealer's hand and settle."""

from companion.blackjack.cards import CardSource
from companion.blackjack.hands import Hand
from companion.blackjack.round import Move, Phase, Round
from companion.casino.bank import limits
from companion.casino.bank.holds import funds
from companion.casino.model.messages import Cards
from companion.casino.model.state import Parting, Seat, Table
from companion.casino.model.step import Step
from companion.casino.scene import hooks, quick, sheets
from companion.casino.table import betting, hosting, rotation, seating, settlement, shifts, turns, view

ROUNDS_MISSED = 2
TIMEOUTS = 2


def advance(step: Step, table: Table) -> None:
    """Go on until the table has to wait. With nothing new, this does nothing."""
    step.journal.stepping = table.name
    if table.social:
        hosting.keep_a_host(step, table, table.social)
    quick.play_out_abandoned(step, table)
    if table.progress.paused_by and not (
        table.progress.paused_by in step.presence.online and table.progress.paused_by in table.audience()
    ):
        unpause(step, table)
    while _in_round(step, table, table.round) if table.round else _between_rounds(step, table):
        pass


def deal(step: Step, table: Table) -> None:
    step.state.casino.rounds += 1
    table.number = step.state.casino.rounds
    for seat in table.seats:
        dealing = seat.player in (table.dealing.banker, table.gm) or rotation.is_due(step, table, seat.player)
        seat.missed = 0 if seat.bet else seat.missed + (not dealing)
    round_ = table.round = Round(table.settings.rules, [Hand(seat.player, seat.bet) for seat in table.bets])
    for seat in table.seats:
        seat.bet = 0
    for player in settlement.participants(table, round_):
        step.state.players[player].playing_at = table.name
    hooks.before_deal(step, table, round_)
    round_.deal(step.draw(table))
    table.move_on()
    if len(round_.hands) == 1:
        prompted = [round_.hand.player] if round_.hand else []
        fields = view.hand_fields(step, table, round_, round_.hands[0])
        step.journal.announce(table, "round.dealt_alone", but=prompted, **fields)
        return
    step.journal.announce(table, "round.shows", dealer=step.state.dealer(table), card=Cards(tuple(round_.dealer)))
    for hand in round_.hands:
        step.journal.announce(table, "round.dealt", **view.hand_fields(step, table, round_, hand))


def dealer_card(step: Step, table: Table, round_: Round) -> None:
    round_.dealer_step(step.draw(table))
    table.move_on()
    done = round_.phase is Phase.PAY
    if done or table.settings.pace_seconds:
        hand = view.counted(round_.dealer, round_.rules)
        key = "round.dealer" if done else "round.dealer_draws"
        step.journal.announce(table, key, dealer=step.state.dealer(table), hand=hand)
    if done and "cheat" in table.settings.roleplay:
        step.journal.announce(table, "scene.counting_out", dealer=step.state.dealer(table))


def unpause(step: Step, table: Table) -> None:
    table.progress.paused_by, table.progress.warned, table.progress.prompted = None, False, 0
    step.journal.announce(table, "table.resumed")


def _between_rounds(step: Step, table: Table) -> bool:
    closed = not limits.is_open(step, table)
    for seat in list(table.seats):
        if why := Parting.CLOSED if closed else _why_lost(seat):
            seating.unseat(step, table, seat.player, why)
    quick.play_out_abandoned(step, table)
    if table.at_rest and table.terms.upcoming:
        _take_up_new_settings(step, table)
    if table.terms.retired or (table.social and not table.seats):
        _remove(step, table)
        return False
    if table.rotating:
        rotation.choose_dealer(step, table)
    elif table.dealing.shifts and not table.bets:  # a change of dealer would restart the wait for the deal
        shifts.choose_dealer(step, table)
    betting.place_kept_bets(step, table)
    if betting.ready_to_deal(step, table):
        deal(step, table)
    elif table.bets:
        view.cue_dealer(step, table, "deal")
    return table.round is not None


def _why_lost(seat: Seat) -> Parting | None:
    if seat.missed >= ROUNDS_MISSED:
        return Parting.NO_BETS
    return Parting.TIMEOUTS if seat.timeouts >= TIMEOUTS else seat.evicted


def _in_round(step: Step, table: Table, round_: Round) -> bool:
    if table.progress.paused_by:
        return False
    if hand := round_.hand:
        return _on_turn(step, table, round_, hand)
    if round_.phase is Phase.PAY:
        if "cheat" in table.settings.roleplay:
            return False  # the pause in which chips can be moved
        settlement.settle(step, table, round_)
    elif table.dealing.dealer and not table.progress.revealing:
        view.cue_dealer(step, table, "reveal")
        return False
    elif table.settings.pace_seconds:
        return False
    else:
        dealer_card(step, table, round_)
    return True


def _on_turn(step: Step, table: Table, round_: Round, hand: Hand) -> bool:
    cannot_insure = round_.phase is Phase.INSURANCE and bool(
        round_.refusal(hand.player, Move.INSURE, funds(step, table, hand.player), 1)
    )
    if cannot_insure or not table.seat(hand.player) or hooks.has_forfeited(table, hand.player):
        turns.play(step, table, round_, hand.player, turns.default_move(round_))
        return True
    if table.progress.prompted != table.progress.serial:
        if len(hand.cards) == 2 and not hand.from_split and len(round_.hands) > 1:
            step.journal.announce(table, "round.turn", player=step.state.person(hand.player))
        view.prompt(step, table, round_, hand)
        hooks.read_the_marks(step, table, hand.player)
    return False


def _take_up_new_settings(step: Step, table: Table) -> None:
    if table.latest.dealer != table.settings.dealer:
        for dealer in list(table.dealing.shifts):
            shifts.end(step, table, dealer)
        table.dealing.banker = None
        table.dealing.rotation = [seat.player for seat in table.seats] if table.latest.dealer == "rotating" else []
    table.terms.settings, table.terms.upcoming = table.latest, None
    if not table.source.suits(table.settings.rules):
        shuffles, table.source = table.source.shuffles, CardSource.for_rules(table.settings.rules)
        table.source.shuffles = shuffles + 1


def _remove(step: Step, table: Table) -> None:
    for dealer in list(table.dealing.shifts):
        shifts.end(step, table, dealer)
    step.journal.announce(table, "seat.closed", table=table.name)
    for watcher in list(table.watchers):
        seating.stop_watching(step, step.state.players[watcher])
    sheets.dismiss_gm(step, table)
    hosting.sweep_practice_chips(step, table.name)
    step.state.remove_table(table.name)
