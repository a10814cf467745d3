"""Every RCON command that the server gets over whole rounds at a table of seven, divided by the moves made."""

import time

from tests.bench.crowd import MOVES, PLAYS, SEATS, Crowd
from tests.bench.figures import at_most
from tests.bench.pacing import flat_out
from tests.processes import until


def play_rounds(crowd, rounds):
    """Stops with the last result, before anyone bets again."""
    [table] = crowd.tables.values()
    for _ in range(rounds):
        crowd.results.clear()
        flat_out(crowd, lambda: crowd.results.total() > 0, in_flight=1)
        until(lambda: all(each.next_play for each in table))
    time.sleep(0.1)


def measure(run):
    for way, clicks in (("typed", False), ("buttons", True)):
        # Any pace above zero announces the dealer's cards one by one, as the default does.
        with run.site(1, lambda _: {"pace_seconds": 0.01}) as (server, companion):
            crowd = Crowd(server, SEATS, 1, clicks=clicks)
            companion.start()
            crowd.sit()
            play_rounds(crowd, 1)  # the first bets have no button
            crowd.reset()
            play_rounds(crowd, run.scaled(25))
            assert not crowd.refused, crowd.refused
            commands = server.counts.total()
        for counted, verbs in (("bets are moves", PLAYS), ("bets are not", MOVES)):
            yield at_most(f"RCON commands a move, {way}, {counted}", commands / crowd.count(verbs), 4, "")
