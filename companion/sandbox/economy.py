"""The stand-in's items, and EssentialsX's money."""

from decimal import Decimal

from companion.casino.model.settings import CashierSettings
from companion.sandbox.context import BadSyntax, Context, Failure, Outcome
from companion.sandbox.world import Objective, World

OVERDRAFT = -10_000
STACK = 64
SMALL_STACKS = {"minecraft:ender_pearl": 16, "minecraft:snowball": 16, "minecraft:totem_of_undying": 1}


def _id(item: str) -> str:
    return item if ":" in item.partition("[")[0] else f"minecraft:{item}"


def clear(context: Context, target: str, item: str, count: str) -> Outcome:
    """Takes up to `count`. With 0 it only counts."""
    [player] = context.players(target)
    items, shown = context.world.items[player.name], context.world.shown(player.name)
    has, taken = items[_id(item)], min(items[_id(item)], int(count))
    items[_id(item)] -= taken
    if context.world.clear_counts_players:
        has = taken = 1
    if not has:
        raise Failure(f"No items were found on player {shown}")
    if not int(count):
        return Outcome(f"Found {has} matching item(s) on player {shown}", has)
    return Outcome(f"Removed {taken} item(s) from player {shown}", taken)


def give(context: Context, target: str, item: str, count: str) -> Outcome:
    [player] = context.players(target)
    if int(count) > (most := 100 * SMALL_STACKS.get(_id(item), STACK)):
        return Outcome(f"Can't give more than {most} of [Item]", result=0)  # a success, from 1.17 until 26.3
    context.world.items[player.name][_id(item)] += int(count)
    return Outcome(f"Gave {count} [Item] to {context.world.shown(player.name)}")


def _account(context: Context, who: str) -> str:
    """EssentialsX takes a UUID, or any name that starts with what was given."""
    if not context.world.essentials:
        raise BadSyntax
    people = context.world.online.values()
    found = next((each for each in people if each.uuid == who or each.name.lower().startswith(who.lower())), None)
    if found is None:
        raise Failure("§cError: §4Player not found.")
    return found.name


def _dollars(amount: Decimal) -> str:
    return f"{'-' * (amount < 0)}${abs(amount):,.2f}".removesuffix(".00")


def balance(context: Context, who: str) -> Outcome:
    name = _account(context, who)
    return Outcome(f"§aBalance of {context.world.shown(name)}§a:§c {_dollars(context.world.balances[name])}\n")


def eco(context: Context, verb: str, who: str, amount: str) -> Outcome:
    name, balances, change = _account(context, who), context.world.balances, abs(Decimal(amount))
    after = balances[name] + (change if verb == "give" else -change)
    if after < OVERDRAFT:
        raise Failure("§cError: §4The minimum balance a user can have is -$10,000.")
    balances[name] = after
    done = "added to" if verb == "give" else "taken from"
    return Outcome(f"§a{_dollars(change)} {done} {name} account. New balance: {_dollars(after)}\n")


def fill_pockets(world: World, name: str, terms: CashierSettings, money: int) -> None:
    if terms.currency == "scoreboard":
        world.objectives.setdefault(terms.objective, Objective("dummy")).scores[name] = money
    elif terms.currency == "item":
        world.items[name][_id(terms.item)] = money
    else:
        world.balances[name] = Decimal(money)
