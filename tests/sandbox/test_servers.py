"""What differs between servers: families, plugins, settings, saves and the spam kick."""

import pytest
import yaml

from companion.sandbox.families import EDGES
from companion.sandbox.stand_in import StandIn
from tests.sandbox.stage import Stage


@pytest.mark.parametrize(("family", "version"), EDGES)
def test_every_edge_answers(family, version):
    run = Stage(version, family)
    assert "Mira (" in run("list uuids")
    assert run("execute as Mira at @s run give @s emerald 2").startswith("Gave 2 [Emerald] to Mira")
    assert run("scoreboard objectives list").startswith("There are no") == (family != "folia")


@pytest.mark.parametrize(
    ("family", "version", "at_start", "after_run"),
    [
        ("vanilla", "1.21.4", False, False),
        ("spigot", "1.21.4", True, False),
        ("paper", "1.20.4", True, False),
        ("paper", "1.20.6", True, True),
    ],
)
def test_the_prefix(family, version, at_start, after_run):
    run = Stage(version, family)
    assert run("minecraft:list").startswith("There are") == at_start
    assert run("execute run minecraft:list").startswith("There are") == after_run


@pytest.mark.parametrize(("version", "text"), [("1.17", "a  b  c"), ("1.21.5", "a b  c"), ("1.21.6", "a  b  c")])
def test_paper_squeezed_spaces(version, text):
    run = Stage(version, "paper")
    run(r'tellraw Mira "a  b \u0020c"')
    assert run.shown == [(["Mira"], text)]


def test_folia_clears_items_but_counts_players():
    run = Stage(family="folia")
    assert run("give Mira emerald 9", "clear Mira emerald 5") == "Removed 1 item(s) from player Mira"
    assert run.world.held("Mira", "emerald") == 4


@pytest.mark.parametrize(("family", "taken_after_run"), [("spigot", False), ("paper", True)])
def test_essentials_takes_over(family, taken_after_run):
    run = Stage(family=family, essentials=True)
    assert "Giving" in run("give Mira emerald 1")
    assert ("Giving" in run("execute run give Mira emerald 1")) == taken_after_run
    assert run("minecraft:give Mira emerald 1").startswith("Gave")


def test_essentials_overdraws_and_matches_names_in_part():
    run = Stage(family="paper", essentials=True)
    assert "-$1,234.50" in run("eco take Mi -1234.5", "balance Mira")
    assert "minimum balance" in run("eco take Mira 9000")


def test_settings_change_on_a_live_world():
    run = Stage(family="paper")
    assert run("seed").startswith("Seed")
    run.world.disabled_commands.add("seed")
    assert run("seed").startswith("Unknown")
    run.world.unknown_command, run.world.blocks_summons = "", True
    assert (run("seed"), run("summon marker"), run.world.entities) == ("", "Summoned new Marker", {})


def test_feedback_to_ops_and_the_log():
    run, echo = Stage(), "[Rcon: Gave 1 [Emerald] to Mira]"
    run.world.online["Mira"].op = True
    run("give Mira emerald")
    assert (run.shown, run.logged[-1]) == ([], "Mira joined the game")
    run.world.broadcast_rcon_to_ops = True
    run("give Mira emerald", "gamerule sendCommandFeedback false", "give Mira emerald", "list")
    assert (run.shown, run.logged[-1]) == ([(["Mira"], echo)], echo)


@pytest.mark.parametrize(
    ("version", "settings", "survived"),
    [
        ("1.21.1", {}, 10),
        ("1.21.2", {}, 9),
        ("26.2", {}, 18),
        ("1.21.4", {"family": "paper", "spam_exclusions": ["/list"]}, 18),
        ("1.21.4", {"kicks_spammers": False}, 30),
    ],
)
def test_spam(version, settings, survived):
    run, sent = Stage(version, **settings), 0
    while sent < 30 and not run.world.kicked:
        run.world.type("Mira", "/list" if sent % 2 else "hello")
        sent += 1
    assert sent - len(run.world.kicked) == survived


def test_a_crash_spares_inventories_and_a_backup_does_not():
    run = Stage()
    run("scoreboard objectives add a dummy", "save-all")
    backup = run.world.snapshot()
    run("scoreboard objectives add b dummy", "summon marker", 'bossbar add b ""', "give Mira emerald")
    run.world.crash()
    assert ([*run.world.objectives], run.world.entities, run.world.boss_bars) == (["a"], {}, {})
    assert run.world.held("Mira", "emerald") == 1
    run.world.put_back(backup)
    assert run.world.held("Mira", "emerald") == 0


def test_files(tmp_path):
    with StandIn(tmp_path, family="purpur", unknown_command="", disable_give_dropping=True) as server:
        assert "This server is running Purpur version" in server.log_path.read_text()
    assert yaml.safe_load((tmp_path / "spigot.yml").read_text())["messages"] == {"unknown-command": ""}
    assert yaml.safe_load((tmp_path / "purpur.yml").read_text())["settings"] == {"disable-give-dropping": True}
