"""The real process on Windows, which has no signal to stop it with."""

import json
import os

import pytest

from tests.processes import Site, until

pytestmark = pytest.mark.skipif(os.name != "nt", reason="tests/cli/test_run.py does the same with signals")


def test_killed_mid_hand_it_finishes_the_same_hand_and_the_log_can_be_rotated(tmp_path):
    def playing():
        return site.status()["tables"]["main"]["round"]

    with Site(tmp_path) as site:
        site.start()
        while not (round_ := playing()):  # she can be dealt 21
            site.say("Mira", "bet 50")
        site.kill()
        since = len(site.shown)
        site.start()
        until(lambda: " vs " in site.seen("Mira", since))
        assert playing() == round_
        site.server.log_path.rename(site.server.log_path.with_name("2026-01-01-1.log"))
        site.say("Mira", "stay")
        record = json.loads(site.cli("history", "--json").stdout.splitlines()[-1])
        assert record["hands"][0]["cards"] == round_["hands"][0]["cards"]
        assert site.cli("audit").returncode == 0


def test_a_restore_changes_nothing_while_another_program_has_the_ledger_open(tmp_path):
    with Site(tmp_path) as site:
        site.start()
        assert site.cli("backup", backup := tmp_path / "backup.db").returncode == 0
        site.cli("do", "bank add 5")
        site.cli("stop")
        with (tmp_path / "data" / "ledger.db").open("rb"):
            assert "Another program has" in site.cli("restore", backup).stderr
        assert (site.status()["house"], (tmp_path / "data" / "state.yaml").exists()) == (100_005, True)
        assert (site.cli("restore", backup).returncode, site.status()["house"]) == (0, 100_000)
