"""Real clients play against the installed daemon, by typing and by the buttons in chat."""

import pytest

from companion.sandbox.stand_in import StandIn
from tests.live.bridge import Bridge
from tests.processes import Site
from tests.real import rounds
from tests.real.client import Client
from tests.real.outcomes import Failure

CONFIG = "tables:\n  main: {pace_seconds: 0, bet_seconds: 600, turn_seconds: 600}\n"


@pytest.mark.parametrize(("version", "family"), [("1.21.4", "vanilla"), ("1.21.8", "paper"), ("26.1", "paper")])
def test_clients_play_by_typing_and_by_clicking(tmp_path, version, family):
    with (
        Site(tmp_path, CONFIG, version=version, family=family) as site,
        Bridge(site.server) as game,
        Client("Mira", game.address, version) as mira,
        Client("Tobin", game.address, version) as tobin,
    ):
        site.start()
        prefix = "/bj" if family == "paper" else "!bj"
        for client in (mira, tobin):
            client.ask(f"{prefix} join", "You sit at main")
        for way in (rounds.typing(prefix), rounds.BY_BUTTON):
            assert rounds.play([mira, tobin], way, site.cli)
        assert (site.cli("audit").returncode, site.server.rcon.hang_ups) == (0, 0)
        assert "Traceback" not in site.logged()


def test_a_client_keeps_under_the_spam_kick_and_tells_of_one(tmp_path):
    with StandIn(tmp_path) as server, Bridge(server) as game, Client("Mira", game.address, "1.21.4") as mira:
        for number in range(12):
            mira.type(f"line {number}")
        mira.until(lambda: "<Mira> line 11" in server.log_path.read_text(encoding="utf-8"), "their last line")
        assert server.world.kicked == []
        with pytest.raises(Failure, match="kicked: Kicked for spamming"):
            for _ in range(12):
                mira.order("type", text="unpaced")
            mira.hear("never said")
