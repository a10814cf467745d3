"""Money in a plugin, through staff's own commands. None is safe to repeat, so only the balance tells."""

import re
from collections.abc import Callable
from decimal import Decimal

from companion.casino.model.state import MoneyMoved, Transfer
from companion.config.casino import CashierSettings
from companion.minecraft.commands.queries import Errand
from companion.minecraft.log.lines import without_colour
from companion.minecraft.names import is_account

READS = 6


def move(transfer: Transfer, mark_sent: Callable[[], bool]) -> Errand[MoneyMoved | None]:
    if transfer.sent:
        return MoneyMoved(None, "interrupted")
    if " " in transfer.name and "{player}" in f"{transfer.terms.balance}{transfer.terms.take}{transfer.terms.give}":
        return MoneyMoved(0, "no_balance")  # the plugin would take the name's first word for someone else
    before = yield from balance(transfer)
    if before is None:
        return MoneyMoved(0, "no_balance")
    if transfer.buying and before < transfer.money:  # `eco take` would overdraw
        return MoneyMoved(0, "too_little")
    if not mark_sent():
        return None
    yield _filled(transfer.terms.take if transfer.buying else transfer.terms.give, transfer)
    expected = before + (-transfer.money if transfer.buying else transfer.money)
    after = yield from balance(transfer, expected)
    # Even an unchanged balance is no proof: a plugin may still be working on it.
    return (
        MoneyMoved(transfer.money)
        if after == expected
        else MoneyMoved(None, "unreadable" if after is None else "mismatch")
    )


def read_balance(reply: str, terms: CashierSettings) -> Decimal | None:
    """Without `balance_reply`, the amount is the last word that is a number. `1.2k` is not exact, and is no answer."""
    point = re.escape(terms.decimal_mark)
    group = r"[,'’ \xa0\u202f]" if terms.decimal_mark == "." else r"[.'’ \xa0\u202f]"
    amount = (
        rf"(?P<sign>-?)[^\w\s.,-]{{0,3}}(?P<inner_sign>-?)"
        rf"(?P<whole>[0-9]{{1,3}}(?:{group}[0-9]{{3}}){{1,6}}|[0-9]{{1,20}})(?:{point}(?P<part>[0-9]{{1,2}}))?"
        r"(?![0-9]|[.,][0-9])"
    )
    if (terms.balance_reply or "{amount}").endswith("{amount}"):
        amount += r"(?!\w)"  # a letter may follow only where staff have spelt it out
    if terms.balance_reply:
        pattern = re.escape(terms.balance_reply).replace(r"\{name\}", ".{0,80}").replace(r"\{amount\}", amount)
    else:
        pattern = rf"(?:[^\n]{{0,200}}?[\s:])??{amount}"
    match = re.fullmatch(pattern + "[^0-9]{0,40}", without_colour(reply[:500]).strip())
    if match is None:
        return None
    digits = re.sub("[^0-9]", "", match["whole"])
    return Decimal(f"{match['sign'] or match['inner_sign']}{digits}.{match['part'] or 0}")


def balance(transfer: Transfer, expected: Decimal | None = None) -> Errand[Decimal | None]:
    """Reads the expected balance as soon as it shows, or else one that two replies agree on: one may be foreign."""
    seen: list[Decimal] = []
    for _ in range(READS):
        amount = read_balance((yield _filled(transfer.terms.balance, transfer)), transfer.terms)
        if amount is not None and (amount in seen if expected is None else amount == expected):
            return amount
        seen += [] if amount is None else [amount]
    return seen[-1] if seen and expected is not None else None


def _filled(template: str | None, transfer: Transfer) -> str:
    if template is None or not is_account(transfer.name):
        raise ValueError("not a transfer for a plugin")
    values = {"uuid": transfer.player, "player": transfer.name, "amount": str(transfer.money)}
    return re.sub(r"\{(uuid|player|amount)\}", lambda slot: values[slot[1]], template)
