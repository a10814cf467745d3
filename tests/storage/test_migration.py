import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date

import pytest

from companion.cli.app import app
from companion.config.settings import Config
from companion.problem import Problem
from companion.runtime.loading import load_config
from companion.runtime.opening import open_ledger
from companion.storage import database, schema
from companion.storage.backup import back_up, restore
from companion.storage.data_directory import reading
from companion.storage.ledger import Ledger
from tests.compatibility.record_release import FromFile
from tests.harness import NOON, uuid_of
from tests.storage.tampering import DIES_AT_A_STATEMENT, contents, document, format_of, put, spoil_a_page, sql

LEDGER, KEPT, STATE = "data/ledger.db", "data/ledger.format-1.db", "data/state.yaml"

KILLED_AT = f"""{DIES_AT_A_STATEMENT}
from companion.runtime.loading import load_config
from companion.runtime.opening import open_ledger

open_ledger(load_config(Path("config.yaml")), 0).write("SELECT 'started'")
"""


def start(directory):
    open_ledger(load_config(directory / "config.yaml"), NOON).close()


def files(directory):
    return {path.name: path.read_bytes() for path in (directory / "data").iterdir() if path.suffix in (".db", ".yaml")}


@pytest.fixture
def ends(old, tmp_path):
    return both_ends(old, tmp_path)


def both_ends(old, tmp_path):
    """The ledger before a start, and after one that nothing disturbs."""
    config = old / "config.yaml"  # the ledger notes the server's directory, so every copy needs the same
    config.write_text(config.read_text().replace("directory: .,", f"directory: '{tmp_path}',"))
    calm = shutil.copytree(old, tmp_path / "calm")
    before = contents(calm / LEDGER)
    start(calm)
    return before, contents(calm / LEDGER)


def assert_nothing_is_lost(directory, ends):
    """Returns the format that the kill left."""
    before, after = ends
    left = contents(shutil.copytree(directory, directory.with_name(f"{directory.name}-seen")) / LEDGER)
    assert left in ends
    if left == after or (directory / KEPT).exists():
        assert contents(directory / KEPT) == before
    start(directory)
    assert (contents(directory / KEPT), contents(directory / LEDGER)) == ends
    assert list(directory.glob("data/*.tmp*")) == []
    return left[0]


def test_a_kill_at_any_statement_loses_nothing(old, ends, tmp_path, monkeypatch):
    states = []

    def note_what_a_kill_would_leave(_statement):
        state = {path.name: path.read_bytes() for path in (old / "data").iterdir() if not path.name.endswith("-shm")}
        if state not in states:
            states.append(state)

    def connect(*arguments, real=sqlite3.connect, **options):
        db = real(*arguments, **options)
        db.execute("PRAGMA cache_size = 1")  # so that uncommitted pages reach the disk
        db.set_trace_callback(note_what_a_kill_would_leave)
        return db

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", connect)
        open_ledger(load_config(old / "config.yaml"), NOON).write("SELECT 'started'").connection.close()
    formats = set()
    for number, state in enumerate(states):
        directory = shutil.copytree(old, tmp_path / str(number), ignore=shutil.ignore_patterns("ledger*", "*.mark"))
        for name, content in state.items():
            (directory / "data" / name).write_bytes(content)
        formats.add(assert_nothing_is_lost(directory, ends))
    assert formats == {1, 3}


@pytest.mark.parametrize(
    ("statement", "left"), [("PRAGMA journal_mode = DELETE", 1), ("COMMIT", 1), ("SELECT 'started'", 3)]
)
def test_a_real_kill_loses_nothing(old, ends, statement, left):
    killed = subprocess.run([sys.executable, "-c", KILLED_AT, statement], cwd=old, capture_output=True, check=False)
    assert (killed.returncode != 0, killed.stderr) == (True, b"")
    assert assert_nothing_is_lost(old, ends) == left


def test_every_field_of_a_table_and_a_house_arrives(old):
    table = document(old / LEDGER, "table", "main")
    terms = {"from_config": False, "closed_by_staff": True, "limits_by_staff": True, "retired": True}
    dealing = {"rotation": ["a", "b"], "banker": "a", "announced_max": 7, "dealer": "b"}
    progress = {"serial": 9, "prompted": 8, "warned": True, "extended": True, "revealing": True}
    progress |= {"paused_by": "a", "pauses": 2}
    table["seats"][0]["evicted"] = "seat.unseated"
    table["upcoming"] = json.loads(table["settings"]) | {"max_bet": 77}
    put(old / LEDGER, "table", "main", table | terms | dealing | progress)
    put(old / LEDGER, "house", "house", {"name": "house", "live": {"floor": {"value": 5, "filed": 20_000}}})
    with reading(old / "data") as ledger:
        table, house = ledger.peek("table", "main"), ledger.peek("house", "house")
    for part, expected in [(table.terms, terms), (table.dealing, dealing), (table.progress, progress)]:
        assert {key: getattr(part, key) for key in expected} == expected
    assert (table.settings.max_bet, table.latest.max_bet, table.terms.overrides["max_bet"].value) == (2000, 77, 2000)
    assert (table.seats[0].evicted, table.dealing.shifts[uuid_of("Tobin")].turnover) == ("unseated", 1200)
    assert house.overrides["floor"].value == 5


@pytest.mark.parametrize(
    "body",
    [b'{"name": 5', b"\xff\xfe\xfd", b"[]", b"null", b'{"seats": [{"evicted": 5}]}', b"[" * 5000],
    ids=["cut short", "not text", "a list", "null", "a bad seat", "too deep"],
)
def test_a_damaged_table_is_refunded_and_kept_and_stops_nothing_else(old, body):
    put(old / LEDGER, "table", "main", body)
    game = FromFile(old)
    assert game.ledger.holds_at("main") == {}
    assert game.ledger.peek("wreck", "main") == body.decode(errors="replace")
    assert game.ledger.peek("casino", "").broken == ["main"]
    assert game.audit() == []
    game.stop()
    assert sql(old / KEPT, "SELECT body FROM documents WHERE kind = 'table' AND key = 'main'") == [(body,)]


def test_a_damaged_house_is_left_as_it_was(old):
    put(old / LEDGER, "house", "Gilded", b'{"live": ')
    with closing(Ledger.open(old / LEDGER)) as ledger:  # a start would refuse it
        ledger.commit()
    assert format_of(old / LEDGER) == 3
    assert sql(old / LEDGER, "SELECT body FROM documents WHERE kind = 'house' AND key = 'Gilded'") == [(b'{"live": ',)]


def test_a_damaged_file_is_not_migrated(old):
    spoil_a_page(old / LEDGER)
    with pytest.raises(Problem, match="is damaged"):
        start(old)
    assert (format_of(old / LEDGER), sorted(files(old))) == (1, ["ledger.db", "state.yaml"])


def test_it_is_not_migrated_without_a_copy(old):
    (old / KEPT).mkdir()
    with pytest.raises(Problem, match="Cannot keep a copy"):
        start(old)
    assert format_of(old / LEDGER) == 1


def test_a_start_that_is_refused_leaves_format_1(old, ends):
    (old / STATE).write_text((old / STATE).read_text().replace("ledger: ", "ledger: x"))
    with pytest.raises(Problem, match="another ledger"):
        start(old)
    assert contents(old / LEDGER) == ends[0]


def test_an_edit_to_the_old_state_file_is_booked_once(old):
    (old / STATE).write_text((old / STATE).read_text().replace("house_bank: 101245", "house_bank: 101300"))
    start(old)
    FromFile(old).stop()
    assert "house_bank: 101300\n" in (old / STATE).read_text()
    assert list(old.glob(f"{STATE}.*")) == []


def test_both_files_get_the_number_by_which_release_1_refuses_them(old):
    FromFile(old).stop()
    assert format_of(old / LEDGER) == 3
    assert "\nversion: 3\n" in (old / STATE).read_text()


@pytest.mark.parametrize(
    ("command", "printed"),
    [
        ("status", "round 3"),
        ("history --player Mira", "Round 1"),
        ("statement Ysolde", "Round 2"),
        ("actions", "hire Tobin"),
        ("audit", "The books balance"),
        ("backup elsewhere.db", "Backed up"),
    ],
)
def test_commands_that_only_read_change_nothing(old, monkeypatch, capsys, command, printed):
    monkeypatch.chdir(old)
    before = files(old)
    app(command.split(), standalone_mode=False)
    assert printed in capsys.readouterr().out
    assert files(old) == before


def test_a_backup_keeps_its_format_and_can_be_restored_after_the_upgrade(old, ends):
    backup = old / "backup.db"
    back_up(old / "data", backup)
    game = FromFile(old)
    game.say("Mira: stay")
    game.stop()
    restore(old / "data", backup, Config())
    assert contents(backup) == contents(old / KEPT) == ends[0]
    game = FromFile(old)
    assert "Hand 1, bet 100: [4] [10] = 14" in game.say("Mira: hand").by("Mira")
    assert (game.ledger.peek("table", "main").round.turn, game.audit()) == (0, [])
    game.stop()


@pytest.mark.parametrize(
    "use",
    [
        start,
        lambda directory: reading(directory / "data").__enter__(),
        lambda directory: back_up(directory / "data", directory / "backup.db"),
        lambda directory: restore(directory / "other", directory / LEDGER, Config()),
    ],
)
def test_a_newer_format_is_refused_untouched(old, use):
    sql(old / LEDGER, f"PRAGMA user_version = {schema.VERSION + 1}")
    before = files(old)
    with pytest.raises(Problem, match="Upgrade companion"):
        use(old)
    assert files(old) == before


def test_a_migrated_ledger_has_the_layout_of_a_new_one(old, monkeypatch):
    monkeypatch.setattr(schema, "SCHEMA", schema.SCHEMA + "CREATE TABLE IF NOT EXISTS later (x);")
    start(old)
    layout = "SELECT name, sql FROM sqlite_master ORDER BY name"
    with closing(database.for_writing(None)) as new:
        assert sql(old / LEDGER, layout) == new.execute(layout).fetchall()
    assert sql(old / LEDGER, "SELECT * FROM later") == []


def test_the_old_rounds_fill_the_leaderboards(old):
    hand = {"uuid": uuid_of("Mira"), "net": 700}
    won = json.dumps({"time": "2026-12-25T12:00:00Z", "banker": {"kind": "house", "id": "house"}, "hands": [hand]})
    sql(old / LEDGER, "INSERT INTO rounds VALUES (90, ?), (91, '[]'), (92, ?)", won, won)
    start(old)
    with reading(old / "data") as ledger:
        assert ledger.leaders("streak", None, 1) == {uuid_of("Mira"): 2}
        assert ledger.leaders("win", date(2026, 12, 21), 1) == {uuid_of("Mira"): 700}
