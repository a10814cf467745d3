"""An old or foreign ledger never passes for the current one, and no casino's copies are lost to another's."""

import shlex
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from companion.cli.books import run_audit, run_restore
from companion.daemon.daily_backup import DailyBackup, take
from companion.problem import Problem
from companion.runtime.loading import load_config
from companion.runtime.opening import open_ledger
from companion.storage.backup import back_up, restore
from companion.storage.database import ledger_id
from companion.storage.ledger import Ledger
from tests.harness import NOON, Casino
from tests.storage.conftest import RELEASE_1
from tests.storage.tampering import sql


@pytest.fixture
def game(tmp_path):
    game = Casino(tmp_path / "a casino")  # with a space, which the advice must quote
    game.say("Tobin: balance", "Mira: pay Tobin 5")
    game.data = game.config.data_directory
    game.path = game.data / "ledger.db"
    yield game
    game.crash()


def kill(game):
    """Leaves the files as a killed daemon would, with a -wal."""
    left = {path: path.read_bytes() for path in game.data.iterdir() if path.is_file()}
    game.crash()
    for path, content in left.items():
        path.write_bytes(content)


def take_backup(game, target):
    back_up(game.data, target)


def take_plain_copy(game, target):
    sql(game.path, "PRAGMA wal_checkpoint")
    shutil.copy(game.path, target)


def refusal(config, **options):
    with pytest.raises(Problem) as refused:
        open_ledger(config, NOON, **options).close()
    assert refused.value.exit_code == 2
    return str(refused.value)


def follow(advice, config):
    [file] = shlex.split(advice.rpartition("companion restore ")[2])
    run_restore(config, Path(file))


def files(directory):
    return {path.name: path.read_bytes() for path in directory.glob("ledger.db*") if not path.name.endswith("-shm")}


@pytest.mark.parametrize("copy", [take_backup, take_plain_copy])
@pytest.mark.parametrize("end", [Casino.stop, kill])
@pytest.mark.parametrize("state", ["with state.yaml", "without"])
def test_a_copy_over_the_ledger_is_refused_untouched_and_the_advice_works(game, tmp_path, copy, end, state):
    copy(game, tmp_path / "copy.db")
    game.say("Mira: pay Tobin 70")
    sql(game.path, "PRAGMA wal_checkpoint")
    game.say("Mira: pay Oswin 1", "Oswin: balance", "Mira: pay Oswin 300")
    end(game)
    shutil.copyfile(tmp_path / "copy.db", game.path)
    if state == "without":
        (game.data / "state.yaml").unlink()
    before = files(game.data)
    advice = refusal(game.config)
    for command in (lambda: run_audit(game.config), lambda: back_up(game.data, tmp_path / "new.db")):
        with pytest.raises(Problem, match="could pay the same chips out twice"):
            command()
    assert files(game.data) == before
    follow(advice, game.config)
    game.start()
    assert (game.status()["players"], game.audit()) == ({"Mira": 995, "Tobin": 1005}, [])


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
def test_an_earlier_release_s_backup_is_recognised(tmp_path, release):
    old = shutil.copytree(RELEASE_1.with_name(release), tmp_path / "old")
    sql(old / "data" / "ledger.db", "PRAGMA journal_mode = DELETE")  # as its `backup` left a copy
    config = load_config(old / "config.yaml")
    follow(refusal(config), config)
    open_ledger(config, NOON).close()


def test_a_copy_cannot_say_that_no_transfer_came_after_it(game):
    take_backup(game, game.data / "copy")
    game.stop()
    (game.data / "copy").replace(game.path)
    assert restore(game.data, game.path, game.config).pending is None


def test_a_wal_deleted_after_a_kill_is_missed(game):
    sql(game.path, "PRAGMA wal_checkpoint")
    game.say("Mira: pay Tobin 70")
    kill(game)
    (game.data / "ledger.db-wal").unlink()
    assert "lacks the latest play" in refusal(game.config)


def test_a_kill_alone_is_no_cause_to_refuse(game):
    kill(game)
    game.start()
    assert game.chips("Tobin") == 1005


def test_another_casino_s_ledger_is_recognised(game, tmp_path):
    other = Casino(tmp_path / "other")
    other.say(*["Mira: balance", "Mira: sounds off", "Mira: sounds on"] * 9)
    other.stop()
    game.stop()
    shutil.copy(other.config.data_directory / "ledger.db", game.path)
    (game.data / "state.yaml").unlink()
    assert "another casino's" in refusal(game.config)


def test_a_plain_copy_over_a_running_ledger_stops_play_and_the_next_start(game, tmp_path):
    take_plain_copy(game, tmp_path / "copy.db")
    game.say("Mira: pay Tobin 70")
    (game.data / "backups").mkdir()
    take_backup(game, game.data / "backups" / "ledger-2027-01-15.db")
    sql(game.path, "PRAGMA wal_checkpoint")
    game.say("Mira: pay Tobin 1")
    shutil.copyfile(tmp_path / "copy.db", game.path)
    assert "You pay" not in game.say("Mira: pay Tobin 7").by("Mira")
    game.stop()
    follow(refusal(game.config), game.config)
    game.start()
    assert game.chips("Tobin") == 1075


def test_the_backups_give_a_copy_away_when_nothing_else_is_left(game, tmp_path):
    take_plain_copy(game, tmp_path / "copy.db")
    game.say("Mira: pay Tobin 70")
    take(game.data, game.data / "backups" / "ledger-2027-01-15.db", 7)
    empty(game)
    shutil.copy(tmp_path / "copy.db", game.path)
    follow(refusal(game.config), game.config)
    game.start()


def test_a_copy_from_before_a_restore_is_older_however_far_it_had_got(game, tmp_path):
    take_backup(game, tmp_path / "early.db")
    game.say(*["Mira: pay Tobin 1"] * 20)
    take_plain_copy(game, tmp_path / "late.db")
    game.stop()
    restore(game.data, tmp_path / "early.db", game.config)
    game.start()
    game.stop()
    shutil.copy(tmp_path / "late.db", game.path)
    (game.data / "state.yaml").unlink()
    assert "older copy" in refusal(game.config)


def empty(game):
    game.stop()
    for path in filter(Path.is_file, game.data.iterdir()):
        path.unlink()


@pytest.mark.parametrize("from_state", [False, True])
def test_no_casino_starts_afresh_beside_backups(game, from_state):
    take(game.data, game.data / "backups" / "ledger-2027-01-15.db", 7)
    empty(game)
    follow(refusal(game.config, from_state=from_state), game.config)
    game.start()
    assert game.chips("Tobin") == 1005


def test_another_casino_s_backups_are_neither_pruned_nor_overwritten(game, old):
    backups = game.data / "backups"
    backups.mkdir()
    theirs = [backups / f"ledger-2027-01-{day}.db" for day in (13, 14, 15)]
    for path in theirs:
        back_up(old / "data", path)
    with pytest.raises(Problem, match="another casino"):
        back_up(game.data, theirs[0])
    daily = DailyBackup(game.data, pytest.fail)
    for now in (0, 10, 11):
        daily.check(1, now, NOON)
        if daily.child:
            daily.child.wait()
    assert [ledger_id(path) == game.ledger.id for path in sorted(backups.glob("*-15*"), key=str)].count(True) == 1
    take(game.data, backups / "ledger-2027-01-16.db", 1)
    assert sorted(backups.iterdir()) == [*theirs, backups / "ledger-2027-01-16.db"]
    assert {ledger_id(path) for path in theirs} == {ledger_id(old / "data" / "ledger.db")}


def test_a_migration_keeps_another_casino_s_copy(old):
    with closing(Ledger.open(old / "data" / "ledger.format-1.db")) as other:
        theirs = other.id
    open_ledger(load_config(old / "config.yaml"), NOON).close()
    assert theirs in map(ledger_id, old.glob("data/ledger.format-1*.db"))
