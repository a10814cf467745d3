"""Against a stand-in for Discord on loopback."""

import json
import sqlite3
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from pydantic import SecretStr

from companion.config.settings import Config
from companion.daemon.webhook import MAX_WAITING, RETRY_SECONDS, Webhook
from companion.daemon.wiring import Daemon
from companion.problem import Problem
from companion.runtime.clock import ManualClock
from companion.runtime.loading import load_config
from companion.sandbox.stand_in import StandIn
from tests.harness import NOON
from tests.processes import Site, companion, until

TOKEN = "s3cret-t0ken"


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.bodies.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.do_GET()

    def do_GET(self):
        self.server.paths.append(self.path)
        self.server.may_answer.wait()
        status, headers, body = self.server.replies.pop(0) if self.server.replies else (204, {}, "")
        if status:
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def discord(caplog):
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.bodies, server.replies, server.may_answer = [], [], threading.Event()
        server.paths = []
        server.address = f"http://127.0.0.1:{server.server_port}/api/webhooks/1/{TOKEN}"
        server.may_answer.set()
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.may_answer.set()
        server.shutdown()
    assert not [each for each in caplog.get_records("call") if TOKEN in each.getMessage()]


def send(discord, *texts):
    """Returns the pauses that it would have taken."""
    with closing(Webhook()) as webhook:
        pauses = []
        webhook.pause = lambda seconds, **_: pauses.append(seconds)
        for text in texts:
            webhook.send(SecretStr(discord.address), text)
        assert webhook.idle(30)
    return pauses


def test_players_text_stays_text_and_within_the_limit(discord):
    send(discord, "``` @everyone <@&1>\n[a](b) " + "🂡" * 3000)
    (body,) = discord.bodies
    assert body["allowed_mentions"] == {"parse": []}
    assert body["content"].count("`") == 6 and "```\n''' @everyone <@&1> [a](b) " in body["content"]
    assert len(body["content"].encode("utf-16-le")) <= 2 * 2000


@pytest.mark.parametrize(
    ("replies", "pauses", "posts"),
    [
        ([(429, {}, '{"retry_after": 6.5}'), (429, {"Retry-After": "7"}, "<html>")], [6.5, 7], 4),
        ([(429, {"Retry-After": "soon"}, '{"retry_after": NaN}')], [1], 3),
        ([(204, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "1.5"}, "")], [1.5], 2),
        ([(204, {"X-RateLimit-Remaining": "4", "X-RateLimit-Reset-After": "1.5"}, "")], [], 2),
        ([(502, {}, ""), (None, {}, "")], [1, 2], 4),
        ([(500, {}, "")] * 11, [*RETRY_SECONDS, 0], 12),
        ([(400, {}, "")], [], 2),
        ([(302, {"Location": "/elsewhere"}, "")], [], 2),
        ([(404, {}, "")], [], 1),
    ],
)
def test_limits_and_retries(discord, replies, pauses, posts):
    discord.replies += replies
    assert (send(discord, "one", "two"), len(discord.bodies)) == (pauses, posts)


@pytest.mark.parametrize(
    ("given", "asked"),
    [
        ("/api/webhooks/1/x", "/api/v10/webhooks/1/x?wait=true"),
        ("/api/v6/webhooks/1/x?thread_id=7&wait=false", "/api/v10/webhooks/1/x?thread_id=7&wait=true"),
        ("/relay/api/webhooks/x?key=a%20b&flag", "/relay/api/webhooks/x?key=a%20b&flag&wait=true"),
    ],
)
def test_discord_is_asked_in_a_known_version_to_confirm_each_alert(discord, given, asked):
    discord.address = f"http://127.0.0.1:{discord.server_port}{given}"
    send(discord, "one")
    assert discord.paths == [asked]


@pytest.mark.parametrize(
    ("answer", "logged"),
    [
        ({"message": "Webhooks posted to forum channels need a thread", "code": 220001}, "need a thread"),
        ({"message": "No.", "code": 220001}, "?thread_id="),
        ({"message": f"No route\n/1/{TOKEN}" + "!" * 999}, "(HTTP 400: No route /1/"),
        ({"message": 7}, "(HTTP 400)"),
        ([], "(HTTP 400)"),
    ],
)
def test_discords_reason_is_logged_without_the_address(discord, caplog, answer, logged):
    discord.replies.append((400, {}, json.dumps(answer)))
    send(discord, "one")
    assert logged in caplog.text and len(caplog.messages[0]) < 500


@pytest.mark.parametrize(
    ("reply", "level", "words"),
    [
        ((200, {}, json.dumps({"name": "Casino", "token": TOKEN})), "ok", "Discord knows"),
        ((404, {}, '{"message": "Unknown Webhook", "code": 10015}'), "FAIL", "Unknown Webhook"),
        ((401, {}, '{"message": "Invalid Webhook Token"}'), "FAIL", "Invalid Webhook Token"),
        ((200, {}, "<html>"), "WARN", "not as a Discord webhook"),
        ((502, {}, ""), "WARN", "HTTP 502"),
        ((None, {}, ""), "WARN", "Cannot check"),
    ],
)
def test_doctor_checks_the_webhook_and_posts_nothing(tmp_path, discord, reply, level, words):
    discord.replies.append(reply)
    with Site(tmp_path, f"alerts: {{webhook: '{discord.address}'}}") as site:
        said = site.cli("doctor").stdout
    assert [line.split()[0] for line in said.splitlines() if words in line] == [level]
    assert (TOKEN in said, discord.bodies, discord.paths) == (False, [], [f"/api/v10/webhooks/1/{TOKEN}"])


def test_a_stalled_webhook_holds_nobody_up_and_keeps_the_newest(discord):
    discord.may_answer.clear()
    with closing(Webhook()) as webhook:
        for number in range(MAX_WAITING + 2):
            webhook.send(SecretStr(discord.address), f"({number})")
            until(lambda: discord.bodies)
        discord.may_answer.set()
        assert webhook.idle(30)
    assert len(discord.bodies) == MAX_WAITING + 1 and "(2)" in discord.bodies[1]["content"]


@pytest.mark.parametrize("failures", [1, 99])
def test_a_stop_gives_what_waits_one_last_try(discord, monkeypatch, caplog, failures):
    monkeypatch.setattr("companion.daemon.webhook.RETRY_SECONDS", (600, 600))
    discord.replies += [(502, {}, "")] * failures
    with closing(Webhook()) as webhook:
        for text in ("one", "two"):
            webhook.send(SecretStr(discord.address), text)
        until(lambda: "is tried again" in caplog.text)
    assert (len(discord.bodies), "given up" in caplog.text) == (3, failures > 1)


def test_a_rehearsal_alerts_nobody(tmp_path, discord):
    config = tmp_path / "config.yaml"
    config.write_text(f"alerts: {{webhook: '{discord.address}'}}\nstaff: [Mira]\nhouse: {{floor: 99000}}")
    assert "Bets have stopped" in companion("play", "--config", config, typed="Mira: !bj bank take 1000\n").stderr
    assert discord.bodies == []


def test_an_alert_leaves_only_once_it_is_true(casino, discord, monkeypatch):
    def full():
        raise sqlite3.OperationalError("database or disk is full")

    game = casino(staff=["Aldric"], house={"floor": 99_000}, alerts={"webhook": discord.address})
    sent = game.alerts
    with monkeypatch.context() as patch:
        patch.setattr(game.ledger, "commit", lambda: game.ledger.db.in_transaction and full())
        game.say("Aldric: bank take 1000")
    game.wait(2)
    game.say("Aldric: bank take 1000")
    assert [text[:14] for text in sent] == ["Play is frozen", "Bets have stop"]


def test_a_server_out_of_reach_is_told_of_once_and_so_is_its_return(tmp_path, discord):
    def tick_until(ready):
        until(lambda: daemon.tick(0.01) or daemon._wirings[0].ready == ready)

    clock, rules = ManualClock(NOON), {"main": {"dealer": "rotating"}}
    with StandIn(tmp_path / "server") as server:
        keys = {"server": {"directory": server.directory}, "data_directory": tmp_path / "data", "tables": rules}
        config = Config.model_validate({**keys, "alerts": {"webhook": discord.address}, "backups": {"keep": 0}})
        with Daemon(config, clock) as daemon:
            tick_until(ready=True)
            password, server.rcon.password = server.rcon.password, "another"
            server.rcon.drop_clients()
            tick_until(ready=False)
            for seconds, told in ((59, 0), (1, 1), (600, 1)):
                clock.elapsed += seconds
                daemon.tick(0)
                daemon.tick(0)
                assert daemon.webhook.idle(30) and len(discord.bodies) == told
            server.rcon.password = password
            tick_until(ready=True)
    gone, back = (body["content"] for body in discord.bodies)
    assert "out of reach" in gone and "in reach again" in back


@pytest.mark.parametrize("line", ["alerts: {webhook: 'http://chat.invalid/%s'}", "alerts: %s", "alerts: {webhook: %s}"])
def test_a_bad_address_is_refused_without_being_shown(tmp_path, line):
    (tmp_path / "config.yaml").write_text(line % TOKEN)
    with pytest.raises(Problem, match="alerts") as refused:
        load_config(tmp_path / "config.yaml")
    assert TOKEN not in str(refused.value)
