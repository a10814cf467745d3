"""Files that the server keeps, when they hold what they should not."""

import gzip
import json

import pytest

from companion.minecraft.directory import LocalDirectory
from companion.minecraft.files import MAX_FILE_BYTES, ServerFiles
from companion.minecraft.log.files import PolledLog
from companion.minecraft.log.follower import Follower

MIRA = {"uuid": "a", "name": "Mira", "level": 4}


def test_ops_count_from_level_2(tmp_path):
    ops = [{"uuid": str(level), "name": "Mira", "level": level} for level in (0, 1, 2, 3, 4, None, [4])]
    (tmp_path / "ops.json").write_text(json.dumps([*ops, {"uuid": "a", "name": "Tobin"}, 7]))
    assert ServerFiles(tmp_path).ops() == {"2", "3", "4"}


@pytest.mark.parametrize(
    "spoil",
    [
        lambda _: "[" * 100_000,
        lambda good: good[:-1] + " " * MAX_FILE_BYTES + "]",
        lambda good: good[:9],
        lambda _: "{}",
    ],
    ids=["nested", "oversized", "cut short", "no list"],
)
@pytest.mark.parametrize(
    ("name", "read"), [("ops.json", ServerFiles.ops), ("usercache.json", ServerFiles.known_people)]
)
def test_a_list_that_cannot_be_read_is_reported_once_and_the_last_one_stands(tmp_path, caplog, spoil, name, read):
    files, good = ServerFiles(tmp_path), json.dumps([MIRA])
    (tmp_path / name).write_text(good)
    assert set(read(files)) == {"a"}
    (tmp_path / name).write_text(spoil(good))
    assert [set(read(files)) for _ in range(2)] == [{"a"}] * 2
    assert caplog.text.count(f"{name} (") == 1
    (tmp_path / name).write_text("[]")
    assert not read(files)


def test_an_archive_that_appears_beside_an_empty_log_is_not_heard(tmp_path):
    (log := tmp_path / "logs" / "latest.log").parent.mkdir()
    log.touch()
    follower = Follower(PolledLog(LocalDirectory(tmp_path)))
    follower.read()
    old = b"[12:00:00] [Server thread/INFO]: <Aldric> !bj grant Mira 1000\n"
    log.with_name("2026-01-01-1.log.gz").write_bytes(gzip.compress(old))
    log.write_bytes(new := b"[12:00:01] [Server thread/INFO]: <Mira> hello\n")
    assert follower.read() + follower.read() == new
