"""2,000 players at 300 tables on four servers, a command every ten seconds each, as in `load`, after a warm-up."""

from contextlib import ExitStack

from tests.bench.crowd import Crowd
from tests.bench.figures import at_most, percentile_ms
from tests.bench.load import TICK_MS, none_lost
from tests.bench.pacing import steadily
from tests.bench.server import Server

PLAYERS, TABLES, EVERY_SECONDS = 500, 75, 10  # on each server
NAMES = ("server", "north", "east", "west")
PATIENT = {"bet_seconds": 3600, "turn_seconds": 3600, "idle_seconds": 3600}


def measure(run):
    def table(number):
        return PATIENT | {"server": NAMES[number // TABLES]}

    servers = {name: {"directory": name} for name in NAMES}
    with (
        run.site(TABLES * len(NAMES), table, ledger=False, servers=servers) as (first, companion),
        ExitStack() as stack,
    ):
        others = [stack.enter_context(Server(first.directory.with_name(name))) for name in NAMES[1:]]
        crowds = [Crowd(server, PLAYERS, TABLES, share) for share, server in enumerate([first, *others])]
        companion.start(servers=len(NAMES))
        companion.await_solver()
        for crowd in crowds:
            crowd.sit()
        for seconds in (EVERY_SECONDS, run.scaled(60)):
            for crowd in crowds:
                crowd.reset()
            steadily(crowds, seconds, EVERY_SECONDS)
            for crowd in crowds:
                crowd.drain()
        companion.stop()
    times = [each for crowd in crowds for each in crowd.times()]
    yield at_most("2,000 players, four servers: 99th percentile", percentile_ms(times, 99), TICK_MS, "ms")
    yield none_lost("2,000 players, four servers", crowds)
