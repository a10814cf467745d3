"""What the checks share. It takes no lock and writes no file, so the daemon may be running."""

from collections.abc import Callable
from functools import cached_property

from companion.config.settings import Config
from companion.doctor.essentials import Essentials, find_essentials
from companion.minecraft.commands import queries
from companion.minecraft.commands.queries import Errand, T
from companion.minecraft.files import ServerFiles
from companion.minecraft.proxy import Proxy, find_proxy, has_mojang_uuids
from companion.minecraft.rcon.client import Rcon
from companion.minecraft.reaching import Login, files_of
from companion.problem import Problem
from companion.runtime.connection.server import Server
from companion.storage.data_directory import reading

TIMEOUT_SECONDS = 10


class RconLost(Exception):
    pass


class Examination:
    def __init__(self, config: Config) -> None:
        self.config = config
        self.name, self.address = config.server_name, ""  # of RCON, once it has been tried
        self._rcon: Rcon | None = None

    @cached_property
    def files(self) -> ServerFiles:
        """A host that does not let us in stops every check that asks, with the same finding."""
        files_of(self.config).refresh()
        return files_of(self.config).direct()

    @cached_property
    def server(self) -> Server:
        """The daemon's own view, so that doctor cannot disagree with it."""
        files_of(self.config).refresh()
        return Server(self.config, self.config.recall("server_version", self.noted))

    @cached_property
    def essentials(self) -> Essentials | None:
        return find_essentials(self.files)

    @cached_property
    def proxy(self) -> Proxy | None:
        return find_proxy(self.files)

    @property
    def has_mojang_uuids(self) -> bool:
        return has_mojang_uuids(self.files)

    @property
    def connected(self) -> bool:
        return self._rcon is not None

    def noted(self, key: str) -> str | None:
        """A ledger that cannot be read is one finding, made by the check of the books."""
        try:
            with reading(self.config.data_directory) as ledger:
                return ledger.noted(key)
        except (Problem, OSError):
            return None

    def connect(self, login: Login) -> None:
        self.address = f"{login.host}:{login.port}"
        rcon = Rcon(login.host, login.password.get_secret_value(), login.port, TIMEOUT_SECONDS)
        rcon.connect()
        self._rcon = rcon

    def ask(self, errand: Errand[T], overhear: Callable[[str, str], None] = lambda _command, _reply: None) -> T:
        """Only while `connected`."""

        def send(command: str) -> str:
            assert self._rcon
            overhear(command, reply := self._rcon.command(command))
            return reply

        try:
            return queries.finish(errand, send)
        except OSError as error:
            self.close()
            raise RconLost(error.strerror or error) from None

    def online(self) -> dict[str, str] | None:
        return self.ask(queries.who_is_online(self.server.namespace))

    def find_online(self, name: str) -> tuple[str, str] | None:
        """Their UUID, and their name as the server spells it."""
        online = self.online() if self.connected else None
        return next(((uuid, each) for uuid, each in (online or {}).items() if each.lower() == name.lower()), None)

    def close(self) -> None:
        if self._rcon:
            self._rcon.disconnect()
            self._rcon = None
