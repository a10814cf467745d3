"""The one gate for chips that pass from one player to another."""

from typing import Literal

from companion.casino.bank import refills
from companion.casino.bank.credit import check_may_leave, check_not_at_stake
from companion.casino.bank.limits import DAILY_WITHOUT_PAY, house_settings, may_pass
from companion.casino.model.books import Account, wallet
from companion.casino.model.messages import Refusal
from companion.casino.model.state import Player, Table
from companion.casino.model.step import Step


def check_pay_is_on(step: Step, why: str = "refused.pay_is_off") -> None:
    if not house_settings(step).pay:
        raise Refusal(why)


def hand_over(
    step: Step,
    giver: Player,
    taker: Player,
    amount: int,
    way: Literal["pay", "tip", "grant"],
    bank: Account | None = None,
    note: str = "",
) -> None:
    """Moves chips from a player's wallet, or from the bank of their house, if the casino's rules allow it."""
    if giver is taker and bank is None:
        raise Refusal("refused.pay_yourself")
    if way != "tip":
        check_pay_is_on(step)
    source = bank or wallet(giver.id)
    check_may_leave(step, giver.id, 0)
    check_not_at_stake(step, source, amount)
    if way == "tip":
        _check_tip(step, giver, amount)
        giver.tipped.add(step.local_time, amount)
    note_gift(step, giver, taker, amount)
    step.books.post(source, wallet(taker.id), amount, way, note=note)
    step.state.wake_table(taker.table)


def check_may_pool(step: Step, giver: Player, source: Account, amount: int) -> None:
    """Refuses chips that may not be put up for other players to win."""
    if amount:
        check_pay_is_on(step)
        check_may_leave(step, giver.id, 0)
        check_not_at_stake(step, source, amount)


def note_gift(step: Step, giver: Player, taker: Player, amount: int) -> None:
    """Remembers chips that may only be parked with a friend, so that they earn no refill."""
    if giver is not taker:
        giver.given_away, giver.gave_at = refills.given_away(step, giver) + amount, step.now
        taker.given_away = max(0, taker.given_away - amount)


def _check_tip(step: Step, giver: Player, amount: int) -> None:
    house = house_settings(step)
    if (left := may_pass(step, giver)) is not None and amount > left:
        limit = house.daily_tip_limit or DAILY_WITHOUT_PAY
        raise Refusal("refused.tip_limit", limit=limit, most=left, zone=house.timezone)


def allow_wage(step: Step, table: Table, dealer: str, wage: int) -> int:
    """Returns how much of a wage may be paid. With `pay` off, what an owner pays another counts as their tips."""
    owner = step.state.players.get(step.state.houses[table.house].owner)
    if owner is None or owner.id == dealer or table.terms.wage_by_staff or house_settings(step).pay:
        return wage
    wage = min(wage, may_pass(step, owner) or 0)
    owner.tipped.add(step.local_time, wage)
    return wage
