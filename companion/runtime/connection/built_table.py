"""One site's entities: what should be there, what is, and the errands that close the gap."""

from math import inf

from companion.casino.model.messages import Message, message
from companion.minecraft.commands import displays
from companion.minecraft.commands.queries import Errand
from companion.minecraft.commands.tellraw import release
from companion.pieces import Click, Piece, Site
from companion.runtime.clock import Clock
from companion.runtime.connection.server import Server
from companion.world.difference import UNKNOWN, Put, Sweep, next_stroke, parked
from companion.world.labels import Offer
from companion.world.scene import Scene

TICKS_A_SECOND, STALE_TICKS = 20, 200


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
