"""A rented server: a relay adds 50 ms to every round trip, for both the files and RCON.

Moves come one at a time, after a rest of random length so that they fall anywhere between two looks at the log.
Requests are counted as they pass the relay. SFTP is served by OpenSSH, and FTP by pyftpdlib.
"""

import json
import random
import time

from tests.bench.crowd import MOVES, SEATS, Crowd
from tests.bench.figures import at_most, percentile_ms
from tests.bench.pacing import play_somewhere
from tests.live.system_hosts import openssh
from tests.remote.hosts import pyftpdlib
from tests.remote.relay import Relay

ROUND_TRIP_SECONDS, IDLE_SECONDS = 0.05, 8


def measure(run):
    yield from over("SFTP", openssh, run)
    yield from over("FTP", pyftpdlib, run)


def over(protocol, host, run):
    with (
        run.site(1, lambda _: {"pace_seconds": 0}) as (server, companion),
        host(server.directory) as keys,
        Relay.before(keys, ROUND_TRIP_SECONDS) as files,
        Relay(server.rcon.port, ROUND_TRIP_SECONDS) as rcon,
    ):
        config = json.loads(companion.config.read_text()) | {"server": keys | {"rcon": {"port": rcon.port}}}
        companion.config.write_text(json.dumps(config))
        crowd = Crowd(server, SEATS, 1)
        companion.start()
        before = files.requests
        time.sleep(IDLE_SECONDS)
        idle = (files.requests - before) / IDLE_SECONDS
        crowd.sit()
        while len(crowd.times(MOVES)) < run.scaled(40):
            time.sleep(random.uniform(0.3, 0.5))
            play_somewhere(crowd)
            assert crowd.drain() == 0
        companion.stop()
    yield at_most(f"{protocol}, 50 ms away: a move, median", percentile_ms(crowd.times(MOVES), 50), 400, "ms")
    yield at_most(f"{protocol}: file requests when idle", idle, 12, "a second")
