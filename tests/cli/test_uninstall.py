import pytest

from companion.sandbox.world import Objective
from tests.processes import Site, until

CONFIG = """\
cashier: {currency: scoreboard, daily_cashout_limit: 400}
tables:
  main: {rules: classic, place: [0, 64, 0], display: true}
"""


@pytest.fixture
def site(tmp_path):
    with Site(tmp_path, CONFIG) as site:
        site.world = site.server.world
        site.money = site.world.objectives.setdefault("money", Objective("dummy")).scores
        site.start()
        for name, chips in (("Mira", 100), ("Tobin", 500), ("Odo", 30)):
            site.money[name] = 1000
            site.say(name, f"buy {chips}")
            until(lambda name=name, chips=chips: site.status()["players"].get(name) == chips)
        until(lambda: site.world.entities)
        site.world.quit("Odo")
        yield site


def test_it_asks_cashes_out_clears_the_server_and_keeps_the_data(site):
    assert "companion stop" in site.cli("uninstall", "--yes").stderr
    site.cli("stop")
    site.server.execute('bossbar add bj:turn0 "left by a crash"')
    result = site.cli("uninstall")
    assert (result.returncode, "Tobin: 500" in result.stdout) == (1, True)
    assert set(site.world.objectives) == {"money", "bj", "bj_tx"}
    result = site.cli("uninstall", typed="y\ny\n")
    assert (result.returncode, result.stderr) == (0, "")
    assert site.money == {"Mira": 1000, "Tobin": 900, "Odo": 970}
    assert "The rest was refused" in result.stdout
    assert "\n  Tobin: 100\n  Odo: 30\nNo data was deleted" in result.stdout
    assert (set(site.world.objectives), len(site.world.entities)) == ({"money"}, 0)
    assert "no custom bossbars" in site.server.execute("bossbar list")
    assert site.cli("uninstall", "--yes").returncode == site.cli("audit").returncode == 0
    site.start()  # and the missing markers are not taken for a rollback
    site.say("Tobin", "buy 5")
    until(lambda: site.status()["players"]["Tobin"] == 105)
    assert site.status()["pending"] == []


def test_yes_alone_moves_no_money_and_what_is_left_is_named(site):
    site.cli("stop")
    site.world.unloaded.add(("minecraft:overworld", 0, 0))
    site.world.objectives["bj"] = Objective("dummy")  # somebody else's
    result = site.cli("uninstall", "--yes")
    assert (result.returncode, "is not loaded" in result.stderr) == (1, True)
    assert (site.money["Mira"], set(site.world.objectives)) == (900, {"money", "bj"})
    site.server.rcon.close()
    result = site.cli("uninstall", "--yes")
    assert (result.returncode, "nothing was removed" in result.stderr, "Mira: 100" in result.stdout) == (1, True, True)


@pytest.mark.parametrize(("family", "version"), [("vanilla", "1.13"), ("paper", "1.20.1"), ("folia", "1.21.4")])
def test_it_clears_servers_that_lack_commands_or_hide_their_errors(tmp_path, family, version):
    with Site(tmp_path, family=family, version=version) as site:
        site.start()
        site.cli("stop")
        result = site.cli("uninstall", "--yes")
        assert (result.returncode, result.stderr, site.server.world.objectives) == (0, "", {})
