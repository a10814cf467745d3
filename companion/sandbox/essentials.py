"""EssentialsX with its default settings: its economy, and the game's commands that it takes over.

Each command gives the messages that it sends, colour codes included. None of them knows selectors.
"""

import re
from collections.abc import Callable
from decimal import ROUND_FLOOR, Decimal, InvalidOperation

from companion.sandbox.admin import MAX_PLAYERS
from companion.sandbox.inventory import Stack, exists
from companion.sandbox.reader import namespaced
from companion.sandbox.source import Source
from companion.sandbox.world import World

PluginCommand = Callable[[Source, list[str]], list[str]]

_MIN_MONEY, _MAX_MONEY = Decimal(-10_000), Decimal(10_000_000_000_000)
_NOT_FOUND = "§cError:§4 Player not found."


def _money(amount: Decimal) -> str:
    figure = f"{abs(amount).quantize(Decimal('0.01'), ROUND_FLOOR):,}".removesuffix(".00")
    return f"{'-' if amount < 0 else ''}${figure}"


def _player(world: World, term: str, *, offline: bool = False) -> str | None:
    """Finds an online player by UUID or name, then one who has left, then one whose name only starts so."""
    term = term.lower()
    exact = [name for name, avatar in world.online.items() if term in (name.lower(), avatar.uuid)]
    absent = [name for name in world.balances if offline and name.lower() == term]
    partial = [name for name in world.online if name.lower().startswith(term)]
    return next(iter(exact + absent + partial), None)


def _usage(syntax: str) -> list[str]:
    return ["§6Usage(s);", f"§f/{syntax}"]


def _balance(source: Source, arguments: list[str]) -> list[str]:
    world = source.world
    if not (term := arguments[0] if arguments else source.output.player):
        return _usage("balance [player]")
    if not (name := _player(world, term, offline=True)):
        return [_NOT_FOUND]
    return [f"§aBalance of {world.shown(name)}§a:§c {_money(world.balances[name])}"]


def _eco(source: Source, arguments: list[str]) -> list[str]:
    world, verb = source.world, arguments[0].lower() if arguments else ""
    try:
        amount = Decimal(0 if verb == "reset" else re.sub(r"[^0-9.]", "", arguments[2]))  # so -5 is 5
        term = arguments[1]
    except (IndexError, InvalidOperation):
        verb = ""
    if verb not in ("give", "take", "set", "reset"):
        return _usage("eco <give|take|set|reset> <player> <amount>")
    if not (name := _player(world, term, offline=True)):
        return [_NOT_FOUND]
    before, shown = world.balances[name], world.shown(name)
    if arguments[-1].endswith("%"):
        amount *= before / 100
    after = {"give": before + amount, "take": before - amount}.get(verb, min(amount, _MAX_MONEY))
    if after < _MIN_MONEY:
        return [f"§cError:§4 The minimum balance a user can have is {_money(_MIN_MONEY)}."]
    if after > _MAX_MONEY:
        return ["§cError:§4 This transaction would exceed the balance limit for this account."]
    world.balances[name] = after
    if verb in ("set", "reset"):
        return [f"§aYou set {shown}§a's balance to {_money(after)}."]
    moved = "added to" if verb == "give" else "taken from"
    return [f"§e{_money(amount)}§a {moved}§e {shown}§a account. New balance:§e {_money(after)}"]


def _give(source: Source, arguments: list[str]) -> list[str]:
    """What does not fit is lost, since `drop-items-if-full` is off."""
    world = source.world
    if len(arguments) < 2 or not all(re.fullmatch(r"-?[0-9]+", word) for word in arguments[2:3]):
        return _usage("give <player> <item|numeric> [amount [itemmeta...]]")
    if not exists(item := namespaced(arguments[1].lower()), source.rules):
        return [f"§cError:§4 Unknown item name: {arguments[1]}."]
    if not (name := _player(world, arguments[0])):
        return [_NOT_FOUND]
    amount = int(arguments[2]) if arguments[2:] and int(arguments[2]) > 0 else 64
    title, shown = item.partition(":")[2].replace("_", " "), world.shown(name)
    messages = [f"§6Giving§c {amount} §6of§c {title} §6to§c {shown}§6."]
    if left := world.inventories[name].add(Stack(item, amount, {})):
        world.destroyed[item] += left
        messages.append(f"§4Not enough space, §c{left} {title} §4was lost.")
    return messages


def _clear(source: Source, arguments: list[str]) -> list[str]:
    """Takes all that was asked for or nothing. It cuts `minecraft:emerald` at the colon, and so ignores it."""
    world = source.world
    if not arguments or not (name := _player(world, arguments[0])):
        return [_NOT_FOUND]
    inventory, shown = world.inventories[name], world.shown(name)
    if arguments[1:2] in ([], ["*"], ["**"]):
        inventory.remove(lambda _stack: True)
        return [f"§6Cleared all inventory items from§c {shown}§6."]
    title = arguments[1].partition(":")[0].lower()
    if not exists(item := namespaced(title), source.rules):
        return []

    def is_plain(stack: Stack) -> bool:
        return stack.item == item and not stack.data

    amount = int(arguments[2]) if arguments[2:] and arguments[2].isdecimal() else inventory.count(is_plain)
    if amount > inventory.count(is_plain):
        return [f"§4Player§c {shown} §4does not have§c {amount} §4of§c {title}§4."]
    return [f"§6Removed§c {inventory.remove(is_plain, amount)} §6of§c {title} §6from§c {shown}§6."]


def _list(source: Source, arguments: list[str]) -> list[str]:
    """An argument names a group, so `list uuids` lists nobody."""
    names = sorted(map(source.world.shown, source.world.online))
    summary = f"§6There are §c{len(names)}§6 out of maximum §c{MAX_PLAYERS}§6 players online."
    if arguments:
        return [summary, "§cError:§4 There's no one online in this group!"]
    return [summary, f"§6default§r: {', '.join(names)}"] if names else [summary]


def _kill(source: Source, arguments: list[str]) -> list[str]:
    """Kills players, and knows no other entities."""
    if not arguments:
        return _usage("kill <player>")
    if not (name := _player(source.world, arguments[0])):
        return [_NOT_FOUND]
    source.world.die(name)
    return [f"§6Killed§c {source.world.shown(name)}§6."]


def _time(source: Source, arguments: list[str]) -> list[str]:
    """Tells the time of day, and has no `query`."""
    if arguments:
        return _usage("time [set|add] [day|night|dawn|17:30|4pm|4000ticks] [worldname|all]")
    return [f"§6The current time in§c world §6is §c{source.world.tick() % 24000} ticks§6."]


COMMANDS: dict[str, PluginCommand] = {
    **dict.fromkeys(("balance", "bal", "money"), _balance),
    **dict.fromkeys(("eco", "economy"), _eco),
    **dict.fromkeys(("clear", "clearinventory", "ci"), _clear),
    **{"give": _give, "list": _list, "kill": _kill, "time": _time},
}
