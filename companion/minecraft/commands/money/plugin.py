"""Money in a plugin, through staff's own commands. None is safe to repeat, so only the balance tells."""

import re
from decimal import Decimal

from companion.casino.model.state import MoneyMoved, Transfer
from companion.minecraft.commands.money import markers
from companion.minecraft.commands.money.balances import read_balance
from companion.minecraft.commands.money.counts import Order
from companion.minecraft.commands.queries import Errand
from companion.minecraft.names import is_account

READS = 6


def move(order: Order) -> Errand[MoneyMoved | None]:
    transfer = order.transfer
    if transfer.sent:
        done = order.slot and (yield from markers.read(order.marker)) == 1
        return MoneyMoved(transfer.money) if done else MoneyMoved(None, "interrupted")
    if " " in transfer.name and "{player}" in f"{transfer.terms.balance}{transfer.terms.take}{transfer.terms.give}":
        return MoneyMoved(0, "no_balance")  # the plugin would take the name's first word for someone else
    before = yield from balance(transfer)
    if before is None:
        return MoneyMoved(0, "no_balance")
    if transfer.buying and before < transfer.money:  # `eco take` would overdraw
        return MoneyMoved(0, "too_little")
    if not (yield from order.begin(transfer.money)):
        return None
    yield _filled(transfer.terms.take if transfer.buying else transfer.terms.give, transfer)
    expected = before + (-transfer.money if transfer.buying else transfer.money)
    after = yield from balance(transfer, expected)
    if after != expected:  # even an unchanged balance is no proof: a plugin may still be working on it
        return MoneyMoved(None, "unreadable" if after is None else "mismatch")
    if order.marked:
        yield from markers.raise_to(order.marker, 1)
    return MoneyMoved(transfer.money)


def balance(transfer: Transfer, expected: Decimal | None = None) -> Errand[Decimal | None]:
    """Reads the expected balance as soon as it shows, or else one that two replies agree on: one may be foreign."""
    seen: list[Decimal] = []
    for _ in range(READS):
        amount = read_balance(
            (yield _filled(transfer.terms.balance, transfer)), transfer.terms, transfer.name, expected
        )
        if amount is not None and (amount in seen if expected is None else amount == expected):
            return amount
        seen += [] if amount is None else [amount]
    return seen[-1] if seen and expected is not None else None


def _filled(template: str | None, transfer: Transfer) -> str:
    if template is None or not is_account(transfer.name):
        raise ValueError("not a transfer for a plugin")
    values = {"uuid": transfer.player, "player": transfer.name, "amount": str(transfer.money)}
    return re.sub(r"\{(uuid|player|amount)\}", lambda slot: values[slot[1]], template)
