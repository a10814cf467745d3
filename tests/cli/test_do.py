"""`companion do`, `stop` and `status`, and the daemon's own console."""

import json
import os
import signal
import subprocess
import time
from pathlib import Path

import pytest

from companion.daemon import spool
from companion.daemon.presence import Presence, in_force
from companion.runtime.loading import load_config
from tests.processes import COMPANION, Site, until
from tests.remote import hosts

posix_only = pytest.mark.skipif(os.name == "nt", reason="Windows has no such signal")


@pytest.fixture
def site(tmp_path):
    with Site(tmp_path) as site:
        yield site


def limits(site):
    table = site.status()["tables"]["main"]
    return table["min_bet"], table["max_bet"]


def test_do_gives_staffs_commands_and_stop_waits_for_the_end(site):
    result = site.cli("do", "bank")
    assert (result.returncode, "No daemon is running" in result.stderr) == (1, True)
    site.start()
    result = site.cli("do", "limit main 20 200")
    assert (result.returncode, "200" in result.stdout, limits(site)) == (0, True, (20, 200))
    assert "Console: limit main 20 200" in site.cli("actions").stdout
    assert "2.71%" in site.cli("do", "!bj", "odds").stdout
    for typed, why in [("bet 50", "no wallet"), ("limit den 1 2", "den"), ("limt", "limit"), ("x" * 9000, "one line")]:
        result = site.cli("do", typed)
        assert (result.returncode, why in result.stderr) == (1, True), result.stderr
    assert "has stopped" in site.cli("stop").stdout
    assert site.cli("season", "Next", "--yes").returncode == 0  # it needs the daemon's lock
    assert site.process.wait(30) == 0
    assert "No daemon is running" in site.cli("stop").stdout
    assert not list((site.directory / "data").glob("console-*"))


def test_status_shows_what_is_in_force_and_a_broken_config_locks_nobody_out(site):
    base = "server: {directory: server}\ndata_directory: 'my data' # here\n"
    site.config.write_text(base)
    site.start()
    assert not site.status()["awaits_reload"]
    site.config.write_text(base + "house: {open: false}\ntables: {main: {max_bet: 90}}")
    assert (limits(site), site.status()["tables"]["main"]["open"]) == ((10, 500), True)
    assert "awaits `companion do reload`" in site.cli("status").stdout
    assert "is reloaded" in site.cli("do", "reload").stdout
    assert (limits(site), site.status()["awaits_reload"]) == ((10, 90), False)
    site.config.write_text(base + "tables: {main: [")
    result = site.cli("do", "reload")
    assert (result.returncode, "old config stays" in result.stderr) == (1, True)
    assert "would refuse it" in site.cli("status").stdout
    assert "has stopped" in site.cli("stop").stdout


def test_any_settings_in_force_can_be_read_back(tmp_path):
    (path := tmp_path / "config.yaml").write_text(
        "cashier: {preset: essentialsx, rate: '1:100'}\nhouse: {timezone: Europe/Berlin}\nsocial: {roleplay: cheat}\n"
        "tables: {main: {rules: {preset: classic, pays: {two_card_21: '6:5'}}, place: [1, 2, 3]}, den: {}}"
    )
    config, presence = load_config(path), Presence(tmp_path)
    presence.show(config)
    presence.take()
    assert all(getattr(config, key) == value for key, value in in_force(tmp_path).settings)
    presence.close()
    assert in_force(tmp_path) is None


def test_the_console_works_with_the_server_down_and_outlives_its_input(site):
    site.server.rcon.close()
    site.start("--console", wait=False, stdin=subprocess.PIPE)
    with site.process.stdin as keys:
        keys.write(b"\xff\x1b[2J\n\nbank add 5\r\nreload\nstatus\n")
    until(lambda: "House bank: 100,005" in site.logged())
    assert "\x1b" not in site.logged()
    assert "100,005" in site.cli("do", "bank").stdout
    assert site.process.poll() is None


def test_stop_at_the_console_comes_after_what_was_typed_before(site):
    result = site.cli("run", "--console", typed="odds\nbank add 5\nstop\nbank add 70\n")
    assert (result.returncode, "2.71%" in result.stdout, site.status()["house"]) == (0, True, 100_005)


def test_input_that_is_no_terminal_is_not_read_unasked(site):
    site.start(stdin=subprocess.PIPE)
    with site.process.stdin as keys:
        keys.write(b"bank add 5\nstop\n")
    assert "100,000" in site.cli("do", "bank").stdout


def test_the_null_device_is_no_terminal_so_nothing_is_asked(tmp_path):
    done = subprocess.run(
        [COMPANION, "run"], stdin=subprocess.DEVNULL, capture_output=True, cwd=tmp_path, timeout=60, check=False
    )
    assert (done.returncode, done.stdout, b"companion init" in done.stderr) == (2, b"", True)


def test_an_order_that_was_taken_or_abandoned_never_runs(site):
    site.start()
    data = site.directory / "data"
    (data / "console-1.taken").write_text("bank add 1")
    (old := data / "old").write_text("bank add 20")
    os.utime(old, (time.time() - 10,) * 2)
    old.rename(data / "console-2.order")
    assert "100,300" in site.cli("do", "bank add 300").stdout


@posix_only
def test_a_caller_who_gives_up_takes_the_command_back(site, monkeypatch):
    site.start()
    site.process.send_signal(signal.SIGSTOP)
    with monkeypatch.context() as patched:
        patched.setattr(spool, "PATIENCE_SECONDS", 0.2)
        result = site.cli("do", "bank add 5")
    site.process.send_signal(signal.SIGCONT)
    assert (result.returncode, "did not run" in result.stderr) == (1, True)
    assert "100,000" in site.cli("do", "bank").stdout


@posix_only
@pytest.mark.skipif(not Path("/proc/self/maps").exists(), reason="it watches the process load")
def test_sighup_does_not_end_a_daemon_that_is_still_starting(site):
    site.start(wait=False)
    until(lambda: "pydantic_core" in Path(f"/proc/{site.process.pid}/maps").read_text())
    while " ready" not in site.logged():
        assert site.process.poll() is None
        site.process.send_signal(signal.SIGHUP)
        time.sleep(0.05)


def test_a_panel_that_refuses_the_login_at_start_is_waited_for(site):
    with hosts.panel(site.server.directory) as keys:
        site.config.write_text(json.dumps({"server": keys | {"login": keys["login"] | {"password": "not now"}}}))
        site.start(wait=False)
        until(lambda: "Pterodactyl and Pelican also refuse" in site.logged())
        assert site.cli("do", "bank").returncode == 0


@pytest.mark.skipif(os.name == "nt", reason="Windows lets nobody delete it")
def test_a_deleted_lock_file_does_not_hide_the_daemon(site):
    site.start()
    (site.directory / "data" / "running.lock").unlink()
    until(lambda: site.cli("do", "bank").returncode == 0, 5)
