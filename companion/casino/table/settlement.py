"""The chips of a finished round, which move for all hands at once, and telling those whose chips they are."""

from dataclasses import replace

from companion.blackjack.round import Round
from companion.casino.bank import limits
from companion.casino.model.books import Account
from companion.casino.model.facts.rounds import BetInvited, Refunded, Settled, Share
from companion.casino.model.facts.tournaments import HandScored
from companion.casino.model.record import Record, counts, gain, net_of, players_of
from companion.casino.model.state import Table
from companion.casino.model.step import Step
from companion.casino.table import view
from companion.casino.table.records import recall, result_of


def participants(table: Table, round_: Round) -> list[str]:
    return list(dict.fromkeys([*(hand.player for hand in round_.hands), *filter(None, [table.dealing.banker])]))


def book(step: Step, table: Table, banker: Account, record: Record) -> None:
    """Pays a finished game from hold to hold, and counts it towards statistics and limits.

    Rounds and quick play both end here. The leaderboards are drawn from the same record as it is stored.
    """
    for hand in record["hands"]:
        purse = table.wallet(hand["uuid"])
        step.books.post(banker.hold(table.name), purse.hold(table.name), net_of(hand), "settle", record["round"])
    for player in sorted(players_of(record)) if counts(record) else ():
        net, staked = gain(record, player), sum(hand["stake"] for hand in record["hands"] if hand["uuid"] == player)
        step.state.players[player].stats.add(staked, net)
        limits.count_winnings(step, table, player, net, from_house=banker.kind == "house")


def pay(step: Step, table: Table, round_: Round, record: Record) -> None:
    """Books a round and announces it. `flow` then releases the holds."""
    book(step, table, table.banker_account, record)
    shares, fact = [], HandScored if table.stakes.contested else Settled
    for player in _to_be_told(table, round_):
        step.state.players[player].await_telling(table.number)
        chips, banked = step.books.worth(table.wallet(player)), player == table.dealing.banker
        shares.append(Share(player, gain(record, player), chips, banked, seated=table.seat(player) is not None))
    hands = tuple(
        (view.of_hand(step, round_, hand), result_of(record, entry))
        for hand, entry in zip(round_.hands, record["hands"], strict=True)
    )
    dealer = view.of_dealer(step, table, round_)
    step.journal.announce(table, fact(table.number, dealer, hands, tuple(shares), view.has_secrets(table)))


def offer_next_bet(step: Step, table: Table) -> None:
    """Puts a button for the next bet on the results of those whom the table has since invited to make one."""
    notices = step.journal.notices
    for index, notice in enumerate(notices):
        if isinstance(notice.what, Settled) and notice.table == table.name and not table.stakes.players_bank:
            later = (each for each in notices[index:] if each.table == table.name)
            invited = {each.to[0]: each.what for each in later if isinstance(each.what, BetInvited)}
            shares = tuple(
                share._replace(may_bet=True, may_repeat=bool(offer.again))
                if (offer := invited.get(share.player))
                else share
                for share in notice.what.shares
            )
            notices[index] = notice._replace(what=replace(notice.what, shares=shares))


def refund(step: Step, table: Table, round_: Round) -> None:
    for player in _to_be_told(table, round_):
        step.state.players[player].await_telling(table.number)
        step.journal.show([player], Refunded(table.number), table)


def _to_be_told(table: Table, round_: Round) -> list[str]:
    """Returns those who are owed a result of their own. The standings speak for a tournament's points."""
    return [] if table.stakes.contested else participants(table, round_)


def tell_untold(step: Step, player: str) -> None:
    for number in step.state.players[player].untold:
        if record := step.past.round(number):
            step.journal.show([player], recall(record, player, missed=True))


def mark_told(step: Step, player: str, number: int) -> None:
    known = step.state.players[player]
    known.untold = [each for each in known.untold if each != number]
