"""Money on the scoreboard. One command tests, moves and marks, so sending it twice does no harm."""

from collections.abc import Callable

from companion.casino.model.state import MoneyMoved, Transfer
from companion.minecraft.commands.money import markers
from companion.minecraft.commands.queries import Errand
from companion.minecraft.names import score_holder

DONE, CALLED_OFF = 1, 2
HIGHEST_SCORE = 2**31 - 1


def move(transfer: Transfer, mark_sent: Callable[[], bool]) -> Errand[MoneyMoved | None]:
    ready = yield from markers.set_up()
    if ready is False and not transfer.sent:  # once it has been sent, only its marker can say that nothing moved
        return MoneyMoved(0, "no_currency")
    if not (ready and (transfer.sent or mark_sent())):
        return None
    score, money = f"{score_holder(transfer.name)} {transfer.terms.objective}", transfer.money
    if transfer.buying:
        room, verb = f"{money}..", "remove"
    else:
        room, verb = f"..{HIGHEST_SCORE - money}", "add"  # scores wrap
        yield f"scoreboard players add {score} 0"  # an unset score matches nothing
    yield (
        f"{markers.unless(transfer.marker, DONE)} if score {score} matches {room} "
        f"store success score {transfer.marker} {markers.OBJECTIVE} run scoreboard players {verb} {score} {money}"
    )
    outcome = yield from markers.seal(transfer.marker, DONE, CALLED_OFF)
    if outcome != CALLED_OFF:
        return None if outcome is None else MoneyMoved(money, marked=True)
    reply = yield f"scoreboard players get {score}"
    if reply.startswith(("Unknown scoreboard objective", "No player", "No entity")):
        return MoneyMoved(0, "no_currency" if reply.startswith("Unknown") else "offline", marked=True)
    return MoneyMoved(0, "too_little" if transfer.buying else "too_rich", marked=True)
