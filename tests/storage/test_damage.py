"""The ledger is harmed, under a running daemon or a stopped one."""

import json
import os
import shlex
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from companion.daemon.wiring import Daemon
from companion.doctor import data
from companion.doctor.examination import Examination
from companion.doctor.findings import Level
from companion.problem import Problem
from companion.runtime.loading import load_config
from companion.runtime.opening import open_ledger
from companion.sandbox.stand_in import StandIn
from companion.storage.backup import back_up, rescue, restore
from companion.storage.data_directory import locked, reading
from tests.harness import NOON, Casino, Heard, uuid_of
from tests.storage.tampering import spoil_a_page, sql

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nobody delete an open file")


@pytest.fixture
def game(tmp_path):
    game = Casino(tmp_path, [9, 1, 10, 8] * 2, staff=["Aldric"])
    game.say("Aldric: balance", "Tobin: balance", "Mira: bet 50")
    game.path = tmp_path / "data" / "ledger.db"
    yield game
    game.crash()


def replace(path):
    shutil.copy(path, path.with_name("copy"))
    path.with_name("copy").replace(path)


@posix
@pytest.mark.parametrize("name", ["ledger.db", "ledger.db-wal"])
@pytest.mark.parametrize(
    ("harm", "why"), [(os.unlink, "deleted"), (replace, "replaced"), (lambda path: os.truncate(path, 0), "cut short")]
)
def test_nothing_is_confirmed_once_a_file_is_lost(game, name, harm, why):
    harm(game.path.with_name(name))
    heard = Heard(game.say("Mira: pay Tobin 5") + game.wait(5))
    assert (heard.by("Tobin"), heard.by("Aldric").count(f"{name} was {why}")) == ("", 1)
    assert "did not count" in heard.by("Mira")


@posix
def test_a_deleted_ledger_is_rescued_whole(tmp_path, caplog):
    server = StandIn(tmp_path / "server", show=lambda *_: None)
    (tmp_path / "config.yaml").write_text("server: {directory: server}")
    config = load_config(tmp_path / "config.yaml")
    with (
        closing(server.rcon),
        pytest.raises(Problem, match=r"deleted.*restore .*rescued") as stop,
        Daemon(config) as daemon,
    ):
        daemon.settle()
        server.type("Mira", "!bj balance")
        daemon.settle()
        shutil.rmtree(tmp_path / "data")
        daemon.tick(0)
    assert (stop.value.exit_code, "The whole ledger was saved" in caplog.text) == (1, True)
    with pytest.raises(Problem, match=r"restore .*rescued"):
        open_ledger(config, NOON)
    restore(config.data_directory, next(config.data_directory.glob("ledger.rescued-*.db")), config)
    with reading(config.data_directory) as ledger:
        assert ledger.richest(1) == {uuid_of("Mira"): 1000}


def test_the_balances_are_saved_from_a_ledger_cut_short(game):
    game.stop()
    game.start()
    game.say("Mira: pay Tobin 5")
    os.truncate(game.path, 0)
    rescue(game.ledger, game.path.parent)
    [listing] = game.path.parent.glob("ledger.rescued-*.json")
    assert {each.get("name"): each["chips"] for each in json.loads(listing.read_text())}["Tobin"] == 1005
    assert list(game.path.parent.glob("ledger.rescued-*.db")) == []


def test_a_backup_copied_over_the_ledger_stops_play(game, tmp_path):
    back_up(game.path.parent, tmp_path / "backup.db")
    game.say("Mira: pay Tobin 5")
    shutil.copyfile(tmp_path / "backup.db", game.path)
    heard = game.say("Mira: pay Tobin 7")
    assert "ledger.db was overwritten" in heard.by("Aldric")
    assert "You pay" not in heard.by("Mira")


def test_another_program_s_checkpoint_is_no_loss(game):
    sql(game.path, "PRAGMA wal_checkpoint(TRUNCATE)")
    game.say("Mira: pay Tobin 5")
    assert game.chips("Tobin") == 1005


def test_a_damaged_page_freezes_play_once(game):
    game.stop()
    [(page,)] = sql(game.path, "SELECT rootpage FROM sqlite_master WHERE name = 'round_players'")
    with game.path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xaa" * 4096)
    assert [each.level for each in data.books(Examination(game.config))] == [Level.FAIL]
    game.start()
    heard = Heard(game.say("Mira: bet 50") + game.wait(2) + game.wait(2))
    assert heard.by("Aldric").count("the ledger is damaged") == 1
    assert "save again" not in heard.by("Mira")


def test_a_constraint_error_is_named(game):
    sql(game.path, "INSERT INTO rounds SELECT 2, record FROM rounds")
    heard = Heard(game.say("Mira: bet 50") + game.wait(2))
    assert "contradicts itself" in heard.by("Aldric")
    assert "save again" not in heard.by("Mira")


def test_a_lock_is_named_and_passes(game):
    game.ledger.db.execute("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(game.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "another program has locked" in game.say("Mira: pay Tobin 5").by("Aldric")
    assert "save again" in game.wait(2).by("Mira")


@pytest.mark.parametrize(
    "harm",
    [
        "DELETE FROM documents WHERE kind = 'casino'",
        "UPDATE documents SET body = '{}' WHERE kind = 'casino'",
        "DELETE FROM documents WHERE kind = 'player' AND instr(CAST(body AS TEXT), 'Oswin')",
        "UPDATE documents SET body = 'x' WHERE kind = 'player' AND instr(CAST(body AS TEXT), 'Oswin')",
    ],
)
def test_a_document_that_the_start_needs_is_named_and_not_restored(old, harm):
    config = load_config(old / "config.yaml")
    sql(old / "data" / "ledger.db", harm)
    with pytest.raises(Problem, match=r"the stored .* cannot be read"):
        open_ledger(config, NOON)
    with pytest.raises(Problem, match="does not balance"):
        restore(old / "other", old / "data" / "ledger.db", config)


def test_a_damaged_copy_does_not_replace_a_good_backup(old):
    back_up(old / "data", old / "backup.db")
    good = (old / "backup.db").read_bytes()
    spoil_a_page(old / "data" / "ledger.db")
    with pytest.raises(Problem, match="is damaged") as failure:
        back_up(old / "data", old / "backup.db")
    assert (failure.value.exit_code, (old / "backup.db").read_bytes()) == (1, good)


@posix
def test_there_is_one_writer_without_the_lock_file_and_through_a_link(old):
    (old / "linked").mkdir()
    (old / "linked" / "ledger.db").symlink_to(old / "data" / "ledger.db")
    with locked(old / "data"):
        (old / "data" / "companion.lock").unlink()
        for directory in ("data", "linked"):
            with pytest.raises(Problem, match="Another companion"), locked(old / directory):
                pass


def test_a_restore_cut_short_opens_no_empty_casino(old, monkeypatch):
    def cut_short(path, target, real=Path.replace):
        if target == config.data_directory / "ledger.db":
            raise KeyboardInterrupt
        return real(path, target)

    config = load_config(old / "config.yaml")
    back_up(old / "data", old / "backup.db")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", cut_short)
        restore(old / "data", old / "backup.db", config)
    with pytest.raises(Problem, match="companion restore") as refused:
        open_ledger(config, NOON).close()
    restore(old / "data", Path(*shlex.split(str(refused.value).partition("companion restore ")[2])), config)
    with reading(old / "data") as ledger:
        assert ledger.round_count() == sql(old / "backup.db", "SELECT count(*) FROM rounds")[0][0]


def test_an_old_rescue_is_not_advised_over_a_newer_backup(old):
    (old / "data" / "backups").mkdir()
    (old / "data" / "ledger.db").replace(old / "data" / "backups" / "ledger-2027-06-01.db")
    (rescued := old / "data" / "ledger.rescued-20270101-000000.db").touch()
    os.utime(rescued, (0, 0))
    with pytest.raises(Problem, match=r"restore .*ledger-2027-06-01"):
        open_ledger(load_config(old / "config.yaml"), NOON)


def test_nonsense_in_the_replaced_ledger_does_not_stop_a_restore(old):
    back_up(old / "data", old / "backup.db")
    sql(old / "data" / "ledger.db", "UPDATE postings SET target_place = 'x' WHERE target_kind = 'pending'")
    assert restore(old / "data", old / "backup.db", load_config(old / "config.yaml")).pending is None


@posix
def test_no_copy_of_a_private_ledger_is_public(old):
    (old / "data" / "ledger.db").chmod(0o600)
    config = load_config(old / "config.yaml")
    back_up(old / "data", old / "backup.db")
    open_ledger(config, NOON).close()
    restore(old / "data", old / "backup.db", config)
    assert [each.stat().st_mode & 0o777 for each in (old / "backup.db", *old.glob("data/*.db"))] == [0o600] * 3
