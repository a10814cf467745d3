"""200 players at 30 tables, a command a second each, in three fresh casinos; then the same where a sync takes 6 ms.

Whoever has no bet or move to make asks for their balance, stats, history or the top list. The worst run is judged.
"""

from tests.bench.crowd import PLAYS, Crowd
from tests.bench.disk import slow_disk
from tests.bench.figures import Row, percentile_ms
from tests.bench.pacing import each_second

PLAYERS, TABLES, TICK_MS = 200, 30, 50


def busy_evening(server, companion, seconds):
    crowd = Crowd(server, PLAYERS, TABLES)
    companion.start()
    crowd.sit()
    each_second(crowd, seconds)
    crowd.drain()
    return crowd


def none_lost(label, crowds):
    lost, sent = sum(each.unanswered + len(each.refused) for each in crowds), sum(each.count() for each in crowds)
    plays = sum(each.count(PLAYS) for each in crowds)
    return Row(f"{label}: lost or refused", f"{lost} of {sent:,} ({plays / sent:.0%} play)", "0", not lost)


def repeated(run, label, **settings):
    crowds = []
    for _ in range(3):
        with run.site(TABLES, **settings) as site:
            crowds.append(busy_evening(*site, run.scaled(15)))
    slowest = [percentile_ms(each.times(), 99) for each in crowds]
    figure = ", ".join(f"{each:.1f}" for each in slowest)
    yield Row(f"{label}: 99th percentile", f"{figure} ms", f"<= {TICK_MS}", max(slowest) <= TICK_MS)
    yield none_lost(label, crowds)


def measure(run):
    return repeated(run, "200 players")


def measure_slow_disk(run):
    return repeated(run, "200 players, 6 ms sync", environment=slow_disk(run.directory))
