import csv
import json
import shutil
import signal

import pytest

from tests.harness import Casino
from tests.processes import Site, companion, until


@pytest.fixture(scope="module")
def config(tmp_path_factory):
    directory = tmp_path_factory.mktemp("evening")
    game = Casino(directory, [9, 1, 10, 8, 9, 10, 6, 8, 9, 2, 3], staff=["Aldric"], tables={"main": {}, "side": {}})
    game.say("Mira: bet 50", "-Tob: join side", "Aldric: grant Mira 7", "Mira: pay -Tob 3")
    game.wait(86_400)
    game.say("-Tob: join side", "-Tob: bet 20", "-Tob: stay", "-Tob: bet 20", "Aldric: void side =1+1;=cmd")
    game.stop()
    (directory / "config.yaml").write_text("tables: {main: {}, side: {}}")
    return directory / "config.yaml"


@pytest.mark.parametrize(
    ("flags", "rounds"),
    [
        (["--player", "mira"], [1]),
        (["--table", "side"], [2, 3]),
        (["--dealer", "Franz", "--date", "2027-01-15"], [1]),
        (["--since", "2027-01-16"], [2, 3]),
        (["--until", "2027-01-15"], [1]),
        (["--dealer", "Oswin"], []),
    ],
)
def test_history_filters(config, flags, rounds):
    result = companion("history", "--json", "--config", config, *flags)
    assert (result.returncode, [json.loads(line)["round"] for line in result.stdout.splitlines()]) == (0, rounds)


def test_players_text_cannot_become_a_formula(config):
    rows = list(csv.DictReader(companion("history", "--csv", "--config", config).stdout.splitlines()))
    assert [(row["player"], row["net"], row["note"]) for row in rows] == [
        ("Mira", "100", ""),
        ("'-Tob", "-20", ""),
        ("'-Tob", "0", "'=1+1,=cmd"),
    ]


def test_a_statement_explains_every_chip(config):
    lines = companion("statement", "Mira", "--config", config).stdout.splitlines()
    assert [line.split()[1:3] for line in lines[:-1]] == [
        ["+1,000", "1,000"],
        ["+100", "1,100"],
        ["+7", "1,107"],
        ["-3", "1,104"],
    ]
    assert "two-card-21" in lines[1]
    assert "by Aldric" in lines[2]
    assert "Aldric: grant Mira 7" in companion("actions", "--config", config).stdout


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["history", "--since", "25/12/26"], "is not a date"),
        (["statement", "Nobody"], "Nobody called"),
        (["restore", __file__], "is not a backup"),
    ],
)
def test_bad_arguments_are_one_line(config, arguments, why):
    result = companion(*arguments, "--config", config)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert why in result.stderr


def test_a_backup_taken_while_running_restores_over_a_crashed_ledger(tmp_path):
    with Site(tmp_path, "staff: [Aldric]\n") as site:
        backup = tmp_path / "backup.db"
        site.start()
        site.say("Aldric", "grant Aldric 5")
        assert site.cli("backup", backup).returncode == 0
        assert "Another companion" in site.cli("restore", backup).stderr
        site.say("Aldric", "grant Aldric 1000")
        site.kill()
        assert (tmp_path / "data" / "ledger.db-wal").stat().st_size > 0
        assert "books balance" in site.cli("restore", backup).stdout
        site.start()
        assert site.status()["players"] == {"Aldric": 1005}
        [aside] = (tmp_path / "data").glob("before-restore-*")
        site.kill()
        shutil.copytree(aside, tmp_path / "aside" / "data")
        (tmp_path / "aside" / "config.yaml").touch()
        assert '"Aldric": 2005' in companion("status", "--json", cwd=tmp_path / "aside").stdout
        assert "left alone" in site.cli("backup", site.config).stderr


@pytest.mark.skipif(not hasattr(signal, "SIGHUP"), reason="Windows has no SIGHUP")
def test_sighup_reloads(tmp_path):
    with Site(tmp_path, "") as site:
        site.start()
        site.config.write_text(site.config.read_text() + "tables: {main: {max_bet: 77}}")
        site.process.send_signal(signal.SIGHUP)
        until(lambda: "reloaded" in site.logged())
        assert "10 to 77" in site.say("Mira", "tables")
