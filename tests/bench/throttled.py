"""Five full tables with sounds and bystanders, on a server that runs one command a tick. Players type within a second.

A prompt's delay runs from its table's last bet or move. What was shed is judged against an unthrottled run.
"""

import time

from tests.bench.crowd import SEATS, Crowd
from tests.bench.figures import Row, at_most, percentile_ms
from tests.bench.load import none_lost
from tests.bench.pacing import each_second, flat_out

TABLES, TICK_SECONDS = 5, 0.05
PLAYABLE_MS = 2000


def placed(number):
    return {"place": [100 * number, 64, 0]}


def seated(server, companion):
    crowd = Crowd(server, SEATS * TABLES, TABLES)
    for number, players in enumerate(crowd.tables.values()):
        for player in players:
            server.world.online[player.name].position = tuple(placed(number)["place"])
    companion.start()
    crowd.sit()
    return crowd


def extras_per_play(crowd):
    crowd.drain(30)
    time.sleep(0.5)
    return {kind: crowd.server.counts[kind] / crowd.count() for kind in ("sounds", "bystanders")}


def measure(run):
    with run.site(TABLES, placed, chat={"sounds": True}) as (server, companion):
        crowd = seated(server, companion)
        flat_out(crowd, lambda: crowd.count() >= run.scaled(250), in_flight=1)
        usual = extras_per_play(crowd)
    with run.site(TABLES, placed, chat={"sounds": True}) as (server, companion):
        crowd = seated(server, companion)
        server.command_seconds = TICK_SECONDS
        each_second(crowd, run.scaled(25), inquiries=())
        kept = extras_per_play(crowd)
    label, delays = "20 commands a second", crowd.prompt_seconds
    yield Row(f"{label}: prompt delay, median", f"{percentile_ms(delays, 50):,.0f} ms")
    yield at_most(f"{label}: prompt delay, 95th percentile", percentile_ms(delays, 95), PLAYABLE_MS, "ms")
    shed = ", ".join(f"{max(0, 1 - kept[kind] / usual[kind]):.0%} {kind}" for kind in usual)
    yield Row(f"{label}: shed", shed)
    yield none_lost(label, [crowd])
