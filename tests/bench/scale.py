"""The daemon's CPU time per command with 200 players and with 2,000, at the same rate and mix, after a warm-up.

Then the larger casino plays 200,000 bets and moves flat out, and its memory after a quarter is compared with the end's.
"""

from tests.bench.crowd import Crowd
from tests.bench.figures import at_most
from tests.bench.load import PLAYERS, TABLES, none_lost
from tests.bench.network import PATIENT
from tests.bench.pacing import fixed_mix, flat_out
from tests.bench.usage import cpu_seconds, family, resident_mib

RATE = 120
WARM_UP_PLAYS = 20  # a table: about one round, which puts the tables out of step
LEVEL_COST, LEVEL_MEMORY = 1.25, 1.05


def cost_ms(run, server, companion, times):
    crowd = Crowd(server, PLAYERS * times, TABLES * times)
    companion.start()
    crowd.sit()
    flat_out(crowd, lambda: crowd.count() >= run.scaled(WARM_UP_PLAYS) * TABLES * times)
    crowd.drain()
    crowd.reset()
    pids = family(companion.process.pid)
    before = cpu_seconds(pids)
    fixed_mix(crowd, run.scaled(12), RATE)
    crowd.drain()
    return crowd, 1000 * (cpu_seconds(pids) - before) / crowd.count()


def memory_after(crowd, companion, commands):
    flat_out(crowd, lambda: crowd.count() >= commands)
    crowd.drain()
    return resident_mib(family(companion.process.pid))


def measure(run):
    def patient(_):  # a table's turn comes ten times less often, and nobody should time out for that
        return PATIENT

    with run.site(TABLES, patient) as site:
        _, usual = cost_ms(run, *site, 1)
    with run.site(10 * TABLES, patient) as (server, companion):
        crowd, cost = cost_ms(run, server, companion, 10)
        yield at_most("2,000 players: CPU per command", cost, LEVEL_COST * usual, "ms", f"({LEVEL_COST} x 200's)")
        early, end = (memory_after(crowd, companion, run.scaled(each)) for each in (50_000, 200_000))
    label = f"2,000 players: memory after {crowd.count():,} commands"
    yield at_most(label, end, LEVEL_MEMORY * early, "MiB", f"({LEVEL_MEMORY} x at a quarter)")
    yield none_lost("2,000 players", [crowd])
