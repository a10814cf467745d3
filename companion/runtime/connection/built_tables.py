"""A server's built tables: what should be at each site, what is, and the errands that close the gap.

Only one of their orders waits at a time, behind everything else, so none is ever stale.
"""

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
from companion.casino.model.messages import Message, message
from companion.casino.table import chairs
from companion.chat.rulebook import surprises
from companion.minecraft.commands import displays
from companion.minecraft.commands.queries import Errand, send
from companion.minecraft.rcon.outbox import Urgency
from companion.minecraft.versions import release
from companion.runtime.clock import Clock
from companion.runtime.connection.capabilities import Capability, Feature
from companion.runtime.connection.dispatch import Dispatch
from companion.runtime.connection.gateway import Gateway
from companion.runtime.connection.roster import Roster
from companion.runtime.connection.server import Server
from companion.runtime.connection.speaker import BEDROCK_UUIDS
from companion.storage.ledger import StorageError
from companion.world.clicks import Presses
from companion.world.difference import UNKNOWN, Put, Sweep, next_stroke, parked
from companion.world.labels import Offer
from companion.world.pieces import Click, Piece, Site
from companion.world.scene import Scene, scene_of

TICKS_A_SECOND, STALE_TICKS = 20, 200
POLL_SECONDS, CHECK_SECONDS = 0.2, 3.0  # with someone at a table
IDLE_POLL_SECONDS, IDLE_CHECK_SECONDS = 1.25, 5.0  # for all empty tables together
LEFT_CLICKS_EVERY = 3  # polls. They take a command of their own, and most players use the right button
RETRY_SECONDS = 1.0
KEEPING_UP_SECONDS = 0.1
SAVED_SECONDS = 1800  # by when the server has saved a removal, so that no crash can undo it
log = logging.getLogger(__name__)


class BuiltTable:
    def __init__(self, server: Server, site: Site, clock: Clock) -> None:
        self._clock = clock
        self._tick_zero = -inf  # when the game's clock would have started, had it never lagged
        self.brush = displays.Brush(site, release(server.release), server.namespace, server.order_bytes)
        self._wanted: dict[str, Piece] = {}
        self._drawn: dict[str, Piece] | None = None  # None until what was there before has been cleared
        self._offers: dict[str, Offer] = {}  # by the box's UUID
        self._since: dict[str, int] = {}  # the game's tick at which each offer could first be seen
        self.pressing: tuple[str, ...] = ()  # drawn first under load, until their buttons work
        self.boxes: set[str] = set()
        self.loaded = self.behind = False
        self.counted = False  # all that was summoned has been found there
        self.trouble: Message | None = None  # what the last check found wrong with the server
        self._stumbled = self._world_exists = False

    def want(self, scene: Scene | None) -> None:
        site = self.brush.site
        offers = {displays.uuid_of(site, key): offer for key, offer in scene.offers.items()} if scene else {}
        self._since = {box: tick for box, tick in self._since.items() if offers.get(box) == self._offers[box]}
        self._wanted, self._offers, self.behind = scene.pieces if scene else {}, offers, True
        self.pressing = scene.pressing if scene else ()
        self.boxes.update(offers)

    def command_for(self, click: Click) -> str | None:
        """None unless it is that player's button, and already said what it says now."""
        offer, since = self._offers.get(click.box), self._since.get(click.box)
        if offer and since is not None and click.tick > since and offer.player in (None, click.player):
            return offer.command
        return None

    def is_recent(self, click: Click) -> Errand[bool]:
        """Says whether a click was made just now.

        A box shows one only while its player is in that world, so an old one can surface on their return.
        """
        latest = (self._clock.monotonic() - self._tick_zero) * TICKS_A_SECOND
        if latest - click.tick <= STALE_TICKS:
            return True
        tick = (yield from self._tick()) if self.command_for(click) else None
        return tick is not None and tick - click.tick <= STALE_TICKS

    def _tick(self) -> Errand[int | None]:
        tick = yield from self.brush.tick()
        if tick is not None:
            self._tick_zero = self._clock.monotonic() - tick / TICKS_A_SECOND
        return tick

    @property
    def shown(self) -> bool:
        return self.loaded and self.counted

    def check(self) -> Errand[int | None]:
        """Returns how many entities it found. If that is not what was drawn, the table starts afresh."""
        count = yield from self.brush.census()
        # A command that failed where the site is loaded was refused, and did not merely find nobody near.
        self.trouble = self._refusal() if self._stumbled and count is not None else None
        self._stumbled = False
        if count is None and not self._world_exists and (yield from self.brush.tick()) is None:
            self.trouble = message("off.no_world", dimension=self.brush.site.dimension)
        else:
            self._world_exists = True
        if count is not None and (self._drawn is None or count != len(self._drawn) or not self._wanted):
            self._start_afresh()
            if count == 0 or (yield self.brush.wipe()).startswith("Killed"):
                self._drawn = {}
            else:
                self.trouble = self._refusal()
        self.loaded = count is not None and self._drawn is not None
        return count

    def take_down(self) -> Errand[None]:
        """Removes what there is, since half a table, or a stale one, would mislead."""
        was_drawn = bool(self._drawn)
        self._start_afresh()
        self.loaded = False
        if was_drawn:
            yield self.brush.wipe()

    def draw(self, *, animate: bool) -> Errand[float]:
        """Makes one stroke, while `loaded`. Returns the seconds to leave before the next."""
        drawn, pressing = self._drawn, () if animate else self.pressing
        assert drawn is not None
        match stroke := next_stroke(drawn, self._wanted, pressing, animate=animate):
            case Put(key, piece):
                is_first = not drawn
                done = yield from self._put(drawn, key, piece)
                if done and is_first:  # Paper reports a summon that a plugin has cancelled as a success
                    done = (yield from self.brush.census()) == len(drawn)
            case Sweep():
                cards = {key: piece for key, piece in drawn.items() if piece.round}
                done = displays.worked((yield self.brush.sweep()))
                for key, card in cards.items():
                    drawn[key] = parked(card) if done else card._replace(background=UNKNOWN)
            case None:
                self.behind, self.pressing = bool(pressing), ()
                if not (self.counted or pressing):
                    self.counted = not drawn or (yield from self.brush.census()) == len(drawn)
                boxes = {displays.uuid_of(self.brush.site, key) for key in pressing} or self.boxes
                done = bool(self.counted or pressing) and (yield from self._arm(boxes))
        if not done:
            self.loaded = False
            self.behind = self._stumbled = True
        return stroke.pause if stroke else 0

    def _start_afresh(self) -> None:
        self._drawn, self._since = None, {}
        self.behind, self.counted = True, False

    def _refusal(self) -> Message:
        x, y, z = self.brush.site.corners[0]
        return message("off.blocked", place=f"{x} {y} {z}")

    def _put(self, drawn: dict[str, Piece], key: str, piece: Piece | None) -> Errand[bool]:
        """After a summon or a kill whose reply is not understood, the next count tells what happened."""
        old = drawn.get(key)
        if piece is None:
            command = self.brush.kill(key)
        elif old is None:
            command = self.brush.summon(key, piece)
        else:
            command, drawn[key] = self.brush.change(key, old, piece), old._replace(background=UNKNOWN)
        if not displays.worked((yield command)):
            return False
        if piece:
            drawn[key] = piece
        else:
            del drawn[key]
        return True

    def _arm(self, boxes: set[str]) -> Errand[bool]:
        """Makes clicks on these boxes count from now, since what they need is drawn."""
        new = {box: offer for box, offer in self._offers.items() if box in boxes and box not in self._since}
        if new:
            if (tick := (yield from self._tick())) is None:
                return False
            self._since |= {box: tick for box, offer in new.items() if self._offers.get(box) == offer}
        return True


@dataclass
class Upkeep:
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
    upkeep: Upkeep
    is_recent: bool


class BuiltTables:
    """Lasts for one RCON session, since after a break nothing is known of the world."""

    def __init__(
        self,
        server: Server,
        roster: Roster,
        dispatch: Dispatch,
        clock: Clock,
        casino: Gateway,
        click: Callable[[str, str], None],
        sites: str,
    ) -> None:
        self._server, self._dispatch, self._clock, self._casino, self._click = server, dispatch, clock, casino, click
        self._roster = roster
        self._upkeeps: dict[Site, Upkeep] = {}  # longest unserved first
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
        return any(upkeep.name == name for upkeep in self._upkeeps.values())

    def seen_by(self, name: str | None) -> list[str]:
        """Bedrock clients cannot draw it."""
        shown = name and self._whole.works and any(p.name == name and p.table.shown for p in self._upkeeps.values())
        return [player for player in self._roster.online if not player.startswith(BEDROCK_UUIDS)] if shown else []

    def due(self) -> float:
        if not self._whole.works:
            return inf
        return min(self._poll_due(), inf if self._busy else self.drawing_due())

    def drawing_due(self) -> float:
        return min((upkeep.draw_due for upkeep in self._upkeeps.values() if upkeep.is_behind), default=inf)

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
        tables = [upkeep.capability for upkeep in self._upkeeps.values() if upkeep.name]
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
            step = self._casino.look()
            try:
                table = step.state.tables.get(name)
                view = chairs.view_of(step, table) if table and table.server == self._server.name else None
            except (Damaged, StorageError):
                continue  # the next step that touches it deals with that
            odd = surprises(view.table.settings.rules) if view else []
            words = self._server.renderer.beside(view.table.dealer if view else None).spans
            scene = view and scene_of(view, self._last.get(name), odd, words, self._server.looks)
            for site, upkeep in self._upkeeps.items():
                if upkeep.name == name and not (scene and scene.site == site):
                    self._add(site)
            if view and scene:
                if scene.site not in self._upkeeps:
                    self._add(scene.site)
                    self._remember()
                upkeep = self._upkeeps[scene.site]
                in_use = any(view.chairs) or view.table.dealer.id is not None
                if upkeep.name is None or (in_use and not upkeep.in_use):
                    upkeep.check_due, upkeep.cleared = 0, inf
                upkeep.name, upkeep.in_use = name, in_use
                upkeep.table.want(scene)
        self._changed.clear()

    def _add(self, site: Site) -> None:
        self._upkeeps[site] = Upkeep(BuiltTable(self._server, site, self._clock))

    def _remember(self) -> None:
        """Committed before anything is summoned, so that a site is cleared even if its table goes while we are down."""
        self._casino.note(
            self._server.config.note_key("sites"), json.dumps(list(self._upkeeps)) if self._upkeeps else ""
        )

    # Drawing and healing

    def _next_errand(self, now: float) -> Errand[object] | None:
        if self._read:
            return send(displays.forget(self._read.popleft()))
        upkeeps = {site: upkeep for site, upkeep in self._upkeeps.items() if upkeep.capability.may_try(now)}
        for site, upkeep in sorted(upkeeps.items(), key=lambda each: not each[1].table.pressing):
            drawing = upkeep.is_behind and now >= upkeep.draw_due
            if drawing or now >= upkeep.check_due:
                self._upkeeps[site] = self._upkeeps.pop(site)
                return self._draw(upkeep) if drawing else self._check(upkeep)
        idle = [upkeep for upkeep in upkeeps.values() if upkeep.check_due == inf]
        if idle and now >= self._idle_check_due:
            self._idle_check_due = now + IDLE_CHECK_SECONDS
            return self._check(min(idle, key=lambda upkeep: upkeep.checked))
        return None

    def _start(self, errand: Errand[object]) -> None:
        def then(_: None) -> None:
            self._busy, self._keeping_up = False, self._clock.monotonic() - began < KEEPING_UP_SECONDS

        def contained() -> Errand[None]:
            with self._contained():
                yield from errand

        self._busy, began = True, self._clock.monotonic()
        self._dispatch.start(contained(), then, urgency=Urgency.SCENERY)

    def _draw(self, upkeep: Upkeep) -> Errand[None]:
        now = self._clock.monotonic()
        waiting = sum(each.is_behind and each.draw_due <= now for each in self._upkeeps.values())
        pause = yield from upkeep.table.draw(animate=self._keeping_up and waiting == 1)
        upkeep.draw_due = self._clock.monotonic() + pause
        if not upkeep.table.loaded:
            upkeep.check_due = self._clock.monotonic() + RETRY_SECONDS
        elif upkeep.table.shown and not upkeep.table.behind:
            upkeep.capability.worked()

    def _check(self, upkeep: Upkeep) -> Errand[None]:
        upkeep.checked = now = self._clock.monotonic()
        upkeep.check_due = now + CHECK_SECONDS if upkeep.in_use else inf
        found = yield from upkeep.table.check()
        if upkeep.table.trouble:
            upkeep.capability.doubt(upkeep.table.trouble, now)
            if upkeep.capability.is_off:
                upkeep.check_due = 0
                yield from upkeep.table.take_down()
        if upkeep.name or not upkeep.table.loaded:
            return
        if found or upkeep.cleared == inf:
            upkeep.cleared = now
        if now - upkeep.cleared < SAVED_SECONDS:
            upkeep.check_due = upkeep.cleared + SAVED_SECONDS
        else:
            del self._upkeeps[upkeep.table.brush.site]
            self._remember()

    # Clicks

    def _poll_due(self) -> float:
        standing = [upkeep for upkeep in self._upkeeps.values() if upkeep.name and not upkeep.capability.is_off]
        if self._polling or not standing:
            return inf
        return self._polled + (POLL_SECONDS if any(upkeep.in_use for upkeep in standing) else IDLE_POLL_SECONDS)

    def _poll(self, now: float) -> None:
        self._polling, self._polled = bool(self._roster.online), now
        if self._polling:
            self._polls += 1
            self._dispatch.start(self._read_clicks(), self._heard, displays.TAG, Urgency.TALK)

    def _read_clicks(self) -> Errand[list[Reading] | None]:
        found = yield from displays.read_clicks(left_too=self._polls % LEFT_CLICKS_EVERY == 0)
        readings = []
        for upkeep in list(self._upkeeps.values()):
            for click in found or ():
                if click.box in upkeep.table.boxes:
                    readings.append(Reading(click, upkeep, (yield from upkeep.table.is_recent(click))))
        return None if found is None else readings

    def _heard(self, found: list[Reading] | None) -> None:
        self._polling, self._polled = False, self._clock.monotonic()
        if found is None:  # it says nothing of whether a button is still held
            self._whole.doubt(message("off.missing", command="execute"), self._polled)
            return
        if self._whole.works:
            self._whole.worked()
        upkeeps = {each.click: each.upkeep for each in found}
        recent = {each.click for each in found if each.is_recent}
        waiting = {(click.box, click.button): click for click in (*self._read, *upkeeps)}
        self._read = deque(waiting.values())
        for click in self._presses.fresh(list(upkeeps), self._polled):
            with self._contained():
                self._restage()  # the click before may have changed what this one means
            if not upkeeps[click].table.loaded:
                upkeeps[click].check_due = 0
            if click in recent and (command := upkeeps[click].table.command_for(click)):
                self._click(click.player, command)
