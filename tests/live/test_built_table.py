"""A real client reads a built table and plays by clicks. Its entities come from the stand-in, by way of the bridge."""

import pytest

from tests.live.bridge import Bridge
from tests.processes import Site
from tests.real import felt, rounds
from tests.real.client import Client

CONFIG = "staff: [Mira]\ntables:\n  main: {rules: {cards: d13}, pace_seconds: 0, seats: 2, turn_seconds: 600}\n"


@pytest.mark.parametrize(("version", "family"), [("1.20.1", "paper"), ("1.21.8", "paper"), ("26.1", "vanilla")])
def test_a_client_reads_the_cards_and_plays_by_clicks(tmp_path, version, family):
    with (
        Site(tmp_path, CONFIG, version=version, family=family) as site,
        Bridge(site.server) as game,
        Client("Mira", game.address, version) as mira,
    ):
        site.start()
        mira.type(f"{'/' if family == 'paper' else '!'}bj build main")
        felt.press(mira, "Sit")
        record = rounds.play([mira], rounds.BY_BOX, site.cli)[-1]
        dealt = sorted([*record["dealer"]["cards"], *record["hands"][0]["cards"]])
        mira.until(lambda: felt.cards(mira) == dealt, f"the cards {dealt}")
        felt.press(mira, "Leave")
        mira.until(lambda: felt.texts(mira).count("Free seat") == 2, "two free seats")
        assert (site.cli("audit").returncode, site.server.rcon.hang_ups) == (0, 0)
        assert "Traceback" not in site.logged()
