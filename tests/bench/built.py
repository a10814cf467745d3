"""Five full built tables on a server that runs one command a tick. Players type within a second of their prompt.

They ask for the full narration, so that every move has a prompt to time, and the drawing competes with the most chat.
"""

import time

from tests.bench.figures import Row, at_most, percentile_ms
from tests.bench.load import none_lost
from tests.bench.pacing import each_second
from tests.bench.throttled import TABLES, TICK_SECONDS, placed, seated

PROMPT_MS = 500


def measure(run):
    site = run.site(TABLES, lambda number: placed(number) | {"display": True}, chat={"detail": "full"})
    with site as (server, companion):
        crowd = seated(server, companion)
        time.sleep(3)
        assert len(server.world.entities) > 100 * TABLES
        server.command_seconds = TICK_SECONDS
        crowd.reset()
        each_second(crowd, run.scaled(25), inquiries=())
        crowd.drain(30)
        server.command_seconds, counts = 0, server.counts.copy()
    label, delays = "Built tables, 20 commands a second", crowd.prompt_seconds
    yield Row(f"{label}: prompt delay, median", f"{percentile_ms(delays, 50):,.0f} ms")
    yield at_most(f"{label}: prompt delay, 95th percentile", percentile_ms(delays, 95), PROMPT_MS, "ms")
    yield Row(f"{label}: commands that were not chat", f"{counts['other'] / counts.total():.0%}")
    yield none_lost(label, [crowd])
