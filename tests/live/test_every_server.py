"""`companion run` as a process, from log line to tellraw, beside the stand-in of every family and version."""

import time

import pytest

from companion.minecraft.versions import release
from companion.sandbox.families import EDGES
from tests.processes import Site, until
from tests.world import felt

CONFIG = "tables:\n  main: {pace_seconds: 0}\n  felt: {pace_seconds: 0, seats: 1, display: true, place: [0, 64, 0]}\n"


def offered(site, label):
    with site.server.lock:
        return next((box for each, box in felt.buttons(site.server.world) if each == label), None)


def press(site, label):
    """Clicks as slowly as a player must."""
    box = until(lambda: offered(site, label))
    time.sleep(0.7)
    with site.server.lock:
        site.server.world.click("Mira", box)
    until(lambda: "interaction" not in box.data)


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
            press(site, "Sit")
            press(site, "Bet 10")
            until(lambda: offered(site, "Stay") or "chips)" in site.seen("Mira"))  # a 21 needs no move
            if offered(site, "Stay"):
                press(site, "Stay")
            until(lambda: "chips)" in site.seen("Mira"))
        assert (site.cli("audit").returncode, site.server.world.kicked) == (0, [])
        assert "Traceback" not in site.logged()
