"""One server: its roster, log, RCON sender and timers. In its outage, commands are dropped and timers stand still."""

import json
import logging
from collections.abc import Hashable, Iterable, Sequence
from functools import partial
from math import inf
from typing import TYPE_CHECKING

from companion.casino import lifecycle
from companion.casino.bank import receipts
from companion.casino.model.journal import Notice
from companion.casino.model.messages import Message
from companion.casino.model.state import Table
from companion.casino.model.step import BuildingSpot, Nearest, Position, Step
from companion.casino.people.roles import tell_staff_among
from companion.casino.table import settlement, waits
from companion.chat.delivery import Delivery
from companion.config.settings import ChatSettings, Config
from companion.minecraft.commands import places, queries
from companion.minecraft.commands.queries import Errand
from companion.minecraft.files import ServerFiles
from companion.minecraft.rcon.link import Answered, Connected, Lost, News
from companion.runtime.clock import Clock
from companion.runtime.connection.backlog import Backlog, Feed
from companion.runtime.connection.bars import Bars
from companion.runtime.connection.buttons import Buttons
from companion.runtime.connection.capabilities import Bulletin
from companion.runtime.connection.commands import Commands
from companion.runtime.connection.dispatch import Dispatch, Sender
from companion.runtime.connection.gateway import Gateway, Then
from companion.runtime.connection.log_router import LogRouter
from companion.runtime.connection.roster import Roster
from companion.runtime.connection.server import Server
from companion.runtime.connection.speaker import Speaker
from companion.runtime.connection.transfer_runner import TransferRunner
from companion.runtime.timers import Timers

if TYPE_CHECKING:
    from companion.runtime.connection.built_tables import BuiltTables

ROSTER_SECONDS = 60.0  # a killed server logs no leaves, and a silent socket shows no fault
DOUBT_SECONDS = 2.0  # a late log can report a join that is already over
log = logging.getLogger(__name__)


class Connection:
    def __init__(self, server: Server, link: Sender, feed: Feed, gateway: Gateway, clock: Clock) -> None:
        self._server, self._clock = server, clock
        self._submit, self._solve = gateway.submit, gateway.solve
        self._roster = roster = Roster(gateway.claim, gateway.seen_elsewhere)
        self._timers = timers = Timers()
        self._backlog = backlog = Backlog(feed, clock, self._log_was_lost)
        self._dispatch = dispatch = Dispatch(link)
        self._buttons = buttons = Buttons(server, roster, dispatch, clock, self._click)
        self._speaker = speaker = Speaker(server, roster, dispatch, buttons, clock, gateway)
        self.commands = Commands(server, gateway.submit, self._find_out, roster, speaker, buttons, backlog, clock)
        self._router = LogRouter(
            backlog, server, roster, dispatch, speaker, buttons, self.commands, timers, clock, gateway
        )
        self.bars = Bars(server, roster, dispatch, timers, clock, self._seen_by)
        self._transfers = TransferRunner(server, dispatch, clock, gateway)
        self._gateway = gateway
        self.built_tables: BuiltTables | None = None  # only once a table is built here
        self.online, self.on_turn = roster.online, timers.on_turn  # for others to read
        self.name, self.names_seen = server.name, roster.names_seen
        self.connected = self._greeting_failed = False
        self._greeted_at = inf  # set only between a greeting and the opening that follows it
        self._roster_due = 0.0
        self._bulletin = Bulletin(server.title)
        self._reported: object = None

    @property
    def open(self) -> bool:
        return self._router.open

    @property
    def files(self) -> ServerFiles:
        return self._server.files

    @property
    def chat(self) -> ChatSettings:
        return self._server.config.chat

    def configure(self, config: Config) -> None:
        self._server.configure(config)

    # Coming in

    def take(self, news: News) -> None:
        match news:
            case Answered(order, reply):
                if order.done:
                    order.done(reply)
            case Connected(session, order_bytes):
                self._server.order_bytes = order_bytes
                self.connected, self._dispatch.session = True, session
                self._greet()
            case Lost():
                self.connected = self._router.open = False
                self._greeted_at = inf
                self.commands.drop_parked()
                self._dispatch.discard()

    def listen(self) -> bool:
        """True if that ended an outage: whatever was typed while RCON was down has now been read and dropped."""
        self._router.listen()
        if self._backlog.heard_until < self._greeted_at:
            self._backlog.ask_until(self._greeted_at)
            return False
        self._greeted_at = inf
        self._roster_due = self._clock.monotonic() + ROSTER_SECONDS
        self._buttons.forget_all()
        self._router.open = True
        return True

    def resume(self, tables: Iterable[str], transfers: Iterable[str]) -> None:
        self._timers.resume(self._clock.monotonic(), self._server.config.server.rejoin_seconds)
        left = self._router.take_leavers()
        self._transfers.restart(transfers)
        self._submit(self._restart_built_tables)  # a step, since it reads the ledger, which may fail
        # A step each, so that one that fails cannot keep the rest from resuming.
        for name in tables:
            self._submit(partial(lifecycle.resume_table, name=name, left=left))
        for player in list(self.online):
            self._submit(partial(lifecycle.arrived, player=player))

    def lose(self, player: str) -> None:
        """They have turned up on another server."""
        self._roster.remove(self.online[player])
        self._buttons.forget(player)
        self._roster_due = min(self._roster_due, self._clock.monotonic() + DOUBT_SECONDS)

    # Time

    def set_timer(self, table: str, wait: waits.Wait | None) -> None:
        self._timers.set(table, wait, self._clock.monotonic())

    def prompted(self, player: str) -> None:
        self._timers.delivered(player, self._clock.monotonic(), self._roster.seen)

    def next_deadline(self) -> float:
        deadline = self._timers.next_deadline() if self.open else None
        return inf if deadline is None else deadline

    def fire_a_timer(self) -> bool:
        """Only one whose deadline comes before every line and click that is still to be heard."""
        self._timers.ran_until = self._clock.monotonic()
        due = self._timers.pop_due(min(self._backlog.heard_until, self._buttons.reading_since))
        if due is None:
            self._backlog.ask_until(self.next_deadline())
            return False
        name, timer = due
        self._submit(partial(lifecycle.time_out, name=name, wait=timer.wait, chatted=timer.chatted))
        return True

    def rest_seconds(self, *, frozen: bool) -> float:
        if self._router.has_more or self._dispatch.staged:
            return 0
        if frozen:
            return inf
        if self.open and self.bars.goes_on(self._clock.monotonic()):
            return 0
        deadline = self.next_deadline()
        if deadline <= self._backlog.asked_at:  # the log's reader wakes us for that one
            deadline = inf
        if self.built_tables and self.open:
            deadline = min(deadline, self.built_tables.due())
        return max(0.001, deadline - self._clock.monotonic())

    def do_chores(self) -> None:
        if self.connected and self._greeting_failed:
            self._greet()
        if not self.open:
            return
        if (now := self._clock.monotonic()) >= self._roster_due:
            self._roster_due = now + ROSTER_SECONDS
            self._router.refresh_roster()
        self._buttons.do_chores(now)
        self.bars.do_chores(now)
        self._report_features(now)

    def _report_features(self, now: float) -> None:
        """Tells staff of a feature that has failed, as they come online, and stores every state for `status`."""
        verdicts = self._server.verdicts()
        for news in self._bulletin.news(verdicts, self.online.keys(), now):
            if news.is_new:
                self._gateway.alert(news.alert)
            else:
                self._submit(partial(tell_staff_among, players=news.untold, alert=news.alert))
        if verdicts != self._reported:
            self._reported = verdicts
            states = {
                name: {"state": condition, "why": why and self.plain(why), "expected": expected}
                for name, (condition, why, expected) in verdicts.items()
            }
            self._gateway.note_features(json.dumps(states))

    # Going out

    def say(self, deliveries: Sequence[Delivery], asker: str | None) -> None:
        """Each reaches those of its listeners who are on this server."""
        self._speaker.say(deliveries, asker)

    def follow_table(self, name: str, table: Table | None, notices: Sequence[Notice]) -> None:
        if table and table.latest.display and table.server == self.name:
            self.built_tables = self.built_tables or self._new_built_tables()
            self.built_tables.follow(name, notices)
        elif self.built_tables and self.built_tables.knows(name):
            self.built_tables.follow(name)

    def draw(self) -> None:
        if self.built_tables:
            self.built_tables.work()

    def plain(self, text: Message) -> str:
        return self._server.plain(text)

    def release(self) -> None:
        self._dispatch.release()

    def discard(self) -> None:
        self._dispatch.discard()

    def note_told(self) -> None:
        """In batches: a commit for each delivered result would double the disk's work."""

        def note(step: Step) -> None:
            for player, number in told.rounds:
                settlement.mark_told(step, player, number)
            for player, number in told.receipts:
                receipts.mark_told(step, player, number)

        if any(told := self._speaker.take_told()):
            self._submit(note)

    def transfer_changed(self, key: str) -> None:
        self._transfers.changed(key)

    def carry_out_transfers(self) -> None:
        self._transfers.work(self._clock.monotonic())

    def match_buttons_to_config(self) -> None:
        if self.open:
            self._buttons.do_chores(self._clock.monotonic())

    def _find_out(self, question: Hashable, then: Then) -> None:
        match question:
            case Nearest(player, candidates):
                self._dispatch.start(places.nearest(self.online[player], candidates), then, player)
            case Position(player):
                self._dispatch.start(places.position(self.online[player]), then, player)
            case BuildingSpot(player):
                from companion.minecraft.commands.displays import building_spot

                self._dispatch.start(building_spot(self.online[player], self._server.release, self.files), then, player)
            case _:
                self._solve(question, then)

    def _seen_by(self, table: str) -> list[str]:
        return self.built_tables.seen_by(table) if self.built_tables else []

    def _restart_built_tables(self, _step: Step) -> None:
        sites = self._gateway.recall_sites()
        self.built_tables = self._new_built_tables(sites) if sites else None

    def _new_built_tables(self, sites: str = "[]") -> "BuiltTables":
        from companion.runtime.connection.built_tables import BuiltTables

        return BuiltTables(self._server, self._roster, self._dispatch, self._clock, self._gateway, self._click, sites)

    def _click(self, player: str, command: str | None) -> None:
        if self.open and player in self.online:
            self.commands.click(player, command)

    def _log_was_lost(self, since: float) -> None:
        """An outage like RCON's, which ends once all that was logged in it has been read and dropped."""
        if self.open:
            self._timers.ran_until, self._router.open = since, False
            self._greeted_at = self._clock.monotonic()
            self.commands.drop_parked()
        elif self._greeted_at < inf:
            self._greeted_at = self._clock.monotonic()

    def _greet(self) -> None:
        session = self._dispatch.session

        def then(greeted: bool | None) -> None:
            if self.connected and session == self._dispatch.session:
                self._greeted_at = self._clock.monotonic() if greeted else inf
                self._greeting_failed = not greeted

        self._greeting_failed = False
        self._dispatch.start(greet(self._server, self._roster, self._buttons, self.bars), then)


def greet(server: Server, roster: Roster, buttons: Buttons, bars: Bars) -> Errand[bool]:
    server.namespace = yield from queries.namespace()
    server.look_again()
    yield from bars.set_up()
    online = yield from queries.who_is_online(server.namespace)
    if online is None:
        log.warning("Cannot read the server's answer to `list uuids`. Players are known once they relog.")
    roster.seen = set()
    roster.replace(dict(roster.online) if online is None else online)
    yield from buttons.set_up()
    buttons.forget_all()
    return True
