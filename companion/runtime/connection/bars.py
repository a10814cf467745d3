"""Keeps each player's hand in their action bar, and their turn's clock in a boss bar.

Bars are drawn from what is stored, after the chat that tells of it. They are shed first under load.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial

from companion.casino.model.documents import Damaged
from companion.casino.model.messages import message
from companion.casino.model.state import Table
from companion.casino.model.step import Step
from companion.casino.table import view
from companion.casino.table.waits import For, lasting, warning_seconds
from companion.chat.narrate.parts import standing
from companion.minecraft.commands import screens
from companion.minecraft.commands.queries import Errand
from companion.minecraft.rcon.outbox import Order, Urgency, ending_with
from companion.runtime.clock import Clock
from companion.runtime.connection.capabilities import Feature
from companion.runtime.connection.dispatch import Dispatch
from companion.runtime.connection.roster import Roster
from companion.runtime.connection.server import Server
from companion.runtime.timers import Timers

REFRESH_SECONDS = 2.0  # an action bar lasts for three
SHED_SECONDS = 6.0  # the rest that a server gets if it did not keep up
REFRESHES_A_SECOND = 100  # orders; with more tables than that serves, bars fade between moves
QUIET_SHARE = 0.2  # of a turn, for which a built table shows no clock: most moves then cost it no order
NO_BOSS_BARS, NO_TITLES = (message("off.missing", command=each) for each in ("bossbar", "title"))
LANE = " bars"  # no table or player has this name


def _extras(texts: Iterable[str], done: Callable[[str | None], None]) -> list[Order]:
    """Makes orders that may be shed. The last one's reply speaks for all."""
    return ending_with([Order(text, LANE, Urgency.EXTRA) for text in texts], done)


class Bars:
    def __init__(
        self,
        server: Server,
        roster: Roster,
        dispatch: Dispatch,
        timers: Timers,
        clock: Clock,
        seen_by: Callable[[str], list[str]],
    ) -> None:
        self._clock = clock
        self._seen_by = seen_by  # a built table shows them their hand
        self._server, self._roster, self._dispatch, self._timers = server, roster, dispatch, timers
        self._due: dict[str, float] = {}  # when to draw each table that has a round in play
        self._awaited: dict[str, list[str]] = {}  # at each of those; a timer outlasts an answer to insurance
        self._clocks: list[str | None] = []  # who sees each boss bar
        self._languages: list[str] = []  # and each one's title's language
        self._has_boss_bars = self._setting_up = False
        self._busy_until = self._spent_until = 0.0
        self._delivered = False  # since it was last asked what is due
        self._moved_on = False  # some clock may no longer be wanted

    def set_up(self) -> Errand[None]:
        self._clocks, self._languages, self._busy_until = [], [], 0.0
        self._has_boss_bars = yield from screens.clean_up_bars()
        if not self._has_boss_bars:
            self._server.can[Feature.CLOCKS].failed(NO_BOSS_BARS, self._clock.monotonic(), if_ever=True)

    def do_chores(self, now: float) -> None:
        """Starts the boss bars afresh, if they failed and it is time to try again."""

        def then(_: None) -> None:
            self._setting_up = False

        if not (self._has_boss_bars or self._setting_up) and self._server.may_try(Feature.CLOCKS, now):
            self._setting_up = True
            self._dispatch.start(self.set_up(), then, LANE, Urgency.TALK)

    def take_down(self) -> None:
        self._dispatch.stage(Order(text, LANE) for text in screens.bar_removals(len(self._clocks)))
        self._clocks, self._languages, self._has_boss_bars = [], [], False

    def follow(self, name: str, table: Table | None) -> None:
        self._moved_on |= name in self._due
        if table and table.round:
            self._due[name], self._awaited[name] = 0.0, list(table.awaited)
        else:
            self._due.pop(name, None)
            self._awaited.pop(name, None)

    def is_due(self, now: float) -> bool:
        self._delivered = False
        return (self._moved_on and any(self._clocks)) or self._next_table(now) is not None

    def next_is_ready(self, now: float) -> bool:
        """Says whether another table can be drawn now that the last one's bars have arrived."""
        return self._delivered and self._next_table(now) is not None

    def draw(self, step: Step, now: float) -> None:
        """One table at a time, so that no command waits for a whole casino's bars."""
        self._moved_on = False
        for number, player in enumerate(self._clocks):
            if player and not self._has_clock(player):
                self._clocks[number] = None
                self._dispatch.stage([Order(screens.show_bar(number, None), LANE)])
        orders: list[Order] = []
        while not orders and (name := self._next_table(now)):
            self._due[name] = now + REFRESH_SECONDS
            with suppress(Damaged):  # the table's next step deals with that
                if table := step.state.tables.get(name):
                    orders = [
                        *_extras(self._clocks_at(table, now), self._filled),
                        *_extras(self._action_bars(step, table, now), self._shown),
                    ]
        if orders:
            self._busy_until = now + SHED_SECONDS
            self._spent_until = min(now, max(self._spent_until, now - 1)) + len(orders) / REFRESHES_A_SECOND
            self._dispatch.stage(ending_with(orders, partial(self._drawn, orders[-1].done)))

    def _next_table(self, now: float) -> str | None:
        """One that has changed comes first."""
        if not self._due or now < self._busy_until or self._server.ruled_out(Feature.BARS):
            return None
        name = min(self._due, key=self._due.__getitem__)
        return name if not self._due[name] or max(self._due[name], self._spent_until) <= now else None

    def _drawn(self, judge: Callable[[str | None], None] | None, reply: str | None) -> None:
        self._busy_until, self._delivered = 0.0, True
        if judge:
            judge(reply)

    def _shown(self, reply: str | None) -> None:
        if reply is not None and screens.was_shown(reply):
            self._server.can[Feature.BARS].worked()
        elif reply is not None and not reply.startswith("No player was found"):
            self._server.can[Feature.BARS].doubt(NO_TITLES, self._clock.monotonic())

    def _filled(self, reply: str | None) -> None:
        capability = self._server.can[Feature.CLOCKS]
        if reply is not None and screens.was_filled(reply):
            capability.worked()
        elif reply is not None:
            capability.doubt(NO_BOSS_BARS, self._clock.monotonic())
            if capability.is_off:
                self.take_down()

    def _has_clock(self, player: str) -> bool:
        awaited = self._awaited.get(self._timers.on_turn.get(player, ""), ())
        return player in awaited and player in self._roster.online and not self._server.ruled_out(Feature.CLOCKS)

    def _action_bars(self, step: Step, table: Table, now: float) -> Iterator[str]:
        if table.round is None or not self._server.may_try(Feature.BARS, now):
            return
        round_, online = view.of_round(step, table, table.round), self._roster.online
        onlookers = self._seen_by(table.name)
        for player in filter(online.__contains__, table.audience()):
            if player in onlookers or (player in table.watchers and step.state.players[player].chat_off):
                continue
            text = standing(round_, player, paused=table.progress.paused_by is not None)
            for line in self._server.renderer_for(player).lines(text)[:1]:
                yield from screens.action_bar(online[player], line, self._server.order_bytes)

    def _clocks_at(self, table: Table, now: float) -> Iterator[str]:
        timer = self._timers.of(table.name)
        if timer is None or not self._has_boss_bars:
            return
        left = timer.deadline - now + (warning_seconds(table) if timer.wait.what is For.MOVE else 0)
        share = left / lasting(table, table.settings.turn_seconds)
        spared = self._seen_by(table.name) if share > 1 - QUIET_SHARE else []
        for player in filter(self._has_clock, timer.wait.players):
            if player in self._clocks or player not in spared:
                yield screens.fill_bar(self._clock_of(player), share)

    def _clock_of(self, player: str) -> int:
        """Making a bar and showing it are never shed, so what we believe of them stays true."""
        if player not in self._clocks:
            language = self._server.language_of(player)
            if (None, language) not in zip(self._clocks, self._languages, strict=True):
                title = self._server.renderer_for(player).plain(message("bar.clock"))
                self._dispatch.stage([Order(screens.add_bar(len(self._clocks), title), LANE)])
                self._clocks.append(None)
                self._languages.append(language)
            number = list(zip(self._clocks, self._languages, strict=True)).index((None, language))
            self._clocks[number] = player
            self._dispatch.stage([Order(screens.show_bar(number, self._roster.online[player]), LANE)])
        return self._clocks.index(player)
