"""The blocks that a theme may build a table of. Each is a whole cube, and has had its name since Minecraft 1.20."""

_DYES = "white orange magenta light_blue yellow lime pink gray light_gray cyan purple blue brown green red black"
_DYED = "wool concrete concrete_powder terracotta glazed_terracotta stained_glass"
_TREES = "oak spruce birch jungle acacia dark_oak mangrove cherry"
_FUNGI = "crimson warped"
_OTHERS = """
    stone smooth_stone cobblestone mossy_cobblestone stone_bricks mossy_stone_bricks chiseled_stone_bricks bricks
    granite polished_granite diorite polished_diorite andesite polished_andesite calcite tuff mud_bricks packed_mud
    deepslate cobbled_deepslate polished_deepslate deepslate_bricks deepslate_tiles basalt smooth_basalt obsidian
    blackstone polished_blackstone polished_blackstone_bricks gilded_blackstone nether_bricks red_nether_bricks
    sandstone smooth_sandstone red_sandstone quartz_block smooth_quartz quartz_bricks purpur_block end_stone_bricks
    prismarine prismarine_bricks dark_prismarine terracotta glass packed_ice blue_ice snow_block moss_block hay_block
    iron_block gold_block diamond_block emerald_block lapis_block redstone_block netherite_block copper_block
    amethyst_block coal_block bone_block honeycomb_block glowstone sea_lantern bookshelf barrel bamboo_planks
"""

BLOCKS = (
    *(f"{tree}_planks" for tree in f"{_TREES} {_FUNGI}".split()),
    *(f"{cut}{tree}_{kind}" for tree in _TREES.split() for kind in ("log", "wood") for cut in ("", "stripped_")),
    *(f"{cut}{tree}_{kind}" for tree in _FUNGI.split() for kind in ("stem", "hyphae") for cut in ("", "stripped_")),
    *(f"{dye}_{kind}" for dye in _DYES.split() for kind in _DYED.split()),
    *_OTHERS.split(),
)
