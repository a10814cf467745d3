"""What the migration from format 2 changes."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from companion.cli.rehearsal import fill_pockets
from companion.sandbox.world import Avatar
from tests.compatibility.record_release import FromFile
from tests.compatibility.test_releases import RELEASES
from tests.harness import uuid_of


def as_format_2(game, change):
    """Takes a stopped casino's ledger back, by changing each document as JSON."""
    game.crash()
    with closing(sqlite3.connect(game.directory / "data" / "ledger.db")) as db, db:
        for kind, key, body in db.execute("SELECT * FROM documents").fetchall():
            change(kind, document := json.loads(body))
            db.execute(
                "UPDATE documents SET body = ? WHERE (kind, key) = (?, ?)", (json.dumps(document).encode(), kind, key)
            )
        db.execute("DELETE FROM documents WHERE kind = 'banked'")
        db.execute("PRAGMA user_version = 2")
    game.start()


def test_quick_games_join_the_statistics(casino):
    game = casino(tables={"main": {"roleplay": ["quick"]}})
    game.transcript("d20 20 20\nMira: quick 100\nMira: wisdom")
    right = game.ledger.peek("player", uuid_of("Mira")).stats
    as_format_2(game, lambda kind, each: kind == "player" and each["stats"].update(dict.fromkeys(each["stats"], 0)))
    assert (game.ledger.peek("player", uuid_of("Mira")).stats, right.net) == (right, 50)


def test_a_score_that_was_in_flight_moves_once(casino):
    game = casino(cashier={"currency": "scoreboard", "allow_player_edge": True})
    fill_pockets(game.world, "Mira", game.config.cashier, 100)

    def cut(command, run):
        reply = run()
        if "players remove" in command:
            raise ConnectionError
        return reply

    game.link.tamper = cut
    game.say("Mira: buy 30")
    as_format_2(game, lambda kind, each: kind == "transfer" and each.update(sent=False))
    assert (game.chips("Mira"), game.world.objectives["money"].scores["Mira"]) == (30, 70)


@pytest.mark.parametrize("release", RELEASES[:2], ids=lambda path: path.name)
def test_the_old_ledger_is_kept_and_the_cashier_knows_its_tables(tmp_path, release):
    directory = shutil.copytree(release, tmp_path / "release")
    game = FromFile(directory, world={"online": {"Tobin": Avatar("Tobin", uuid_of("Tobin"))}})
    assert len(list((directory / "data").glob("ledger.format-?.db"))) == 1
    assert game.config.tables["main"].rules in game.loop.committer.look().state.own_houses_rules()
    game.stop()
