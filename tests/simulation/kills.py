"""Kills the real process at random moments of busy play, and checks the ledger against what players had been told."""

import argparse
import json
import random
import re
import sqlite3
import tempfile
import threading
import time
from collections import Counter, defaultdict
from contextlib import closing
from pathlib import Path

from companion.sandbox.world import offline_uuid
from tests.bench.companion_process import BANK, STARTING_CHIPS, Companion
from tests.bench.crowd import Crowd, table_names
from tests.bench.pacing import flat_out
from tests.bench.server import Server
from tests.simulation.auditor import Auditor, require
from tests.simulation.migration_kills import survive_migration_kills

EVERY_CARD = {"detail": "full"}  # so that the witness hears each one as it is dealt
PLAYERS, TABLES = 9, 3
DURING_START = 0.1  # the share of kills that land while it is starting or recovering
CARDS = re.compile(r"\b(?!Bet:)(\w+)(?: shows|(?: hits| stays)?:)((?: \[[A0-9]+\])+)")
RESULT = re.compile(r"♠ (\w+): [^\[\n]*, ([+-]\d+)")
LATE_RESULT = re.compile(r"Your result in round ([\d,]+)")


def claims(text):
    """What a message says: (holder, a list of cards) or (holder, net chips)."""
    for name, cards in CARDS.findall(text):
        yield holder(name), [1 if card == "A" else int(card) for card in re.findall(r"\w+", cards)]
    for name, net in RESULT.findall(text):
        yield holder(name), int(net)


def holder(name):
    return "dealer" if name == "Franz" else offline_uuid(name)


def holds(round_, who, what):
    cards, net = round_.get(who, ([], None))
    return what == net if isinstance(what, int) else cards[: len(what)] == what


def stored_rounds(db, table, since):
    """A table's rounds from this number on, each as cards and net by holder; and the first that may still change."""
    rounds = []
    for number, text in db.execute("SELECT * FROM rounds WHERE number >= ? ORDER BY number", (since,)).fetchall():
        if (record := json.loads(text))["table"] == table:
            hands = {hand["uuid"]: (hand["cards"], hand["net"]) for hand in record["hands"]}
            rounds.append(hands | {"dealer": (record["dealer"]["cards"], None)})
            since = number + 1
    [body] = db.execute("SELECT body FROM documents WHERE kind = 'table' AND key = ?", (table,)).fetchone()
    if playing := json.loads(body)["round"]:
        hands = {hand["player"]: (hand["cards"], None) for hand in playing["hands"]}
        rounds.append(hands | {"dealer": (playing["dealer"], None)})
    return rounds, since, bool(playing)


class Witness:
    """What each table has been told must fit its stored rounds, in order."""

    def __init__(self):
        self.auditor = Auditor(BANK, STARTING_CHIPS, staff=None)
        self.heard, self.since, self.counts = defaultdict(list), Counter(), Counter()

    def hear(self, table, text):
        self.heard[table] += claims(text)
        self.auditor.announced.update(int(number.replace(",", "")) for number in LATE_RESULT.findall(text))

    def check(self, db):
        self.auditor.check(db)
        require(db.execute("SELECT sum(balance) FROM accounts").fetchone() == (0,), "chips were not conserved")
        for table, heard in self.heard.items():
            rounds, self.since[table], playing = stored_rounds(db, table, self.since[table])
            # The next check holds the daemon to the cards now on the felt.
            self.heard[table] = [(who, cards) for who, (cards, _) in rounds[-1].items()] if playing else []
            for who, what in heard:
                while rounds and not holds(rounds[0], who, what):
                    del rounds[0]
                require(rounds, f"{table} was told of {what} for {who}, and the ledger does not have it")
                self.counts["results" if isinstance(what, int) else "hands"] += 1


def play_a_round_everywhere(crowd):
    crowd.reset()
    # More results than seats, since the first may be of a round dealt before the kill.
    flat_out(crowd, lambda: all(crowd.results[name] > len(seats) for name, seats in crowd.tables.items()))


def kill_during_play(crowd, companion):
    killer = threading.Timer(random.uniform(0, 0.3), companion.kill)
    killer.start()
    flat_out(crowd, lambda: not killer.is_alive())


def survive_kills(directory, kills, report=lambda _: None):
    witness, tables = Witness(), {name: {"pace_seconds": 0.01} for name in table_names(TABLES)}
    with Server(directory / "server") as server, Companion(directory, tables, chat=EVERY_CARD) as companion:

        def check(whole=False):
            # Read-only, so that recovery is left to the daemon.
            with server.lock, closing(sqlite3.connect(f"{companion.ledger.as_uri()}?mode=ro", uri=True)) as db:
                witness.check(db)
                if whole:
                    witness.auditor.check_whole(db)
            require(" ERROR " not in companion.logged(), companion.logged())

        crowd = Crowd(server, PLAYERS, TABLES)
        crowd.overhear = witness.hear
        start_seconds = companion.start()
        companion.await_solver()
        crowd.sit()
        for kill in range(1, kills + 1):
            if companion.process.returncode is not None and random.random() < DURING_START:
                companion.launch()
                time.sleep(start_seconds * random.uniform(0.7, 1.1))
                companion.kill()
            else:
                if companion.process.returncode is not None:
                    start_seconds = companion.start()
                play_a_round_everywhere(crowd)
                kill_during_play(crowd, companion)
            time.sleep(0.05)  # a command may still be in the socket
            check()
            crowd.start_over()
            report(f"{kill} kills, {len(witness.auditor.rounds)} rounds; announced and found: {dict(witness.counts)}")
        companion.start()
        play_a_round_everywhere(crowd)
        companion.stop()
        check(whole=True)
    return witness


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200, help="in play, and while starting")
    parser.add_argument("--migrating", type=int, default=40, help="more kills, during a migration")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory:
        left = survive_migration_kills(Path(directory), options.migrating)
    print(f"{options.migrating} kills during a migration; formats left: {dict(left)}", flush=True)
    with tempfile.TemporaryDirectory() as directory:
        survive_kills(Path(directory), options.kills, lambda line: print(line, flush=True))
    print("Nothing was lost.")


if __name__ == "__main__":
    main()
