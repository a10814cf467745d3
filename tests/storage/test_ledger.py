from contextlib import closing

import pytest

from companion.config.settings import Config
from companion.problem import Problem
from companion.runtime.loading import load_config
from companion.runtime.opening import open_ledger
from companion.storage.backup import restore
from companion.storage.ledger import Ledger
from tests.harness import NOON
from tests.storage.tampering import contents, spoil_a_page, sql

FULL = 2


@pytest.mark.parametrize("data", ["data", "."], ids=["migrated", "new"])
def test_the_daemon_s_commits_wait_for_the_disk(old, data):
    """A kill cannot show this, and a test cannot cut the power."""
    config = load_config(old / "config.yaml").model_copy(update={"data_directory": old / data})
    for _ in range(2):
        with closing(open_ledger(config, NOON)) as ledger:
            pragmas = [
                ledger.db.execute(f"PRAGMA {name}").fetchone()[0]
                for name in ("journal_mode", "synchronous", "fullfsync")
            ]
        assert pragmas == ["wal", FULL, 1]


def test_another_program_s_database_is_refused_untouched(tmp_path):
    path = tmp_path / "ledger.db"
    sql(path, "CREATE TABLE homes (name)")
    before = path.read_bytes()
    with pytest.raises(Problem, match="other program"):
        Ledger.open(path)
    assert path.read_bytes() == before


def invent_a_chip(path):
    sql(path, "UPDATE accounts SET balance = balance + 1 WHERE kind = 'player'")


@pytest.mark.parametrize("spoil", [invent_a_chip, spoil_a_page])
def test_a_backup_that_fails_its_audit_is_not_restored(old, spoil):
    ledger, backup = old / "data" / "ledger.db", old / "backup.db"
    backup.write_bytes(ledger.read_bytes())
    spoil(backup)
    before = contents(ledger)
    with pytest.raises(Problem, match="does not balance"):
        restore(old / "data", backup, Config())
    assert contents(ledger) == before
