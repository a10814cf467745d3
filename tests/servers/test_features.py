"""A feature that stops working falls back to chat, is tried again ever more rarely, and is reported once."""

import json
from itertools import pairwise

import pytest

from tests.chat.evenings import click, with_bars
from tests.processes import Site, until
from tests.world.felt import BUILT, box_for, cards, labels, press, run

PAPER = {"family": "paper", "version": "1.21.8", "unknown_command": ""}


def state(game, feature):
    return json.loads(game.ledger.noted("features"))[feature]["state"]


@pytest.fixture
def opened(casino):
    def open_casino(*rolls, world=PAPER, **config):
        game = with_bars(casino(*rolls, world=world, staff=["Odo"], **config))
        game.say("Odo: balance", "Mira: balance")
        return game

    return open_casino


@pytest.mark.parametrize("world", [PAPER, {"family": "vanilla"}, {"family": "spigot"}])
def test_blocked_summons(opened, caplog, world):
    game, tries = opened(9, 2, 3, world=world | {"blocks_summons": True}, tables={"main": BUILT}), []

    def note(command, run):
        if "summon" in command:
            tries.append(game.clock.elapsed)
        return run()

    game.link.tamper = note
    heard = run(game, 1500, step=1)
    pauses = [after - before for before, after in pairwise(tries)]
    assert pauses == sorted(pauses) and len(tries) < 14 and pauses[-1] > 300
    assert heard.by("Odo").count("protection") == caplog.text.count("protection") == 1
    assert (heard.by("Mira"), state(game, "tables")) == ("", "off")
    assert "[Hit]" in game.say("Mira: bet 10").by("Mira")
    game.world.blocks_summons = False
    run(game, 610, step=1)
    assert (state(game, "tables"), "Sit" in labels(game.world)) == ("working", True)


def test_staff_who_were_away_are_told_when_they_come(casino):
    game = with_bars(casino(world=PAPER | {"blocks_summons": True}, tables={"main": BUILT}, staff=["Odo"]))
    run(game, 20, step=1)
    game.world.join("Odo")
    game.world.join("Mira")
    heard = run(game, 60, step=1)
    assert (heard.by("Odo").count("Built tables: off"), heard.by("Mira")) == (1, "")


def test_a_table_in_a_dimension_that_does_not_exist(opened):
    game = opened(tables={"main": BUILT | {"place": {"x": 0, "y": 64, "z": 0, "dimension": "nether"}}})
    assert "dimension nether" in run(game, 20, step=1).by("Odo")


def test_a_table_that_can_no_longer_be_changed_is_taken_down(opened):
    game = opened(9, 2, 3, tables={"main": BUILT})
    run(game, 2)
    game.link.tamper = lambda command, run: "" if "data merge" in command else run()
    game.say("Mira: bet 10")
    assert "could not be drawn" in run(game, 5).by("Odo")
    assert game.world.entities == {}


@pytest.mark.parametrize(("command", "feature"), [("title", "bars"), ("bossbar", "clocks")])
def test_bars_that_a_plugin_blocks(opened, command, feature):
    game = opened(9, 2, 3, tables={"main": {"turn_seconds": 600}})
    game.say("Mira: bet 10")
    run(game, 3, step=0.5)
    assert state(game, feature) == "working"
    game.world.disabled_commands = {command}
    assert run(game, 100, step=0.5).by("Odo").count(f"/{command}") == 1
    assert (state(game, feature), game.server.shows_bars) == ("off", feature != "bars")
    game.world.disabled_commands = set()
    run(game, 200, step=0.5)
    assert state(game, feature) == "working"


def test_a_dialog_that_does_not_open_says_what_to_type(opened):
    game = opened()
    game.world.disabled_commands = {"dialog"}
    assert "bet AMOUNT" in click(game, game.say("Mira: join"), "Mira", "Other…").by("Mira")
    assert "/dialog" in run(game, 2, step=1).by("Odo")
    assert game.say("Mira: hand").buttons("Mira")["[Other…]"] == "/bj bet "


def test_buttons_whose_clicks_are_no_longer_logged(opened):
    game = opened(world={"family": "vanilla"})
    game.world.logs_admin_commands = False
    assert "/gamerule logAdminCommands true" in run(game, 65, step=1).by("Odo")
    assert game.say("Mira: join").buttons("Mira")["[10]"] == "!bj bet 10"
    game.world.logs_admin_commands = True
    run(game, 30, step=1)
    assert game.say("Mira: hand").buttons("Mira")["[10]"].startswith("/trigger")


def test_what_a_server_never_had_is_no_news(opened, caplog):
    game = opened(world={"family": "folia"})
    assert (run(game, 100, step=1).by("Odo"), caplog.text, state(game, "buttons")) == ("", "", "off")


def test_the_poll_writes_out_only_clicked_boxes(opened):
    game = opened(9, 2, 3, 2, tables={"main": BUILT})
    game.say("Mira: bet 10")
    run(game, 2)
    before = game.world.serialised
    run(game, 2)
    assert game.world.serialised == before


def test_a_left_click_plays(opened):
    game = opened(9, 2, 3, 2, tables={"main": BUILT})
    game.say("Mira: bet 10")
    run(game, 2)
    game.clock.elapsed += 0.05
    game.world.click("Mira", box_for(game.world, "Hit"), "attack")
    run(game, 2)
    assert cards(game.world) == ["2", "2", "3", "9", "♦"]


def test_anothers_held_button_does_not_count_as_ones_own(opened):
    game = opened(9, 2, 3, 2, 10, tables={"main": BUILT})
    game.say("Mira: bet 10")
    run(game, 2)
    press(game, "Mira", "Hit", seconds=0.25)
    for _ in range(10):
        game.world.click("Odo", box_for(game.world, "Hit"))
        run(game, 0.2)
    game.world.click("Odo", box_for(game.world, "Hit"))
    press(game, "Mira", "Stay")
    assert len(game.settled) == 1


def test_a_click_made_just_before_leaving_does_not_count_on_returning(opened):
    game = opened(tables={"main": BUILT})
    run(game, 2)
    game.clock.elapsed += 0.05
    game.world.click("Mira", box_for(game.world, "Sit"))
    game.world.quit("Mira")
    run(game, 15, step=1)
    game.world.join("Mira")
    run(game, 5)
    assert game.table()["seats"] == []


def test_status_and_doctor_show_the_states_and_claim_nothing_untried(tmp_path):
    with Site(tmp_path, "tables: {main: {display: true, place: [0, 64, 0]}}", **PAPER, blocks_summons=True) as site:
        assert "Built tables: not tried" in site.cli("doctor").stdout
        site.start()
        until(lambda: "Built tables: off" in site.logged())
        until(lambda: "tables: off. The table near" in site.cli("status").stdout)
        states = {each["feature"]: each["state"] for each in site.status()["features"]}
        assert (states["buttons"], states["dialogs"], states["tables"]) == ("working", "untried", "off")
        assert "WARN  Built tables: off when the daemon last tried." in site.cli("doctor").stdout
