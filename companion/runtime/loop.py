"""The loop that owns the casino. One turn is: news from RCON, then the log, then timers, then one commit."""

import logging
from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from functools import partial

from companion.blackjack.chance import Chance
from companion.casino import lifecycle
from companion.casino.model.messages import message
from companion.casino.model.step import Presence, Step, Surroundings
from companion.casino.table import settlement
from companion.chat.telling import Telling
from companion.config import Config
from companion.minecraft.log.follower import Follower
from companion.minecraft.rcon.link import Answered, Connected, Lost, News
from companion.runtime.answers import Answers, Calculate
from companion.runtime.clock import Clock
from companion.runtime.committer import Committer
from companion.runtime.connection.dispatch import Dispatch, Sender
from companion.runtime.connection.greeting import greet, set_up_buttons
from companion.runtime.connection.listener import Listener
from companion.runtime.connection.roster import Roster
from companion.runtime.connection.server import Server
from companion.runtime.connection.speaker import Speaker
from companion.runtime.connection.teller import Teller
from companion.runtime.reloading import reload
from companion.runtime.requests import Requests
from companion.runtime.state_keeper import StateKeeper
from companion.runtime.timers import Timers
from companion.runtime.warnings import warn_staff
from companion.storage.ledger import Ledger
from companion.storage.state_file import STATE_FILE, StateWriter

Mail = News | Callable[[], None]  # from RCON, or a calculation's callback
POLL_SECONDS = 0.1
CHORE_SECONDS = 1.0
ROSTER_SECONDS = 60.0  # a killed server logs no leaves, and a silent connection shows no fault


log = logging.getLogger(__name__)


class Loop:
    def __init__(
        self,
        config: Config,
        ledger: Ledger,
        link: Sender,
        writer: Executor,
        calculate: Calculate,
        clock: Clock,
        chance: Chance,
    ) -> None:
        self.clock, self.timers = clock, Timers()
        self.around = Surroundings(config, ledger, chance, Presence({}, config.files.ops, config.files.known_names))
        self.read_config: Callable[[], Config] = lambda: config
        self.reload_for: list[str | None] = []  # who has asked; None is a signal
        self.server = Server(config, ledger.noted("server_version"))
        self.roster = Roster(self.around.presence.online)
        self.dispatch = Dispatch(link)
        self.speaker = Speaker(
            self.server,
            self.roster,
            self.dispatch,
            self.timers,
            clock,
            lambda player: ledger.peek("player", player).sounds,
        )
        self.committer = Committer(ledger, self.around, self.speaker, self.timers, clock)
        self.follower = Follower(config.files.log)
        self.answers = Answers(self.committer, calculate)
        self.requests = Requests(self.committer, self.answers.find_out)
        self.committer.on_change.append(
            lambda change, _: self.reload_for.append(change.actor) if change.reload else None
        )
        self.speaker.buttons.on_click = self._click
        self.listener = Listener(self.follower, self.committer, self.requests, self.timers)
        self._teller = Teller(self.committer)
        self._state = StateKeeper(self.committer, StateWriter(config.data_directory / STATE_FILE), writer)
        self.connected = self._greeting_failed = False
        self._greeted_at: float | None = None
        self._chores_due = self._roster_due = 0.0
        if self.server.version:
            self.committer.store(partial(ledger.note, "server_version", self.server.version))
        if config.files.has_properties() and ledger.noted("online_mode") is None:
            online_mode = config.files.setting("online-mode", default=True)  # `doctor` warns if it changes
            self.committer.store(partial(ledger.note, "online_mode", str(online_mode).lower()))

    @property
    def playing(self) -> bool:
        return self.listener.open and not self.committer.frozen

    def rest_seconds(self) -> float:
        if self.listener.has_more or self.dispatch.staged:
            return 0
        deadline = self.timers.next_deadline() if self.playing else None
        if deadline is None:
            return POLL_SECONDS
        return min(POLL_SECONDS, max(0.001, deadline - self.clock.monotonic()))

    def turn(self, news: Iterable[Mail] = ()) -> None:
        for item in news:
            self._take(item)
        self.listener.listen()
        now = self.clock.monotonic()
        if self._greeted_at is not None and self.listener.heard_until >= self._greeted_at:
            self._open()
        heard_until = min(self.listener.heard_until, self.speaker.buttons.reading_since)
        while self.playing and (due := self.timers.pop_due(heard_until)):
            name, timer = due
            self.committer.run(partial(lifecycle.time_out, name=name, wait=timer.wait, chatted=timer.chatted))
        while self.reload_for and not self.committer.frozen:
            self._reload(self.reload_for.pop(0))
        if now >= self._chores_due:
            self._chores_due = now + CHORE_SECONDS
            self._chores(now)
        if self.playing:
            self._teller.work(now)
        self._commit(now)

    def warn_staff(self) -> None:
        warn_staff(self.committer, self.answers)

    def close(self, news: Iterable[Mail] = ()) -> None:
        for item in news:
            self._take(item)
        self._note_told()
        self._commit(self.clock.monotonic(), force=True)
        self.follower.close()

    def _commit(self, now: float, *, force: bool = False) -> None:
        self._state.before_commit(now, force=force)
        self.committer.commit()
        self._state.after_commit(now, force=force)

    def _take(self, news: Mail) -> None:
        match news:
            case Answered(order, reply):
                if order.done:
                    order.done(reply)
            case Connected(connection):
                self.connected, self.dispatch.connection = True, connection
                self._greet()
            case Lost():
                self.connected = self.listener.open = False
                self._greeted_at = None
                self.requests.parked.clear()
                self.dispatch.discard()
            case _:
                news()

    def _reload(self, asker: str | None) -> None:
        outcome = reload(self.read_config, self.committer, self.server)
        log.log(
            logging.INFO if outcome.key == "reload.done" else logging.WARNING, "%s", self.server.renderer.plain(outcome)
        )
        if asker:
            self.speaker.tell(asker, outcome)
        if outcome.key == "reload.done":
            self.warn_staff()
        if self.listener.open and self.speaker.buttons.working != (self.server.config.chat.buttons == "trigger"):
            self.dispatch.start(set_up_buttons(self.server, self.speaker.buttons), lambda _: None)

    def _click(self, player: str, command: str | None) -> None:
        if self.listener.open:
            self.requests.click(player, command)

    def _greet(self) -> None:
        connection = self.dispatch.connection

        def then(greeted: bool | None) -> None:
            if self.connected and connection == self.dispatch.connection:
                self._greeted_at = self.clock.monotonic() if greeted else None
                self._greeting_failed = not greeted

        self._greeting_failed = False
        self.dispatch.start(greet(self.server, self.roster, self.speaker.buttons), then)

    def _open(self) -> None:
        """By now, whatever was typed while RCON was down has been read and dropped."""
        self._greeted_at = None
        self._roster_due = self.clock.monotonic() + ROSTER_SECONDS
        self.listener.open = True
        self._resume()

    def _resume(self) -> None:
        self._note_told()
        self.timers.restart(self.clock.monotonic() + self.server.config.server.rejoin_seconds)
        self._teller.restart()
        # A step each, so that one that fails cannot keep the rest from resuming.
        for name in self.committer.stored_keys("table"):
            self.committer.run(partial(lifecycle.resume_table, name=name))
        for player in list(self.roster.online):
            self.committer.run(partial(lifecycle.arrived, player=player))

    def _chores(self, now: float) -> None:
        if self.committer.frozen and self.committer.try_to_thaw() and self.listener.open:
            self.speaker.say([Telling(message("trouble.thawed"), tuple(self.committer.told_frozen))])
            self.committer.told_frozen.clear()
            self._resume()
        if self.connected and self._greeting_failed:
            self._greet()
        if self.listener.open and now >= self._roster_due:
            self._roster_due = now + ROSTER_SECONDS
            self.listener.refresh_roster()
        self._note_told()

    def _note_told(self) -> None:
        """In batches: a commit for each delivered result would double the disk's work."""

        def note(step: Step) -> None:
            for player, number in self.speaker.told:
                settlement.mark_told(step, player, number)

        if self.speaker.told and not self.committer.frozen:
            self.committer.run(note)
            self.speaker.told.clear()
