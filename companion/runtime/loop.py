"""The loop that owns the casino. One tick is: mail from other threads, then the logs, then timers, then one commit."""

import logging
from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial

from pydantic import SecretStr

from companion.blackjack.chance import Chance
from companion.casino import lifecycle
from companion.casino.bank.limits import watch_bank
from companion.casino.bank.transfers import warn_of_free_chips
from companion.casino.engine import Change
from companion.casino.model.books import OWN_HOUSE
from companion.casino.model.documents import Address, Damaged
from companion.casino.model.messages import Message, Percent, Refusal, Series, message
from companion.casino.model.step import Presence, Step, Surroundings
from companion.casino.people.roles import alert
from companion.chat.delivery import Delivery
from companion.config.casino import CasinoSettings
from companion.config.settings import Config
from companion.odds.questions import Edge
from companion.problem import Problem
from companion.runtime.clock import Clock
from companion.runtime.committer import Committer
from companion.runtime.connection.backlog import Feed
from companion.runtime.connection.connection import Connection
from companion.runtime.connection.dispatch import Sender
from companion.runtime.connection.gateway import FindOut, Gateway, Submit
from companion.runtime.connection.server import Server
from companion.runtime.network import Network, PlayerPreferences
from companion.runtime.solver import Calculate, Solver
from companion.runtime.state_keeper import StateKeeper
from companion.storage.ledger import Ledger, StorageError
from companion.storage.state_file import STATE_FILE, StateWriter

Mail = Callable[[], None]  # another thread's news, to be acted on by the casino's
REST_SECONDS = 0.2
CHORE_SECONDS = 1.0
log = logging.getLogger(__name__)


class Loop:
    def __init__(
        self, config: Config, ledger: Ledger, writer: Executor, calculate: Calculate, clock: Clock, chance: Chance
    ) -> None:
        self._config, self._ledger, self._clock = config, ledger, clock
        self.read_config: Callable[[], Config] = lambda: config
        self.reload_for: list[str | None] = []  # who has asked; None is a signal
        self._connections = network = Network()
        presence = Presence(network.online, network.ops, network.known_names, network.server_of)
        self._around = Surroundings(config, ledger, chance, presence)
        self._listeners = PlayerPreferences(network, ledger.peek)
        self.committer = Committer(ledger, self._around, network, self._listeners, clock)
        self._solver = Solver(calculate, ledger.noted, self.committer.note)
        state_writer = StateWriter(config.data_directory / STATE_FILE)
        self._state = StateKeeper(self.committer, ledger, state_writer, writer)
        self.committer.on_change += [self._note_reload, self._state.note]
        self._chores_due = 0.0
        self.post_alert: Callable[[SecretStr, str], None] = lambda _address, _text: None
        network.on_alert = self._pass_on

    @property
    def config(self) -> Config:
        return self._config

    def add_connection(self, server: Server, link: Sender, feed: Feed) -> Connection:
        gateway = Gateway(
            submit=self.committer.run,
            look=self.committer.step,
            peek=self.committer.look,
            solve=self._solver.solve,
            note_version=partial(self.committer.note, server.config.note_key("server_version")),
            note_sites=partial(self.committer.note, server.config.note_key("sites")),
            note_features=partial(self.committer.note, server.config.note_key("features")),
            alert=self.committer.alert,
            recall_sites=partial(server.config.recall, "sites", self._ledger.noted),
            wants_sounds=lambda player: self._ledger.peek("player", player).sounds,
            prompted=self._connections.prompted,
            claim=partial(self._connections.claim, server.name),
            seen_elsewhere=partial(self._connections.seen_elsewhere, server.name),
        )
        self.note_server(server)
        server.chosen_language = self._listeners.chosen_language
        connection = Connection(server, link, feed, gateway, self._clock)
        self._connections.add(connection)
        return connection

    def note_server(self, server: Server) -> None:
        if server.files.has_properties() and server.config.recall("online_mode", self._ledger.noted) is None:
            online_mode = server.files.setting("online-mode", default=True)  # `doctor` warns if it changes
            self.committer.note(server.config.note_key("online_mode"), str(online_mode).lower())
        if server.version:
            self.committer.note(server.config.note_key("server_version"), server.version)

    def playing(self, connection: Connection) -> bool:
        return connection.open and not self.committer.frozen

    def next_deadline(self) -> float:
        """Infinite while no timer runs."""
        return min((each.next_deadline() for each in self._connections if self.playing(each)), default=float("inf"))

    def rest_seconds(self) -> float:
        return min([REST_SECONDS, *(each.rest_seconds(frozen=self.committer.frozen) for each in self._connections)])

    def tick(self, mail: Iterable[Mail] = ()) -> None:
        self._draw_bars()  # of the last tick's steps, whose chat has gone ahead
        for act in mail:
            act()
        for connection in self._connections:
            if connection.listen():
                self._resume(connection)
            while self.playing(connection) and connection.fire_a_timer():
                pass
        while self.reload_for and not self.committer.frozen:
            self._reload(self.reload_for.pop(0))
        now = self._clock.monotonic()
        if now >= self._chores_due:
            self._chores_due = now + CHORE_SECONDS
            self._do_chores()
        for connection in filter(self.playing, self._connections):
            connection.carry_out_transfers()
        self._commit(now)
        for connection in filter(self.playing, self._connections):
            connection.draw()  # after the commit, so that no prompt waits for it

    def warn_staff(self) -> None:
        warn_staff(self._config, self.committer.run, self._solver.solve)

    def close(self, mail: Iterable[Mail] = ()) -> None:
        for act in mail:
            act()
        self._note_told()
        self._commit(self._clock.monotonic(), force=True)

    def _draw_bars(self) -> None:
        now = self._clock.monotonic()
        for connection in filter(self.playing, self._connections):
            if connection.bars.is_due(now):
                self.committer.store(partial(connection.bars.draw, self.committer.look(), now))

    def _commit(self, now: float, *, force: bool = False) -> None:
        self._state.before_commit(now, force=force)
        self.committer.commit()
        self._state.after_commit(now, force=force)

    def _pass_on(self, alert: str) -> None:
        if address := self._config.alerts.webhook:
            self.post_alert(address, alert)

    def _note_reload(self, change: Change, _changed: list[Address]) -> None:
        if change.reload:
            self.reload_for.append(change.actor)

    def _reload(self, asker: str | None) -> None:
        config, outcome = reload(self._config, self.read_config, self._around, self.committer)
        if done := outcome.key == "reload.done":
            self._config = config
            own = {each.server_name: each for each in config.per_server()}
            for connection in self._connections:
                connection.configure(own[connection.name])
        log.log(logging.INFO if done else logging.WARNING, "%s", self._connections.plain(outcome))
        if asker:
            self._connections.say([Delivery(outcome, (asker,))], asker)
        if done:
            self.warn_staff()
        for connection in self._connections:
            connection.match_buttons_to_config()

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
            if open_ := [each for each in self._connections if each.open]:
                self.committer.tell_thawed()
            for connection in open_:
                self._resume(connection)
        for connection in self._connections:
            connection.do_chores()
        self._note_told()

    def _note_told(self) -> None:
        for connection in self._connections:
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
        new.catalogues()
        around.settings = new
        with suppress(Damaged, StorageError):  # the real run deals with those
            lifecycle.follow_config(committer.step())  # a rehearsal, to hear any refusal
    except (Problem, Refusal) as error:
        around.settings = old
        why = error.why if isinstance(error, Refusal) else str(error).split("\n")[0]
        return old, message("reload.failed", why=why)
    if not committer.run(lifecycle.follow_config):
        around.settings = old
        return old, message("reload.failed", why=message("trouble.failed"))
    return new, message("reload.done")


def _fixed_at_start(config: Config) -> object:
    return config.data_directory, config.server_directories(), [each.access for each in config.per_server()]


def warn_staff(settings: CasinoSettings, submit: Submit, solve: FindOut) -> None:
    def solved(names: list[str], edge: object) -> None:
        if isinstance(edge, float) and edge < 0:
            submit(partial(_alert, tables=Series(names), edge=Percent(-edge)))

    submit(warn_of_free_chips)
    submit(partial(watch_bank, house=OWN_HOUSE))
    for rules, names in settings.house_tables().items():
        solve(Edge((rules,)), partial(solved, names))


def _alert(step: Step, tables: Series, edge: Percent) -> None:
    alert(step, "alert.losing", tables=tables, edge=edge)
