"""Orders waiting for RCON, and which goes next when the server cannot keep up."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

MAX_PER_LANE = 500
MAX_WAITING = 10_000
MAX_EXTRAS = 200
KEEPING_UP_SECONDS = 0.1
STARVED_SECONDS = 3.0
EXTRA_SECONDS = 2.0


class Urgency(Enum):
    PROMPT = auto()  # someone is waiting on it to play
    TALK = auto()
    EXTRA = auto()  # sounds and bystanders' lines, shed under load
    SCENERY = auto()  # a built table's entities, which wait for every lane


@dataclass(slots=True)
class Order:
    text: str
    lane: str = ""  # a table or a player; a lane keeps its order
    urgency: Urgency = Urgency.TALK
    done: Callable[[str | None], None] | None = None  # gets the reply, or None if the outcome is unknown
    queued: float = 0.0
    number: int = 0


def ending_with(orders: list[Order], done: Callable[[str | None], None]) -> list[Order]:
    """Returns the same orders, of which the last reports its reply to `done`."""
    return [*orders[:-1], *(Order(last.text, last.lane, last.urgency, done) for last in orders[-1:])]


class Outbox:
    def __init__(self) -> None:
        self._lanes: dict[str, deque[Order]] = {}  # longest unserved first
        self._extras: deque[Order] = deque(maxlen=MAX_EXTRAS)
        self._built_tables: deque[Order] = deque()
        self._waiting = self._count = 0

    def __bool__(self) -> bool:
        return bool(self._lanes or self._built_tables or self._extras)

    def put(self, order: Order, now: float) -> Order | None:
        """Returns an order that had to be dropped to make room."""
        self._count += 1
        order.queued, order.number = now, self._count
        if order.urgency in (Urgency.EXTRA, Urgency.SCENERY):
            (self._extras if order.urgency is Urgency.EXTRA else self._built_tables).append(order)
            return None
        lane = self._lanes.setdefault(order.lane, deque())
        lane.append(order)
        self._waiting += 1
        full = len(lane) > MAX_PER_LANE or self._waiting > MAX_WAITING
        return self._take(order.lane) if full else None

    def pop(self, now: float) -> Order | None:
        if self._lanes:
            return self._take(self._next_lane(now))
        if self._built_tables:
            return self._built_tables.popleft()
        while self._extras:
            if now - (order := self._extras.popleft()).queued <= EXTRA_SECONDS:
                return order
        return None

    def clear(self) -> list[Order]:
        dropped = [order for lane in (*self._lanes.values(), self._built_tables) for order in lane]
        self._built_tables.clear()
        self._lanes.clear()
        self._extras.clear()
        self._waiting = 0
        return dropped

    def _next_lane(self, now: float) -> str:
        oldest = min((lane[0] for lane in self._lanes.values()), key=lambda order: order.number)
        if now - oldest.queued < KEEPING_UP_SECONDS:
            return oldest.lane
        for name, lane in self._lanes.items():
            if now - lane[0].queued > STARVED_SECONDS or any(each.urgency is Urgency.PROMPT for each in lane):
                return name
        return next(iter(self._lanes))

    def _take(self, name: str) -> Order:
        lane = self._lanes.pop(name)
        order = lane.popleft()
        self._waiting -= 1
        if lane:
            self._lanes[name] = lane
        return order
