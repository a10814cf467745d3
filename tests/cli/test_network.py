"""Doctor and the real daemon, with two stand-in servers on real sockets."""

import json
from contextlib import nullcontext

import pytest

from companion.daemon.wiring import Daemon
from companion.doctor.checkup import check_up
from companion.problem import Problem
from companion.runtime.loading import load_config
from companion.sandbox.stand_in import StandIn
from companion.sandbox.world import Objective
from companion.storage.ledger import Ledger
from tests.processes import companion, until
from tests.remote import hosts
from tests.remote.relay import Relay

CONFIG = """\
servers:
  hub: {directory: hub}
  town: {directory: town}
tables:
  main: {rules: {dealer_stands_on: 17}}
  inn: {server: town, rules: {dealer_stands_on: 17}}
"""
OFFLINE = {"server.properties": "online-mode=false"}
VELOCITY = OFFLINE | {"config/paper-global.yml": "proxies: {velocity: {enabled: true, online-mode: true}}"}
BUNGEE = OFFLINE | {"spigot.yml": "settings: {bungeecord: true}"}
OPEN_BUNGEE = BUNGEE | {"server.properties": "online-mode=false\nserver-ip="}


class Pair:
    def __init__(self, directory):
        self.shown, self.path = [], directory / "config.yaml"
        world = {"show": self.show, "family": "paper", "spam_exclusions": ["/trigger bj"], "unknown_command": ""}
        self.hub, self.town = (StandIn(directory / name, **world) for name in ("hub", "town"))
        self.path.write_text(CONFIG)

    def show(self, names, line):
        self.shown.append((names, "".join(span.text for span in line)))

    def doctor(self, **options):
        findings = check_up(load_config(self.path), None, None, **options)
        return "\n".join(f"{each.level} {each.text} {each.fix}" for each in findings)


@pytest.fixture
def pair(tmp_path):
    pair = Pair(tmp_path)
    with pair.hub, pair.town:
        yield pair


def add(server, files):
    for name, text in files.items():
        (server.directory / name).parent.mkdir(exist_ok=True)
        with (server.directory / name).open("a") as file:
            file.write(text + "\n")


@pytest.mark.parametrize(
    ("files", "finding"),
    [
        (VELOCITY, "ok town: Velocity authenticates players and forwards their UUIDs, so /bj is safe. Set chat.slash"),
        (OFFLINE | {"paper.yml": "settings: {velocity-support: {enabled: true}}"}, "ok town: Velocity"),
        (BUNGEE, "ok town: BungeeCord authenticates"),
        (OPEN_BUNGEE | {"plugins/BungeeGuard.jar": ""}, "ok town: BungeeCord authenticates"),
        (OPEN_BUNGEE, "WARN town: BungeeCord's forwarding can be forged"),
        (BUNGEE | {"config/paper-global.yml": "proxies: {bungee-cord: {online-mode: false}}"}, "/bj is not safe"),
        (OFFLINE | {"config/paper-global.yml": "proxies: [", "spigot.yml": "7"}, "WARN town: online-mode=false"),
    ],
)
def test_doctor_says_when_slash_is_safe(pair, files, finding):
    add(pair.hub, files)
    add(pair.town, files)
    said = pair.doctor()
    assert finding in said
    assert "FAIL" not in said


def test_a_casino_that_moves_behind_velocity_as_advised_gets_no_warning(pair):
    (pair.path.parent / "data").mkdir()
    ledger = Ledger.open(pair.path.parent / "data" / "ledger.db")
    ledger.note("online_mode", "true")
    ledger.commit()
    ledger.close()
    add(pair.hub, VELOCITY)
    add(pair.town, VELOCITY)
    pair.path.write_text(CONFIG + "chat: {slash: true}")
    result = companion("doctor", "--config", pair.path)
    assert "Failures: 0. Warnings: 0." in result.stdout, result.stdout


def test_doctor_fails_on_mixed_uuid_schemes(pair):
    add(pair.hub, VELOCITY)
    add(pair.town, OFFLINE)
    assert "FAIL The UUID schemes are mixed: Mojang's on hub, and made from names on town" in pair.doctor()


def test_doctor_names_the_server_and_its_own_keys(pair):
    pair.town.log_path.unlink()
    [failure] = [each for each in pair.doctor().split("\n") if each.startswith("FAIL")]
    assert failure.startswith("FAIL town: There is no log")
    assert "servers.town.directory" in failure
    with pytest.raises(Problem, match="lists hub, town"):
        pair.doctor(server_name="twon")


def test_doctor_compares_the_servers(pair):
    add(
        pair.town,
        {
            "server.properties": f"rcon.port={pair.hub.rcon.port}",
            "ops.json": '[{"uuid": "a", "name": "b", "level": 4}]',
        },
    )
    pair.path.write_text(CONFIG.replace("server: town, ", ""))
    said = pair.doctor()
    assert "FAIL hub and town both have RCON at" in said
    assert "Some ops" not in said  # on a network, an op is not staff
    assert "WARN The config has no table on town" in said


def test_a_wrong_password_on_one_server_stops_no_other(pair, caplog):
    add(pair.hub, {"server.properties": "rcon.password=wrong"})
    ready = []
    with Daemon(load_config(pair.path), on_first_ready=lambda _: ready.append(True)) as daemon:
        until(lambda: daemon.tick(0.01) or (ready and "hub: Waiting for RCON: The server refused" in caplog.text))
        pair.town.type("Tobin", "!bj join")
        until(lambda: daemon.tick(0.01) or any("inn" in text for _, text in pair.shown))


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "::ffff:127.0.0.1"])
def test_run_refuses_two_servers_at_one_rcon_address(pair, host):
    add(pair.town, {"server.properties": f"rcon.port={pair.hub.rcon.port}\nrcon.password={pair.hub.rcon.password}"})
    pair.path.write_text(CONFIG.replace("directory: town", f"directory: town, rcon: {{host: '{host}'}}"))
    with pytest.raises(Problem, match="hub and town both have RCON at"), Daemon(load_config(pair.path)) as daemon:
        until(lambda: daemon.tick(0.01), 5)


@pytest.mark.parametrize("shared", [True, False])
def test_no_money_moves_until_a_remote_servers_address_is_known(pair, caplog, shared):
    if shared:
        add(pair.town, {"server.properties": f"rcon.port={pair.hub.rcon.port}"})
    money = pair.hub.world.objectives["money"] = Objective("dummy")
    money.scores["Mira"] = 100
    with hosts.panel(pair.town.directory) as keys, Relay.before(keys) as relay:
        relay.shut = True
        cashier = "cashier: {currency: scoreboard, allow_player_edge: true, servers: hub}"
        pair.path.write_text(CONFIG.replace("{directory: town}", json.dumps(keys)) + cashier)
        with Daemon(load_config(pair.path)) as daemon:
            until(lambda: daemon.tick(0.01) or "hub: The cashier waits" in caplog.text)
            pair.hub.type("Mira", "/bj buy 40")
            until(lambda: daemon.tick(0.01) or daemon.loop.committer.stored_keys("transfer"))
            for _ in range(30):
                daemon.tick(0.01)
            assert money.scores["Mira"] == 100
            relay.shut = False
            with pytest.raises(Problem, match="both have RCON") if shared else nullcontext():
                until(lambda: daemon.tick(0.01) or money.scores["Mira"] != 100)
    assert money.scores["Mira"] == (100 if shared else 60)
