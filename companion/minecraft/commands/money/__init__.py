"""The server's side of a transfer, as one errand for each currency.

An errand may be started again after any break. It calls `Order.begin` before a command that is not safe to
repeat, and gives up unless that has been stored. It returns None if it has to be tried again.
"""

from collections.abc import Callable

from companion.casino.model.state import MoneyMoved, Slot, Transfer
from companion.minecraft.commands.money import items, markers, plugin, scores
from companion.minecraft.commands.money.counts import Order
from companion.minecraft.commands.queries import Errand, Namespace, test
from companion.minecraft.files import ServerFiles
from companion.minecraft.names import target


def move(
    transfer: Transfer,
    namespace: Namespace,
    files: ServerFiles,
    version: str | None,
    slot: Slot | None = None,
    mark_sent: Callable[[Slot | None, int], bool] = lambda _slot, _money: True,
) -> Errand[MoneyMoved | None]:
    """Moves a transfer's money. Without a slot, it is left out of the server's count."""
    marked = yield from markers.set_up()
    if marked is None:
        return None
    if not transfer.sent:
        creative = yield from test(f"entity @a[name={target(transfer.name)},gamemode=creative]")
        if creative is not False:
            return MoneyMoved(0, "creative") if creative else None
    order = Order(transfer, marked, slot if marked and (transfer.serial or not transfer.sent) else None, mark_sent)
    match transfer.terms.currency:
        case "scoreboard":
            return (yield from scores.move(order))
        case "item":
            return (yield from items.move(order, namespace, version, overflow_is_lost=files.destroys_overflow()))
        case "command":
            return (yield from plugin.move(order))
