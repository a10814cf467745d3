"""Money on the scoreboard. One command tests, moves and marks, so sending it twice does no harm."""

from companion.casino.model.state import MoneyMoved
from companion.minecraft.commands.money import markers
from companion.minecraft.commands.money.counts import Order
from companion.minecraft.commands.queries import Errand
from companion.minecraft.names import score_holder

DONE = 1
HIGHEST_SCORE = 2**31 - 1


def move(order: Order) -> Errand[MoneyMoved | None]:
    transfer = order.transfer
    if not order.marked:  # once it has been sent, only its marker can say that nothing moved
        return None if transfer.sent else MoneyMoved(0, "no_currency")
    if not (yield from order.begin(transfer.money)):
        return None
    score, money = f"{score_holder(transfer.name)} {transfer.terms.objective}", transfer.money
    if transfer.buying:
        room, verb = f"{money}..", "remove"
    else:
        room, verb = f"..{HIGHEST_SCORE - money}", "add"  # scores wrap
        yield f"scoreboard players add {score} 0"  # an unset score matches nothing
    yield (
        f"{order.guard} if score {score} matches {room} "
        f"store success score {order.marker} {markers.OBJECTIVE} run scoreboard players {verb} {score} {money}"
    )
    outcome = yield from markers.seal(order.marker)
    if outcome in (None, DONE):
        return None if outcome is None else MoneyMoved(money)
    reply = yield f"scoreboard players get {score}"
    if reply.startswith(("Unknown scoreboard objective", "No player", "No entity")):
        return MoneyMoved(0, "no_currency" if reply.startswith("Unknown") else "offline")
    return MoneyMoved(0, "too_little" if transfer.buying else "too_rich")
