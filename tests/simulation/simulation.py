"""A whole casino under seeded commands and faults. `python -m tests.simulation.simulation SEED` replays one."""

import argparse
import gc
import json
import logging
import os
import sys
import tempfile
import traceback
from collections import Counter
from functools import cache, partial
from pathlib import Path
from random import Random

from companion.casino.model.documents import Damaged
from companion.cli.rehearsal import fill_pockets
from companion.minecraft.log.files import PolledLog
from companion.problem import Problem
from tests.harness import uuid_of
from tests.network import Network
from tests.servers.shapes import covered
from tests.simulation import actors, ending, freedoms, put_backs, tavern, tournaments  # noqa: F401 (they add their parts)
from tests.simulation.auditor import Auditor, Finding
from tests.simulation.checks import Check
from tests.simulation.faults import FAULTS, Crash
from tests.simulation.luck import on_the_clock_of, seeded
from tests.simulation.money import Witness
from tests.simulation.plots import PLOTS
from tests.simulation.probes import Probes
from tests.simulation.remote import FlakyDirectory
from tests.simulation.settings import BANK, CURRENCIES, POCKET_MONEY, STARTING_CHIPS, settings

FAULT_EVERY, PLOT_EVERY, FOCUS_EVERY = 80, 120, 15  # commands, on average
CALM = [0.8, 0.5, 0.3]  # the chance that time passes after a command: from a quiet evening to a rush


@cache
def solved_once(question):
    return question.solve()


class CrashedSteps(logging.Handler):
    def emit(self, record):
        if record.exc_info and not isinstance(record.exc_info[1], Damaged):
            raise Finding(f"a step crashed: {record.exc_info[1]!r}") from record.exc_info[1]


class Simulation(Network):
    """On a network, the second server's log is polled over a poor line."""

    MODULE = "tests.simulation.simulation"

    def __init__(self, directory, seed, network=False):
        self.random, self.counts = Random(seed), Counter()
        self.auditor = Auditor(BANK, STARTING_CHIPS, uuid_of(actors.STAFF))
        self.checks = [check(self.counts) for check in Check.__subclasses__()]
        self.writes_until, self.trouble, self.healing = None, None, []
        self.unread, self.unreachable = set(), set()  # servers whose log hangs, or fails to be read
        self.buttons, self.saved_at, self.running = {}, 0, False
        self.copies = []
        self.calm = CALM[seed // 5 % len(CALM)]
        currency = CURRENCIES[seed % 4]
        self.draw_settings = partial(settings, self.random, currency, network)
        bukkit = seed % 3 == 0 or "preset" in (currency or ())
        world = {"family": "paper" if bukkit else "vanilla", "essentials": bukkit}
        super().__init__(directory, seed=seed, world=world, worlds={"town": world}, **self.draw_settings())
        for server in self.servers if currency else ():
            for name in actors.PEOPLE:
                fill_pockets(server.world, name, self.config.cashier, POCKET_MONEY)
            server.witness.save()

    def run(self, commands, focus=None):
        """`focus` is a list of faults and plots, which then come often, and alone."""
        self.running, turns = True, 0
        while self.counts["commands"] < commands:
            self.survive(self.act)
            if focus:
                self.sometimes(FOCUS_EVERY, focus)
            else:
                self.sometimes(FAULT_EVERY, FAULTS)
                self.sometimes(PLOT_EVERY, PLOTS)
            if (turns := turns + 1) % 50 == 0:
                self.shown.clear()
                self.notices.clear()
                for server in self.servers:
                    server.link.sent.clear()
                self.auditor.check(self.ledger.db)
        self.running = False
        ending.finish(self)

    def sometimes(self, every, events):
        if self.random.random() < 1 / every:
            event = self.random.choice(events)
            self.counts.update([event.__name__, "plots" if event in PLOTS else "faults"])
            self.survive(partial(self.stage, event, self.random.choice(self.servers)))

    def stage(self, event, server):
        if event in PLOTS:
            names = self.random.sample(actors.PEOPLE[1:], 3)
            for name in names:
                if name not in server.world.online:
                    self.travel(name, server)
            event(self, *names)
        elif mend := event(self, server):
            self.healing.append(mend)

    def act(self):
        random = self.random
        for heal in [each for each in self.healing if random.random() < 0.1]:
            self.healing.remove(heal)
            heal()
        connections = [server.connection for server in self.servers]
        on_turn = [
            name for each in connections for player, name in each.online.items() if player in each.timers.on_turn
        ]
        name, command = actors.next_command(random, self.ledger.document_keys("table"), on_turn)
        world = self.server_of(name).world
        if self.buttons.get(name) and random.random() < 0.15:
            self.counts["commands"] += 1
            for _ in range(random.choice([1, 1, 2])):
                world.type(name, random.choice(self.buttons[name]))
        elif random.random() < (0.2 if command in actors.MOVES else 0.02):
            self.in_character(name, command)
        else:
            self.enter_command(name, self.in_own_words(name, command) if random.random() < 0.3 else command)
        luck = random.random()
        if luck < 0.01:
            world.quit(name)
        elif luck < 0.02:
            world.online[name].position = (random.choice([0, 100]), 64, 0)
        elif luck < 0.04:
            world.type(name, random.choice(["*sips wine*", "A moment, friends"]))
        elif luck < 0.06 and len(self.servers) > 1:
            self.travel(name, random.choice(self.servers))
        if random.random() < self.calm:  # otherwise it shares a commit with the next
            self.pass_time(random.choice([0.1, 0.3, 1, 2]) if random.random() < 0.998 else 40_000)

    def in_own_words(self, name, command):
        vocabulary = self.server_of(name).server.speech_of(uuid_of(name)).vocabulary
        return " ".join(vocabulary.teach(command.split(), labels=False))

    def in_character(self, name, command):
        """An emote may follow any command. Before the prefix, it leaves all but a move undone."""
        server = self.server_of(name)
        if self.random.random() < 0.5:
            self.enter_command(name, f"{command} {actors.EMOTE}")
            return
        self.counts.update(["commands", "emotes first"])
        if command.partition(" ")[0] not in ("pay", "grant", "take", "buy", "cashout", "bank", "refund", "borrow"):
            self.report("typed", server.connection.name, uuid_of(name), " ".join(command.split()))
        server.world.type(name, f"{actors.EMOTE} !bj {command}")

    # What faults, plots and the ending do with it

    @property
    def servers(self):
        return [self, *self._attached]

    def server_of(self, name):
        """Someone who is offline joins one."""
        server = next((each for each in self.servers if name in each.world.online), None)
        if server is None:
            server = self.random.choice(self.servers)
            server.world.join(name)
        return server

    def travel(self, name, server):
        for each in self.servers:
            if name in each.world.online:
                each.world.quit(name)
        self.enter(name, server)

    def enter_command(self, name, command):
        server = self.server_of(name)
        self.counts["commands"] += 1
        self.report("typed", server.connection.name, uuid_of(name), " ".join(command.split()))
        server.world.type(name, f"{'/' if server.world.essentials else '!'}bj {command}")

    def command(self, name, command):
        return self.during(partial(self.enter_command, name, command))

    def pass_time(self, seconds):
        if self.clock.elapsed >= self.saved_at + 120:  # sooner than markers are cleared, as on a real server
            self.saved_at = self.clock.elapsed
            for server in self.servers:
                server.witness.save()
        for server in self.servers:
            troubled = server.link.stalled or server in self.unread | self.unreachable
            if self.loop.playing(server.connection) and not troubled:
                self.report("played", server.connection.name, min(seconds, 4))  # a leap fires only one timer
        self.clock.elapsed += seconds
        self.settle()

    def report(self, event, *details):
        for check in self.checks:
            getattr(check, event)(*details)

    # The daemon

    def survive(self, action):
        while True:
            try:
                return action()
            except Crash:
                self.writes_until = None
                self.crash()
                action = self.start
            except Problem as problem:
                raise Finding(f"the daemon will not start again: {problem}") from problem

    def at_a_write(self):
        if self.writes_until is not None:
            self.writes_until -= 1
            if self.writes_until < 0:
                raise self.trouble()

    def start(self, **options):
        known = json.dumps([{"name": name, "uuid": uuid_of(name)} for name in actors.PEOPLE])
        for backend in (self, self.town):
            (backend.directory / "usercache.json").write_text(known)
            # This allows bars and built tables.
            (backend.directory / "server.properties").write_text("broadcast-rcon-to-ops=false\n")
        super().start(**options)

    def calculate(self, work, then, linger):
        super().calculate(partial(solved_once, work.__self__), then, linger)

    def wire(self):
        self.town.open_log = lambda: PolledLog(FlakyDirectory(self.town.directory, self))
        super().wire()
        for server in self.servers:
            if not hasattr(server, "witness"):  # it outlasts the daemon
                server.witness = Witness(self, server.world)
        Probes(self)
        self.report("interrupted")

    def read_log(self):
        for server in self.servers:
            if server not in self.unread:
                server.reader.read_on()

    def _show(self, names, line):
        super()._show(names, line)
        for name in names:
            self.report("shown", uuid_of(name), "".join(span.text for span in line))
        if runs := [span.run for span in line if span.run]:
            self.buttons[names[0]] = self.buttons.get(names[0], [])[-1:] + runs


def simulate(directory, seed, commands, network=False, focus=None, kind=Simulation):
    covered()  # its one run draws luck, which would set a process's first seed apart from the rest
    with seeded(seed):
        simulation = kind(directory, seed, network)
        with on_the_clock_of(simulation):
            return _run(simulation, seed, commands, network, focus)


def _run(simulation, seed, commands, network, focus):
    handler, logger = CrashedSteps(), logging.getLogger("companion")
    logger.addHandler(handler)
    try:
        simulation.run(commands, focus)
    except Finding as finding:
        if not focus:
            options = f"{seed} --commands {commands}{' --network' * network}"
            finding.add_note(f"Replay: python -m {simulation.MODULE} {options}")
        raise
    finally:
        logger.removeHandler(handler)
        simulation.crash()
    return simulation


def main(kind=Simulation):
    if "PYTHONHASHSEED" not in os.environ:  # or sets would change their order, and a replay its course
        os.execve(sys.executable, sys.orig_argv, os.environ | {"PYTHONHASHSEED": "0"})
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seed", type=int)
    parser.add_argument("--seeds", type=int, default=1, help="how many, counting up from the first")
    parser.add_argument("--commands", type=int, default=5000, help="for each seed")
    parser.add_argument("--network", action="store_true", help="on two servers")
    options, totals, failed = parser.parse_args(), Counter(), []
    logging.getLogger("companion").addHandler(logging.NullHandler())
    gc.set_threshold(100_000)
    for seed in range(options.seed, options.seed + options.seeds):
        with tempfile.TemporaryDirectory() as directory:
            try:
                simulation = simulate(Path(directory), seed, options.commands, options.network, kind=kind)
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
