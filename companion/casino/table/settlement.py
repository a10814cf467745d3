"""The chips of a finished round, which move for all hands at once, and telling those whose chips they are."""

from companion.blackjack.round import Round
from companion.casino.bank import limits
from companion.casino.bank.credit import credit_line
from companion.casino.model.facts.rounds import Refunded, Settled, Share
from companion.casino.model.record import Record, gain, net_of
from companion.casino.model.state import Table
from companion.casino.model.step import Step
from companion.casino.table import view
from companion.casino.table.records import recall, result_of


def participants(table: Table, round_: Round) -> list[str]:
    return list(dict.fromkeys([*(hand.player for hand in round_.hands), *filter(None, [table.dealing.banker])]))


def pay(step: Step, table: Table, round_: Round, record: Record) -> None:
    """From hold to hold. `flow` then releases them."""
    cover = table.banker_account.hold(table.name)
    for hand in record["hands"]:
        step.books.post(cover, table.wallet(hand["uuid"]).hold(table.name), net_of(hand), "settle", table.number)
    shares = []
    for player in participants(table, round_):
        known = step.state.players[player]
        known.await_telling(table.number)
        chips, banked = step.books.worth(table.wallet(player)), player == table.dealing.banker
        seated = table.seat(player) is not None
        credit = credit_line(step, known, table.house) if table.house_banks else 0
        most = min(chips + credit, known.bet_cap(table, step.now, table.latest.max_bet))
        may_bet = seated and not table.rotating and table.latest.min_bet <= most
        may_repeat = may_bet and table.latest.min_bet <= known.last_bet <= most
        shares.append(Share(player, gain(record, player), chips, banked, seated, may_bet, may_repeat))
    hands = tuple(
        (view.of_hand(step, round_, hand), result_of(record, entry))
        for hand, entry in zip(round_.hands, record["hands"], strict=True)
    )
    dealer = view.of_dealer(step, table, round_)
    step.journal.announce(table, Settled(table.number, dealer, hands, tuple(shares), view.has_secrets(table)))
    if not table.practice:
        _keep_score(step, table, round_, record)


def refund(step: Step, table: Table, round_: Round) -> None:
    for player in participants(table, round_):
        step.state.players[player].await_telling(table.number)
        step.journal.show([player], Refunded(table.number), table)


def tell_untold(step: Step, player: str) -> None:
    for number in step.state.players[player].untold:
        if record := step.past.round(number):
            step.journal.show([player], recall(record, player, missed=True))


def mark_told(step: Step, player: str, number: int) -> None:
    known = step.state.players[player]
    known.untold = [each for each in known.untold if each != number]


def _keep_score(step: Step, table: Table, round_: Round, record: Record) -> None:
    for player in participants(table, round_):
        net = gain(record, player)
        step.state.players[player].stats.add(sum(hand.stake for hand in round_.hands_of(player)), net)
        limits.count_winnings(step, table, player, net, from_house=table.house_banks)
