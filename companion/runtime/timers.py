"""The deadline of each table's wait, on whatever clock the caller keeps. Not stored: a restart starts afresh."""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from heapq import heappop, heappush

from companion.casino.table.waits import For, Wait

# A turn's clock starts on delivery. This is the backstop if word of the delivery never comes.
DELIVERY_SECONDS = 60


@dataclass(slots=True)
class Timer:
    wait: Wait
    set_at: float
    deadline: float
    undelivered: set[str]  # those whose prompt is on its way
    chatted: set[str] = field(default_factory=set)


class Timers:
    def __init__(self) -> None:
        self._timers: dict[str, Timer] = {}
        self._queue: list[tuple[float, str]] = []
        self._rejoin_by = 0.0
        self.ran_until = 0.0  # the clocks have stood still since
        self.on_turn: dict[str, str] = {}  # table by player
        self.may_talk: dict[str, str] = {}  # the same, for all whose talk may hold a clock

    def resume(self, now: float, rejoin_seconds: float) -> None:
        """Each clock goes on from where it stood. For a while, no new one starts against a player who is not back."""
        for timer in self._timers.values():
            timer.deadline += now - max(self.ran_until, timer.set_at)
        self._requeue()
        self.ran_until, self._rejoin_by = now, now + rejoin_seconds

    def set(self, table: str, wait: Wait | None, now: float) -> None:
        old = self._timers.get(table)
        if old and old.wait == wait:
            self._listen(table, old.wait, wait)
            old.wait = replace(old.wait, talkers=wait.talkers)
            return
        self._forget(table)
        if wait is None:
            return
        timer = self._timers[table] = Timer(wait, now, now, set(wait.players if wait.what is For.MOVE else ()))
        if old and (old.wait.what, old.wait.serial) == (wait.what, wait.serial):  # no new prompt is coming
            timer.undelivered, timer.chatted = old.undelivered, old.chatted
        for player in wait.players:
            self.on_turn[player] = table
        self._listen(table, None, wait)
        if old and old.wait.what is wait.what is For.ANY_BET:  # one seat's doings restart the wait for all
            timer.chatted = old.chatted.intersection(wait.talkers)
        self._schedule(table, timer, now + (DELIVERY_SECONDS if timer.undelivered else 0))

    def delivered(self, player: str, now: float, seen: Container[str]) -> None:
        table = self.on_turn.get(player)
        if not table or player not in (timer := self._timers[table]).undelivered:
            return
        timer.undelivered.remove(player)
        if not timer.undelivered:
            timer.set_at = now
            all_back = all(each in seen for each in timer.wait.players)
            self._schedule(table, timer, now if all_back else max(now, self._rejoin_by))

    def of(self, table: str) -> Timer | None:
        return self._timers.get(table)

    def chatted(self, player: str) -> None:
        if table := self.may_talk.get(player):
            self._timers[table].chatted.add(player)

    def next_deadline(self) -> float | None:
        while self._queue:
            deadline, table = self._queue[0]
            if (timer := self._timers.get(table)) and timer.deadline == deadline:
                return deadline
            heappop(self._queue)
        return None

    def pop_due(self, now: float) -> tuple[str, Timer] | None:
        deadline = self.next_deadline()
        if deadline is None or deadline > now:
            return None
        table = heappop(self._queue)[1]
        timer = self._timers[table]
        self._forget(table)
        return table, timer

    def _listen(self, table: str, old: Wait | None, new: Wait | None) -> None:
        for player in (*old.players, *old.talkers) if old else ():
            if self.may_talk.get(player) == table:
                del self.may_talk[player]
        if new:
            self.may_talk.update(dict.fromkeys((*new.players, *new.talkers), table))

    def _schedule(self, table: str, timer: Timer, start: float) -> None:
        timer.deadline = start + timer.wait.seconds
        heappush(self._queue, (timer.deadline, table))
        if len(self._queue) > 8 * len(self._timers) + 64:
            self._requeue()

    def _requeue(self) -> None:
        self._queue = sorted((each.deadline, name) for name, each in self._timers.items())

    def _forget(self, table: str) -> None:
        old = self._timers.pop(table, None)
        self._listen(table, old.wait if old else None, None)
        for player in old.wait.players if old else ():
            if self.on_turn.get(player) == table:
                del self.on_turn[player]
