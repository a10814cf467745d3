import json
import signal
import sqlite3
from contextlib import closing

import pytest

from companion.sandbox.rcon_server import RconServer
from tests.processes import Site, until


@pytest.fixture
def site(tmp_path):
    with Site(tmp_path) as site:
        yield site


def test_killed_mid_hand_it_finishes_the_same_hand(site):
    players = ["Mira", "Tobin", ".Pell"]
    site.start()
    for name in players:
        site.say(name, "join")
    round_ = None
    while round_ is None:  # all three can be dealt 21
        for name in players:
            site.say(name, "bet 50")
        round_ = site.status()["tables"]["main"]["round"]
    site.kill()
    site.server.type(round_["turn"], "!bj hit")
    since = len(site.shown)
    site.start()
    until(lambda: " vs " in site.seen(round_["turn"], since))
    assert site.status()["tables"]["main"]["round"] == round_
    while playing := site.status()["tables"]["main"]["round"]:
        site.say(playing["turn"], "stay")
    record = json.loads(site.cli("history", "--json").stdout.splitlines()[-1])
    assert [hand["cards"] for hand in record["hands"]] == [hand["cards"] for hand in round_["hands"]]
    site.process.send_signal(signal.SIGTERM)
    assert site.process.wait(30) == 0
    status = site.status()
    assert status["house"] + sum(status["players"].values()) == 103_000
    assert f"house_bank: {status['house']}\n" in (site.directory / "data" / "state.yaml").read_text()
    assert (site.cli("audit").returncode, site.server.rcon.hang_ups) == (0, 0)


def test_it_waits_for_the_server_and_is_ready_only_when_both_sides_are(site):
    old = site.server.rcon
    old.close()
    site.server.log_path.unlink()
    site.start(wait=False)
    until(lambda: "Waiting for RCON" in site.logged() and "latest.log" in site.logged())
    assert "ready" not in site.logged()
    site.server.rcon = RconServer(old.password, site.server.execute, old.port)
    site.server.log("RCON Listener #1", "RCON running on 127.0.0.1:25575")
    until(lambda: " ready" in site.logged())
    assert "1,000 chips" in site.say("Mira", "balance")


def assert_one_line(result, words):
    assert result.returncode == 2
    [line] = result.stderr.splitlines()
    assert words in line
    assert "ready" not in line.split()


def test_a_wrong_password_is_one_line_without_the_password(site):
    filed, site.server.rcon.password = site.server.rcon.password, "changed"
    result = site.cli("run")
    assert_one_line(result, "refused the RCON password")
    assert filed not in result.stderr


def test_a_second_daemon_is_one_line(site):
    site.start()
    assert_one_line(site.cli("run"), "Another companion")


def test_stop_ends_the_wait_for_a_locked_ledger(site, monkeypatch):
    monkeypatch.setattr("companion.daemon.spool.PATIENCE_SECONDS", 30)
    (data := site.directory / "data").mkdir()
    with closing(sqlite3.connect(data / "ledger.db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        site.start(wait=False)
        until(lambda: "Another program has locked" in site.logged())
        assert "has stopped" in site.cli("stop").stdout
        assert site.process.wait(30) == 0


def test_an_unusable_data_directory_is_one_line(site):
    (site.directory / "data").write_text("a file")
    assert_one_line(site.cli("run"), "Cannot write to the data directory")


def test_the_books_can_be_read_before_the_first_run(site):
    status = site.status()
    assert (status["house"], status["players"], status["tables"]["main"]["dealer"]) == (100_000, {}, "Franz")
    assert (site.cli("history").stdout, site.cli("audit").returncode) == ("No rounds.\n", 0)
    assert "House bank: 100,000" in site.cli("status").stdout
    assert not (site.directory / "data").exists()


def test_run_warns_of_a_losing_table_and_gives_the_odds_in_game(site):
    site.start()
    until(lambda: "The house loses money at main: careful players have an edge of 2.71%" in site.logged())
    assert "players an edge of 2.71%" in site.say("Mira", "odds")
    assert "edge of 2.71%" in site.cli("doctor").stdout
