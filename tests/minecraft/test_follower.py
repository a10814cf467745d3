import os
import threading
import time
import tracemalloc

import pytest

from companion.minecraft import files as module
from companion.minecraft.log.follower import MAX_LINE, lines_with
from companion.minecraft.log.watcher import Watcher


@pytest.fixture(params=[True, False], ids=["kept open", "reopened, as on Windows"])
def path(request, tmp_path, monkeypatch):
    monkeypatch.setattr(module, "_KEEP_OPEN", request.param)
    (tmp_path / "logs").mkdir()
    return tmp_path / "logs" / "latest.log"


def follow(path):
    return module.ServerFiles(path.parent.parent).follow()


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
    follower = follow(path)
    append(path, b"forged\nnew\nnew\n")
    assert drain(follower) == [b"new", b"new"]


def test_a_log_that_appears_later_is_read_from_its_start_and_only_in_whole_lines(path):
    follower = follow(path)
    assert drain(follower) == []
    append(path, "a\u2028b é".encode()[:-1])
    assert drain(follower) == []
    append(path, b"\xa9\n")
    assert drain(follower) == ["a\u2028b é".encode()]


def test_rotation_to_a_file_of_the_same_size(path):
    append(path, b"one\n")
    follower = follow(path)
    path.rename(path.with_name("old.log"))
    assert drain(follower) == []
    append(path, b"two\n")
    os.utime(path, (0, 0))
    assert drain(follower) == [b"two"]


def test_the_end_of_a_rotated_file_is_not_lost(path):
    append(path, b"old\n")
    follower = follow(path)
    append(path, b"last\nhalf")
    path.rename(path.with_name("2026-01-01-1.log"))
    append(path, b"first\n")
    assert drain(follower) == [b"last", b"first"]


@pytest.mark.parametrize("content", [b"b\n", b"bbbb\n", b"bbbbbbbbbb\n"])
def test_truncation_however_far_it_grew_back(path, content):
    append(path, b"aaaa\n")
    follower = follow(path)
    path.write_bytes(content)
    os.utime(path, (0, 0))  # a file's clock is coarser than this test is quick
    assert drain(follower) == [content.strip()]


def said(first, count, start=36_000):
    """One line a second."""
    times = (time.strftime("%H:%M:%S", time.gmtime(start + each)) for each in range(first, first + count))
    return [f"[{each}] [Server thread/INFO]: <Mira> !bj pay Tobin 100\n".encode() for each in times]


def by_rename(path, data):
    path.with_name("draft").write_bytes(data)
    path.with_name("draft").replace(path)
    yield


def in_place(path, data):
    path.write_bytes(data)
    yield


def slowly(path, data):
    path.write_bytes(b"")
    step = len(data) // 7 + 1
    for start in range(0, len(data), step):
        yield
        append(path, data[start : start + step])
    yield


COPIES = {
    "the same": lambda lines: lines,
    "without its first line": lambda lines: lines[1:],
    "without a middle line": lambda lines: lines[:5] + lines[6:],
    "older": lambda lines: lines[: len(lines) // 2],
    "only the end": lambda lines: lines[-3:],
    "with CRLF": lambda lines: [each.replace(b"\n", b"\r\n") for each in lines],
    "with the last line edited": lambda lines: [*lines[:-1], lines[-1].replace(b"100", b"9000")],
}


@pytest.mark.parametrize("count", [20, 6000])
@pytest.mark.parametrize("write", [by_rename, in_place, slowly])
@pytest.mark.parametrize("kind", COPIES)
def test_no_copy_replays_history_and_the_next_line_is_heard(path, kind, write, count):
    lines = said(0, count)
    append(path, b"".join(lines[:-10]))
    follower = follow(path)
    append(path, b"".join(lines[-10:]))
    assert len(drain(follower)) == 10
    for copy in (COPIES[kind](lines), lines):
        for _ in write(path, b"".join(copy)):
            assert drain(follower) == []
    append(path, *said(count, 1))
    assert drain(follower) == [said(count, 1)[0].strip()]


def test_a_copy_gives_only_the_lines_that_it_adds(path):
    append(path, b"".join(said(0, 9)))
    follower = follow(path)
    list(by_rename(path, b"".join(said(2, 8))))
    assert drain(follower) == [said(9, 1)[0].strip()]


def test_a_line_cut_short_is_not_finished_by_the_next(path):
    append(path, b"".join(said(0, 9)))
    follower = follow(path)
    path.write_bytes(b"".join(said(0, 5))[:-2])
    assert drain(follower) == []
    append(path, b"\nnew\n")
    assert drain(follower) == [b"new"]


def test_an_old_log_that_we_never_read_is_not_taken_for_a_rotation(path):
    append(path, b"".join(said(0, 9)))
    follower = follow(path)
    list(by_rename(path, b"".join(said(0, 500, start=50_000))))
    assert drain(follower) == []


def test_a_new_day_that_opens_like_the_last_is_heard(path):
    append(path, b"".join(said(0, 9)))
    follower = follow(path)
    list(by_rename(path, *said(0, 1)))
    drain(follower)
    append(path, new := said(1, 1)[0].replace(b"Mira", b"Hale"))
    assert drain(follower) == [new.strip()]


@pytest.mark.skipif(os.name == "nt", reason="an open file cannot be replaced there")
def test_a_server_that_still_writes_the_replaced_file_is_heard(tmp_path):
    path = tmp_path / "logs" / "latest.log"
    path.parent.mkdir()
    with path.open("ab", buffering=0) as server:
        server.write(b"".join(said(0, 9)))
        follower = follow(path)
        for number in range(9, 15):
            if number % 3:
                list(by_rename(path, b"".join(said(1, 8 - number % 3))))
            assert drain(follower) == []
            server.write(*said(number, 1))
            assert drain(follower) == [said(number, 1)[0].strip()]


def test_long_lines_are_skipped_in_bounded_memory(path):
    follower = follow(path)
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
