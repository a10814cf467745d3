"""Log line to tellraw for hits and stays at a full table, one at a time with a rest before each.

Blocks of moves, MCDReforged's echoes and bare durable commits take turns, so that all three meet the same noise.
"""

import time

from tests.bench.crowd import MOVES, SEATS, Crowd
from tests.bench.disk import commit_seconds
from tests.bench.figures import Row, at_most, percentile_ms
from tests.bench.mcdr import Mcdr
from tests.bench.pacing import play_somewhere

BLOCK, REST_SECONDS = 30, 0.015


def measure(run):
    echoes, commits = [], []
    with (
        run.site(1, lambda _: {"pace_seconds": 0}) as (server, companion),
        Mcdr(server.directory.parent, server) as mcdr,
    ):
        mcdr.start()
        crowd = Crowd(server, SEATS, 1)
        companion.start()
        crowd.sit()
        for _ in range(run.scaled(10)):
            for _ in range(2 * BLOCK):
                play_somewhere(crowd)
                time.sleep(REST_SECONDS)
                assert crowd.drain() == 0
            time.sleep(0.2)  # the table's last lines must not pass for an echo
            for _ in range(BLOCK):
                echoes.append(mcdr.echo())
                time.sleep(REST_SECONDS)
            commits += commit_seconds(run.directory, BLOCK, REST_SECONDS)
    move, echo, commit = (percentile_ms(each, 50) for each in (crowd.times(MOVES), echoes, commits))
    yield Row("A move; a durable commit; MCDR's echo, medians", f"{move:.2f}; {commit:.2f}; {echo:.2f} ms")
    yield at_most("The move, less its commit", (move - commit) / echo, 2, "echoes")
