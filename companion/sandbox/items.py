"""The `give` and `clear` commands, and the items and item predicates that they read."""

import re
from collections.abc import Callable
from itertools import compress
from typing import Any

from companion.sandbox.components import as_stored, stored_text
from companion.sandbox.inventory import SLOTS, Stack, exists, stack_size
from companion.sandbox.nbt import Compound, matches, same
from companion.sandbox.reader import INT_MAX, Failure, Reader
from companion.sandbox.selectors import Selector, read_targets
from companion.sandbox.snbt import read_compound, read_tag
from companion.sandbox.source import Action, Source

ItemTest = Callable[[Stack], bool]

# Every item has these, so `[!lore]` matches nothing.
_DEFAULTS: Compound = {
    "minecraft:lore": [],
    "minecraft:enchantments": {},
    "minecraft:attribute_modifiers": [],
    "minecraft:repair_cost": 0,
    "minecraft:rarity": "common",
}
_OPTIONAL = """custom_name custom_data custom_model_data item_name item_model damage max_damage unbreakable profile
    enchantment_glint_override stored_enchantments container bundle_contents max_stack_size"""
_COMPONENTS = {*_DEFAULTS, *(f"minecraft:{name}" for name in _OPTIONAL.split())}
_SLOT_GROUPS = {"container": range(SLOTS), "hotbar": range(9), "inventory": range(9, SLOTS)}
_OTHER_SLOTS = re.compile(
    r"weapon\.offhand|armor\.(\*|head|chest|legs|feet|body)|player\.(cursor|crafting\.[*0-3])|contents"
    r"|enderchest\.(\*|1?[0-9]|2[0-6])"
)


def _read_id(reader: Reader) -> str:
    start = reader.cursor
    if not exists(item := reader.identifier(), reader.rules):
        raise reader.error("argument.item.id.invalid", item, at=start)
    return item


def _read_value(reader: Reader, component: str) -> Any:
    start, value = reader.cursor, read_tag(reader)
    try:
        if component in ("minecraft:custom_name", "minecraft:item_name"):
            return as_stored(stored_text(value, reader.rules).component, reader.rules)
        if component == "minecraft:max_stack_size" and value not in range(1, 100):
            raise ValueError("Value must be within range [1;99]")
    except ValueError as error:
        raise reader.error("arguments.item.component.malformed", component, error, at=start) from None
    return value


def _read_item(reader: Reader) -> Stack:
    item = _read_id(reader)
    if not reader.rules["item_components"]:
        return Stack(item, 1, read_compound(reader) if reader.peek() == "{" else {})
    data: Compound = {}
    if reader.take("["):
        reader.skip_spaces()
        while reader.peek() != "]":
            start = reader.cursor
            if (component := reader.identifier()) not in _COMPONENTS:
                raise reader.error("arguments.item.component.unknown", component, at=start)
            if component in data:
                raise Failure("arguments.item.component.repeated", component)
            reader.expect("=")
            data[component] = _read_value(reader, component)
            if not reader.take_spaced(","):
                break
        reader.expect("]")
    return Stack(item, 1, data)


def read_item_test(reader: Reader) -> ItemTest:
    """Reads an item predicate: `id{nbt}` before 1.20.5, and `id[test,test|test]` or `*[…]` from then."""
    if not reader.rules["item_components"]:
        wanted = _read_id(reader)
        nbt = read_compound(reader) if reader.peek() == "{" else None
        # Even `{}` needs the stack to have a tag.
        return lambda stack: stack.item == wanted and (nbt is None or matches(nbt, stack.data or None))
    item = None if reader.take("*") else _read_id(reader)
    groups: list[list[ItemTest]] = []
    if reader.take("["):
        reader.skip_spaces()
        while reader.peek() != "]" or groups:
            groups.append([_read_term(reader)])
            while reader.take_spaced("|"):
                groups[-1].append(_read_term(reader))
            if not reader.take_spaced(","):
                break
        reader.expect("]")
    return lambda stack: item in (None, stack.item) and all(any(test(stack) for test in group) for group in groups)


def _component(stack: Stack, name: str) -> Any:
    if name == "minecraft:count":
        return stack.amount
    return stack.data.get(name, stack_size(stack.item) if name == "minecraft:max_stack_size" else _DEFAULTS.get(name))


def _read_term(reader: Reader) -> ItemTest:
    if reader.take_spaced("!"):
        test = _read_term(reader)
        return lambda stack: not test(stack)
    start, name = reader.cursor, reader.identifier()
    if reader.take_spaced("~"):
        pattern = read_tag(reader)
        if name == "minecraft:custom_data":
            return lambda stack: matches(pattern, stack.data.get(name, {}))
        if name != "minecraft:count":
            raise reader.error("arguments.item.predicate.unknown", name, at=start)
        bounds = pattern if isinstance(pattern, dict) else {"min": pattern, "max": pattern}
        if not all(isinstance(bound, int) for bound in bounds.values()):
            raise reader.error("arguments.item.predicate.malformed", name, "Not a number", at=start)
        return lambda stack: bool(bounds.get("min", 0) <= stack.amount <= bounds.get("max", INT_MAX))
    if name not in _COMPONENTS and name != "minecraft:count":
        raise reader.error("arguments.item.component.unknown", name, at=start)
    if reader.take_spaced("="):
        value = _read_value(reader, name)
        return lambda stack: same(_component(stack, name), value)
    return lambda stack: _component(stack, name) is not None


def read_slots(reader: Reader) -> range:
    """Reads a range of slots. Only the main 36 hold anything here, and the first is in the hand."""
    start, name = reader.cursor, reader.token()
    group, _, index = name.partition(".")
    if group in _SLOT_GROUPS and index == "*":
        return _SLOT_GROUPS[group]
    if group in _SLOT_GROUPS and index in map(str, range(54 if group == "container" else len(_SLOT_GROUPS[group]))):
        return _SLOT_GROUPS[group][int(index) : int(index) + 1]
    if name in ("weapon", "weapon.mainhand", "weapon.*"):
        return range(1)
    if not _OTHER_SLOTS.fullmatch(name):
        raise reader.error("slot.unknown", name, at=start)
    return range(0)


def read_give(reader: Reader) -> Action:
    targets, item = read_targets(reader, players=True), _read_item(reader.next())
    stack = item._replace(amount=reader.next().integer(least=1) if reader.more() else 1)

    def give(source: Source) -> int:
        world, rules, names = source.world, source.rules, targets.players(source)
        most, title = 100 * stack_size(stack.item), f"[{stack.title(rules)}]"
        if stack.amount > most and rules["give_limit"]:
            if rules["give_limit_fails"]:
                raise Failure("commands.give.failed.toomanyitems", most, title)
            # GiveCommand reports this itself and returns, so it counts as a success, and a fork does not hide it.
            source.output.answer(rules.say("commands.give.failed.toomanyitems", most, title), "red")
            return 0
        for name in names:
            if left := world.inventories[name].add(stack):
                # Inventory.add swallows what a creative player has no room for.
                swallowed = world.online[name].game_mode == "creative"
                lost = swallowed or (world.disable_give_dropping and rules["give_dropping_switch"])
                (world.destroyed if lost else world.dropped)[stack.item] += left
        form, who = source.naming(names)
        # The game long used the key for one player even for several.
        source.broadcast(
            f"commands.give.success.{form if rules['counts_affected'] else 'single'}", stack.amount, title, who
        )
        return len(names)

    return give


def read_clear(reader: Reader) -> Action:
    targets: Selector | None = read_targets(reader, players=True) if reader.more() else None
    test: ItemTest = read_item_test(reader.next()) if reader.more() else lambda _stack: True
    most = reader.next().integer(least=0) if reader.more() else None

    def clear(source: Source) -> int:
        if not targets and source.holder not in source.world.online:
            raise Failure("permissions.requires.player")
        names = targets.players(source) if targets else [str(source.holder)]
        inventories = [source.world.inventories[name] for name in names]
        counts = [each.count(test) if most == 0 else each.remove(test, most) for each in inventories]
        total = sum(counts)
        if source.rules["regions"]:
            total = len(names)  # Folia hands the work to each player's thread, and does not wait for the count
        tracked = source.rules["counts_affected"]
        form, who = source.naming(list(compress(names, counts)) if tracked and any(counts) else names)
        if not total:
            raise Failure(f"clear.failed.{form}", names[0] if form == "single" and not tracked else who)
        source.broadcast(f"commands.clear.{'test' if most == 0 else 'success'}.{form}", total, who)
        return total

    return clear
