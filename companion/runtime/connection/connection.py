"""One server: the parts that hear it and speak to it, and its way from down to open, which `lifeline` draws."""

import logging
from collections.abc import Hashable, Iterable, Sequence
from functools import partial
from math import inf
from typing import TYPE_CHECKING

from companion.casino import lifecycle
from companion.casino.bank import receipts
from companion.casino.model.journal import Notice
from companion.casino.model.state import Table
from companion.casino.model.step import BuildingSpot, Nearest, Position, Step
from companion.casino.table import settlement
from companion.casino.table.waits import wait_of
from companion.minecraft.commands import places, queries
from companion.minecraft.commands.queries import Errand
from companion.minecraft.rcon.link import Answered, Connected, Lost, News
from companion.runtime.clock import Clock
from companion.runtime.connection.backlog import Backlog, Feed
from companion.runtime.connection.bars import Bars
from companion.runtime.connection.bulletin import Bulletin
from companion.runtime.connection.buttons import Buttons
from companion.runtime.connection.commands import Commands
from companion.runtime.connection.dispatch import Dispatch, Sender
from companion.runtime.connection.gateway import Gateway, Neighbours, Then
from companion.runtime.connection.lifeline import ConnectionState, Lifeline
from companion.runtime.connection.log_router import LogRouter
from companion.runtime.connection.roster import Roster
from companion.runtime.connection.server import Server
from companion.runtime.connection.speaker import Speaker
from companion.runtime.connection.transfer_runner import TransferRunner
from companion.runtime.solver import Solver
from companion.runtime.timers import Timers

if TYPE_CHECKING:
    from companion.runtime.connection.built_tables import BuiltTables

ROSTER_SECONDS = 60.0  # a killed server logs no leaves, and a silent socket shows no fault
DOUBT_SECONDS = 2.0  # a late log can report a join that is already over
log = logging.getLogger(__name__)


class Connection:
    def __init__(
        self,
        server: Server,
        link: Sender,
        feed: Feed,
        casino: Gateway,
        others: Neighbours,
        solver: Solver,
        clock: Clock,
    ) -> None:
        self._casino, self._solver, self._clock = casino, solver, clock
        self.server = server
        self.name = server.name
        self.lifeline = Lifeline()
        self.roster = roster = Roster(server.name, others)
        self.online = roster.online
        self.timers = Timers()
        self.dispatch = dispatch = Dispatch(link)
        self._backlog = backlog = Backlog(feed, clock, self._log_was_lost)
        self.buttons = buttons = Buttons(server, roster, dispatch, clock, self._click)
        self.speaker = speaker = Speaker(server, roster, dispatch, buttons, clock, others)
        self.commands = Commands(server, casino, self._find_out, roster, speaker, buttons, backlog, clock)
        self._router = LogRouter(
            backlog,
            server,
            roster,
            dispatch,
            speaker,
            buttons,
            self.commands,
            self.timers,
            clock,
            casino,
            self.lifeline,
        )
        self.bars = Bars(server, roster, dispatch, self.timers, clock, self.onlookers)
        self.transfers = TransferRunner(server, dispatch, clock, casino)
        self._bulletin = Bulletin(server, casino)
        self.built_tables: BuiltTables | None = None  # only once a table is built here
        self._roster_due = 0.0

    @property
    def open(self) -> bool:
        return self.lifeline.state is ConnectionState.OPEN

    # From down to open

    def take(self, news: News) -> None:
        match news:
            case Answered(order, reply):
                if order.done:
                    order.done(reply)
            case Connected(session, order_bytes):
                self.server.order_bytes = order_bytes
                self.dispatch.session = session
                self._greet()
            case Lost():
                self.lifeline.enter(ConnectionState.DOWN, self._clock.monotonic())
                self.commands.drop_parked()
                self.dispatch.discard()

    def listen(self) -> bool:
        """Hears the log. Says whether that has opened the connection, which the caller must then `resume`."""
        self._router.listen()
        if self.lifeline.state is not ConnectionState.CATCHING_UP:
            return False
        if self._backlog.heard_until < self.lifeline.since:
            self._backlog.ask_until(self.lifeline.since)
            return False
        now = self._clock.monotonic()
        self._roster_due = now + ROSTER_SECONDS
        self.buttons.forget_all()
        self.lifeline.enter(ConnectionState.OPEN, now)
        return True

    def resume(self, tables: Iterable[str], transfers: Iterable[str]) -> None:
        self.timers.resume(self._clock.monotonic(), self.server.config.server.rejoin_seconds)
        left = self._router.take_leavers()
        for player, name in self.online.items():
            self._casino.carry_account(player, name)
        self.transfers.restart(transfers)
        # A step each, so that one that fails cannot keep the rest from resuming.
        self._casino.run(self._restart_built_tables)
        for name in tables:
            self._casino.run(partial(lifecycle.resume_table, name=name, left=left))
        for player in list(self.online):
            self._casino.run(partial(lifecycle.arrived, player=player))

    def _greet(self) -> None:
        session = self.dispatch.session

        def then(greeted: bool | None) -> None:
            if self.lifeline.state is ConnectionState.GREETING and session == self.dispatch.session:
                state = ConnectionState.CATCHING_UP if greeted else ConnectionState.UNGREETED
                self.lifeline.enter(state, self._clock.monotonic())

        self.lifeline.enter(ConnectionState.GREETING, self._clock.monotonic())
        self.dispatch.start(self._greeting(), then)

    def _greeting(self) -> Errand[bool]:
        self.server.namespace = yield from queries.namespace()
        self.server.look_again()
        yield from self.bars.set_up()
        online = yield from queries.who_is_online(self.server.namespace)
        if online is None:
            log.warning("Cannot read the server's answer to `list uuids`. Players are known once they relog.")
        self.roster.seen = set()
        self.roster.replace(dict(self.online) if online is None else online)
        yield from self.buttons.set_up()
        return True

    def _log_was_lost(self, since: float) -> None:
        if self.open:
            self.timers.ran_until = since
            self.commands.drop_parked()
        if self.lifeline.state in (ConnectionState.OPEN, ConnectionState.CATCHING_UP):
            self.lifeline.enter(ConnectionState.CATCHING_UP, self._clock.monotonic())

    # Time

    def next_deadline(self) -> float:
        deadline = self.timers.next_deadline() if self.open else None
        return inf if deadline is None else deadline

    def fire_a_timer(self) -> bool:
        """Fires a timer whose deadline comes before every line and click still to be heard. Says whether it did."""
        self.timers.ran_until = self._clock.monotonic()
        due = self.timers.pop_due(min(self._backlog.heard_until, self.buttons.reading_since))
        if due is None:
            self._backlog.ask_until(self.next_deadline())
            return False
        name, timer = due
        self._casino.run(partial(lifecycle.time_out, name=name, wait=timer.wait, chatted=timer.chatted))
        return True

    def rest_seconds(self, *, frozen: bool) -> float:
        """Returns how long the loop may sleep, for all that this connection knows."""
        now = self._clock.monotonic()
        if self._router.has_more or self.dispatch.staged:
            return 0
        if frozen:
            return inf
        if self.open and self.bars.next_is_ready(now):
            return 0
        deadline = self.next_deadline()
        if deadline <= self._backlog.asked_at:  # the log's reader wakes us for that one
            deadline = inf
        if self.built_tables and self.open:
            deadline = min(deadline, self.built_tables.due())
        return max(0.001, deadline - now)

    def do_chores(self) -> None:
        now = self._clock.monotonic()
        if self.lifeline.state is ConnectionState.UNGREETED:
            self._greet()
        if not self.open:
            return
        if now >= self._roster_due:
            self._roster_due = now + ROSTER_SECONDS
            self._router.refresh_roster()
        self.buttons.do_chores(now)
        self.bars.do_chores(now)
        self._bulletin.report(self.online.keys(), now)

    # Following the casino

    def lose(self, player: str) -> None:
        """Forgets a player who has turned up on another server."""
        self.roster.remove(self.online[player])
        self.buttons.forget(player)
        self._roster_due = min(self._roster_due, self._clock.monotonic() + DOUBT_SECONDS)

    def follow_table(self, name: str, table: Table | None, notices: Sequence[Notice]) -> None:
        """Brings a table's timer, bars and entities up with a step."""
        here = table if table and table.server == self.name else None
        self.timers.set(name, wait_of(here) if here else None, self._clock.monotonic())
        self.bars.follow(name, here)
        if here and here.latest.display:
            self.built_tables = self.built_tables or self._new_built_tables()
            self.built_tables.follow(name, notices)
        elif self.built_tables and self.built_tables.knows(name):
            self.built_tables.follow(name)

    def onlookers(self, table: str | None) -> list[str]:
        """Returns those who can see a table in the world."""
        return self.built_tables.seen_by(table) if self.built_tables else []

    def note_told(self) -> None:
        """Stores what has been delivered, in a batch, since a commit for each result would double the disk's work."""

        def note(step: Step) -> None:
            for player, number in told.rounds:
                settlement.mark_told(step, player, number)
            for player, number in told.receipts:
                receipts.mark_told(step, player, number)

        if any(told := self.speaker.take_told()):
            self._casino.run(note)

    def _find_out(self, question: Hashable, then: Then) -> None:
        match question:
            case Nearest(player, candidates):
                self.dispatch.start(places.nearest(self.online[player], candidates), then, player)
            case Position(player):
                self.dispatch.start(places.position(self.online[player]), then, player)
            case BuildingSpot(player):
                from companion.minecraft.commands.displays import building_spot

                errand = building_spot(self.online[player], self.server.release, self.server.files)
                self.dispatch.start(errand, then, player)
            case _:
                self._solver.solve(question, then)

    def _restart_built_tables(self, step: Step) -> None:
        sites = self.server.config.recall("sites", step.past.noted)
        self.built_tables = self._new_built_tables(sites) if sites else None

    def _new_built_tables(self, sites: str = "[]") -> "BuiltTables":
        from companion.runtime.connection.built_tables import BuiltTables

        return BuiltTables(self.server, self.roster, self.dispatch, self._clock, self._casino, self._click, sites)

    def _click(self, player: str, command: str | None) -> None:
        if self.open and player in self.online:
            self.commands.click(player, command)
