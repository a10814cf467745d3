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
