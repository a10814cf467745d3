"""A server's built tables. Only one of their orders waits at a time, behind everything else, so none is ever stale."""

import json
import logging
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from companion.casino.model.documents import Damaged
from companion.casino.model.facts.rounds import Settled
from companion.casino.model.journal import Notice
from companion.casino.model.messages import message
from companion.casino.table import chairs
from companion.chat.rulebook import surprises
from companion.minecraft.commands import displays
from companion.minecraft.commands.queries import Errand, send
from companion.minecraft.rcon.outbox import Urgency
from companion.pieces import Click, Site
from companion.runtime.clock import Clock
from companion.runtime.connection.built_table import BuiltTable
from companion.runtime.connection.capabilities import Capability, Feature
from companion.runtime.connection.dispatch import Dispatch
from companion.runtime.connection.gateway import Gateway
from companion.runtime.connection.roster import Roster
from companion.runtime.connection.server import Server
from companion.runtime.connection.speaker import BEDROCK_UUIDS
from companion.storage.ledger import StorageError
from companion.world.clicks import Presses
from companion.world.scene import scene_of

POLL_SECONDS, CHECK_SECONDS = 0.2, 3.0  # with someone at a table
IDLE_POLL_SECONDS, IDLE_CHECK_SECONDS = 1.25, 5.0  # for all empty tables together
LEFT_CLICKS_EVERY = 3  # polls. They take a command of their own, and most players use the right button
RETRY_SECONDS = 1.0
KEEPING_UP_SECONDS = 0.1
SAVED_SECONDS = 1800  # by when the server has saved a removal, so that no crash can undo it
log = logging.getLogger(__name__)


@dataclass
class Plot:
    """A site, and when to attend to it."""

    table: BuiltTable
    name: str | None = None  # None once its table has gone from here
    in_use: bool = False
    check_due: float = 0
    checked: float = -inf
    draw_due: float = 0
    cleared: float = inf
    capability: Capability = field(default_factory=Capability)  # a plugin may guard one place and not another

    @property
    def is_behind(self) -> bool:
        return self.table.loaded and self.table.behind


class Reading(NamedTuple):
    click: Click
    plot: Plot
    is_recent: bool


class Scenery:
    """Lasts for one RCON session, since after a break nothing is known of the world."""

    def __init__(
        self,
        server: Server,
        roster: Roster,
        dispatch: Dispatch,
        clock: Clock,
        gateway: Gateway,
        click: Callable[[str, str], None],
        sites: str,
    ) -> None:
        self._server, self._dispatch, self._clock, self._gateway, self._click = server, dispatch, clock, gateway, click
        self._roster = roster
        self._plots: dict[Site, Plot] = {}  # longest unserved first
        self._changed: set[str] = set()
        self._last: dict[str, Settled] = {}
        self._presses, self._read = Presses(), deque[Click]()
        self._whole = Capability()  # what holds for every site. It works once nothing is known against it
        self._polls = 0
        self._busy = self._polling = False
        self._keeping_up, self._polled, self._idle_check_due = True, -inf, 0.0
        for tag, dimension, corners in json.loads(sites):
            self._add(Site(tag, dimension, tuple(map(tuple, corners))))

    def follow(self, name: str, notices: Sequence[Notice] = ()) -> None:
        self._changed.add(name)
        for notice in notices:
            if isinstance(notice.what, Settled) and notice.table == name:
                self._last[name] = notice.what

    def knows(self, name: str) -> bool:
        return any(plot.name == name for plot in self._plots.values())

    def seen_by(self, name: str | None) -> list[str]:
        """Bedrock clients cannot draw it."""
        shown = name and self._whole.works and any(p.name == name and p.table.shown for p in self._plots.values())
        return [player for player in self._roster.online if not player.startswith(BEDROCK_UUIDS)] if shown else []

    def due(self) -> float:
        if not self._whole.works:
            return inf
        return min(self._poll_due(), inf if self._busy else self.drawing_due())

    def drawing_due(self) -> float:
        return min((plot.draw_due for plot in self._plots.values() if plot.is_behind), default=inf)

    def work(self) -> None:
        now = self._clock.monotonic()
        if not (self._whole.works or self._busy) and self._whole.may_try(now):
            self._start(self._find_obstacle())
        if self._whole.works:
            with self._contained():
                self._restage()
        if self._whole.works and now >= self._poll_due():
            self._poll(now)
        while self._whole.works and not self._busy and (errand := self._next_errand(now)):
            self._start(errand)
        self._server.can[Feature.TABLES] = self._least_well()

    def _least_well(self) -> Capability:
        """Picks what speaks for the server: any failure, or else a table that has been counted."""
        tables = [plot.capability for plot in self._plots.values() if plot.name]
        off = [each for each in (self._whole, *tables) if each.is_off]
        return next(iter(off or [each for each in tables if each.works]), None) or Capability()

    @contextmanager
    def _contained(self) -> Iterator[None]:
        try:
            yield
        except Exception:
            log.exception("Built tables could not be drawn")
            self._whole.failed(message("off.fault"), self._clock.monotonic())

    def _find_obstacle(self) -> Errand[None]:
        if why := (yield from displays.obstacle(self._server.release, self._server.files)):
            self._whole.failed(why, self._clock.monotonic())
        else:
            self._whole.worked()

    # What should be there

    def _restage(self) -> None:
        for name in list(self._changed):
            step = self._gateway.peek()
            try:
                table = step.state.tables.get(name)
                view = chairs.view_of(step, table) if table and table.server == self._server.name else None
            except (Damaged, StorageError):
                continue  # the next step that touches it deals with that
            odd = surprises(view.table.settings.rules) if view else []
            scene = view and scene_of(view, self._last.get(name), odd, self._server.renderer.spans)
            for site, plot in self._plots.items():
                if plot.name == name and not (scene and scene.site == site):
                    self._add(site)
            if view and scene:
                if scene.site not in self._plots:
                    self._add(scene.site)
                    self._remember()
                plot = self._plots[scene.site]
                in_use = any(view.chairs) or view.table.dealer.id is not None
                if plot.name is None or (in_use and not plot.in_use):
                    plot.check_due, plot.cleared = 0, inf
                plot.name, plot.in_use = name, in_use
                plot.table.want(scene)
        self._changed.clear()

    def _add(self, site: Site) -> None:
        self._plots[site] = Plot(BuiltTable(self._server, site, self._clock))

    def _remember(self) -> None:
        """Committed before anything is summoned, so that a site is cleared even if its table goes while we are down."""
        self._gateway.note_sites(json.dumps(list(self._plots)) if self._plots else "")

    # Drawing and healing

    def _next_errand(self, now: float) -> Errand[object] | None:
        if self._read:
            return send(displays.forget(self._read.popleft()))
        plots = {site: plot for site, plot in self._plots.items() if plot.capability.may_try(now)}
        for site, plot in sorted(plots.items(), key=lambda each: not each[1].table.pressing):
            drawing = plot.is_behind and now >= plot.draw_due
            if drawing or now >= plot.check_due:
                self._plots[site] = self._plots.pop(site)
                return self._draw(plot) if drawing else self._check(plot)
        idle = [plot for plot in plots.values() if plot.check_due == inf]
        if idle and now >= self._idle_check_due:
            self._idle_check_due = now + IDLE_CHECK_SECONDS
            return self._check(min(idle, key=lambda plot: plot.checked))
        return None

    def _start(self, errand: Errand[object]) -> None:
        def then(_: None) -> None:
            self._busy, self._keeping_up = False, self._clock.monotonic() - began < KEEPING_UP_SECONDS

        def contained() -> Errand[None]:
            with self._contained():
                yield from errand

        self._busy, began = True, self._clock.monotonic()
        self._dispatch.start(contained(), then, urgency=Urgency.SCENERY)

    def _draw(self, plot: Plot) -> Errand[None]:
        now = self._clock.monotonic()
        waiting = sum(each.is_behind and each.draw_due <= now for each in self._plots.values())
        pause = yield from plot.table.draw(animate=self._keeping_up and waiting == 1)
        plot.draw_due = self._clock.monotonic() + pause
        if not plot.table.loaded:
            plot.check_due = self._clock.monotonic() + RETRY_SECONDS
        elif plot.table.shown and not plot.table.behind:
            plot.capability.worked()

    def _check(self, plot: Plot) -> Errand[None]:
        plot.checked = now = self._clock.monotonic()
        plot.check_due = now + CHECK_SECONDS if plot.in_use else inf
        found = yield from plot.table.check()
        if plot.table.trouble:
            plot.capability.doubt(plot.table.trouble, now)
            if plot.capability.is_off:
                plot.check_due = 0
                yield from plot.table.take_down()
        if plot.name or not plot.table.loaded:
            return
        if found or plot.cleared == inf:
            plot.cleared = now
        if now - plot.cleared < SAVED_SECONDS:
            plot.check_due = plot.cleared + SAVED_SECONDS
        else:
            del self._plots[plot.table.brush.site]
            self._remember()

    # Clicks

    def _poll_due(self) -> float:
        standing = [plot for plot in self._plots.values() if plot.name and not plot.capability.is_off]
        if self._polling or not standing:
            return inf
        return self._polled + (POLL_SECONDS if any(plot.in_use for plot in standing) else IDLE_POLL_SECONDS)

    def _poll(self, now: float) -> None:
        self._polling, self._polled = bool(self._roster.online), now
        if self._polling:
            self._polls += 1
            self._dispatch.start(self._read_clicks(), self._heard, displays.TAG, Urgency.TALK)

    def _read_clicks(self) -> Errand[list[Reading] | None]:
        found = yield from displays.read_clicks(left_too=self._polls % LEFT_CLICKS_EVERY == 0)
        readings = []
        for plot in list(self._plots.values()):
            for click in found or ():
                if click.box in plot.table.boxes:
                    readings.append(Reading(click, plot, (yield from plot.table.is_recent(click))))
        return None if found is None else readings

    def _heard(self, found: list[Reading] | None) -> None:
        self._polling, self._polled = False, self._clock.monotonic()
        if found is None:  # it says nothing of whether a button is still held
            self._whole.doubt(message("off.missing", command="execute"), self._polled)
            return
        if self._whole.works:
            self._whole.worked()
        plots = {each.click: each.plot for each in found}
        recent = {each.click for each in found if each.is_recent}
        waiting = {(click.box, click.button): click for click in (*self._read, *plots)}
        self._read = deque(waiting.values())
        for click in self._presses.fresh(list(plots), self._polled):
            with self._contained():
                self._restage()  # the click before may have changed what this one means
            if not plots[click].table.loaded:
                plots[click].check_due = 0
            if click in recent and (command := plots[click].table.command_for(click)):
                self._click(click.player, command)
