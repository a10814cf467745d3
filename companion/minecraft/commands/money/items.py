"""Money as items. `clear` takes up to what it is asked for, so the marker records how many really went."""

import re

from companion.casino.model.state import MoneyMoved, Transfer
from companion.minecraft.commands.money import markers
from companion.minecraft.commands.money.counts import Order
from companion.minecraft.commands.queries import Errand, Namespace, ask, is_silent, is_syntax_error, test
from companion.minecraft.log.lines import without_colour
from companion.minecraft.names import target
from companion.minecraft.versions import release

SLOTS = 36
NOBODY_HAS = "minecraft:knowledge_book"  # only a command gives one
TOO_MANY = "Can't give more"
PLAIN = "[!custom_name,!custom_data,!custom_model_data]"  # no item has these of itself, as it has an empty `lore`


def move(
    order: Order, namespace: Namespace, version: str | None, *, overflow_is_lost: bool
) -> Errand[MoneyMoved | None]:
    transfer, marked = order.transfer, order.marked
    if transfer.sent:
        return (yield from _outcome(order, transfer.money)) if marked else MoneyMoved(None, "interrupted")
    terms, taken = transfer.terms, as_money(transfer.terms.item, version)
    if why := "destroys" if overflow_is_lost else (yield from _obstacle(transfer, namespace, taken, marked=marked)):
        return MoneyMoved(0, why)
    money = transfer.money
    if not transfer.buying:
        if (free := (yield from free_slots(transfer.name, -(-money // terms.stack_size)))) is None:
            return None
        if not (money := min(money, free * terms.stack_size)):
            return MoneyMoved(0, "no_room")
    if not (yield from order.begin(money)):
        return None
    verb, item = ("clear", taken) if transfer.buying else ("give", terms.give_item or terms.item)
    command = f"{namespace.after_run if marked else namespace.first}{verb} {target(transfer.name)} {item} {money}"
    if not marked:
        moved = _from_reply(transfer, without_colour((yield command)).strip())
        # Folia answers first, and gives a tick later to a player who is still there.
        if moved.money and not (yield from is_online(transfer.name)):
            return MoneyMoved(None, "interrupted")
        return moved
    # The result, since a `give` of over 100 stacks gives nothing and yet counts as a success.
    reply = yield f"{order.guard} store result score {order.marker} {markers.OBJECTIVE} run {command}"
    return (yield from _outcome(order, money, "too_many" if TOO_MANY in reply else "not_moved"))


def as_money(item: str, version: str | None) -> str:
    """Returns the test for an item that has not been made into something else, where the version has one."""
    return item + PLAIN if release(version) >= (1, 20, 5) and not re.search(r"[\[{]", item) else item


def is_online(name: str) -> Errand[bool | None]:
    return test(f"entity @a[name={target(name)}]")


def free_slots(name: str, enough: int) -> Errand[int | None]:
    """Counts a player's empty slots, as far as `enough`. None if the server will not say.

    A test for each slot works on every version and family, and its reply cannot be huge, as an inventory can.
    """
    free = 0
    for slot in reversed(range(SLOTS)):  # the last are filled last
        if free < enough:
            empty = yield from test(f"entity @a[name={target(name)},nbt=!{{Inventory:[{{Slot:{slot}b}}]}}]")
            if empty is None:
                return None
            free += empty
    return free


def _obstacle(transfer: Transfer, namespace: Namespace, item: str, *, marked: bool) -> Errand[str | None]:
    """Returns why nothing should be moved, if there is a reason."""
    clear = f"{namespace.first}clear {target(transfer.name)}"
    # Folia, which has no markers, counts players instead of items, and so finds one of anything.
    if transfer.buying and not marked and (found := (yield from _count(clear, NOBODY_HAS))):
        return found if isinstance(found, str) else "miscounts"
    found = yield from _count(clear, item)
    if isinstance(found, str):
        return found
    return "too_little" if transfer.buying and found < transfer.money else None


def _count(clear: str, item: str) -> Errand[int | str]:
    """Returns how many they have, or else why that is not known."""

    def read(reply: str) -> int | str | None:
        if found := re.match(r"Found ([0-9]{1,10}) matching item", reply):
            return int(found[1])
        return 0 if reply.startswith("No items were found") else _refusal(reply)

    command = f"{clear} {item} 0"
    found = yield from ask(command, read)
    if found is None:
        return 0 if (yield from is_silent(command)) else "unreadable"
    return found


def _refusal(reply: str) -> str | None:
    return "offline" if reply.startswith("No player") else "no_currency" if is_syntax_error(reply) else None


def _outcome(order: Order, money: int, why_not: str = "not_moved") -> Errand[MoneyMoved | None]:
    # Inventories are saved apart from scores, so after a server crash a missing marker proves nothing.
    if (yield from markers.read(order.marker)) == markers.UNSET:
        return MoneyMoved(None, "interrupted")
    count = yield from markers.seal(order.marker)
    if count is None:
        return None
    return MoneyMoved(count if order.transfer.buying else money * bool(count), why_not)


def _from_reply(transfer: Transfer, reply: str) -> MoneyMoved:
    """For a server with no scoreboard."""
    if match := re.match(r"Removed ([0-9]{1,10}) item" if transfer.buying else r"Gave ([0-9]{1,10}) \[", reply):
        return MoneyMoved(int(match[1]))
    if reply.startswith(TOO_MANY):
        return MoneyMoved(0, "too_many")
    refused = reply.startswith(("No items were found", "No player")) or is_syntax_error(reply)
    return MoneyMoved(0, "not_moved") if refused else MoneyMoved(None, "unreadable")
