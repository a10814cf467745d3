"""The loop that owns the casino. One tick is: mail from other threads, then the logs, then timers, then one commit."""

import logging
from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from pydantic import SecretStr

from companion.blackjack.chance import Chance
from companion.casino.bank import counter
from companion.casino.bank.limits import watch_bank
from companion.casino.model.actor import CONSOLE
from companion.casino.model.books import OWN_HOUSE
from companion.casino.model.documents import Damaged
from companion.casino.model.messages import Message, Percent, Refusal, Series, message
from companion.casino.model.record import Record
from companion.casino.model.step import Presence, Surroundings
from companion.casino.people.roles import alert
from companion.casino.table import configuring
from companion.chat.catalogue import Languages
from companion.chat.delivery import Delivery
from companion.config.settings import Config
from companion.odds.questions import Edge
from companion.problem import Problem
from companion.runtime.clock import Clock
from companion.runtime.committer import Committer
from companion.runtime.connection.backlog import Feed
from companion.runtime.connection.connection import Connection
from companion.runtime.connection.dispatch import Sender
from companion.runtime.connection.server import Server
from companion.runtime.console import Console
from companion.runtime.network import Network, PlayerPreferences
from companion.runtime.opening import Logins, check_logins
from companion.runtime.signs import Signs
from companion.runtime.solver import Calculate, Solver
from companion.runtime.state_keeper import StateKeeper
from companion.storage.ledger import Ledger, StorageError
from companion.storage.state_file import STATE_FILE, StateWriter

Mail = Callable[[], None]  # another thread's news, to be acted on by the casino's
REST_SECONDS = 0.2
CHORE_SECONDS = 1.0
log = logging.getLogger(__name__)


class Services(NamedTuple):
    """What the loop is given to reach the world with."""

    writer: Executor  # of state.yaml
    calculate: Calculate
    clock: Clock
    chance: Chance
    read_config: Callable[[], Config]
    post_alert: Callable[[SecretStr, str], None]
    on_settled: Callable[[Record], None]  # gets each finished round, once it is committed
    may_move_money: Callable[[str], bool] = lambda _server: True  # not while its RCON may be another server's
    on_reloaded: Callable[[Config], None] = lambda _config: None


class Loop:
    def __init__(self, config: Config, ledger: Ledger, services: Services) -> None:
        self.config = config
        self._ledger, self._services, self._clock = ledger, services, services.clock
        self.reload_for: list[str | None] = []  # who has asked; None is a signal
        self._network = network = Network(services.clock)
        presence = Presence(
            network.online, network.ops, network.known_people, network.server_of, network.op_on, network.housemates
        )
        self._around = Surroundings(config, ledger, services.chance, presence)
        self._preferences = PlayerPreferences(network, ledger.peek)
        self.committer = Committer(ledger, self._around, network, self._preferences, services.clock)
        self._solver = Solver(services.calculate, ledger.noted, self.committer.note)
        self._signs = Signs(self.committer.look)
        self.console = Console(self.committer, self._solver, self._preferences, self._signs, lambda: self.config)
        state_writer = StateWriter(config.data_directory / STATE_FILE)
        self._state = StateKeeper(self.committer, ledger, state_writer, services.writer)
        self._chores_due = 0.0

    def add_connection(self, config: Config, link: Sender, feed: Feed) -> Connection:
        """Connects one of `Config.per_server()`."""
        version = config.recall("server_version", self._ledger.noted)
        server = Server(config, version, self._preferences.chosen, self._signs)
        self.note_server(server)
        connection = Connection(server, link, feed, self.committer, self._network, self._solver, self._clock)
        self._network.add(connection)
        return connection

    def note_server(self, server: Server) -> None:
        if server.version:
            self.committer.note(server.config.note_key("server_version"), server.version)

    def check_logins(self, server: Server, logins: Logins) -> None:
        """Raises `Problem` if a server has come back in another online-mode."""
        self.committer.store(partial(check_logins, server.config, self._ledger, logins))

    def playing(self, connection: Connection) -> bool:
        return connection.open and not self.committer.frozen

    def next_deadline(self) -> float:
        """Infinite while no timer runs."""
        return min((each.next_deadline() for each in self._network if self.playing(each)), default=float("inf"))

    def rest_seconds(self) -> float:
        if self.console.has_work:
            return 0
        return min([REST_SECONDS, *(each.rest_seconds(frozen=self.committer.frozen) for each in self._network)])

    def tick(self, mail: Iterable[Mail] = ()) -> None:
        self._draw_bars()  # of the last tick's steps, whose chat has gone ahead
        for act in mail:
            act()
        for connection in self._network:
            if connection.listen():
                self._resume(connection)
            while self.playing(connection) and connection.fire_a_timer():
                pass
        self.console.work()
        self._follow_steps()
        while self.reload_for and not self.committer.frozen:
            self._reload(self.reload_for.pop(0))
        now = self._clock.monotonic()
        if now >= self._chores_due:
            self._chores_due = now + CHORE_SECONDS
            self._do_chores()
        for connection in filter(self.playing, self._network):
            if self._services.may_move_money(connection.name):
                connection.transfers.work(now)
        self._commit(now)
        for connection in filter(self.playing, self._network):
            if connection.built_tables:
                connection.built_tables.work()  # after the commit, so that no prompt waits for it

    def warn_staff(self) -> None:
        """Alerts staff to what is risky in the config. Play does not wait for the solver."""

        def solved(names: list[str], edge: object) -> None:
            if isinstance(edge, float) and edge < 0:
                self.committer.run(lambda step: alert(step, "alert.losing", tables=Series(names), edge=Percent(-edge)))

        self.committer.run(counter.tell_staff)
        self.committer.run(partial(watch_bank, house=OWN_HOUSE))
        if not self.config.accept_player_edge:
            for rules, names in self.config.house_tables().items():
                self._solver.solve(Edge((rules,)), partial(solved, names))

    def close(self, mail: Iterable[Mail] = ()) -> None:
        self.console.close()
        for act in mail:
            act()
        self._note_told()
        self._commit(self._clock.monotonic(), force=True)

    def _draw_bars(self) -> None:
        now = self._clock.monotonic()
        for connection in filter(self.playing, self._network):
            if connection.bars.is_due(now):
                self.committer.store(partial(connection.bars.draw, self.committer.look(), now))

    def _commit(self, now: float, *, force: bool = False) -> None:
        self._follow_steps()
        self._state.before_commit(now, force=force)
        for record in self.committer.commit():
            self._services.on_settled(record)
        for text in self._network.take_alerts():
            if address := self.config.alerts.webhook:
                self._services.post_alert(address, text)
        self._state.after_commit(now, force=force)

    def _follow_steps(self) -> None:
        for change, changed in self.committer.take_accepted():
            self._state.note(change, changed)
            if change.reload:
                self.reload_for.append(change.actor)

    def _reload(self, asker: str | None) -> None:
        config, outcome = reload(self.config, self._services.read_config, self._around, self.committer)
        if done := outcome.key == "reload.done":
            self.config = config
            self._services.on_reloaded(config)
            own = {each.server_name: each for each in config.per_server()}
            for connection in self._network:
                connection.server.configure(own[connection.name])
        log.log(logging.INFO if done else logging.WARNING, "%s", self._network.plain(outcome))
        if asker == CONSOLE:
            self.console.reloaded(outcome, done=done)
        elif asker:
            self._network.say([Delivery(outcome, (asker,))], asker)
        if done:
            self.warn_staff()
        for connection in filter(self.playing, self._network):
            connection.buttons.do_chores(self._clock.monotonic())

    def _resume(self, connection: Connection) -> None:
        self._note_told()
        tables = [name for name in self.committer.stored_keys("table") if self._may_be_on(connection.name, name)]
        connection.resume(tables, self.committer.stored_keys("transfer"))

    def _may_be_on(self, server: str, table: str) -> bool:
        try:
            return bool(self._ledger.peek("table", table).server == server)
        except (Damaged, StorageError):
            return True  # the step that resumes it deals with those

    def _do_chores(self) -> None:
        if self.committer.frozen and self.committer.try_to_thaw():
            if open_ := [each for each in self._network if each.open]:
                self.committer.tell_thawed()
            for connection in open_:
                self._resume(connection)
        for connection in self._network:
            connection.do_chores()
        self._note_told()

    def _note_told(self) -> None:
        for connection in self._network:
            if not self.committer.frozen:
                connection.note_told()


def reload(
    old: Config, read_config: Callable[[], Config], around: Surroundings, committer: Committer
) -> tuple[Config, Message]:
    """Returns the config now in force, and what to say of it."""
    try:
        new = read_config()
        if _fixed_at_start(new) != _fixed_at_start(old):
            return old, message("reload.failed", why=message("reload.needs_restart"))
        Languages(new.chat, new.house)
        around.settings = new
        with suppress(Damaged, StorageError):  # the real run deals with those
            configuring.follow_config(committer.step())  # a rehearsal, to hear any refusal
    except (Problem, Refusal) as error:
        around.settings = old
        why = error.why if isinstance(error, Refusal) else str(error).split("\n")[0]
        return old, message("reload.failed", why=why)
    if not committer.run(configuring.follow_config):
        around.settings = old
        return old, message("reload.failed", why=message("trouble.failed"))
    return new, message("reload.done")


def _fixed_at_start(config: Config) -> object:
    return config.data_directory, config.server_directories(), [each.access for each in config.per_server()]
