"""The harness's casino over several stand-in servers. It is itself the first, `hub`; the others are in `others`."""

from functools import partial

from companion.minecraft.log.files import HeldLog
from companion.minecraft.log.follower import Follower
from companion.minecraft.log.reader import Reader
from companion.sandbox.world import World
from tests.harness import QUIET, Casino, DirectLink


class Backend:
    """Has the attributes of a `Casino` that belong to one server."""

    log, log_second = Casino.log, 0

    def __init__(self, directory, show, **world):
        self.directory, self.log_path = directory, directory / "logs" / "latest.log"
        self.log_path.parent.mkdir(parents=True)
        self.world = World(self.log, show, **QUIET | world)
        self.log("Server thread", f"Starting minecraft server version {self.world.version}")
        self.starts_up, self.lagging = True, False  # a lagging log is not read
        self.open_log = partial(HeldLog, self.log_path)

    def attach(self, game, config):
        self.link, self.source = DirectLink(self.world, game.clock), Follower(self.open_log())
        self.source.read()
        self.reader = Reader(self.source, game.clock.monotonic, lambda: None)
        self.connection = game.loop.add_connection(config, self.link, self.reader)
        self.server = self.connection.server
        if self.starts_up:
            self.link.connect()


class Network(Casino):
    def __init__(self, directory, rolls=(), worlds=None, **config):
        worlds = worlds or {"town": {}}
        self.others = [Backend(directory / name, self._show, **world) for name, world in worlds.items()]
        self.hub, self.town = self, self.others[0]
        self._attached = []
        super().__init__(directory, rolls, **config)

    def configure(self, servers=None, **keys):
        """`servers` has each one's name and keys, in the order hub, then the others. Empty, it means `server`."""
        super().configure(**keys)
        if servers is None:
            servers = {"hub": {}} | {each.directory.name: {} for each in self.others}
        placed = zip(servers.items(), [self, *self.others], strict=False)
        whole = {name: {"directory": backend.directory, **own} for (name, own), backend in placed}
        if whole:
            given = {key: getattr(self.config, key) for key in self.config.model_fields_set - {"server"}}
            self.config = type(self.config).model_validate({**given, "servers": whole})

    def wire(self):
        self._attached = self.others[: len(self.config.per_server()) - 1]
        for backend, config in zip(self._attached, self.config.per_server()[1:], strict=True):
            backend.attach(self, config)

    def crash(self):
        for backend in self._attached:
            backend.source.close()
        super().crash()

    def read_log(self):
        super().read_log()
        for backend in self._attached:
            if not backend.lagging:
                backend.reader.read_on()

    def tick(self):
        super().tick()
        for backend in self._attached:
            backend.link.deliver()
            self.mail += [partial(backend.connection.take, news) for news in backend.link.news]
            backend.link.news = []

    def types(self, name, text):
        """On whichever server they are, or else on the hub."""
        world = next((each.world for each in self.others if name in each.world.online), None)
        return self.during(lambda: world.type(name, text)) if world else super().types(name, text)

    def enter(self, name, backend):
        return self.during(lambda: backend.world.join(name))

    def move(self, name, backend, *, join_first=True):
        """As a proxy does it. The daemon hears one line before the other is logged."""
        old = next(each for each in (self, *self.others) if name in each.world.online)
        steps = [partial(backend.world.join, name), partial(old.world.quit, name)]
        heard = self.during(steps.pop(0 if join_first else 1))
        heard += self.during(steps.pop())
        return heard
