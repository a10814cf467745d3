"""Log line to tellraw for hits and stays, at a full fair table and a full ordinary one, timed as in `latency`.

Each has a daemon of its own. They take turns move by move, so that both meet the same noise.
"""

import time

from tests.bench.crowd import MOVES, SEATS, Crowd
from tests.bench.figures import at_most, percentile_ms
from tests.bench.latency import REST_SECONDS
from tests.bench.pacing import play_somewhere


def measure(run):
    with (
        run.site(1, lambda _: {"pace_seconds": 0}) as ordinary,
        run.site(1, lambda _: {"pace_seconds": 0, "fair": True}) as fair,
    ):
        crowds = []
        for server, companion in (ordinary, fair):
            crowds.append(Crowd(server, SEATS, 1))
            companion.start()
            crowds[-1].sit()
        for crowd in crowds * run.scaled(600):
            play_somewhere(crowd)
            time.sleep(REST_SECONDS)
            assert crowd.drain() == 0
    usual, proved = (percentile_ms(crowd.times(MOVES), 50) for crowd in crowds)
    yield at_most("A move at a fair table, median", proved, 1.1 * usual, "ms", f"(1.1 x {usual:.2f})")
