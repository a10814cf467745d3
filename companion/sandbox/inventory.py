"""Items, their stack sizes, and a player's 36 slots."""

from collections.abc import Callable
from typing import NamedTuple

from companion.sandbox.components import as_stored, stored_text
from companion.sandbox.families import Rules
from companion.sandbox.nbt import Byte, Compound, same

SLOTS = 36

# Not the whole registry: the items that serve as money or fill a pocket, by first version and stack size.
_ITEMS = {
    ("1.13", 64): """apple arrow blaze_rod bone book bread clay_ball coal coal_block cobblestone cookie diamond
        diamond_block dirt emerald emerald_block experience_bottle feather flint ghast_tear gold_block gold_ingot
        gold_nugget golden_apple gravel gunpowder heart_of_the_sea iron_block iron_ingot iron_nugget lapis_block
        lapis_lazuli leather name_tag nautilus_shell nether_star oak_log oak_planks obsidian paper player_head
        prismarine_crystals prismarine_shard quartz redstone redstone_block sand slime_ball stick stone string
        sunflower torch wheat""",
    ("1.13", 16): "armor_stand bucket egg ender_pearl snowball written_book",
    ("1.13", 1): """bow cake diamond_pickaxe diamond_sword elytra enchanted_book iron_pickaxe iron_sword knowledge_book
        potion saddle shield shulker_box totem_of_undying trident water_bucket wooden_sword""",
    ("1.15", 16): "honey_bottle",
    ("1.16", 64): "ancient_debris netherite_block netherite_ingot netherite_scrap",
    ("1.17", 64): "amethyst_shard copper_ingot raw_copper raw_gold raw_iron",
    ("1.19", 64): "echo_shard",
}
ITEMS = {f"minecraft:{name}": facts for facts, names in _ITEMS.items() for name in names.split()}


def exists(item: str, rules: Rules) -> bool:
    """Whether the server knows the item. One with mods is taken to know every item of theirs."""
    if item in ITEMS:
        return rules.reaches(ITEMS[item][0])
    return rules["mods"] and not item.startswith("minecraft:")


def stack_size(item: str) -> int:
    return ITEMS[item][1] if item in ITEMS else 64


def named(custom_name: str, rules: Rules) -> Compound:
    """The data that an anvil gives an item."""
    name = as_stored(custom_name, rules)
    return {"minecraft:custom_name": name} if rules["item_components"] else {"display": {"Name": name}}


class Stack(NamedTuple):
    item: str
    amount: int
    data: Compound  # its tag, or from 1.20.5 the components that differ from the item's own

    def title(self, rules: Rules) -> str:
        display = self.data.get("display")
        name = display.get("Name") if isinstance(display, dict) else self.data.get("minecraft:custom_name")
        try:
            return stored_text(name, rules).plain
        except ValueError:
            return self.item.partition(":")[2].replace("_", " ").title()

    def saved(self, rules: Rules) -> Compound:
        if rules["item_components"]:
            return {"id": self.item, "count": self.amount} | ({"components": self.data} if self.data else {})
        return {"id": self.item, "Count": Byte(self.amount)} | ({"tag": self.data} if self.data else {})


class Inventory:
    def __init__(self) -> None:
        self.slots: list[Stack | None] = [None] * SLOTS

    def count(self, test: Callable[[Stack], bool]) -> int:
        return sum(stack.amount for stack in self.slots if stack and test(stack))

    def add(self, new: Stack) -> int:
        """Tops up like stacks, then fills empty slots. Gives the number that did not fit."""
        left, size = new.amount, new.data.get("minecraft:max_stack_size", stack_size(new.item))
        alike = [(i, s.amount) for i, s in enumerate(self.slots) if s and s.item == new.item and same(s.data, new.data)]
        for slot, there in alike + [(i, 0) for i, stack in enumerate(self.slots) if not stack]:
            if not left:
                break
            moved = min(left, size - there)
            self.slots[slot] = Stack(new.item, there + moved, new.data)
            left -= moved
        return left

    def remove(self, test: Callable[[Stack], bool], most: int | None = None) -> int:
        """Takes matching items from the first slot on, and gives the number taken."""
        taken = 0
        for slot, stack in enumerate(self.slots):
            if stack and taken != most and test(stack):
                moved = stack.amount if most is None else min(stack.amount, most - taken)
                self.slots[slot] = stack._replace(amount=stack.amount - moved) if moved < stack.amount else None
                taken += moved
        return taken
