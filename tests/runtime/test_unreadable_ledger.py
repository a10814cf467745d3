"""A read that a connection makes between steps can fail like any other, and must not end the daemon."""

import sqlite3
from contextlib import contextmanager

from companion.cli.rehearsal import fill_pockets
from tests.world.felt import BUILT, labels, run


@contextmanager
def unreadable(game, subject):
    """Reads that name it fail."""
    read = game.ledger._value

    def failing(query, *values):
        if subject in values:
            raise sqlite3.OperationalError("disk I/O error")
        return read(query, *values)

    game.ledger._value = failing
    try:
        yield
    finally:
        del game.ledger._value


def test_where_tables_are_built(casino):
    game = casino(tables={"main": BUILT})
    game.link.drop()
    with unreadable(game, "sites"):
        game.during(game.link.connect)
        assert game.loop.committer.frozen
    game.world.entities.clear()
    run(game, 3, step=0.5)
    assert labels(game.world) == ["Sit"] * 7


def test_a_transfer(casino):
    game = casino(cashier={"currency": "scoreboard", "allow_player_edge": True})
    fill_pockets(game.world, "Mira", game.config.cashier, 100)
    game.say("Mira: buy 10")
    game.link.tamper = lambda command, run: game.link.drop() or ""
    game.say("Mira: buy 10")
    game.link.tamper = lambda command, run: run()
    with unreadable(game, "transfer"):
        game.during(game.link.connect)
        assert game.loop.committer.frozen
    run(game, 10, step=1)
    assert (game.chips("Mira"), game.world.objectives["money"].scores["Mira"]) == (20, 80)
