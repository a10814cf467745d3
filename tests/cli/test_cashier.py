import pytest

from companion.cli.rehearsal import fill_pockets
from companion.runtime.loading import load_config
from tests.processes import Site, until

FAIR = "tables: {main: {rules: {dealer_stands_on: 17}}}\n"


def mira_s_money(world):
    score = world.objectives["money"].scores["Mira"] if "money" in world.objectives else 0
    return score + world.held("Mira", "emerald") + world.balances.get("Mira", 0)


@pytest.mark.parametrize(
    ("terms", "money"), [("currency: scoreboard", 5), ("currency: item", 0), ("preset: essentialsx", 5)]
)
def test_doctor_moves_one_unit_each_way(tmp_path, terms, money):
    with Site(tmp_path, f"cashier: {{{terms}}}\n{FAIR}", family="paper", essentials=True) as site:
        site.server.world.join("Mira")
        fill_pockets(site.server.world, "Mira", load_config(site.config).cashier, money)
        result = site.cli("doctor", "--cashier", "mira")
        assert all(each in result.stdout for each in ["Took 1 from Mira", "Gave 1 to Mira", "the reply was"]), result
        assert (result.returncode, mira_s_money(site.server.world)) == (0, money)


def test_doctor_fails_an_item_cashier_on_folia(tmp_path):
    with Site(tmp_path, f"cashier: {{currency: item}}\n{FAIR}", family="folia") as site:
        site.server.world.join("Mira")
        result = site.cli("doctor", "--cashier", "Mira")
        assert (result.returncode, "cannot count items" in result.stdout) == (1, True), result
        assert mira_s_money(site.server.world) == 0


def test_run_refuses_a_player_edge_and_otherwise_sells_chips(tmp_path):
    with Site(tmp_path, "cashier: {currency: scoreboard, objective: money}\n") as site:
        refused = site.cli("run")
        assert (refused.returncode, "allow_player_edge" in refused.stderr) == (2, True)
        site.config.write_text(site.config.read_text() + FAIR)
        fill_pockets(site.server.world, "Mira", load_config(site.config).cashier, 80)
        site.start()
        site.say("Mira", "buy 50")
        until(lambda: "(50 chips)" in site.seen("Mira"))
        assert site.server.world.objectives["money"].scores["Mira"] == 30
