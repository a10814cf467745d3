"""A whole casino under seeded commands and faults. `python -m tests.simulation.simulation SEED` replays one."""

import argparse
import logging
import sqlite3
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path
from random import Random

from companion.casino.model.documents import Damaged
from companion.sandbox.economy import fill_pockets
from tests.harness import Casino, uuid_of
from tests.simulation import actors
from tests.simulation.auditor import Auditor, Finding, require

BANK, STARTING_CHIPS = 30_000, 600
POCKET_MONEY = 2000
CURRENCIES = [{"currency": "scoreboard"}, {"currency": "item"}, {"preset": "essentialsx"}]
PARTS = ["think", "count", "cheat", "quick"]
FAULTS = (
    *("crash_at_a_write", "crash_at_a_write", "fill_the_disk", "drop_rcon", "stall_rcon", "garble_replies"),
    *("rotate_log", "truncate_log", "restart_server", "jump_clock", "reload_config", "damage_a_table"),
)


class Crash(BaseException):
    """The process dies here."""


class CrashedSteps(logging.Handler):
    def emit(self, record):
        if record.exc_info and not isinstance(record.exc_info[1], Damaged):
            raise Finding(f"a step crashed: {record.exc_info[1]!r}") from record.exc_info[1]


def settings(random, currency):
    quick = {"bet_seconds": 8, "turn_seconds": 15, "dealer_seconds": 10, "pause_seconds": 20, "idle_seconds": 120}
    classic = {
        "preset": "classic",
        "decks": random.choice([1, 6]),
        "surrender": True,
        "dealer_peeks": random.random() < 0.7,
    }
    tables = {
        "main": {
            "wage": 3,
            "dealer_rounds": 2,
            "roleplay": ["quick", "think"],
            "pace_seconds": random.choice([0, 0.5]),
        },
        "shoe": {"rules": classic, "max_bet": random.choice([100, 500]), "seats": 3, "roleplay": PARTS},
        "den": {
            "roleplay": ["cheat", "quick"],
            "dealer": random.choice(["rotating"] * 5 + ["house"]),
            "rules": {"ties": random.choice(["push", "dealer"])},
        },
        "nook": {"place": [0, 64, 0], "rules": {"preset": "classic", "cards": "d13"}},
    }
    if random.random() < 0.2:
        del tables["nook"]
    return {
        "staff": [actors.STAFF],
        "cashier": {**currency, "allow_free_chips": True, "allow_player_edge": True, "marker_minutes": 3},
        "chat": {"sounds": True},
        "social": {"roleplay": PARTS},
        "roleplay": {"watched_minutes": 0.5, "restrict_minutes": 2, "quick_cooldown_minutes": 1},
        "server": {"rejoin_seconds": 20},
        "house": {"bank": BANK, "starting_chips": STARTING_CHIPS, "floor": 5000, "player_daily_win_limit": 3000},
        "tables": {name: quick | table for name, table in tables.items()},
    }


class Simulation(Casino):
    MODULE = "tests.simulation.simulation"

    def __init__(self, directory, seed):
        self.random, self.counts = Random(seed), Counter()
        self.auditor = Auditor(BANK, STARTING_CHIPS, uuid_of(actors.STAFF))
        self.writes_until, self.trouble, self.healing = None, None, []
        self.buttons, self.saved_at = {}, 0
        self.currency = CURRENCIES[seed % 3]
        bukkit = seed % 2 == 0 or "preset" in self.currency
        world = {"bukkit": bukkit, "essentials": bukkit}
        super().__init__(directory, seed=seed, world=world, **settings(self.random, self.currency))
        for name in actors.PEOPLE:
            fill_pockets(self.world, name, self.config.cashier, POCKET_MONEY)
        self.world.save()

    def run(self, commands, fault_every=100):
        for number in range(commands):
            self.survive(self.act)
            if self.random.random() < 1 / fault_every:
                fault = self.random.choice(FAULTS)
                self.counts["faults"] += 1
                self.counts[fault] += 1
                self.survive(getattr(self, fault))
            if number % 50 == 0:
                self.shown.clear()
                self.link.sent.clear()
                self.auditor.check(self.ledger.db)
        self.finish()

    def act(self):
        random = self.random
        for heal in [each for each in self.healing if random.random() < 0.1]:
            self.healing.remove(heal)
            heal()
        on_turn = [name for player, name in self.connection.online.items() if player in self.connection.on_turn]
        name, command = actors.next_command(random, self.ledger.document_keys("table"), on_turn)
        self.counts["commands"] += 1
        if name not in self.world.online:
            self.world.join(name)
        if self.buttons.get(name) and random.random() < 0.15:
            for _ in range(random.choice([1, 1, 2])):
                self.world.type(name, random.choice(self.buttons[name]))
        else:
            self.auditor.saw_typed(uuid_of(name), " ".join(command.split()))
            self.world.type(name, f"{'/' if self.world.bukkit else '!'}bj {command}")
        luck = random.random()
        if luck < 0.01:
            self.world.quit(name)
        elif luck < 0.02:
            self.world.online[name].position = (random.choice([0, 100]), 64, 0)
        elif luck < 0.04:
            self.world.type(name, "*sips wine*")
        if random.random() < 0.8:  # otherwise it shares a commit with the next
            if self.clock.elapsed >= self.saved_at + 120:  # sooner than markers are cleared, as on a real server
                self.saved_at = self.clock.elapsed
                self.world.save()
            self.clock.elapsed += random.choice([0.1, 0.3, 1, 2]) if random.random() < 0.998 else 40_000
            self.settle()

    def survive(self, action):
        while True:
            try:
                return action()
            except Crash:
                self.writes_until = None
                self.crash()
                action = self.start

    def start(self):
        self.healing = [each for each in self.healing if each == self.free_the_disk]
        super().start()

    def wire(self):
        """Puts the auditor's probes and the faults' hooks on a freshly started daemon."""
        ledger, link, commands, auditor = self.ledger, self.link, self.connection.commands, self.auditor
        write, commit, send, submit, click = ledger.write, ledger.commit, link.send, commands.submit, commands.click
        clicking = []

        def faulty_commit():
            if ledger.db.in_transaction:
                self.at_a_write()
                commit()
                self.at_a_write()  # it reached the disk, but the daemon never learns that

        def watched_submit(player, typed, channel):
            if not clicking:
                auditor.saw_obeyed(player, " ".join(typed.split()))
            return submit(player, typed, channel)

        def watched_click(player, command):
            clicking.append(command)
            click(player, command)
            clicking.pop()

        ledger.write = lambda *arguments: self.at_a_write() or write(*arguments)
        ledger.commit, commands.submit, commands.click = faulty_commit, watched_submit, watched_click
        link.send = lambda *arguments: auditor.saw_sending(ledger.db) or send(*arguments)
        self.loop.committer.on_settled = auditor.saw_result

    def at_a_write(self):
        if self.writes_until is not None:
            self.writes_until -= 1
            if self.writes_until < 0:
                raise self.trouble()

    def _show(self, names, line):
        super()._show(names, line)
        if runs := [span.run for span in line if span.run]:
            self.buttons[names[0]] = self.buttons.get(names[0], [])[-1:] + runs

    def crash_at_a_write(self):
        self.writes_until, self.trouble = self.random.randrange(25), Crash

    def fill_the_disk(self):
        self.writes_until = self.random.randrange(25)
        self.trouble = lambda: sqlite3.OperationalError("database or disk is full")
        self.healing.append(self.free_the_disk)

    def free_the_disk(self):
        self.writes_until = None

    def drop_rcon(self):
        link, left, after = self.link, [self.random.randrange(6)], self.random.random() < 0.5

        def tamper(_command, run):
            left[0] -= 1
            if left[0] >= 0:
                return run()
            if after:
                run()
            link.tamper = lambda _command, run: run()
            self.healing.append(self.reconnect)
            raise ConnectionError

        link.tamper = tamper

    def reconnect(self):
        if not self.link.up:
            self.link.connect()

    def stall_rcon(self):
        self.link.stalled = True
        self.healing.append(lambda: setattr(self.link, "stalled", False))

    def garble_replies(self):
        """Vanilla shares one reply buffer among its RCON clients."""
        left = [self.random.randrange(1, 12)]

        def tamper(_command, run):
            reply, left[0] = run(), left[0] - 1
            return self.random.choice(["", "Saved the game", reply]) if left[0] >= 0 else reply

        self.link.tamper = tamper

    def half_a_line(self):
        with self.log_path.open("ab") as log:
            log.write(b"[12:00:00] [Server thread/INFO]: <Mira> !bj pay Tob")
        if self.random.random() < 0.5:
            self.tick()

    def rotate_log(self):
        try:
            self.half_a_line()
        finally:
            self.log_path.unlink()
            self.log_path.touch()

    def truncate_log(self):
        try:
            self.half_a_line()
        finally:
            self.log_path.write_bytes(b"")

    def restart_server(self):
        if self.random.random() < 0.5:
            for name in list(self.world.online):
                self.world.quit(name)
            self.world.save()
        self.world.crash()
        if self.link.up:
            self.link.drop()
        self.healing.append(self.reconnect)
        self.log_path.unlink()
        self.log("Server thread", f"Starting minecraft server version {self.world.version}")

    def damage_a_table(self):
        self.ledger.db.execute(
            "UPDATE documents SET body = substr(body, 1, 40) WHERE kind = 'table' AND key = ?",
            (self.random.choice(sorted(self.ledger.document_keys("table"))),),
        )

    def jump_clock(self):
        self.clock.started += self.random.choice([-1, 1]) * self.random.choice([1, 3600, 90_000])

    def reload_config(self):
        self.configure(**settings(self.random, self.currency))
        self.loop.reload_for.append(None)

    def mend(self):
        self.writes_until, self.link.stalled, self.link.tamper = None, False, lambda _command, run: run()
        self.reconnect()

    def finish(self):
        """With the faults mended, every table must come to rest by itself, and then deal again."""
        self.mend()
        for _ in range(3):
            self.wait(2)
        self.wait(3000)
        self.auditor.check(self.ledger.db)
        require(not self.ledger.holds(), "a table hangs with chips at stake")
        self.prove_alive()
        self.settle_the_cashier()
        self.auditor.check_whole(self.ledger.db)
        require(self.audit() == [], "the product's own audit disagrees")
        self.counts["rounds"] = len(self.auditor.rounds)
        self.crash()

    def settle_the_cashier(self):
        """The server's money and the chips sold must differ by no more than what is pending."""
        scores = self.world.objectives.get("money")
        for name in actors.PEOPLE:
            money = self.world.items[name].total() + self.world.balances[name] + (scores.scores[name] if scores else 0)
            self.auditor.check_money(self.ledger.db, uuid_of(name), POCKET_MONEY - money, exact=scores is not None)

    def command(self, name, command):
        self.auditor.saw_typed(uuid_of(name), command)
        return self.types(name, f"{'/' if self.world.bukkit else '!'}bj {command}")

    def prove_alive(self):
        say = self.command
        for command in ["open", "tables", "set floor off", "set daily_loss_limit off", "bank add 100k"]:
            say(actors.STAFF, command)
        for index, name in enumerate(self.config.tables):
            for command in [f"open {name}", f"unplace {name}", f"limit {name} 10 100"]:
                say(actors.STAFF, command)
            before = len(self.auditor.announced)
            guests = [f"Guest{index}a", f"Guest{index}b"]
            heard = [say(guest, f"join {name}") for guest in guests] + [say(guests[1], "bet 10")]
            self.wait(200)
            require(len(self.auditor.announced) > before, f"{name} never deals again: {heard}")


def simulate(directory, seed, commands, kind=Simulation):
    handler, logger = CrashedSteps(), logging.getLogger("companion")
    logger.addHandler(handler)
    try:
        simulation = kind(directory, seed)
        simulation.run(commands)
    except Finding as finding:
        finding.add_note(f"Replay: python -m {kind.MODULE} {seed} --commands {commands}")
        raise
    finally:
        logger.removeHandler(handler)
    return simulation


def main(kind=Simulation):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seed", type=int)
    parser.add_argument("--seeds", type=int, default=1, help="how many, counting up from the first")
    parser.add_argument("--commands", type=int, default=5000, help="for each seed")
    options, totals, failed = parser.parse_args(), Counter(), []
    logging.getLogger("companion").addHandler(logging.NullHandler())
    for seed in range(options.seed, options.seed + options.seeds):
        with tempfile.TemporaryDirectory() as directory:
            try:
                simulation = simulate(Path(directory), seed, options.commands, kind)
            except Exception:
                traceback.print_exc()
                failed.append(seed)
                continue
        totals += simulation.counts + simulation.auditor.reasons
        print(f"seed {seed}: {totals['commands']} commands, {totals['faults']} faults so far", flush=True)
    print(dict(totals.most_common()))
    sys.exit(f"Seeds that failed: {failed}" if failed else 0)


if __name__ == "__main__":
    main()
