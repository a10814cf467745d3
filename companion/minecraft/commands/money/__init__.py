"""The server's side of a transfer, as one errand for each currency.

An errand may be started again after any break. It calls `mark_sent` before a command that is not safe to
repeat, and gives up unless that has been stored. It returns None if it has to be tried again.
"""

from collections.abc import Callable

from companion.casino.model.state import MoneyMoved, Transfer
from companion.minecraft.commands.money import items, plugin, scores
from companion.minecraft.commands.queries import Errand, Namespace
from companion.minecraft.files import ServerFiles


def move(
    transfer: Transfer, namespace: Namespace, files: ServerFiles, mark_sent: Callable[[], bool]
) -> Errand[MoneyMoved | None]:
    match transfer.terms.currency:
        case "scoreboard":
            return scores.move(transfer, mark_sent)
        case "item":
            return items.move(transfer, namespace, mark_sent, overflow_is_lost=files.destroys_overflow())
        case "command":
            return plugin.move(transfer, mark_sent)
