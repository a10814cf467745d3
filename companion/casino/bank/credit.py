"""Chips that pass between people, and debt.

A loan comes out of the house's own bank, so credit makes no chip. The debt is a negative account of the
player's, matched by what the house has lent.
"""

from companion.casino.model.books import OWN_HOUSE, THE_CASHIER, Account, bank, claim, wallet
from companion.casino.model.messages import Refusal, message
from companion.casino.model.state import Player, Table
from companion.casino.model.step import Step


def check_may_leave(step: Step, player: str, amount: int) -> None:
    """The one check on how many of a player's chips may leave them."""
    if debt := step.books.debt(player):
        raise Refusal("refused.in_debt", debt=debt)
    check_not_at_stake(step, wallet(player), amount)


def check_not_at_stake(step: Step, account: Account, amount: int) -> None:
    if amount > (free := step.books[account]):
        tied_up = step.books.worth(account) - free
        if tied_up > 0:
            raise Refusal("refused.at_stake", most=free, held=tied_up)
        raise Refusal("refused.only_has", most=free, next=message("next.less" if free else "next.when_funded"))


def credit_line(step: Step, player: Player, house: str) -> int:
    line = player.credit.get(house, 0)
    by_staff = house == OWN_HOUSE or house in player.credit_by_staff
    return line if by_staff else min(line, step.settings.owners.max_credit)


def credit_left(step: Step, table: Table, player: str) -> int:
    line = credit_line(step, step.state.players[player], table.house) if table.stakes.house_banks else 0
    return line and max(0, line + step.books[Account("debt", player, table.house)])


def lend(step: Step, house: str, player: str, amount: int) -> None:
    """A negative amount is a repayment."""
    reason = "loan" if amount > 0 else "repayment"
    step.books.post(bank(house), wallet(player), amount, reason)
    step.books.post(Account("debt", player, house), Account("house-lent", house), amount, reason)


def collect(step: Step, player: str, payee: Account, amount: int, round_number: int) -> int:
    """A cheat's winnings. Returns the part that they could not pay, and now owe."""
    paid = min(amount, step.books[wallet(player)])
    step.books.post(wallet(player), payee, paid, "restitution", round_number)
    due = claim(payee.owner) if payee.kind == "player" else Account("house-lent", payee.owner)
    step.books.post(Account("debt", player, payee.owner), due, amount - paid, "restitution", round_number)
    return amount - paid


def repay(step: Step, player: str, first: str | None = None) -> None:
    """`first` is the house whose table the chips come from, or its loan would go to repay another's."""
    for debt, balance in sorted(step.books.of_kind("debt", player).items(), key=lambda each: each[0].place != first):
        if not (amount := min(-balance, step.books[wallet(player)])):
            break
        if debt.place == THE_CASHIER:
            step.books.post(wallet(player), debt, amount, "repayment")
        elif step.books[claim(debt.place)]:
            step.books.post(wallet(player), debt, amount, "repayment")
            step.books.post(claim(debt.place), wallet(debt.place), amount, "restitution")
            step.journal.tell(debt.place, "record.repaid", player=step.state.person(player), amount=amount)
        else:
            lend(step, debt.place, player, -amount)
        step.journal.tell(player, "credit.repaid", amount=amount, debt=step.books.debt(player))


def repay_debts(step: Step) -> None:
    """Whatever has just reached a debtor repays the debt first."""
    for player in dict.fromkeys(each.target.owner for each in step.books.postings if each.target.kind == "player"):
        repay(step, player)
