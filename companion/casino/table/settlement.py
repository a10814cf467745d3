"""The end of a round: chips move for all hands at once."""

from typing import Any

from companion.blackjack.round import Round
from companion.casino.bank import limits
from companion.casino.bank.holds import match_holds
from companion.casino.model.facts import Event
from companion.casino.model.messages import Signed, message
from companion.casino.model.record import Record
from companion.casino.model.state import Table
from companion.casino.model.step import Step
from companion.casino.scene import hooks
from companion.casino.table import rotation, shifts
from companion.casino.table.records import gain, net_of, result_message, results_of, write_record
from companion.casino.table.view import button, holder, menu_button


def participants(table: Table, round_: Round) -> list[str]:
    return list(dict.fromkeys([*(hand.player for hand in round_.hands), *filter(None, [table.dealing.banker])]))


def settle(step: Step, table: Table, round_: Round) -> None:
    record = write_record(step, table, round_, round_.results())
    hooks.amend_record(table, record)
    cover = table.banker_account.hold(table.name)
    for hand in record["hands"]:
        step.books.post(cover, table.wallet(hand["uuid"]).hold(table.name), net_of(hand), "settle", table.number)
    _tell_results(step, table, round_, record)
    if not table.practice:
        _keep_score(step, table, round_, record)
    _clear(step, table, round_, record)
    if table.house_banks:
        shifts.book_round(step, table, record)
        limits.watch_bank(step, table.house)


def void(step: Step, table: Table, round_: Round, reason: str, by: str) -> None:
    record = write_record(step, table, round_, None)
    record["void"] = {"reason": reason, "by": by}
    hooks.amend_record(table, record)
    for player in participants(table, round_):
        step.state.players[player].await_telling(table.number)
        text = message("settled.refunded", round=table.number)
        step.journal.notices.append(Event(text, (player,), table.name, told=table.number))
    _clear(step, table, round_, record)


def _clear(step: Step, table: Table, round_: Round, record: Record) -> None:
    """Give back what is still held, and ready the table for the next round."""
    for player in participants(table, round_):
        step.state.players[player].playing_at = None
    early = hooks.after_round(step, table, round_, record)
    table.round, table.progress.revealing, table.progress.pauses = None, False, 0
    match_holds(step, table)
    if table.source.end_round(shuffle=early):
        step.journal.announce(table, "table.shuffled", dealer=step.state.dealer(table))
    rotation.pass_the_deal(table)
    table.move_on()


def tell_untold(step: Step, player: str) -> None:
    for number in step.state.players[player].untold:
        if record := step.past.round(number):
            results = results_of(record, player)
            key = "settled.while_away" if results else "settled.banked_while_away"
            text = message(key, round=number, results=results, net=Signed(gain(record, player)))
            step.journal.notices.append(Event(text, (player,), told=number))


def mark_told(step: Step, player: str, number: int) -> None:
    known = step.state.players[player]
    known.untold = [each for each in known.untold if each != number]


def _keep_score(step: Step, table: Table, round_: Round, record: Record) -> None:
    for player in participants(table, round_):
        stats, net = step.state.players[player].stats, gain(record, player)
        stats.rounds, stats.won = stats.rounds + 1, stats.won + (net > 0)
        stats.net, stats.best = stats.net + net, max(stats.best, net)
        stats.staked += sum(hand.stake for hand in round_.hands_of(player))
        if table.house_banks:
            limits.count_winnings(step, table.house, player, net)


def _tell_results(step: Step, table: Table, round_: Round, record: Record) -> None:
    lines: list[tuple[str, dict[str, Any]]] = [
        (hand.player, {"player": holder(step, round_, hand), "result": result_message(record, entry)})
        for hand, entry in zip(round_.hands, record["hands"], strict=True)
    ]
    # One hand needs one line: its player gets their chips on the same one.
    alone = [lines[0][0]] if len(lines) == 1 else []
    for _, fields in lines:
        step.journal.announce(table, "settled.hand", but=alone, **fields)
    for player in participants(table, round_):
        step.state.players[player].await_telling(table.number)
        mine = [fields for owner, fields in lines if owner == player]
        if player == table.dealing.banker:
            key = "settled.banker"
        elif player in alone:
            key = "settled.alone"
        else:
            key = "settled.chips"
            for fields in [] if table.seat(player) else mine:
                step.journal.tell(player, "settled.hand", **fields)
        text = message(
            key,
            **(mine[0] if mine else {}),
            net=Signed(gain(record, player)),
            chips=step.books.worth(table.wallet(player)),
            again=[*([] if table.rotating else [button("again")]), *menu_button(table)] if table.seat(player) else [],
        )
        sound = step.sound(player, "win" if gain(record, player) > 0 else "lose")
        step.journal.notices.append(Event(text, (player,), table.name, told=table.number, sound=sound))
