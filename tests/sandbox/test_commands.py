"""What commands do: forks and stores, scores, items, entities and screens."""

import pytest

from companion.sandbox.world import displayed
from companion.text import Span
from tests.sandbox.stage import BOX, BOX_UUID, Stage


def scoring(version="1.21.4", **settings):
    run = Stage(version, **settings)
    run("scoreboard objectives add n dummy")
    return run, run.world.objectives["n"].scores


def test_failures_are_silent_from_the_first_fork():
    run = Stage()
    assert run("execute in minecraft:overworld run clear Mira") == "No items were found on player Mira"
    assert run("execute as Mira run clear Mira") == run("execute if entity Mira if entity Tobin") == ""


@pytest.mark.parametrize(("version", "after_bad_modifier"), [("1.20.2", 0), ("1.20.3", None)])
def test_what_store_writes_on_failure(version, after_bad_modifier):
    run, scores = scoring(version)
    run("execute store success score failed n run clear Mira", "execute store success score last n if entity Tobin")
    run("execute store success score dropped n if entity Tobin run list")
    run("execute store success score bad n if score a nosuch matches 1 run list")
    assert [scores.get(name) for name in ("failed", "last", "dropped", "bad")] == [0, 0, None, after_bad_modifier]


def test_scores_wrap_and_divide_downwards():
    run, scores = scoring()
    run("scoreboard players set a n 2147483647", "scoreboard players add a n 2", "scoreboard players set b n 2")
    assert scores["a"] == 1 - 2**31
    assert run("scoreboard players operation a n /= b n") == "Set [n] for a to -1073741824"
    assert run("scoreboard players operation a n %= c n") == "Cannot divide by zero"
    assert run("execute if score nobody n matches ..0") == "Test failed"
    assert run("scoreboard players reset * n") == "Reset [n] for 3 entities"


def test_objective_names_were_short():
    command = f"scoreboard objectives add {'x' * 17} dummy"
    assert Stage("1.17.1")(command) == "Objective names cannot be longer than 16 characters"
    assert Stage("1.18")(command).startswith("Created")


def test_a_trigger_works_once():
    run = Stage()
    run("scoreboard objectives add t trigger", "scoreboard players enable Mira t")
    run.world.type("Mira", "/trigger t set 5")
    run.world.type("Mira", "/trigger t set 6")
    assert run.world.objectives["t"].scores == {"Mira": 5}
    assert run.shown[-1] == (["Mira"], "You cannot trigger this objective yet")


@pytest.mark.parametrize(("family", "lost"), [("paper", "dropped"), ("purpur", "destroyed")])
def test_overflow(family, lost):
    run = Stage(family=family, disable_give_dropping=True)
    assert run("give Mira ender_pearl 600") == "Gave 600 [Ender Pearl] to Mira"
    assert (run.world.held("Mira", "ender_pearl"), getattr(run.world, lost)) == (576, {"minecraft:ender_pearl": 24})


@pytest.mark.parametrize(("version", "success", "told"), [("26.2", 1, True), ("26.3", 0, False)])
def test_giving_over_a_hundred_stacks(version, success, told):
    run, scores = scoring(version)
    assert bool(run("execute if entity Mira store success score a n run give Mira emerald 6401")) == told
    assert (scores["a"], run.world.held("Mira", "emerald")) == (success, 0)


def test_item_predicates():
    new, old = Stage("1.20.5"), Stage("1.20.4")
    for run in (new, old):
        run.world.set_held("Mira", "emerald", 5)
        run.world.set_held("Mira", "emerald", 2, custom_name="Keepsake")
        assert run("clear Mira emerald 0").startswith("Found 7")
    assert new("clear Mira emerald[!custom_name] 9").startswith("Removed 5")
    assert new("execute if items entity Mira container.* *[custom_name]") == "Test passed, count: 2"
    assert old("clear Mira emerald[!custom_name] 9").endswith("<--[HERE]")
    assert old("clear Mira emerald{display:{}}").startswith("Removed 2")


@pytest.mark.parametrize(
    ("version", "text", "lines"),
    [
        ("1.21.4", """'{"text":"K"}'""", [[Span("K")]]),
        ("1.21.4", '{"text":"K"}', []),
        ("1.21.5", """'{"text":"K"}'""", [[Span('{"text":"K"}')]]),
        ("1.21.5", '[{"text":"K"}]', [[Span("K")]]),
    ],
)
def test_display_text_in_either_form(version, text, lines):
    run = Stage(version)
    run(f"summon text_display 0 0 0 {{{BOX_UUID},text:{text}}}")
    assert displayed(run.world, run.world.entities[BOX]) == lines


def test_merged_text_keeps_its_colour_unless_it_is_a_list():
    run = Stage("1.21.5")
    run(f'summon text_display 0 0 0 {{{BOX_UUID},text:[{{text:"a",color:"red"}}]}}')
    for text, span in (('{text:"b"}', Span("b", "red")), ('[{text:"c"}]', Span("c")), ("[]", Span("c"))):
        run(f"data merge entity {BOX} {{text:{text}}}")
        assert displayed(run.world, run.world.entities[BOX]) == [[span]]


def test_keys_that_cannot_be_read_vanish():
    run = Stage("26.3")
    run(f'summon block_display 0 0 0 {{{BOX_UUID},block_state:{{Name:"stone"}},tags:[],transformation:{{scale:[]}}}}')
    assert run.world.entities[BOX].data == {"block_state": {"id": "minecraft:air"}}


def test_unloaded_entities_are_out_of_reach():
    run, summon = Stage(), f"summon marker 0 0 0 {{{BOX_UUID}}}"
    assert run(summon, summon) == "Unable to summon entity due to duplicate UUIDs"
    run.world.unloaded.add(("minecraft:overworld", 0, 0))
    assert run(f"kill {BOX}") == run("kill @e[type=!player]") == "No entity was found"
    assert run(summon) == "Summoned new Marker"


def test_a_corpse_keeps_its_uuid_for_a_second():
    run, summon = Stage(), f"summon villager 0 0 0 {{{BOX_UUID}}}"
    assert run(summon, f"kill {BOX}", summon).startswith("Unable")
    run.now += 1
    assert run(summon).startswith("Summoned")


def test_clicks():
    run = Stage()
    run(f"summon interaction 0 0 0 {{{BOX_UUID}}}", "summon interaction 5 0 0")
    run.world.click("Mira", run.world.entities[BOX])
    assert run("execute as @e[type=interaction] on target run data get entity @s playerGameType").startswith("Mira")
    assert run("execute if entity @e[type=interaction,nbt={interaction:{}}]") == "Test passed, count: 1"
    assert run.world.serialised == 3
    assert run(f"data remove entity {BOX} interaction{{timestamp:0}}").startswith("Nothing changed")
    assert run(f"data remove entity {BOX} interaction{{timestamp:0L}}").startswith("Modified")
    run.world.protects_clicks = True
    run.world.click("Mira", run.world.entities[BOX])
    assert run.world.entities[BOX].data == {}


def test_modifying_and_tagging():
    run = Stage()
    run(f"summon marker 0 0 0 {{{BOX_UUID}}}", f"data modify entity {BOX} data.a.b set value 1", f"tag {BOX} add x")
    assert run.world.entities[BOX].data == {"data": {"a": {"b": 1}}, "Tags": ["x"]}
    assert run("data merge entity Mira {Air:1s}") == "Unable to modify player data"


def test_a_dimension_was_a_number():
    assert Stage("1.15.2")("data get entity Mira Dimension").endswith(": 0")
    assert Stage("1.16")("data get entity Mira Dimension").endswith(': "minecraft:overworld"')


def test_a_fork_shows_a_line_once():
    heard = []
    run = Stage(on_message=lambda *message: heard.append(message))
    for name in ("Tobin", "Ash"):
        run.world.join(name)
    run('execute as @a unless entity @s[name=!Mira,name=!Ash] run tellraw @s ["a"]')
    assert (run.shown, heard) == ([(["Mira", "Ash"], "a")], [("Mira", ["a"]), ("Ash", ["a"])])


def test_boss_bars():
    run = Stage()
    assert run('bossbar add a:b "Go"', "bossbar set a:b value 0").startswith("Nothing changed")
    assert run("bossbar set a:b players @a") == "Custom bossbar [Go] now has 1 player(s): Mira"
    assert run("bossbar remove a:b", "bossbar list") == "There are no custom bossbars active"


def test_a_sliders_start_must_be_in_range():
    run = Stage("1.21.6")
    dialog = (
        "dialog show Mira {type:notice,title:t,inputs:[{type:number_range,key:n,label:l,start:1,end:5,initial:%d}]}"
    )
    assert run(dialog % 6).startswith("Failed to parse structure")
    assert run(dialog % 5) == "Displayed dialog to Mira"


@pytest.mark.parametrize(("version", "who"), [("26.2", "a"), ("26.3", "0 entities")])
def test_setting_a_score_to_zero(version, who):
    run, scores = scoring(version)
    assert (run("scoreboard players set a n 0"), scores) == (f"Set [n] for {who} to 0", {"a": 0})


def test_a_sound_stays_in_its_dimension():
    run = Stage("26.1")
    run.world.online["Mira"].dimension = "minecraft:the_end"
    assert run("playsound a master Mira") == "The sound is too far away to be heard"
    assert run("execute at Mira run playsound a master Mira") == "Played sound minecraft:a to Mira"
