"""Log line to tellraw for whole rounds with the default settings, one command at a time with a rest before each.

A lone player bets and stays, so each bet deals and each stay settles. Only the pause between the dealer's cards is
taken out. Blocks of rounds, MCDReforged's echoes and bare durable commits take turns, so that all meet the same noise.
"""

import time

from tests.bench.crowd import Crowd
from tests.bench.disk import commit_seconds
from tests.bench.figures import Row, at_most, percentile_ms
from tests.bench.mcdr import Mcdr

BLOCK, REST_SECONDS = 30, 0.015


def measure(run):
    echoes, commits = [], []
    with (
        run.site(1, lambda _: {"pace_seconds": 0}) as (server, companion),
        Mcdr(server.directory.parent, server) as mcdr,
    ):
        mcdr.start()
        crowd = Crowd(server, 1, 1)
        [player] = crowd.players.values()
        companion.start()
        crowd.sit()
        for _ in range(run.scaled(10)):
            for _ in range(2 * BLOCK):
                player.next_play = "stay" if player.next_play == "hit" else player.next_play
                crowd.play(player)
                time.sleep(REST_SECONDS)
                assert crowd.drain() == 0
            time.sleep(0.2)  # the table's last lines must not pass for an echo
            for _ in range(BLOCK):
                echoes.append(mcdr.echo())
                time.sleep(REST_SECONDS)
            commits += commit_seconds(run.directory, BLOCK, REST_SECONDS)
    echo, commit = percentile_ms(echoes, 50), percentile_ms(commits, 50)
    yield Row("A durable commit; MCDR's echo, medians", f"{commit:.2f}; {echo:.2f} ms")
    for verb, what in (("bet", "A bet that deals"), ("stay", "A stay that settles")):
        took = percentile_ms(crowd.times([verb]), 50)
        yield at_most(f"{what} ({took:.2f} ms), less its commit", (took - commit) / echo, 3, "echoes")
