"""Every transition of a table is in this module: only it changes `Table.round` or `Table.progress`.

    at rest --bet--> taking bets --deal--> turns --play--> dealer's hand --dealer_card--> paying --settle--> at rest

A command or a timeout makes one transition, and `advance` then makes all that need nobody's word. It stops where the
table must wait: `waits.wait_of` says for what, and `time_out` does the default. A pause holds the table anywhere.
"""

from collections.abc import Container

from companion.blackjack.hands import Hand
from companion.blackjack.round import AMPLE, Draw, IllegalMove, Move, Phase, Round
from companion.casino.bank import limits
from companion.casino.bank.holds import funds, match_holds
from companion.casino.model.facts import rounds, tables
from companion.casino.model.record import How, Record, Void
from companion.casino.model.state import AskedFor, MoveLog, Parting, Seat, Table
from companion.casino.model.step import Step
from companion.casino.people import manners
from companion.casino.table import (
    betting,
    between_rounds,
    consent,
    patience,
    patter,
    records,
    rotation,
    seating,
    settlement,
    shifts,
    turns,
    view,
)
from companion.casino.table.hooks import Hooks
from companion.casino.table.records import write_record
from companion.casino.table.waits import For, Wait, lasting

_HELD_BY_TALK = (For.MOVE, For.LAST_CHANCE, For.MORE_BETS, For.DEALER, For.AGREEMENT)
_TAKE_A_CARD = (Move.HIT, Move.DOUBLE, Move.SPLIT)


def advance(step: Step, table: Table, hooks: Hooks) -> None:
    """Go on until the table has to wait. With nothing new, this does nothing."""
    step.journal.stepping = table.name
    if table.social:
        between_rounds.keep_a_host(step, table, table.social)
    hooks.seats_changed(step, table)
    table.progress.hurried |= table.round is not None and table.is_deserted
    pauser = table.progress.paused_by
    if pauser and (table.is_deserted or not (pauser in step.presence.online and pauser in table.audience())):
        unpause(step, table)
    moved = True
    while moved and _is_attended(step, table):
        moved = _in_round(step, table, table.round, hooks) if table.round else _between_rounds(step, table, hooks)
    settlement.offer_next_bet(step, table)


def time_out(step: Step, table: Table, wait: Wait, chatted: Container[str], hooks: Hooks) -> None:
    if table.progress.paused_by:
        unpause(step, table)
    elif wait.what in _HELD_BY_TALK and _gives_more_time(step, table, wait, chatted):
        pass
    elif wait.what is For.ANYONE:
        turns.stop_waiting(table)
    elif seat := turns.next_to_bet(table):
        seat.timeouts += 1
        _move_on(table)
    elif table.dealing.dealer and wait.what is For.DEALER:
        shifts.idled(step, table, table.dealing.dealer)
        if table.round is None:
            deal(step, table, hooks)
    elif table.round and wait.what is For.PAYMENT:
        settle(step, table, table.round, hooks)
    elif table.round and wait.players:
        for player in table.awaited:
            step.journal.announce(table, rounds.TimedOut(step.state.person(player)))
            give_up_on(step, table, table.round, player, "timeout")
    elif table.round:
        dealer_card(step, table, table.round)
    elif wait.what is For.MORE_BETS:
        deal(step, table, hooks)
    elif wait.what is For.AGREEMENT and table.dealing.banker:
        seating.unseat(step, table, table.dealing.banker, Parting.IDLE)
        keep_awake(step, table)
    else:
        patience.clear_idle_seats(step, table, chatted)
        keep_awake(step, table)


def _gives_more_time(step: Step, table: Table, wait: Wait, chatted: Container[str]) -> bool:
    """Starts a wait again, once, for someone who is talking, or else gives its warning. False once that has run out."""
    awaited = patience.awaited_in(step, table, wait)
    talking = [each for each in awaited if each in chatted]
    if talking and not table.progress.extended and not (wait.what is For.DEALER and table.is_deserted):
        _move_on(table)  # an emote takes time to write, and has scrolled the prompt away
        table.progress.extended = True
        patience.hold(step, table, wait, talking)
    elif not table.progress.warned:
        table.progress.warned = True
        patience.warn(step, table, awaited)
    else:
        return False
    return True


def deal(step: Step, table: Table, hooks: Hooks) -> None:
    if consent.awaited(table):  # no bet is taken until the banker agrees, and no route may deal one
        seating.return_all_bets(step, table)
        return
    step.state.casino.rounds += 1
    table.number, table.progress.paused_by = step.state.casino.rounds, None
    for seat in table.seats:
        dealing = seat.player in (table.dealing.banker, table.gm) or rotation.is_due(step, table, seat.player)
        seat.missed = 0 if seat.bet else seat.missed + (not dealing)
        seat.talked_out &= not (seat.bet or dealing)
    round_ = table.round = Round(table.settings.rules, [Hand(seat.player, seat.bet) for seat in table.bets])
    for seat in table.seats:
        seat.bet, seat.invited = 0, False
    for player in settlement.participants(table, round_):
        if table.occupied_by(player) or player == table.dealing.banker:
            step.state.players[player].playing_at = table.name
        manners.dealt_in(step.state.players[player], table)
    hooks.before_deal(step, table, round_)
    if table.book:
        table.book.begin_round(hand.stake for hand in round_.hands)
    round_.deal(draw(step, table))
    records.note_deal(step, table, round_)
    match_holds(step, table)
    _move_on(table)
    step.journal.announce(table, rounds.Dealt(view.of_round(step, table, round_)))


def ask_to_play(step: Step, table: Table, round_: Round, player: str, move: Move, how: How, amount: int | None) -> None:
    """Plays a player's own move, or has it wait for a dealer who hands over each card. Raises `IllegalMove`."""
    if not (table.is_dealt_by_hand and move in _TAKE_A_CARD):
        play(step, table, round_, player, move, how, amount)
    elif why := round_.refusal(player, move, funds(step, table, player)):
        raise IllegalMove(why)
    else:
        table.progress.asked_for = AskedFor(player, move, how)
        _move_on(table)
        step.journal.announce(table, rounds.CardAsked(step.state.person(player), move))


def hand_over(step: Step, table: Table, round_: Round, asked: AskedFor) -> None:
    """Plays the move that was waiting. If its chips have gone meanwhile, the player is asked again."""
    table.progress.asked_for = None
    if round_.refusal(asked.player, asked.move, funds(step, table, asked.player)):
        _move_on(table)
    else:
        play(step, table, round_, asked.player, asked.move, asked.how)


def play(step: Step, table: Table, round_: Round, player: str, move: Move, how: How, amount: int | None = None) -> None:
    """Raises `IllegalMove`."""
    asked, table.progress.asked_for = round_.awaited_of(player), None
    turn = round_.index_of(asked) if asked else round_.turn
    stakes_more = move in (Move.DOUBLE, Move.SPLIT, Move.INSURE)
    round_.play(player, move, draw(step, table), funds(step, table, player) if stakes_more else AMPLE, amount)
    if stakes_more:
        match_holds(step, table)
    if player in table.progress.absent:
        table.progress.absent.remove(player)
    if round_.phase is not Phase.INSURANCE:  # the others' clock runs on
        _move_on(table)
    played = round_.hands[turn : turn + (2 if move is Move.SPLIT else 1)]
    records.note_move(step, table, round_, move, played, how)
    hands = tuple(view.of_hand(step, round_, hand) for hand in played)
    dealer = view.of_dealer(step, table, round_)
    others_follow = round_.hand.player != player if round_.hand else table.dealing.dealer is not None
    in_chat = how == "typed" and not step.actor.private
    moved = rounds.Moved(move, dealer, hands, len(round_.hands) == 1, others_follow, in_chat)
    step.journal.announce(table, moved, followers=view.followers(table))


def nudge(step: Step, table: Table, round_: Round, hand: Hand) -> None:
    """Their time to answer runs from the first nudge of this wait."""
    table.progress.nudged.setdefault(hand.player, step.now)
    view.show_prompt(step, table, round_, hand)


def give_up_on(step: Step, table: Table, round_: Round, player: str, how: How) -> None:
    """Their time is up. Someone who misses both insurance and their turn has run out of time only once."""
    insuring = round_.phase is Phase.INSURANCE
    if (seat := table.seat(player)) and player not in table.progress.absent:
        seat.timeouts += 1
    play(step, table, round_, player, patience.default_move(round_), how)
    if insuring:
        table.progress.absent.append(player)


def replace_card(step: Step, table: Table, round_: Round, index: int) -> None:
    round_.replace_card(index, draw(step, table))
    table.progress.asked_for = None  # they asked for it with another hand
    match_holds(step, table)
    _move_on(table)


def reveal(step: Step, table: Table, round_: Round) -> None:
    table.progress.paused_by, table.progress.revealing = None, not table.is_dealt_by_hand
    dealer_card(step, table, round_)


def dealer_card(step: Step, table: Table, round_: Round) -> None:
    round_.dealer_step(draw(step, table))
    records.note_dealers_card(step, table, table.trail, round_.dealer[-1])
    _move_on(table)
    dealer, done = view.of_dealer(step, table, round_), round_.phase is Phase.PAY
    counts_out = done and "cheat" in table.settings.roleplay
    drew = rounds.DealerDrew(dealer, done, table.settings.pace_seconds > 0, counts_out)
    step.journal.announce(table, drew, followers=view.followers(table))
    if counts_out:
        step.journal.announce(table, rounds.CountingOut(dealer.person))


def settle(step: Step, table: Table, round_: Round, hooks: Hooks) -> None:
    record = write_record(step, table, round_, round_.results())
    hooks.amend_record(table, record)
    settlement.pay(step, table, round_, record)
    patter.after_round(step, table, round_, record)
    _clear(step, table, round_, record, hooks)
    if table.stakes.takes_dealers:
        shifts.book_round(step, table, record)
    if table.stakes.house_banks:
        limits.watch_bank(step, table.house)


def void(step: Step, table: Table, round_: Round, why: Void, hooks: Hooks) -> None:
    record = write_record(step, table, round_, None)
    record["void"] = why
    hooks.amend_record(table, record)
    settlement.refund(step, table, round_)
    _clear(step, table, round_, record, hooks)


def replace_book(step: Step, table: Table, hooks: Hooks) -> None:
    """For when its keys may be public. Nothing stays staked on them, or on a commitment that nobody has seen."""
    if table.round:
        void(step, table, table.round, {"reason": "the ledger was restored", "by": "companion"}, hooks)
    seating.return_all_bets(step, table)
    table.book = None
    between_rounds.keep_a_book(step, table)


def pause(step: Step, table: Table, player: str) -> None:
    table.progress.paused_by = player
    table.progress.pauses = 0 if table.keeps_nobody_waiting else table.progress.pauses + 1
    step.journal.announce(table, tables.Paused(step.state.person(player), lasting(table, table.settings.pause_seconds)))


def unpause(step: Step, table: Table) -> None:
    table.progress.paused_by, table.progress.warned, table.progress.prompted = None, False, 0
    table.progress.nudged.clear()
    step.journal.announce(table, tables.Resumed())


def take_back_bet(step: Step, table: Table, seat: Seat) -> None:
    """While others have bet, the clock for the deal runs on."""
    step.journal.announce(table, rounds.BetCancelled(step.state.person(seat.player), seat.bet))
    records.note(step, table.trail, "cancel", seat.player, records.how_asked(step), {"amount": seat.bet})
    seat.bet = 0
    match_holds(step, table)
    keep_awake(step, table, seat.player)


def log_off(step: Step, table: Table, player: str) -> None:
    """They keep their seat. Where it is contested, it is played for until they are back."""
    seating.return_bet(step, table, player)
    if table.stakes.contested and (seat := table.seat(player)):
        on_turn = (player in table.awaited and not table.progress.asked_for) or seat is turns.next_to_bet(table)
        table.progress.warned |= on_turn and not seat.sitting_out
        seat.sitting_out = seat.called = True


def keep_awake(step: Step, table: Table, *players: str) -> None:
    """These players are using the table, so their idle clocks start again. The other seats' run on."""
    for seat in table.seats:
        if seat.player in players or not 0 < seat.active_at <= step.now:
            seat.active_at, seat.warned = step.now, False
    oldest = min((seat.active_at for seat in table.seats), default=step.now)
    table.progress.idle_seconds = max(0, lasting(table, table.settings.idle_seconds) - (step.now - oldest))
    if table.keeps_nobody_waiting:
        _move_on(table)


def _wake_every_seat(step: Step, table: Table) -> None:
    for seat in table.seats:
        seat.active_at, seat.warned = step.now, False
    table.progress.idle_seconds = None


def resume(step: Step, table: Table) -> None:
    """After a restart or an outage. Those who are here are shown where they stand as they arrive."""
    progress = table.progress
    progress.nudged.clear()
    turns.wait_afresh(table)
    if not progress.resumed:  # only once, or a line that keeps dropping would keep the wait open
        progress.serial += 1
        progress.warned, progress.resumed = False, True
        _wake_every_seat(step, table)
    # A prompt starts the turn's clock, so one is made even for a player who is not here to see it.
    here = [player in step.presence.online for player in table.awaited]
    progress.prompted = progress.serial if here and all(here) else 0


def draw(step: Step, table: Table) -> Draw:
    step.journal.stepping = table.name
    return lambda: table.book.draw(table.source) if table.book else table.source.draw(step.chance)


def _move_on(table: Table) -> None:
    table.progress.nudged.clear()
    table.progress.serial += 1
    table.progress.warned = table.progress.extended = table.progress.resumed = False


def _first_prompt(table: Table) -> bool:
    """True once for each wait."""
    first, table.progress.prompted = table.progress.prompted != table.progress.serial, table.progress.serial
    return first


def _is_attended(step: Step, table: Table) -> bool:
    turns.take_attendance(step, table)
    if turns.is_halted(table):
        table.progress.prompted, table.progress.warned = 0, False
    return not turns.is_halted(table)


def _take_bets_in_turn(step: Step, table: Table, hooks: Hooks) -> bool:
    if table.progress.paused_by or not turns.takes_bets(table):
        return False
    between_rounds.keep_a_book(step, table)
    if table.dealing.shifts and not table.bets:
        shifts.change_dealer(step, table)
    if seat := turns.next_to_bet(table):
        if turns.place_ready_bet(step, table, seat):
            _move_on(table)
        elif _first_prompt(table):
            turns.call_bet(step, table, seat)
        return bool(seat.bet)
    if table.dealing.dealer is None:
        deal(step, table, hooks)
    elif _first_prompt(table):
        step.journal.show([table.dealing.dealer], rounds.DealerCued("deal"), table)
    return table.round is not None


def _between_rounds(step: Step, table: Table, hooks: Hooks) -> bool:
    if table.stakes.contested:
        return _take_bets_in_turn(step, table, hooks)
    between_rounds.clear_lost_seats(step, table)
    hooks.seats_changed(step, table)
    if table.at_rest and table.terms.upcoming:
        between_rounds.take_up_new_settings(step, table, hooks)
    if table.terms.retired or (table.social and not table.seats):
        between_rounds.remove(step, table, hooks)
        return False
    between_rounds.keep_a_book(step, table)
    if table.stakes.players_bank:
        rotation.choose_dealer(step, table)
        if seat := consent.awaited(table):
            consent.ask(step, table, seat)
    elif table.dealing.shifts and not table.bets and shifts.change_dealer(step, table):
        table.progress.prompted = 0  # not once bets are down, which would restart the wait for the deal
    betting.place_kept_bets(step, table)
    if betting.ready_to_deal(step, table):
        deal(step, table, hooks)
    elif table.bets and table.dealing.dealer and _first_prompt(table):
        step.journal.show([table.dealing.dealer], rounds.DealerCued("deal"), table)
    betting.invite_the_seated(step, table)
    return table.round is not None


def _in_round(step: Step, table: Table, round_: Round, hooks: Hooks) -> bool:
    if table.progress.paused_by:
        return False
    if (asked := table.progress.asked_for) and not hooks.has_forfeited(table, asked.player):
        return _card_asked_for(step, table, round_, asked)
    if round_.hand:
        return _on_turn(step, table, round_, hooks)
    if round_.phase is Phase.PAY:
        if "cheat" in table.settings.roleplay:
            return False  # the pause in which chips can be moved
        settle(step, table, round_, hooks)
    elif table.dealing.dealer and not table.progress.revealing:
        if _first_prompt(table):
            step.journal.show([table.dealing.dealer], rounds.DealerCued("reveal"), table)
        return False
    elif table.settings.pace_seconds:
        return False
    else:
        dealer_card(step, table, round_)
    return True


def _card_asked_for(step: Step, table: Table, round_: Round, asked: AskedFor) -> bool:
    if not (table.dealing.dealer and table.is_dealt_by_hand):
        hand_over(step, table, round_, asked)
        return True
    if _first_prompt(table):
        step.journal.show([table.dealing.dealer], rounds.DealerCued("deal", step.state.person(asked.player)), table)
    return False


def _on_turn(step: Step, table: Table, round_: Round, hooks: Hooks) -> bool:
    insuring = round_.phase is Phase.INSURANCE
    for player in table.awaited:
        if (seat := table.seat(player)) and turns.is_played_for(table, player):
            play(step, table, round_, player, patience.default_move(round_), turns.how_played_for(seat))
            return True
        cannot_insure = insuring and round_.refusal(player, Move.INSURE, funds(step, table, player), 1)
        if cannot_insure or not table.seat(player) or hooks.has_forfeited(table, player):
            play(step, table, round_, player, patience.default_move(round_), "dealer" if table.seat(player) else "left")
            return True
    if not _first_prompt(table):
        return False
    if insuring and (others := [each for each in table.audience() if not table.in_round(each)]):
        step.journal.show(others, rounds.InsuranceOffered(step.state.dealer(table)), table)
    for hand in round_.awaited:
        if len(hand.cards) == 2 and not (hand.from_split or insuring):
            turn = rounds.TurnBegan(step.state.person(hand.player), len(round_.hands) == 1, table.dealing.dealer)
            step.journal.announce(table, turn)
        view.show_prompt(step, table, round_, hand)
        hooks.prompted(step, table, hand.player)
    return False


def _clear(step: Step, table: Table, round_: Round, record: Record, hooks: Hooks) -> None:
    """Give back what is still held, and ready the table for the next round."""
    for player in settlement.participants(table, round_):
        if step.state.players[player].playing_at == table.name:
            step.state.players[player].playing_at = None
            step.state.wake_table(step.state.players[player].heat)
    early = hooks.after_round(step, table, round_, record)
    table.round, table.progress.revealing, table.progress.pauses = None, False, 0
    table.progress.hurried = False
    table.progress.absent.clear()
    table.progress.asked_for = None
    table.trail = MoveLog()
    match_holds(step, table)
    hooks.after_release(step, table, record)
    if table.source.end_round(shuffle=early):
        step.journal.announce(table, rounds.Shuffled(step.state.dealer(table)))
    rotation.end_turn(step, table, taken="void" not in record)
    _wake_every_seat(step, table)
    _move_on(table)
