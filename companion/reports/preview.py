"""The casino as a report sees it, without disturbing the daemon."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from companion.blackjack.chance import Chance
from companion.casino.model.messages import Refusal
from companion.casino.model.step import Step, Surroundings
from companion.casino.table import configuring
from companion.config.settings import Config
from companion.storage.data_directory import reading
from companion.storage.queries import Queries


def preview(config: Config, ledger: Queries) -> Step:
    """The casino as the daemon would open it now. Nothing is stored."""
    step = Surroundings(config, ledger, Chance()).step(time.time())
    with suppress(Refusal):  # `run` will say what is wrong; the books can still be read
        configuring.follow_config(step)
    return step


@contextmanager
def previewing(config: Config) -> Iterator[tuple[Step, Queries]]:
    with reading(config.data_directory) as ledger:
        yield preview(config, ledger), ledger
