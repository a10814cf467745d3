"""`doctor --contract`, against the stand-in of every family."""

import json
import re
from copy import deepcopy
from itertools import count

import pytest

from companion.doctor.contract.runner import CASES
from companion.minecraft.rcon.client import Rcon
from companion.minecraft.versions import release
from companion.sandbox.families import EDGES
from companion.sandbox.stand_in import StandIn
from tests.processes import Site
from tests.servers.shapes import is_covered, run_contract


def contents(world):
    return deepcopy((world.objectives, world.entities, world.boss_bars, world.held("Mira", "knowledge_book")))


def named(results, result):
    return {each.name for each in results if each.result == result}


@pytest.mark.parametrize(("family", "version"), EDGES)
@pytest.mark.parametrize("player", ["Mira", None])
def test_every_server_keeps_the_contract(tmp_path, family, version, player):
    essentials = family in ("spigot", "paper", "purpur")
    with StandIn(tmp_path, family=family, version=version, essentials=essentials) as server:
        server.world.join("Mira")
        before = contents(server.world)
        results = run_contract(server, player, **({"cashier": {"preset": "essentialsx"}} if essentials else {}))
        assert [each for each in results if each.result == "fail"] == []
        assert contents(server.world) == before
        assert sum(len(each.sent) for each in results) < 300  # a quarter of a minute on Folia
        if player and essentials and release(version) >= (1, 21, 6):
            assert named(results, "skip") == set()


@pytest.mark.parametrize("player", ["Mira", None])
def test_a_server_that_hides_every_failure_keeps_it(tmp_path, player):
    with StandIn(tmp_path, family="paper", version="1.20.1", unknown_command="") as server:
        server.world.join("Mira")
        assert named(run_contract(server, player), "fail") == set()


@pytest.mark.parametrize(
    ("fault", "broken"),
    [
        ({"blocks_summons": True}, {"Drawing", "What a display holds", "Clicks on a box"}),
        ({"disabled_commands": {"bossbar"}, "unknown_command": ""}, {"A boss bar"}),
        ({"disabled_commands": {"title"}, "unknown_command": "No."}, {"The action bar"}),
    ],
)
def test_a_server_that_breaks_it_is_caught(tmp_path, fault, broken):
    with StandIn(tmp_path, family="paper", version="1.21.8", **fault) as server:
        server.world.join("Mira")
        assert named(run_contract(server, "Mira"), "fail") == broken


def test_a_new_shape_of_command_is_not_covered():
    assert is_covered("scoreboard players get Tobin gold")
    for command in ("setblock 0 0 0 air", "execute if block 0 0 0 air", "kill @e[type=cow]", "bossbar set a:b max 3"):
        assert not is_covered(command)


@pytest.fixture
def site(tmp_path):
    with Site(tmp_path, "", family="paper", version="1.21.8") as site:
        site.server.world.join("Mira")
        yield site


def test_the_report_is_safe_to_paste(site):
    site.server.type("Mira", "my secret plan")
    foreign = f"Banned 203.0.113.9 and 2001:db8::1, password {site.server.rcon.password}"
    site.server.rcon.execute = lambda command: foreign if "playsound" in command else site.server.execute(command)
    result = site.cli("doctor", "--contract", "Mira", "--json")
    cases = json.loads(result.stdout)["cases"]
    assert (result.returncode, len(cases)) == (1, len(CASES))
    assert all({"name", "result", "sent", "got"} <= set(each) and each["source"] for each in cases)
    assert [each["got"] for each in cases if each["result"] == "fail"] == [
        "Banned ADDRESS and ADDRESS, password HIDDEN"
    ]
    assert not re.search("secret plan|Mira|127.0.0.1", result.stdout)


def test_it_leaves_a_running_daemon_its_own(site):
    site.server.execute("scoreboard objectives add bj trigger")
    site.server.execute("scoreboard objectives add bj_tx dummy")
    site.server.execute('bossbar add bj:turn0 "Turn"')
    before = contents(site.server.world)
    assert site.cli("doctor", "--contract", "mira").returncode == 0
    assert contents(site.server.world) == before


@pytest.mark.parametrize("after", ["summon", "bossbar add", "give ", "objectives add bj_contract", "dialog show"])
def test_it_clears_up_after_ctrl_c(site, monkeypatch, after):
    before, command, matches = contents(site.server.world), Rcon.command, count()

    def interrupted(rcon, text):
        reply = command(rcon, text)
        if after in text and next(matches) == 0:
            raise KeyboardInterrupt
        return reply

    monkeypatch.setattr(Rcon, "command", interrupted)
    assert site.cli("doctor", "--contract", "Mira").returncode == 130
    assert (contents(site.server.world), site.server.world.online["Mira"].dialog) == (before, None)


def test_a_player_who_is_not_online_is_a_failure(site):
    result = site.cli("doctor", "--contract", "Tobin")
    assert (result.returncode, "PLAYER is online" in result.stdout) == (1, True)
