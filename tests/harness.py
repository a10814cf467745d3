"""The real loop, ledger and log file against the stand-in's world, with no threads, sockets or real time."""

import re
from concurrent.futures import Executor, Future
from functools import partial
from random import Random

from companion.blackjack.chance import Chance
from companion.casino import overview
from companion.casino.model.messages import message
from companion.config.settings import Config
from companion.minecraft.files import ServerFiles
from companion.minecraft.log.reader import Reader
from companion.minecraft.rcon.client import MAX_COMMAND_BYTES
from companion.minecraft.rcon.link import Answered, Connected, Lost
from companion.minecraft.rcon.outbox import Outbox
from companion.runtime.clock import ManualClock
from companion.runtime.loop import Loop, Services
from companion.runtime.opening import open_ledger
from companion.sandbox.commands import execute
from companion.sandbox.world import World, offline_uuid
from companion.storage.audit import audit
from companion.storage.documents import dump, parse
from companion.text import rows
from tests.servers.shapes import is_covered, shape_of

_UNINVITED = re.compile(rb'"invited":(true|false)')
NOON = 1_800_014_400
# No time passes between a test's commands, and it reads only what the daemon says.
QUIET = {"kicks_spammers": False, "sends_command_feedback": False, "unknown_command": ""}


class Immediately(Executor):
    def submit(self, work, /, *arguments):
        future = Future()
        future.set_result(work(*arguments))
        return future


class LoadedDice(Chance):
    """Takes scripted d20 rolls as well as cards."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.d20 = []

    def roll(self, sides):
        return self.d20.pop(0) if sides == 20 and self.d20 else super().roll(sides)


class DirectLink:
    def __init__(self, world, clock):
        self.world, self.clock = world, clock
        self.outbox, self.news, self.sent = Outbox(), [], []
        self.session, self.up, self.stalled = 0, False, False
        self.tamper = lambda command, run: run()  # may raise ConnectionError, or change the reply

    def send(self, orders, session):
        for order in orders:
            live = self.up and session == self.session
            if dropped := self.outbox.put(order, self.clock.monotonic()) if live else order:
                self.news.append(Answered(dropped, None))

    def hurry(self):
        pass

    def connect(self):
        self.up = True
        self.news.append(Connected(self.session))

    def drop(self, *in_flight):
        self.up, self.session = False, self.session + 1
        self.news += [Lost(ConnectionError()), *(Answered(each, None) for each in (*in_flight, *self.outbox.clear()))]

    def deliver(self, most=10_000):
        while most and not self.stalled and (order := self.outbox.pop(self.clock.monotonic())):
            most -= 1
            assert len(order.text.encode()) <= MAX_COMMAND_BYTES
            assert is_covered(order.text), f"no case of the contract sends `{shape_of(order.text)}`"
            self.sent.append(order.text)
            try:
                reply = self.tamper(order.text, partial(execute, self.world, order.text))
            except ConnectionError:
                self.drop(order)
            else:
                assert "tellraw" not in order.text or "HERE" not in reply, order.text
                if order.done:
                    self.news.append(Answered(order, reply))


class Casino:
    log_second = 0  # past noon; a test raises it where time must show in the log

    def __init__(self, directory, rolls=(), seed=1, world=None, usual_chat=None, **config):
        self.usual_chat = usual_chat or {}
        self.directory, self.clock = directory, ManualClock(NOON)
        self.log_path = directory / "logs" / "latest.log"
        self.log_path.parent.mkdir(parents=True, exist_ok=True)
        (directory / "data").mkdir(exist_ok=True)
        self.world = World(self.log, self._show, seconds=self.clock.monotonic, **QUIET | (world or {}))
        self.chance = LoadedDice(Random(seed), rolls)
        self.shown, self.settled, self.alerts, self.notices = [], [], [], []
        self.configure(**config)
        self.log("Server thread", f"Starting minecraft server version {self.world.version}")
        self.start()

    def configure(self, tables=None, server=None, **keys):
        tables = {name: {"pace_seconds": 0, **table} for name, table in (tables or {"main": {}}).items()}
        places = {"server": {"directory": self.directory, **(server or {})}, "data_directory": self.directory / "data"}
        keys["chat"] = self.usual_chat | keys.get("chat", {})
        self.config = Config.model_validate({"tables": tables, **places, **keys})

    def start(self, **options):
        self.ledger = open_ledger(self.config, self.clock.utc(), **options)
        self.ledger.db.execute("PRAGMA synchronous = OFF")  # power cuts are not what these tests are about
        self.link = DirectLink(self.world, self.clock)
        self.mail = []
        self.loop = Loop(self.config, self.ledger, self.services())
        self.source = ServerFiles(self.directory).follow()
        self.reader = Reader(self.source, self.clock.monotonic, lambda: None)  # its thread is never started
        self.connection = self.loop.add_connection(self.config.per_server()[0], self.link, self.reader)
        self.server = self.connection.server
        self.ledger.apply = partial(self._apply, self.ledger.apply)
        self.wire()
        self.link.connect()
        self.settle()

    def services(self):
        """Each looks its method up when it is called, so that a test can replace one."""
        return Services(
            Immediately(),
            lambda *arguments: self.calculate(*arguments),
            self.clock,
            self.chance,
            lambda: self.read_config(),
            lambda _address, text: self.alerts.append(text),
            lambda record: self.on_settled(record),
        )

    def read_config(self):
        return self.config

    def on_settled(self, record):
        self.settled.append(record)

    def _apply(self, apply, change):
        """A table that is changed and not woken could stand still where it should play on."""
        broken = getattr(change.documents.get(("casino", "")), "broken", ())
        for name, table in change.tables.items():
            if table and name not in (*change.played_on, *broken) and (body := self.ledger.document("table", name)):
                same = _UNINVITED.sub(b"", body) == _UNINVITED.sub(b"", dump("table", table))
                assert same or parse("table", name, body) == table, f"{name} was changed, and not woken"
        self.notices += change.notices
        return apply(change)

    def calculate(self, work, then, _linger):
        self.mail.append(lambda: then(work()))

    def wire(self):
        """For subclasses that watch or break the daemon."""

    def stop(self):
        self.loop.close()
        self.crash()

    def crash(self):
        self.source.close()
        self.ledger.close()

    def restart(self):
        self.crash()
        return self.during(self.start)

    def log(self, thread, text):
        with self.log_path.open("ab") as file:
            minute, second = divmod(self.log_second, 60)
            file.write(f"[12:{minute:02}:{second:02}] [{thread}/INFO]: {text}\n".encode(errors="replace"))

    def tick(self):
        self.read_log()
        mail = [*self.mail, *(partial(self.connection.take, news) for news in self.link.news)]
        self.mail, self.link.news = [], []
        self.loop.tick(mail)

    def read_log(self):
        self.reader.read_on()

    def settle(self):
        for _ in range(2000):
            self.tick()
            self.link.deliver()
            if not self.link.news and not self.mail:
                self.read_log()
                if self.loop.rest_seconds():
                    return
        raise AssertionError("the daemon does not come to rest")

    def during(self, action):
        """What players were shown as a result."""
        start = len(self.shown)
        action()
        self.settle()
        return Heard(self.shown[start:])

    def types(self, name, text):
        if name not in self.world.online:
            self.world.join(name)
        return self.during(lambda: self.world.type(name, text))

    def say(self, *lines):
        """Each line is `Name: command`."""
        heard = Heard()
        for line in lines:
            name, _, command = line.partition(":")
            heard += self.types(name, f"{self.server.renderer.prefix} {command.strip()}")
        return heard

    def pages(self, line):
        """Each screen of a long answer."""
        name, screens = line.partition(":")[0], [self.say(line)]
        more = f"[{self.server.renderer_for(uuid_of(name)).plain(message('button.more'))}]"
        while screens[-1].by(name).endswith(f"\n♠ {more}"):
            screens.append(self.say(f"{name}: page"))
        return screens

    def whole(self, line):
        return Heard(each for screen in self.pages(line) for each in screen)

    def wait(self, seconds):
        def pass_time():
            until = self.clock.elapsed + seconds
            while self.clock.elapsed < until:
                self.clock.elapsed = min(until, max(self.loop.next_deadline(), self.clock.elapsed))
                self.settle()

        return self.during(pass_time)

    def rolls(self, *ranks):
        self.chance.ranks.extend(ranks)

    def status(self):
        return overview.status(self.loop.committer.step())

    def chips(self, name):
        return self.status()["players"][name]

    def table(self, name="main"):
        return self.status()["tables"][name]

    def books(self):
        """Everything stored that play can change."""
        documents = self.ledger.db.execute("SELECT * FROM documents WHERE kind != 'player'").fetchall()
        return self.ledger.accounts(), documents

    def audit(self):
        return audit(self.ledger)

    def refuses(self, line, why):
        before = self.books()
        heard = self.say(line)
        assert why in heard.by(line.partition(":")[0]), heard
        assert self.books() == before

    def transcript(self, script):
        """`Name: command`, `wait N`, `rolls N N` and `d20 N` happen; `Name< text` must be in what Name then saw."""
        heard = Heard()
        for line in filter(None, map(str.strip, script.split("\n"))):
            first, _, rest = line.partition(" ")
            if first.endswith("<"):
                assert rest in heard.by(first[:-1]), f"{line}\n{heard}"
            elif first == "wait":
                heard = self.wait(float(rest))
            elif first == "d20":
                self.chance.d20 += map(int, rest.split())
            elif first == "rolls":
                self.rolls(*map(int, rest.split()))
            else:
                heard = self.whole(line)

    def _show(self, names, line):
        self.shown.append((names, line))


class Heard(list):
    def by(self, name):
        return "\n".join("".join(span.text for span in line) for names, line in self if name in names)

    def rows(self, name):
        """The lines that it took on their screen, counting those that wrap."""
        return sum(map(rows, self.by(name).splitlines()))

    def buttons(self, name):
        spans = [span for names, line in self if name in names for span in line]
        return {span.text: span.run or span.suggest for span in spans if span.run or span.suggest}

    def __repr__(self):
        return "\n".join(f"{names}: {''.join(span.text for span in line)}" for names, line in self)


def uuid_of(name):
    return offline_uuid(name)
