"""Chips at stake. What a table holds is worked out from its bets, so it cannot drift from them."""

from collections import Counter

from companion.blackjack.round import Funds
from companion.casino.bank.credit import credit_left, lend, repay
from companion.casino.model.books import Account
from companion.casino.model.state import Table
from companion.casino.model.step import Step


def needed(table: Table) -> Counter[Account]:
    """Each player's stakes, and the banker's worst payout on them."""
    need: Counter[Account] = Counter()
    for seat in table.bets:
        need[table.wallet(seat.player)] += seat.bet
        need[table.banker_account] += table.settings.rules.cover(seat.bet)
    if table.round:
        for hand in table.round.hands:
            need[table.wallet(hand.player)] += hand.stake + hand.insurance
        need[table.banker_account] += table.round.cover()
    for player, game in table.quick_games.items():
        need[table.wallet(player)] += game.amount
        need[game.banker] += game.amount
    return need


def match_holds(step: Step, table: Table) -> None:
    need = {account.hold(table.name): chips for account, chips in needed(table).items()}
    held = step.books.holds_at(table.name)
    for hold in held | need:
        if not (more := need.get(hold, 0) - held.get(hold, 0)):
            continue
        account = hold.origin()
        if account.kind == "player" and (short := more - step.books[account]) > 0:
            if short > credit_left(step, table, account.owner):
                raise ValueError(f"{account} cannot hold {more}")
            lend(step, table.house, account.owner, short)
            step.journal.tell(account.owner, "credit.borrowed", amount=short, debt=step.books.debt(account.owner))
        step.books.post(account, hold, more, "hold" if more > 0 else "release")
        if account.kind == "player" and more < 0 and table.house_banks:
            repay(step, account.owner, first=table.house)


def funds(step: Step, table: Table, player: str) -> Funds:
    """For the hand on turn. What the player would have to borrow is not there for the banker to hold."""
    own, credit = step.books[table.wallet(player)], credit_left(step, table, player)
    stake = table.round.hand.stake if table.round and table.round.hand else 0
    return Funds(own + credit, step.books[table.banker_account] - min(credit, max(0, stake - own)))
