"""Ordinary log lines a second: a burst of chat and server noise, timed until the command after it is answered."""

import time
from statistics import median

from tests.bench.crowd import SEATS, Crowd
from tests.bench.figures import Row
from tests.bench.mcdr import Mcdr
from tests.bench.server import log_line

ORDINARY = [
    "<Mira> has anyone seen my horse? it was by the east gate",
    "<Tobin> selling 12 emeralds, meet me at the market",
    "Villager axw['Villager'/812, l='world', x=10.5, y=64.0, z=-3.5] died, message: 'Villager was slain by Zombie'",
    "Pell has made the advancement [Stone Age]",
    "Can't keep up! Is the server overloaded? Running 2041ms or 40 ticks behind",
]
BURST, MCDR_BURST = 200_000, 2000  # MCDReforged queues 2,048 lines at most


def burst(lines):
    return b"".join(map(log_line, ORDINARY)) * (lines // len(ORDINARY))


def measure(run):
    ours, theirs, block = [], [], burst(BURST)
    with run.site(1) as (server, companion), Mcdr(server.directory.parent, server) as mcdr:
        mcdr.start()
        crowd = Crowd(server, SEATS, 1)
        companion.start()
        crowd.sit()
        for _ in range(run.scaled(7)):
            began = time.perf_counter()
            server.file.write(block)
            crowd.send(crowd.tables["t0"][0], "balance")
            assert crowd.drain(60) == 0
            ours.append(BURST / (time.perf_counter() - began))
            theirs.append(MCDR_BURST / mcdr.echo(burst(MCDR_BURST)))
    rate, target = median(ours), 100 * median(theirs)
    yield Row("Ordinary log lines a second", f"{rate:,.0f}", f">= {target:,.0f} (100 x MCDR)", rate >= target)
