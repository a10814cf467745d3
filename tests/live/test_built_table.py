"""A real client reads a built table and plays by clicks. Its entities come from the stand-in, by way of the bridge."""

import json
import re
import time

import pytest

from tests.live.bridge import Bridge
from tests.processes import Site
from tests.world import felt

CONFIG = "staff: [Mira]\ntables:\n  main: {rules: {cards: d13}, pace_seconds: 0, seats: 2, turn_seconds: 600}\n"
RANKS = {"A": 1, "J": 11, "Q": 12, "K": 13}
MOST_CLICKS = 40


def press(game, *labels):
    """Whichever of these the client is shown first."""
    time.sleep(0.9)  # or it would be a double click
    label = game.until(lambda: next((each for text in game.read("Mira") for each in labels if each in text), None))
    time.sleep(0.2)
    with game.server.lock:
        game.click("Mira", felt.box_for(game.server.world, label))
    return label


@pytest.mark.parametrize(("version", "bukkit"), [("1.21.4", False), ("1.21.8", True), ("26.1", False)])
def test_a_client_reads_the_cards_and_plays_by_clicks(tmp_path, version, bukkit):
    with Site(tmp_path, CONFIG, version=version, bukkit=bukkit) as site, Bridge(site.server) as game:
        site.start()
        game.join("Mira")
        game.type("Mira", f"{'/' if bukkit else '!'}bj build main")
        pressed = [press(game, "Sit")]
        while "Hit" not in pressed or pressed[-1] != "Stay":
            assert len(pressed) < MOST_CLICKS
            pressed.append(press(game, "Bet 10", "Stay" if "Hit" in pressed else "Hit"))
        game.until(lambda: any("Bet 10" in text for text in game.read("Mira")))

        faces = [match[1] for text in game.read("Mira") if (match := re.fullmatch(r"(\w+)\n ♠ ", text))]
        record = json.loads(site.cli("history", "--json").stdout.splitlines()[-1])
        dealt = [*record["dealer"]["cards"], *record["hands"][0]["cards"]]
        assert sorted(RANKS.get(each) or int(each) for each in faces) == sorted(dealt)
        press(game, "Leave")
        game.until(lambda: game.read("Mira").count("Free seat") == 2)
        assert (site.cli("audit").returncode, site.server.rcon.hang_ups) == (0, 0)
        assert "Traceback" not in site.logged()
