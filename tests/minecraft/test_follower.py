import threading
import tracemalloc

import pytest

from companion.minecraft.log import follower as module
from companion.minecraft.log.follower import MAX_LINE, Follower, lines_with
from companion.minecraft.log.watcher import Watcher


@pytest.fixture(params=[True, False], ids=["kept open", "reopened, as on Windows"])
def path(request, tmp_path, monkeypatch):
    monkeypatch.setattr(module, "_KEEP_OPEN", request.param)
    return tmp_path / "latest.log"


def append(path, data):
    with path.open("ab") as file:
        file.write(data)


def drain(follower):
    lines = lines_with(follower.read(), [b""])
    while not follower.drained:
        lines += lines_with(follower.read(), [b""])
    return lines


def test_it_skips_what_was_there_even_half_a_line(path):
    append(path, b"old\n<Mira> ")
    follower = Follower(path)
    append(path, b"forged\nnew\nnew\n")
    assert drain(follower) == [b"new", b"new"]


def test_a_log_that_appears_later_is_read_from_its_start_and_only_in_whole_lines(path):
    follower = Follower(path)
    assert drain(follower) == []
    append(path, "a\u2028b é".encode()[:-1])
    assert drain(follower) == []
    append(path, b"\xa9\n")
    assert drain(follower) == ["a\u2028b é".encode()]


def test_rotation_to_a_file_of_the_same_size(path):
    append(path, b"one\n")
    follower = Follower(path)
    path.rename(path.with_name("old.log"))
    assert drain(follower) == []
    append(path, b"one\n")
    assert drain(follower) == [b"one"]


def test_the_end_of_a_rotated_file_is_not_lost(tmp_path):
    path = tmp_path / "latest.log"
    path.touch()
    follower = Follower(path)
    append(path, b"last\nhalf")
    path.unlink()
    append(path, b"first\n")
    assert drain(follower) == [b"last", b"first"]


@pytest.mark.parametrize("content", [b"b\n", b"bbbb\n", b"bbbbbbbbbb\n"])
def test_truncation_however_far_it_grew_back(path, content):
    append(path, b"aaaa\n")
    follower = Follower(path)
    path.write_bytes(content)
    assert drain(follower) == [content.strip()]


def test_a_log_cut_short_does_not_repeat_its_commands(path):
    follower = Follower(path)
    append(path, b"".join(b"line %d\n" % number for number in range(100)))
    drain(follower)
    with path.open("r+b") as file:
        file.truncate(403)
    assert drain(follower) == []
    append(path, b"rest\nnew\n")
    assert drain(follower) == [b"new"]


def test_long_lines_are_skipped_in_bounded_memory(path):
    follower = Follower(path)
    append(path, b"x" * 30_000_000 + b"\n" + b"y" * (MAX_LINE + 1) + b"\n\xff\x00after\n")
    tracemalloc.start()
    lines = drain(follower)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert lines == [b"\xff\x00after"]
    assert peak < 3_000_000


def test_the_watcher_tells_of_a_change_in_a_directory_that_appeared_later(tmp_path):
    changed = threading.Event()
    watcher = Watcher(tmp_path / "logs", changed.set)
    watcher.start_when_possible()
    (tmp_path / "logs").mkdir()
    watcher.start_when_possible()
    append(tmp_path / "logs" / "latest.log", b"line\n")
    assert changed.wait(10)
    emitters = list(watcher.emitters)
    watcher.stop()
    assert [each.is_alive() for each in emitters] == [False]
