"""The ledger's files: whole at rest, private, and usable through what other programs and systems do to them."""

import errno
import os
import shutil
import sqlite3
import sys
import tempfile
import threading
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from companion.config.settings import Config
from companion.daemon.daily_backup import take
from companion.doctor import data
from companion.doctor.examination import Examination
from companion.problem import Problem
from companion.runtime import opening
from companion.runtime.loading import load_config
from companion.storage import checkpoints, database
from companion.storage.backup import back_up, rescue, restore
from companion.storage.state_file import StateWriter
from tests.harness import NOON, uuid_of
from tests.processes import until
from tests.storage.tampering import sql

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes")


def test_the_file_alone_is_whole_after_a_short_rest(casino, tmp_path):
    def copy_shows_the_payment():
        game.tick()
        copy = shutil.copy(game.config.data_directory / "ledger.db", tmp_path / "copy.db")
        query = "SELECT balance FROM accounts WHERE owner = ?"
        return database.ledger_id(copy, alone=True) and sql(copy, query, uuid_of("Tobin")) == [(1005,)]

    game = casino()
    game.say("Tobin: balance", "Mira: pay Tobin 5")
    until(copy_shows_the_payment)


def test_play_does_not_wait_for_a_checkpoint(casino, monkeypatch):
    begun, may_end = threading.Event(), threading.Event()
    monkeypatch.setattr(checkpoints, "REST_SECONDS", 0)
    monkeypatch.setattr(database, "checkpoint", lambda _: begun.set() or may_end.wait(20))
    game = casino()
    assert begun.wait(5)
    assert "You pay" in game.say("Tobin: balance", "Mira: pay Tobin 5").by("Mira")
    assert "checkpoint" in [each.name for each in threading.enumerate()]
    may_end.set()


def modes(directory):
    return {path.stat().st_mode & 0o777 for path in directory.rglob("*ledger*")}


@posix
def test_a_new_ledger_and_every_copy_are_private(casino):
    game = casino()
    directory = game.config.data_directory
    take(directory, directory / "backups" / "ledger-2027-01-15.db", 7)
    rescue(game.ledger, directory)
    assert (len(list(directory.rglob("*ledger*"))), modes(directory)) == (5, {0o600})


@posix
@pytest.mark.parametrize("command", ["run", "restore"])
def test_what_an_older_release_left_open_is_closed(old, command):
    config, directory = load_config(old / "config.yaml"), old / "data"
    for name in ("backups/ledger-2027-01-01.db", "ledger.rescued-1.db", "before-restore-1/ledger.db", "ledger.db"):
        (directory / name).parent.mkdir(exist_ok=True)
        if name != "ledger.db":
            shutil.copy(directory / "ledger.db", directory / name)
        (directory / name).chmod(0o644)
    assert "fair tables' keys" in next(data.secrets(config, old / "config.yaml")).text
    if command == "run":
        opening.open_ledger(config, NOON).close()
    else:
        restore(directory, directory / "backups" / "ledger-2027-01-01.db", config)
    assert (modes(directory), list(data.secrets(config, old / "config.yaml"))) == ({0o600}, [])


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() != 0, reason="only root can give a file away")
def test_a_ledger_restored_under_sudo_belongs_to_the_daemon_s_user(old):
    back_up(old / "data", old / "backup.db")
    os.chown(old / "data", 1234, 1234)
    restore(old / "data", old / "backup.db", Config())
    assert (old / "data" / "ledger.db").stat().st_uid == 1234


@posix
@pytest.mark.parametrize(
    ("text", "mode", "warnings"),
    [
        ("server: {rcon: {password: hunter2}}", 0o644, 1),
        ("servers: {a: {directory: a}, b: {directory: b, login: {password: hunter2}}}", 0o640, 1),
        ("alerts: {webhook: 'https://example.org/hunter2'}", 0o644, 1),
        ("server: {rcon: {password: hunter2}}", 0o600, 0),
        ("staff: [Mira]", 0o644, 0),
    ],
)
def test_doctor_checks_a_config_that_holds_a_secret(tmp_path, text, mode, warnings):
    (path := tmp_path / "config.yaml").write_text(text)
    path.chmod(mode)
    found = list(data.secrets(load_config(path), path))
    assert (len(found), "hunter2" in str(found)) == (warnings, False)


def test_a_lock_at_start_is_waited_out(old, monkeypatch, caplog):
    with closing(sqlite3.connect(old / "data" / "ledger.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        monkeypatch.setattr("time.sleep", lambda _: other.rollback())
        opening.open_ledger(load_config(old / "config.yaml"), NOON).close()
    assert caplog.text.count("Another program has locked") == 1


def test_damage_at_start_exits_with_the_code_that_is_not_restarted(old):
    (old / "data" / "ledger.db").write_bytes(b"\xaa" * 8192)
    with pytest.raises(Problem, match="is damaged") as refused:
        opening.open_ledger(load_config(old / "config.yaml"), NOON)
    assert refused.value.exit_code == 2


def test_a_windows_share_is_named_as_sqlite_takes_it():
    class Share(PureWindowsPath):
        def resolve(self):
            return self

    assert database._uri(Share(r"\\nas\share\c.db"), "ro") == "file:////nas/share/c.db?mode=ro"
    assert database._uri(Share(r"C:\casino\c.db"), "ro") == "file:///C:/casino/c.db?mode=ro"


def test_nothing_is_made_by_tempfile(old, monkeypatch):
    """On Windows it retries for hours in an unwritable folder, and what leaves its directories keeps their ACL."""
    for name in ("TemporaryFile", "TemporaryDirectory", "mkdtemp", "mkstemp"):
        monkeypatch.delattr(tempfile, name)
    config = load_config(old / "config.yaml")
    back_up(old / "data", old / "backup.db")
    restore(old / "data", old / "backup.db", config)
    assert "is writable" in next(data.directory(Examination(config))).text
    assert list(old.rglob("unchecked-*")) == []


def held_open(name, monkeypatch):
    """As Windows has it while another program holds the file."""

    def replace(path, target, real=Path.replace):
        if name in (path.name, target.name):
            error = PermissionError(errno.EACCES, "The process cannot access the file")
            error.winerror = 32
            raise error
        return real(path, target)

    monkeypatch.setattr(Path, "replace", replace)


def test_a_restore_that_cannot_move_the_ledger_changes_nothing(old, monkeypatch):
    back_up(old / "data", old / "backup.db")
    held_open("ledger.db", monkeypatch)
    with pytest.raises(Problem, match=r"Another program has .*ledger\.db open, so nothing was changed"):
        restore(old / "data", old / "backup.db", Config())
    left = {path.name for path in (old / "data").iterdir()} - {"companion.lock", "ledger.db-wal", "ledger.db-shm"}
    assert left == {"ledger.db", "state.yaml"}


def test_an_edit_that_is_held_open_is_kept_aside_once(tmp_path, monkeypatch):
    writer = StateWriter(path := tmp_path / "state.yaml")
    held_open("state.yaml", monkeypatch)
    for edit in ("one", "one", "one", "two"):
        path.write_text(edit)
        with pytest.raises(PermissionError):
            writer.keep({"tables": {}})
    assert sorted(each.read_text() for each in tmp_path.glob("state.yaml.edited-*")) == ["one", "two"]
