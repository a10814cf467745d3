"""Chips at stake. What a table holds is worked out from its bets, so it cannot drift from them."""

from collections import Counter

from companion.blackjack.round import Funds
from companion.casino.accounts import Account
from companion.casino.state import Table
from companion.casino.step import Step


def needed(table: Table) -> Counter[Account]:
    """Each player's stakes, and the banker's worst payout on them."""
    need: Counter[Account] = Counter()
    for seat in table.bets:
        need[table.purse(seat.player)] += seat.bet
        need[table.banker_purse] += table.settings.rules.cover(seat.bet)
    if table.round:
        for hand in table.round.hands:
            need[table.purse(hand.player)] += hand.stake + hand.insurance
        need[table.banker_purse] += table.round.cover()
    return need


def match_holds(step: Step, table: Table) -> None:
    need = {purse.hold(table.name): chips for purse, chips in needed(table).items()}
    held = step.books.holds_at(table.name)
    for hold in held | need:
        more = need.get(hold, 0) - held.get(hold, 0)
        step.books.post(hold.purse(), hold, more, "hold" if more > 0 else "release")


def funds(step: Step, table: Table, player: str) -> Funds:
    return Funds(step.books[table.purse(player)], step.books[table.banker_purse])
