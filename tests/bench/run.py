"""One run's options and scratch space, and the casinos that its parts open there."""

import os
import shutil
import tempfile
from contextlib import contextmanager
from functools import cached_property
from itertools import count
from pathlib import Path

from tests.bench.companion_process import Companion
from tests.bench.crowd import table_names
from tests.bench.server import Server

# In the checkout, since the system's temporary directory may be in memory, where a sync is free.
CACHE = Path(__file__).parents[2] / ".bench"


class Run:
    def __init__(self, directory, length=1.0, profile=False):
        self.directory, self.length, self.profile = directory, length, profile
        self.part, self._numbers = "", count(1)

    def scaled(self, amount):
        return max(1, round(amount * self.length))

    @cached_property
    def empty_ledger(self):
        """It has the solver's answer already, so that no child process competes for a core."""
        with self.site(1, ledger=False) as (_, companion):
            companion.profile = None
            companion.start()
            companion.await_solver()
            companion.stop()
            return shutil.copy(companion.ledger, self.directory / "empty.db")

    @contextmanager
    def site(self, tables, table=lambda _number: {}, ledger=None, **settings):
        """A stand-in server, and a daemon that is yet to start. With `ledger=False` it has no data at all."""
        ledger = self.empty_ledger if ledger is None else ledger
        tables = {name: table(number) for number, name in enumerate(table_names(tables))}
        settings.setdefault("backups", {"keep": 0})
        profile = self._profile_path if self.profile else None
        with (
            tempfile.TemporaryDirectory(dir=self.directory) as name,
            Server(Path(name) / "server") as server,
            Companion(Path(name), tables, profile=profile, **settings) as companion,
        ):
            if ledger:
                companion.ledger.parent.mkdir()
                with shutil.copy(ledger, companion.ledger).open("rb") as copy:
                    os.fsync(copy.fileno())  # or the daemon's first checkpoint would pay for the copy
            yield server, companion
            assert " ERROR " not in companion.logged(), companion.logged()

    def _profile_path(self):
        path = CACHE / f"{self.part}-{next(self._numbers)}.prof"
        print(f"profiling to {path}", flush=True)
        return path
