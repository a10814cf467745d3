"""`companion run` as a process, from log line to tellraw, beside the stand-in of every family and version."""

import time

import pytest

from companion.minecraft.commands.tellraw import release
from companion.sandbox.families import EDGES
from tests.processes import Site, until
from tests.world import felt

CONFIG = "tables:\n  main: {pace_seconds: 0}\n  felt: {pace_seconds: 0, seats: 1, display: true, place: [0, 64, 0]}\n"


def press(site, *wanted):
    """Clicks whichever of these is shown first, as slowly as a player must."""

    def offered():
        with site.server.lock:
            return next(((label, box) for label, box in felt.buttons(site.server.world) if label in wanted), None)

    time.sleep(0.7)
    label, box = until(offered)
    time.sleep(0.15)
    with site.server.lock:
        site.server.world.click("Mira", box)
    return label


@pytest.mark.parametrize(("family", "version"), EDGES)
def test_a_round_in_chat_and_one_by_clicks(tmp_path, family, version):
    with Site(tmp_path, CONFIG, family=family, version=version, kicks_spammers=True) as site:
        site.server.world.join("Tobin")
        site.server.world.online["Tobin"].position = (500.5, 64.0, 0.5)
        site.start()
        site.say("Tobin", "bet 50")
        site.say("Tobin", "stay")
        until(lambda: "chips)" in site.seen("Tobin"))
        if family != "folia" and release(version) >= (1, 20):
            site.server.world.join("Mira")
            until(
                lambda: (
                    "working" in [each["state"] for each in site.status()["features"] if each["feature"] == "tables"]
                )
            )
            for labels in (["Sit"], ["Bet 10"]):
                press(site, *labels)
            until(lambda: "[Stay]" in site.seen("Mira") or "chips)" in site.seen("Mira"))
            if "[Stay]" in site.seen("Mira"):
                press(site, "Stay")
            until(lambda: "chips)" in site.seen("Mira"))
        assert (site.cli("audit").returncode, site.server.world.kicked) == (0, [])
        assert "Traceback" not in site.logged()
