"""Faults in which the ledger, the data directory or a world goes back alone, while the cashier is in use."""

import shutil
from copy import deepcopy
from functools import wraps
from pathlib import Path
from typing import NamedTuple

from companion.problem import Problem
from companion.storage.backup import back_up, restore
from companion.storage.data_directory import wrong_ledger
from tests.simulation import ending, stored
from tests.simulation.actors import PEOPLE
from tests.simulation.auditor import require
from tests.simulation.faults import come_back_up, fault
from tests.simulation.plots import trade

KEPT = 3


class Copies(NamedTuple):
    """Of everything, at one moment."""

    backup: Path
    data: Path
    worlds: dict
    judges: tuple  # the auditor and the checks, whose memory goes back with the ledger


def take_copies(game):
    """In the midst of whatever is going on. A damaged ledger has no backup."""
    game.writes_until = None
    game.counts["copies"] += 1
    folder, data = game.directory / f"copies-{game.counts['copies']}", game.config.data_directory
    folder.mkdir()
    try:
        back_up(data, folder / "backup.db")
    except Problem:
        if not stored.is_damaged(game.ledger.db):
            game.auditor.check_whole(game.ledger.db)  # which can name the fault
            require(False, "a backup was refused")
        return
    worlds = {server: server.witness.snapshot() for server in game.servers}
    judges = copy_judges(game, (game.auditor, game.checks))
    game.crash()
    shutil.copytree(data, folder / "data", ignore=shutil.ignore_patterns("before-restore-*", "rescue"))
    game.copies = [*game.copies, Copies(folder / "backup.db", folder / "data", worlds, judges)][-KEPT:]
    game.start()


def copy_judges(game, judges):
    return deepcopy(judges, {id(game.counts): game.counts})


def do_business(game):
    trade(game, *game.random.sample(PEOPLE[1:], 2))


def putting_back(put_back):
    """Makes a fault of it. Nothing else is amiss at that moment, and the money is counted before and after."""

    @wraps(put_back)
    def event(game, server):
        if not game.copies or game.random.random() < 0.5:
            take_copies(game)
        do_business(game)
        ending.settle_up(game)
        if game.copies:
            for each in game.servers:
                each.witness.save()
            put_back(game, server, game.random.choice(game.copies))
            game.counts["put back"] += 1
            do_business(game)  # before staff have looked
            ending.settle_up(game)

    return fault(event)


def start_from(game, copies):
    game.auditor, game.checks = copy_judges(game, copies.judges)
    game.start()


@putting_back
def copy_over_the_ledger(game, _server, copies):
    """The daemon will not start on it, and staff do as it says."""
    game.crash()
    ledger = shutil.copyfile(copies.backup, game.config.data_directory / "ledger.db")
    if wrong_ledger(ledger.parent):
        restore(ledger.parent, ledger, game.config)
    start_from(game, copies)


@putting_back
def restore_a_backup(game, _server, copies):
    game.crash()
    restore(game.config.data_directory, copies.backup, game.config)
    start_from(game, copies)


@putting_back
def put_back_the_data(game, _server, copies):
    game.crash()
    shutil.rmtree(game.config.data_directory)
    shutil.copytree(copies.data, game.config.data_directory)
    start_from(game, copies)


@putting_back
def put_back_the_world(_game, server, copies):
    server.world.online.clear()
    server.witness.put_back(copies.worlds[server])
    come_back_up(server)()


@putting_back
def restore_from_before_a_rollback(game, server, copies):
    """The backup has transfers that staff have since undone."""
    take_copies(game)
    put_back_the_world.__wrapped__(game, server, copies)
    ending.settle_up(game)
    restore_a_backup.__wrapped__(game, server, game.copies[-1])
