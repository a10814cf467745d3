"""What goes wrong around the daemon. To add a fault, mark a function with `@fault`.

It is given the simulation and one of its servers. It may return a function that mends it a little later.
"""

import re
import shutil
import sqlite3
from contextlib import closing
from functools import partial

from companion.casino.model.documents import Damaged
from companion.problem import Problem
from companion.reports.preview import previewing
from companion.runtime import new_season
from companion.storage.backup import rescue, restore
from tests.harness import uuid_of
from tests.simulation import stored
from tests.simulation.actors import PEOPLE, STAFF
from tests.simulation.auditor import require
from tests.simulation.settings import BANK, STARTING_CHIPS

FAULTS = []


class Crash(BaseException):
    """The process dies here."""


def fault(function):
    FAULTS.append(function)
    return function


# The daemon and its files


@fault
@fault  # twice as often
def crash_at_a_write(game, _server):
    game.writes_until, game.trouble = game.random.randrange(25), Crash


@fault
def fill_the_disk(game, _server):
    game.writes_until = game.random.randrange(25)
    game.trouble = lambda: sqlite3.OperationalError("database or disk is full")
    return partial(setattr, game, "writes_until", None)


@fault
def damage_a_table(game, _server):
    game.ledger.db.execute(
        "UPDATE documents SET body = substr(body, 1, 40) WHERE kind = 'table' AND key = ?",
        (game.random.choice(sorted(game.ledger.document_keys("table"))),),
    )


@fault
def lose_the_ledger(game, _server):
    """It is deleted, or replaced by a copy. Staff notice, and start again from what the daemon could save."""
    game.writes_until = None
    directory = game.config.data_directory
    ledger = directory / "ledger.db"
    gone = ledger.replace(directory / "gone")
    if game.random.random() < 0.5:
        shutil.copy(gone, ledger)
    gone.unlink()
    game.command(STAFF, f"grant {game.random.choice(PEOPLE)} 7")
    rescue(game.ledger, directory / "rescue")
    [saved] = [path for path in (directory / "rescue").iterdir() if path.suffix in (".db", ".partial")]
    game.crash()
    restore(directory, saved, game.config, despite=lambda _finding: True)
    shutil.rmtree(directory / "rescue")
    game.start()


@fault
def cut_the_state_file(game, _server):
    path = game.config.data_directory / "state.yaml"
    text = path.read_bytes() if path.exists() else b""
    if figure := re.search(rb"house_bank: [0-9]{2}", text):
        path.write_bytes(text[: game.random.choice([figure.end(), game.random.randrange(len(text))])])
        raise Crash


@fault
def jump_clock(game, _server):
    game.clock.started += game.random.choice([-1, 1]) * game.random.choice([1, 3600, 90_000, 365 * 86_400])


@fault
def reload_config(game, _server):
    game.configure(**game.draw_settings())
    game.loop.reload_for.append(None)


@fault
def begin_a_season(game, _server):
    """Over whatever a killed daemon had in play."""
    game.writes_until, keep_chips = None, bool(game.config.cashier)
    damaged = stored.is_damaged(game.ledger.db)
    name = f"Season {game.counts['begin_a_season']}"
    game.crash()
    try:
        with previewing(game.config) as (step, _):
            new_season.rehearse(step, name, keep_chips=keep_chips)
        new_season.begin(game.config, name, game.clock.utc(), keep_chips=keep_chips)
    except (Problem, Damaged):
        require(damaged, "a season was refused")
    else:
        with closing(sqlite3.connect(game.config.data_directory / "ledger.db")) as db:
            wallets = {stored.chips(db, "player", uuid_of(each)) for each in PEOPLE} - {0}
            afresh = wallets == {STARTING_CHIPS} and stored.chips(db, "house", "house") == BANK
        require(keep_chips or afresh, "a season left chips from the last")
        game.counts["seasons"] += 1
    game.start()


# RCON


def reconnect(server):
    if not server.link.up:
        server.link.connect()


@fault
def drop_rcon(game, server):
    link, left, after = server.link, [game.random.randrange(6)], game.random.random() < 0.5

    def tamper(_command, run):
        left[0] -= 1
        if left[0] >= 0:
            return run()
        if after:
            run()
        link.tamper = lambda _command, run: run()
        game.healing.append(partial(reconnect, server))
        raise ConnectionError

    link.tamper = tamper


@fault
def keep_dropping_rcon(game, server):
    for _ in range(30):
        if server.link.up:
            server.link.drop()
        server.link.connect()
        game.settle()
        game.pass_time(4)


@fault
def stall_rcon(_game, server):
    server.link.stalled = True
    return partial(setattr, server.link, "stalled", False)


@fault
def garble_replies(game, server):
    """Vanilla shares one reply buffer among its RCON clients."""
    left = [game.random.randrange(1, 12)]

    def tamper(_command, run):
        reply, left[0] = run(), left[0] - 1
        return game.random.choice(["", "Saved the game", reply]) if left[0] >= 0 else reply

    server.link.tamper = tamper


# The server and its log


def half_a_line(game, server):
    with server.log_path.open("ab") as log:
        log.write(b"[12:00:00] [Server thread/INFO]: <Mira> !bj pay Tob")
    if game.random.random() < 0.5:
        game.tick()


@fault
def rotate_log(game, server):
    try:
        half_a_line(game, server)
    finally:
        server.log_path.unlink()
        server.log_path.touch()


@fault
def truncate_log(game, server):
    try:
        half_a_line(game, server)
    finally:
        server.log_path.write_bytes(b"")


@fault
def replace_log(game, server):
    """With itself, as rsync or an editor would, or with a word changed, as `sed -i` would."""
    text = server.log_path.read_bytes()
    if game.random.random() < 0.5:
        text = text.replace(b"sips wine", b"sips a little water")
    copy = server.log_path.with_name("copy")
    copy.write_bytes(text)
    copy.replace(server.log_path)


@fault
def stall_log(game, server):
    game.unread.add(server)
    return partial(game.unread.discard, server)


@fault
def cut_the_line(game, _server):
    """To the files of a network's second server."""
    game.unreachable.add(game.town)
    return game.unreachable.clear


@fault
def restart_server(game, server):
    if game.random.random() < 0.5:
        for name in list(server.world.online):
            server.world.quit(name)
        server.witness.save()
    server.witness.crash()
    return come_back_up(server)


def come_back_up(server):
    if server.link.up:
        server.link.drop()
    server.log_path.unlink()
    server.log_second += 1  # a restart takes time, or the new log would repeat the old word for word
    server.log("Server thread", f"Starting minecraft server version {server.world.version}")
    return partial(reconnect, server)
