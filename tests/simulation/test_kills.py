import sqlite3
from contextlib import closing

import pytest

from tests.simulation.auditor import Finding
from tests.simulation.kills import survive_kills


def test_three_real_kills_lose_nothing_that_was_announced(tmp_path):
    witness = survive_kills(tmp_path, 3)
    assert witness.counts["hands"] and witness.counts["results"]
    with closing(sqlite3.connect(tmp_path / "data" / "ledger.db")) as db:
        for never_stored in ("♠ P000000 hits: [10] [10] [10] [10] = 40", "♠ P000000: 20 beats 19, +77"):
            witness.hear("t0", never_stored)
            with pytest.raises(Finding, match="the ledger does not have it"):
                witness.check(db)
