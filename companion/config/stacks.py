"""How many of an item share an inventory slot, which no command tells."""

import re

_STACKS_OF_16 = "ender_pearl|snowball|egg|honey_bottle|sign|banner|armor_stand|written_book"
_STACKS_OF_1 = (
    "totem_of_undying|(enchanted|writable|knowledge)_book|potion|saddle|elytra|trident|mace|bow|crossbow|shield|shears|"
    "sword|axe|pickaxe|shovel|hoe|helmet|chestplate|leggings|boots|horse_armor|music_disc_\\w+|goat_horn|spyglass|"
    "shulker_box|bundle|boat|raft|minecart|bed|cake|stew|soup|\\w+_bucket|banner_pattern|fishing_rod|flint_and_steel"
)


def stack_size_of(item: str) -> int:
    """Returns how many of a vanilla item share a slot."""
    if stated := re.search("max_stack_size=([0-9]{1,2})", item):
        return int(stated[1])
    name = re.split(r"[\[{]", item)[0]
    sizes = {1: _STACKS_OF_1, 16: f"{_STACKS_OF_16}|bucket"}
    return next((size for size, names in sizes.items() if re.search(rf"(^|[:_])({names})$", name)), 64)
