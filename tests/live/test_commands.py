"""Every kind of command that the daemon sends parses under mecha, which holds the game's own command trees.

For a new kind: make a scene send it, and name it in KINDS.
"""

import re
from functools import cache

import pytest
from mecha import DiagnosticError, Mecha

from companion.cli.rehearsal import fill_pockets
from tests.chat.evenings import play_round, sit_down, with_bars
from tests.world import felt

KINDS = [
    r"list uuids",
    r"bossbar list",
    r"bossbar add .+",
    r"bossbar set \S+ players",
    r"bossbar set \S+ players .+",
    r"bossbar set \S+ value .+",
    r"bossbar remove .+",
    r"title \S+ actionbar .+",
    r"execute if score .+ run scoreboard players enable .+",
    r"execute in \S+ positioned .+ as @a\[.+\] unless entity .+",
    r"minecraft:list uuids",
    r"gamerule \w+",
    r"scoreboard objectives add bj trigger",
    r"scoreboard players enable @a bj",
    r"scoreboard players get \w+ bj",
    r"scoreboard players get @a\[.+\] bj",
    r"tellraw [\w.]+ .+",
    r'tellraw "\*\w+" .+',
    r"execute in \S+ positioned .+ run tellraw @a\[.+\] .+",
    r"execute in \S+ positioned .+ if entity @a\[.+\]",
    r"execute at \S+ run playsound .+",
    r"data get entity \S+ Pos",
    r"data get entity \S+ Dimension",
    r"execute unless score .+ run scoreboard players remove .+",
    r"execute unless score .+ run scoreboard players add .+",
    r"execute unless score .+ run scoreboard players set .+",
    r"execute unless score .+ store result .+ run clear .+",
    r"execute unless score .+ store result .+ run (minecraft:)?give .+",
    r"scoreboard players reset .+",
    r"execute as @a unless entity @s\[.+\] run tellraw @s .+",
]
BUILT_KINDS = [
    *(
        rf"execute in \S+ if loaded .+ run (minecraft:)?summon {kind} .+"
        for kind in ("text_display", "block_display", "interaction")
    ),
    r"execute in \S+ if loaded .+ if entity @e\[.+\]",
    r"execute in \S+ if loaded .+ unless entity @e\[.+\]",
    r"execute in \S+ run time query gametime",
    r"execute as @e\[.+\] run data merge entity @s .+",
    r"execute as @e\[.+\] at @s on target .+ run data get entity @s",
    r"execute as @e\[.+\] at @s on attacker .+ run data get entity @s",
    r"data get entity \S+ Rotation",
    r"data merge entity .+",
    r"data remove entity .+",
    r"kill @e\[.+\]",
    r"minecraft:kill [0-9a-f-]+",
]
FAMILIES = ("vanilla", "paper")
TREES = {"1.16.5": "1.16", "1.18.2": "1.18", "1.20.4": "1.20", "1.21.11": "1.21"}
# The rule was renamed in 1.21.11. The daemon tries both names, and expects a server to refuse one.
OLD_RULE, NEW_RULE = "gamerule logAdminCommands", "gamerule log_admin_commands"


def a_round_with_bedrock_names(casino, world):
    game = casino(world=world)
    game.say("Mira: join", ".Pell: join", "*Odo: join", "Mira: help", "Mira: rules", "Mira: tables")
    game.rolls(9, 2, 3, 2, 3, 2, 3, 9)
    game.say("Mira: bet 50", ".Pell: bet 50", "*Odo: bet 50", "Mira: hit", "Mira: stay", ".Pell: stay", "*Odo: stay")
    return game


def clicks(casino, world):
    game = casino(world=world)
    game.link.tamper = lambda command, run: run() * (not command.startswith("execute if score"))  # so the score is read
    for name in ("Mira", "*Odo"):
        game.rolls(9, 2, 3, 9)
        game.types(name, game.say(f"{name}: bet 50").buttons(name)["[Stay]"])
        game.say(f"{name}: leave")
    return game


def a_nickname_with_buttons_that_suggest(casino, world):
    game = casino(9, 2, 3, world=world, chat={"buttons": "suggest"})
    game.say("Mira: bet 50", 'Mira: "quoted\\ удачи')
    game.world.online["Mira"].nickname = "~Duchess"
    game.types("Mira", "!bj hit")
    return game


def a_server_that_refuses_the_old_rule(casino, world):
    game = casino(world=world)
    game.link.tamper = lambda command, run: "<--[HERE]" if command == OLD_RULE else run()
    game.during(game.link.drop)
    game.during(game.link.connect)
    return game


def placed_tables_with_sounds(casino, world):
    game = casino(9, 1, 10, 8, world=world, staff=["*Odo"], chat={"sounds": True})
    game.say("Wren: balance", "*Odo: place main", "*Odo: bet 50")
    game.rolls(9, 1, 10, 8)
    game.say(*(f"Townsperson{number:05}: chat off" for number in range(50)), "*Odo: bet 50")
    return game


def a_brief_round_with_bars_and_a_slider(casino, world):
    game = with_bars(casino(world=world))
    heard = sit_down(game, ["Mira", "*Odo"])
    game.types("*Odo", heard.buttons("*Odo")["[Other…]"])
    game.rolls(9, 2, 3, 2, 3)
    play_round(game, heard)
    game.during(game.connection.bars.take_down)
    return game


def cashier_for(currency):
    def transfers(casino, world):
        game = casino(world=world, cashier={"currency": currency, "allow_player_edge": True})
        for name in ("Mira", "*Odo"):
            fill_pockets(game.world, name, game.config.cashier, 50)
            game.say(f"{name}: buy 30", f"{name}: buy 30", f"{name}: cashout all")
        game.wait(1000)
        return game

    return transfers


SCENES = [
    placed_tables_with_sounds,
    cashier_for("scoreboard"),
    cashier_for("item"),
    a_round_with_bedrock_names,
    clicks,
    a_brief_round_with_bars_and_a_slider,
    a_nickname_with_buttons_that_suggest,
    a_server_that_refuses_the_old_rule,
]


@cache
def parser(tree):
    return Mecha(version=tree)


def complaint(command, tree):
    try:
        # The namespace is Bukkit's addition to the game's commands.
        parser(tree).parse(re.sub(r"(^|(?<= run ))minecraft:", "", command) + "\n")
    except DiagnosticError as error:
        return str(error)
    return None


@pytest.mark.parametrize(("version", "tree"), TREES.items())
def test_every_command_parses(casino, version, tree):
    worlds = [{"version": version, "family": family} for family in FAMILIES]
    sent = {command for scene in SCENES for world in worlds for command in scene(casino, world).link.sent}
    sent.remove(OLD_RULE if tree == "1.21" else NEW_RULE)
    for command in sorted(sent):
        assert complaint(command, tree) is None, command
    assert any(command.startswith("dialog show") for command in sent) is (tree == "1.21")
    assert [kind for kind in KINDS if not any(re.fullmatch(kind, command) for command in sent)] == []


@pytest.mark.parametrize(("version", "tree"), [("1.20.1", "1.20"), ("1.21.11", "1.21")])
def test_every_command_of_a_built_table_parses(casino, version, tree):
    sent = {each for family in FAMILIES for each in felt.tour(casino, {"version": version, "family": family})}
    for command in sorted(sent):
        assert complaint(command, tree) is None, command
    assert [kind for kind in BUILT_KINDS if not any(re.fullmatch(kind, command) for command in sent)] == []


@pytest.mark.parametrize(
    "command",
    [
        'tellraw Mira ["",{"text":"open"]',
        'tellraw @a[nmae=Mira] ""',
        "scoreboard players enable @a",
        "list uuids now",
        'execute as @a unless @s run tellraw @s ""',
    ],
)
@pytest.mark.parametrize("tree", TREES.values())
def test_the_judge_refuses_bad_commands(command, tree):
    assert complaint(command, tree)
