import gc
import json
import subprocess
import sys

import pytest
from rich.console import Console

from companion.cli.odds import show_odds
from companion.cli.odds_text import print_table
from tests.processes import companion

TABLES = """
tables:
  main: {}
  social: {dealer: rotating, seats: 4, rules: {preset: classic, cards: d13}}
"""


def test_before_the_first_run_with_no_server(tmp_path):
    (tmp_path / "config.yaml").write_text(TABLES)
    result = companion("odds", "--json", "--simulate", 500, cwd=tmp_path)
    tables = json.loads(result.stdout)
    main, social = tables.values()
    assert (list(tables), round(main["house_edge_percent"], 4), main["bank"]) == (["main", "social"], -2.7149, 100_000)
    limits = [(each["players"], each["bet"], each["expected"]) for each in main["outlooks"]]
    assert limits == [(1, 10, -271), (1, 500, -13_575), (7, 500, -95_023)]
    assert (social["bank"], social["fixes"], social["outlooks"][-1]["players"]) == (None, [], 3)
    run = main["simulation"]
    assert abs(run["house_edge_percent"] + 2.7149) < 3 * run["margin_percent"] < 33
    assert "Simulating" in result.stderr
    assert [each.name for each in tmp_path.iterdir()] == ["config.yaml"]

    console = Console(record=True, width=80, markup=False, color_system="standard")
    for name, figures in tables.items():
        print_table(console, name, figures)
    assert "\x1b[30;42mH " in console.export_text(clear=False, styles=True)
    text = " ".join(console.export_text().split())
    assert "House edge -2.7149%. The players have the edge" in text
    assert "pays: {twenty_one: '6:5'} +0.5400%" in text
    assert "dealer_stands_on: 17 +4.9884%" in text
    assert "No house bank is at stake here" in text


def test_the_bank_is_the_present_one_while_the_daemon_runs(casino, capsys):
    running = casino(9, 1, 10, 8, 9, 2, 3, house={"bank": 20_000}, tables={"main": {"rules": {"dealer_stands_on": 17}}})
    running.say("Mira: bet 500", "Mira: bet 100")
    show_odds(running.config, True, None)
    main = json.loads(capsys.readouterr().out)["main"]
    assert main["bank"] == 19_000
    assert gc.isenabled()
    at_most = main["outlooks"][1]
    assert 0.01 < at_most["chance_bank_lost"] < at_most["chance_bank_ever_lost"] < 0.1
    assert 19_000 < at_most["bank_for_1_percent"] < at_most["bank_for_1_percent_ever"]


def test_json_for_a_script_loads_nothing_that_draws(tmp_path):
    (tmp_path / "config.yaml").write_text(TABLES)
    command = [sys.executable, "-X", "importtime", "-m", "companion", "odds", "--json"]
    loaded = subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, text=True).stderr
    assert "companion.odds.solver" in loaded and "rich.console" not in loaded


@pytest.mark.parametrize("rounds", ["0", "many"])
def test_a_bad_number_of_rounds_is_refused(rounds):
    result = companion("odds", "--simulate", rounds)
    assert (result.returncode, "Invalid value" in result.stderr) == (2, True)
