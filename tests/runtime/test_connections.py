"""The config names one server, but the loop serves as many as it is given."""

from functools import partial

import pytest

from companion.minecraft.log.follower import Follower
from companion.minecraft.log.reader import Reader
from companion.runtime.connection.server import Server
from companion.sandbox.world import World
from tests.harness import DirectLink, Heard


class Town:
    """A second server."""

    def __init__(self, game):
        self.game, self.shown, self.path = game, [], game.directory / "town.log"
        self.world = World(self.log, lambda *shown: self.shown.append(shown))
        self.link, self.source = DirectLink(self.world, game.clock), Follower(self.path)
        self.reader = Reader(self.source, game.clock.monotonic, lambda: None)
        self.connection = game.loop.add_connection(Server(game.config, None), self.link, self.reader)
        self.link.connect()
        self.settle()

    def log(self, thread, message):
        with self.path.open("a", encoding="utf-8") as file:
            file.write(f"[12:00:00] [{thread}/INFO]: {message}\n")

    def settle(self):
        """Returns what was shown here since the last time."""
        for _ in range(20):
            self.reader.read_on()
            self.game.mail += [partial(self.connection.take, news) for news in self.link.news]
            self.link.news.clear()
            self.game.settle()
            self.link.deliver()
        heard, self.shown = Heard(self.shown), []
        return heard


@pytest.fixture
def town(casino):
    town = Town(casino(9, 10, 9, 8))
    town.world.join("Tobin")
    town.world.type("Tobin", "!bj balance")
    assert "1,000 chips" in town.settle().by("Tobin")
    yield town
    town.source.close()


def test_each_player_is_told_on_their_own_server(town):
    assert "Tobin" in town.game.say("Mira: pay Tobin 100").by("Mira")
    heard = town.settle()
    assert "100" in heard.by("Tobin")
    assert not any(text.startswith("tellraw Tobin") for text in town.game.link.sent)
    assert not any(text.startswith("tellraw Mira") for text in town.link.sent)


def test_another_servers_outage_and_return_leave_a_tables_clock_alone(town):
    game = town.game
    game.say("Mira: bet 50")
    game.world.quit("Mira")
    town.link.drop()
    town.settle()
    game.wait(50)
    town.link.connect()
    town.settle()
    assert game.settled == []
    game.wait(11)
    assert len(game.settled) == 1


def test_a_server_plays_on_through_anothers_outage(town):
    town.game.link.drop()
    town.world.type("Tobin", "!bj balance")
    assert "1,000 chips" in town.settle().by("Tobin")
