"""Wires the casino's loop to the real threads, sockets and disk."""

import logging
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Self

from companion.blackjack.chance import Chance
from companion.casino.model.messages import Message, message
from companion.casino.model.record import Record
from companion.config.settings import Config
from companion.daemon.calculator import Calculator
from companion.daemon.daily_backup import DailyBackup
from companion.daemon.daily_digest import NOTE, DailyDigest, WriteDigest
from companion.daemon.presence import Presence, withdraw
from companion.daemon.rcon_addresses import THIS_MACHINE, RconAddresses
from companion.daemon.spool import Spool
from companion.daemon.webhook import Webhook
from companion.minecraft.log.reader import Reader
from companion.minecraft.log.watcher import Watcher
from companion.minecraft.rcon.client import Rcon, WrongPassword
from companion.minecraft.rcon.link import Connected, Link, Lost, News
from companion.minecraft.reaching import files_of, rcon_login
from companion.minecraft.remote.access import Refused, Unreachable, WrongLogin
from companion.problem import Problem
from companion.runtime.answer import Instruction
from companion.runtime.clock import Clock
from companion.runtime.loop import Loop, Mail, Services
from companion.runtime.opening import Logins, logins_of, open_ledger
from companion.storage.data_directory import locked
from companion.storage.faults import FileLost, explain
from companion.storage.ledger import LEDGER_FILE

log = logging.getLogger(__name__)
PATIENCE_SECONDS = 60
PANEL_USER = re.compile(r".+\.[0-9a-f]{8}", re.IGNORECASE)  # as Pterodactyl and Pelican make them


class Wiring:
    """The threads behind one connection, and what the console is told of their troubles."""

    def __init__(
        self,
        config: Config,
        loop: Loop,
        clock: Clock,
        post: Callable[[Mail], None],
        wake: Callable[[], None],
        addresses: RconAddresses,
        *,
        patient: bool,
    ) -> None:
        self._addresses, self._patient = addresses, patient
        files = files_of(config)
        self._loop, self._log_path = loop, files.log
        self._reader = Reader(files.follow(), clock.monotonic, wake, files.poll_seconds)
        self._watcher = Watcher(
            self._log_path.parent if isinstance(self._log_path, Path) else None, self._reader.read_on
        )
        self._link = Link(self._dial, lambda news: post(partial(self._take, news)))
        self.connection = loop.add_connection(config, self._link, self._reader)
        self._server = self.connection.server
        self._complaints: dict[str, str | None] = {}
        self._logins: Logins | None = None
        self._stopping = self._ever_connected = self.ready = False

    def start(self) -> None:
        self._watcher.start_when_possible()
        self._reader.start()
        self._link.start()

    def stop(self) -> None:
        self._stopping = True
        self.connection.bars.take_down()
        self.connection.dispatch.release()
        self._link.stop()
        self._watcher.stop()
        self._reader.stop()

    def check(self) -> None:
        self._watcher.start_when_possible()
        error = self._reader.error
        if not isinstance(error, Unreachable):
            self._complain("log", f"Waiting for {self._log_path} ({error.strerror})" if error else None)
        elif self._ever_connected:  # until then, dialling reports it
            self._complain("log", f"Waiting for the log: {error}")
        ready = self._loop.playing(self.connection) and error is None
        if ready and not self.ready:
            log.info("ready: following %s, and RCON is up", self._log_path)
        self.ready = ready
        self._complain("cashier", self._why_money_waits() if ready and self._server.config.cashier else None)

    def _why_money_waits(self) -> str | None:
        if not (rivals := self._addresses.rivals(self._server.name)):
            return None
        return (
            f"The cashier waits until the files of {rivals[0]} show that its RCON port is another one. "
            f"To say so yourself, set servers.{rivals[0]}.rcon.port, and reload."
        )

    def flush(self) -> None:
        """Waits until every order is sent and the log is read."""
        self._link.idle(timeout=30)
        self._reader.read_on()

    def _take(self, news: News) -> None:
        if isinstance(news, Lost) and not self._stopping:
            self._lost(news.error)
        elif isinstance(news, Connected):
            if self._logins and not self._stopping:
                self._loop.check_logins(self._server, self._logins)
            if self._server.config.access and not self._ever_connected:  # dialling fetched the files
                self._server.version = self._server.files.version() or self._server.version
                self._loop.note_server(self._server)
            self._ever_connected = True
            self._complain("rcon", None)
        self.connection.take(news)

    def _dial(self) -> Rcon:
        config = self._server.config
        given, access = config.server.rcon, config.access
        host = given.host or (access.address.host if access else THIS_MACHINE)
        self._addresses.expect(config.server_name, host, given.port)
        self._login = login = rcon_login(config)
        self._addresses.claim(config.server_name, login.host, login.port)
        self._logins = logins_of(config)
        return Rcon(login.host, login.password.get_secret_value(), login.port)

    def _lost(self, error: Exception) -> None:
        if self._addresses.clash:
            return  # it stops the daemon, once this tick is committed
        if isinstance(error, WrongPassword):
            error = Problem(
                f"The server refused the RCON password from {self._login.source}. "
                "Make it match rcon.password in server.properties, and restart the server if that changed."
            )
        elif isinstance(error, WrongLogin) and self._patient and self._is_on_a_panel():
            error = ConnectionError(
                f"{error} Pterodactyl and Pelican also refuse a good login while the panel is down or busy, "
                "so it is tried again each minute."
            )
        elif isinstance(error, Refused):
            error = Problem(str(error))
        if isinstance(error, Problem) and not self._ever_connected and len(self._server.config.servers) < 2:
            raise error  # on a network, the other servers play on
        self._complain("rcon", f"Waiting for RCON: {getattr(error, 'strerror', None) or error}")

    def _is_on_a_panel(self) -> bool:
        access = self._server.config.access
        return bool(access and access.address.scheme == "sftp" and PANEL_USER.fullmatch(access.address.user))

    def _complain(self, subject: str, complaint: str | None) -> None:
        """Once for each new trouble, rather than at every retry."""
        if complaint and complaint != self._complaints.get(subject):
            log.warning("%s", f"{self._server.name}: {complaint}" if self._server.name else complaint)
        self._complaints[subject] = complaint


class Daemon:
    def __init__(
        self,
        config: Config,
        clock: Clock | None = None,
        chance: Chance | None = None,
        *,
        from_state: bool = False,
        read_config: Callable[[], Config] | None = None,
        on_settled: Callable[[Record], None] = lambda _: None,
        on_first_ready: Callable[[Loop], None] = lambda _: None,
        as_service: bool = False,
        write_digest: WriteDigest | None = None,
    ) -> None:
        """As a service, it takes `companion do` and `companion stop`, and waits out a panel that refuses the login."""
        self._clock = clock = clock or Clock()
        # Bounded by the outbox, since each item answers an order; wake-ups are merged.
        self._inbox: SimpleQueue[Mail | None] = SimpleQueue()
        self._woken = self._stopping = False
        self._on_first_ready = on_first_ready
        self._was_ready = False
        with ExitStack() as stack:
            self._presence = Presence(config.data_directory) if as_service else None
            if self._presence:
                stack.callback(self._presence.close)  # last of all, since `companion stop` returns then
            stack.enter_context(locked(config.data_directory))
            if self._presence:
                stack.callback(withdraw, config.data_directory)
                self._presence.show(config)
                self._presence.take()
                stack.callback(Spool(config.data_directory, self.give, self.stop).close)
            ledger = open_ledger(config, clock.utc(), from_state=from_state, stopping=lambda: self._stopping)
            stack.callback(ledger.close)
            self._ledger, self._directory, self._tried_rescue = ledger, config.data_directory, False
            self._rescued: Path | None = None
            self._backups = DailyBackup(config.data_directory, self._backup_failed)
            stack.callback(self._backups.close)
            writer = stack.enter_context(ThreadPoolExecutor(1, "state"))
            self._calculator = Calculator(self._inbox.put)
            stack.callback(self._calculator.close)
            self.webhook = Webhook()
            stack.callback(self.webhook.close)
            self._addresses = addresses = RconAddresses(config.server_directories())
            services = Services(
                writer,
                self._calculator.calculate,
                clock,
                chance or Chance(),
                read_config or (lambda: config),
                self.webhook.send,
                on_settled,
                lambda server: not addresses.rivals(server),
                self._presence.show if self._presence else lambda _: None,
            )
            self.loop = Loop(config, ledger, services)
            self._digest = write_digest and DailyDigest(
                write_digest,
                self._calculator.calculate,
                self.webhook.send,
                ledger.noted(NOTE),
                self.loop.committer.note,
            )
            self._outages = Outages(self.loop.committer.alert)
            self._wirings = [
                Wiring(each, self.loop, clock, self._inbox.put, self._wake, addresses, patient=as_service)
                for each in config.per_server()
            ]
            stack.callback(self._rescue_if_lost)
            stack.callback(lambda: self.loop.close(self._mail(0)))
            for wiring in self._wirings:
                stack.callback(wiring.stop)
                wiring.start()
            self._resources = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, raised: type[BaseException] | None, *_: object) -> None:
        self._resources.close()
        if not raised and (failure := self.loop.committer.failure):
            why = explain(self._directory / LEDGER_FILE, failure)
            if self._rescued:  # a backup would lose all play since it was taken
                why = f"{failure}, but all of it was saved. Run: companion restore {self._rescued}"
            raise Problem(f"Stopped with play frozen. {why}", exit_code=1)

    def run(self) -> None:
        while not self._stopping:
            self.tick(self.loop.rest_seconds())

    def tick(self, rest_seconds: float) -> None:
        self.loop.tick(self._mail(rest_seconds))
        if self._addresses.clash:
            raise self._addresses.clash
        if self._presence:
            self._presence.keep()
        self._calculator.rest_if_idle()
        self._rescue_if_lost()
        if not self.loop.committer.frozen:
            self._backups.check(self.loop.config.backups.keep, self._clock.monotonic(), self._clock.utc())
            if self._digest:
                self._digest.check(self.loop.config, self._clock.monotonic(), self._clock.utc())
        for wiring in self._wirings:
            wiring.check()
            if not self.loop.committer.frozen:
                self._outages.note(wiring.connection.name, self._clock.monotonic(), reached=wiring.ready)
            if wiring.ready and not self._was_ready:
                self._was_ready = True
                self._on_first_ready(self.loop)

    def settle(self) -> None:
        """Tick until everything logged so far has been answered."""
        waiting = False
        while True:
            self.tick(0.01 if waiting else 0)
            for wiring in self._wirings:
                wiring.flush()
            waiting = self._calculator.waiting > 0 or not all(each.connection.open for each in self._wirings)
            if not waiting and self._inbox.empty() and self.loop.rest_seconds():
                return

    @property
    def ready_servers(self) -> set[str]:
        return {each.connection.name for each in self._wirings if each.ready}

    def give(self, instruction: Instruction) -> None:
        """Hands the casino a command, from any thread."""
        self._inbox.put(lambda: self.loop.console.give(instruction))

    def reload(self) -> None:
        """Safe in a signal handler."""
        self.loop.reload_for.append(None)
        self._inbox.put(None)

    def stop(self) -> None:
        """Safe in a signal handler."""
        self._stopping = True
        self._inbox.put(None)

    def _backup_failed(self, why: str) -> None:
        self.loop.committer.alert(message("alert.backup_failed", why=why))

    def _rescue_if_lost(self) -> None:
        """At once: what was deleted lasts only as long as this process has it open."""
        if self._tried_rescue or not isinstance(self.loop.committer.failure, FileLost):
            return
        from companion.storage.backup import rescue

        self._tried_rescue = True
        self._rescued = rescue(self._ledger, self._directory)

    def _wake(self) -> None:
        if not self._woken:
            self._woken = True
            self._inbox.put(None)

    def _mail(self, rest_seconds: float) -> list[Mail]:
        items = []
        with suppress(Empty):
            items.append(self._inbox.get(timeout=rest_seconds))
        while not self._inbox.empty():
            items.append(self._inbox.get())
        self._woken = False
        return [item for item in items if item is not None]


class Outages:
    def __init__(self, alert: Callable[[Message], None]) -> None:
        self._alert = alert
        self._since: dict[str, float] = {}
        self._alerted: set[str] = set()

    def note(self, name: str, now: float, *, reached: bool) -> None:
        if reached:
            self._since.pop(name, None)
            if name in self._alerted:
                self._alerted.remove(name)
                self._alert(message("alert.in_reach", server=_title(name)))
        elif now - self._since.setdefault(name, now) >= PATIENCE_SECONDS and name not in self._alerted:
            self._alerted.add(name)
            self._alert(message("alert.out_of_reach", server=_title(name)))


def _title(name: str) -> Message | str:
    return name or message("alert.lone_server")
