"""A tournament of 49, from its start to its champion, on a server that runs one command a tick.

Each entrant types within a second of their prompt. A prompt's delay runs from the last bet or move at its table or,
for a heat's first, from the command that set it going. The dealer draws with no pause, which would count as delay.
"""

import random
import re
import time

from tests.bench.crowd import PROMPT, REFUSAL, TOTAL, player_name
from tests.bench.figures import Row, at_most, percentile_ms
from tests.bench.server import plain
from tests.bench.throttled import TICK_SECONDS
from tests.processes import until

ENTRANTS, HANDS, TARGET_MS = 49, 12, 500
STAFF = "Aldric"
SEATED, TO_BET, CHAMPION = r"You play (\S+):", "♠ Bet: ", "is the champion|title is shared"


class Entrants:
    def __init__(self, server):
        self.server, self.names = server, [player_name(number) for number in range(ENTRANTS)]
        self.tables, self.played_at, self.last_played = {}, {}, 0
        self.due, self.delays, self.refused = [], [], []
        self.entered, self.is_over = 0, False
        server.on_tellraw = self._hear
        for name in (STAFF, *self.names):
            server.world.join(name)

    def type(self, name, command):
        with self.server.lock:
            self.last_played = self.played_at[self.tables.get(name)] = time.perf_counter()
            self.server.world.type(name, f"!bj {command}")

    def play(self, patience=30):
        while not self.is_over:
            with self.server.lock:
                ready = [each for each in self.due if each[0] <= time.perf_counter()]
                self.due = [each for each in self.due if each not in ready]
            for _, name, command in ready:
                self.type(name, command)
            assert time.perf_counter() - self.last_played < patience, "play has stopped"
            time.sleep(0.002)

    def _hear(self, names, payload, now):
        name, text = names[0], plain(payload)
        self.refused += [text] * bool(REFUSAL.match(payload))
        self.entered += "You are in" in text
        self.is_over |= bool(re.search(CHAMPION, text))
        if seated := re.search(SEATED, text):
            self.tables[name] = seated[1]
            self.played_at.setdefault(seated[1], self.last_played if seated[1] == "final" else self.played_at[None])
        if TO_BET in text:
            command = f"bet {random.choice([10, 20, 50])}"
        elif re.search(PROMPT, text):
            command = "hit" if (total := TOTAL.search(text)) and int(total[1]) < 17 else "stay"
        else:
            return
        self.delays.append(now - self.played_at[self.tables[name]])
        self.due.append((now + random.random(), name, command))


def measure(run):
    with run.site(1, lambda _number: {"pace_seconds": 0}, staff=[STAFF]) as (server, companion):
        entrants = Entrants(server)
        companion.start()
        entrants.type(STAFF, f"tournament open 100 hands {run.scaled(HANDS)}")
        for name in entrants.names:
            entrants.type(name, "enter")
        until(lambda: entrants.entered == ENTRANTS)
        time.sleep(1)
        server.command_seconds, began = TICK_SECONDS, time.perf_counter()
        entrants.type(STAFF, "tournament start")
        entrants.play()
        assert not entrants.refused, entrants.refused
    label, delays = f"Tournament of {ENTRANTS}", entrants.delays
    yield Row(f"{label}: prompts, and time to a champion", f"{len(delays):,} in {time.perf_counter() - began:,.0f} s")
    yield Row(f"{label}: prompt delay, median", f"{percentile_ms(delays, 50):,.0f} ms")
    yield at_most(f"{label}: prompt delay, 95th percentile", percentile_ms(delays, 95), TARGET_MS, "ms")
    yield Row(f"{label}: prompt delay, longest", f"{percentile_ms(delays, 100):,.0f} ms")
