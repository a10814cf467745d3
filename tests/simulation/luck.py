"""Takes the machine's luck and clock out of a run, so that a seed always takes the same course."""

import random
from contextlib import contextmanager
from unittest.mock import patch


@contextmanager
def seeded(seed):
    """Covers `secrets`, UUIDs, the choice of wording, and the `Chance` of what runs beside the daemon."""
    entropy, state = random.Random(f"machine {seed}").randbytes, random.getstate()
    random.seed(f"wording {seed}")
    try:
        with patch("os.urandom", entropy), patch("random._urandom", entropy):
            yield
    finally:
        random.setstate(state)


def on_the_clock_of(game):
    """For `restore`, which reads the time for itself."""
    return patch("time.time", game.clock.utc)
