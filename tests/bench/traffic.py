"""The RCON commands of whole rounds at a table of seven, played by buttons, divided by the hits and stays."""

from tests.bench.figures import at_most
from tests.chat.evenings import commands_a_move, with_bars
from tests.harness import Casino


def measure(run):
    for name, prepare in (("with bars", with_bars), ("without bars", lambda game: game)):
        game = prepare(Casino(run.directory / name, tables={"main": {"pace_seconds": 0.7}}))
        figure = commands_a_move(game, run.scaled(200))
        game.stop()
        yield at_most(f"RCON commands a move by button, {name}", figure, 4, "")
