import re
import subprocess

import pytest

from companion.doctor.proposal import ChatLine, propose
from companion.minecraft.reaching import rcon_login
from companion.runtime.loading import load_config
from companion.storage.ledger import Ledger
from tests.processes import COMPANION, Site

HOUSE_HAS_THE_EDGE = "tables: {main: {rules: {dealer_stands_on: 17}}}"


@pytest.fixture
def site(tmp_path):
    with Site(tmp_path) as site:
        yield site


def server_file(site, name, text):
    path = site.server.directory / name
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a") as file:
        file.write(text + "\n")


def properties(text):
    return lambda site: server_file(site, "server.properties", text)  # the last value of a key counts


def config(text, server=""):
    return lambda site: site.config.write_text(f"server: {{directory: server, {server}}}\n{text}\n")


def essentials(text):
    return lambda site: server_file(site, "plugins/Essentials/config.yml", text)


def log(text):
    return lambda site: site.server.log_path.write_text(text)


def world(**values):
    return lambda site: vars(site.server.world).update(values)


def data_file(name, text):
    def write(site):
        (site.directory / "data").mkdir(exist_ok=True)
        (site.directory / "data" / name).write_text(text)

    return write


def has_run(site):
    site.start()
    site.say("Mira", "balance")
    site.process.terminate()
    site.process.wait()


def opened_online(site):
    (site.directory / "data").mkdir()
    ledger = Ledger.open(site.directory / "data" / "ledger.db")
    ledger.note("online_mode", "true")
    ledger.commit()
    ledger.close()


def both_kinds_of_uuid(site):
    site.start()
    site.server.world.join("Tobin", "0f1e2d3c-4b5a-4968-8776-655443322110")
    site.say("Tobin", "balance")
    site.say("Mira", "balance")


def hangs_up(site):
    site.server.rcon.execute = lambda _: site.server.rcon.drop_clients() or ""


def test_a_sound_setup_has_no_warning_and_is_left_untouched(site):
    config(HOUSE_HAS_THE_EDGE)(site)
    result = site.cli("doctor")
    assert (result.returncode, result.stderr) == (0, "")
    assert "Failures: 0. Warnings: 0." in result.stdout
    assert not (site.directory / "data").exists()


def test_it_works_beside_a_running_daemon(site):
    site.start()
    site.say("Mira", "join")
    result = site.cli("doctor")
    assert (result.returncode, "Players online: 1" in result.stdout) == (0, True)
    assert "1,000 chips" in site.say("Mira", "balance")


def test_a_bad_config_exits_with_2(site):
    config("chat: {prefx: bj}")(site)
    result = site.cli("doctor")
    assert (result.returncode, "Did you mean `prefix`" in result.stderr) == (2, True)


TROUBLES = [
    ("FAIL", "no log at", "Start the server", [lambda site: site.server.log_path.unlink()]),
    ("FAIL", "has a header", "log4j", [log("INFO hunter2\n" * 30)]),
    ("FAIL", "no directory", "server.directory", [lambda site: site.config.write_text("server: {directory: x}")]),
    ("FAIL", "data directory", "write access", [lambda site: (site.directory / "data").write_text("")]),
    ("FAIL", "is damaged", "companion restore", [data_file("ledger.db", "not a database " * 99)]),
    ("FAIL", "but no ledger.db", "--from-state", [has_run, lambda site: (site.directory / "data/ledger.db").unlink()]),
    ("FAIL", "RCON is off", "enable-rcon=true", [properties("enable-rcon=false")]),
    ("FAIL", "No RCON password", "rcon.password", [properties("rcon.password=")]),
    ("FAIL", "refused the RCON password", "rcon.password", [properties("rcon.password=hunter2")]),
    ("FAIL", "Cannot reach RCON", "Start the server", [lambda site: site.server.rcon.close()]),
    ("FAIL", "stopped answering", "try again", [hangs_up]),
    ("FAIL", "list uuids", "plugin", [lambda site: setattr(site.server.rcon, "execute", lambda _: "")]),
    ("FAIL", "1.12.2", "1.13", [log("[12:00:00] [Server thread/INFO]: Starting minecraft server version 1.12.2\n")]),
    ("FAIL", "server runs 1.21.4", "Remove server.version", [config("", "version: 1.21.5")]),
    ("FAIL", "shouts", "'.bj'", [essentials("chat: {radius: 100}")]),
    ("FAIL", "nicknames, yet", "{USERNAME}", [essentials(""), config("chat: {shows_account_names: true}")]),
    ("WARN", "nicknames and /bj is off", "{USERNAME}", [essentials("")]),
    ("WARN", "may not cover", "'{player}: {message}'", [essentials("chat: {format: '{USERNAME}: {MESSAGE}'}")]),
    ("WARN", "state.yaml", "rebuild", [has_run, data_file("state.yaml", "house_bank: [")]),
    ("WARN", "version is no longer", "server.version", [log("")]),
    ("WARN", "ops' chat", "broadcast-rcon-to-ops=false", [properties("broadcast-rcon-to-ops=true")]),
    ("WARN", "open to the world", "firewall", [properties("server-ip=")]),
    ("WARN", "listens on every address", "rcon.ip=127.0.0.1", [properties("rcon.ip=0.0.0.0")]),
    ("FAIL", "verified_only is on", "Remove chat.verified_only", [config("chat: {verified_only: true}")]),
    ("WARN", "anyone can take any name", "online-mode=true", [properties("online-mode=false")]),
    ("WARN", "changes every UUID", "online-mode=true", [opened_online, properties("online-mode=false")]),
    ("WARN", "online and offline UUIDs", "one mode", [both_kinds_of_uuid]),
    ("WARN", "open slot", "{Knight|Guest}", [config("chat: {formats: ['[{rank}] {player}: {message}']}")]),
    ("WARN", "buttons: off", "/scoreboard", [world(family="folia")]),
    (
        "WARN",
        "/bj does not work",
        "log: true",
        [lambda site: server_file(site, "spigot.yml", "commands:\n log: false")],
    ),
    (
        "WARN",
        "chat.slash is on",
        "proxy",
        [world(family="paper"), properties("online-mode=false"), config("chat: {slash: true}")],
    ),
]


@pytest.mark.parametrize(("level", "words", "fix", "causes"), TROUBLES, ids=[each[1] for each in TROUBLES])
def test_each_trouble_is_named_with_its_fix(site, level, words, fix, causes):
    for cause in causes:
        cause(site)
    result = site.cli("doctor")
    [finding] = [each for each in re.findall(rf"(?m)^{level} .*(?:\n .*)*", result.stdout) if words in each]
    assert fix in finding
    assert result.returncode == (1 if level == "FAIL" else 0)
    assert result.stderr.count("\n") == result.returncode  # the count of failures, and no traceback
    assert not re.search(f"hunter2|{site.server.rcon.password}", result.stdout)


def test_papers_rcon_ip_overrides_server_ip(site):
    properties("server-ip=192.0.2.1\nrcon.ip=127.0.0.1")(site)
    assert rcon_login(load_config(site.config)).host == "127.0.0.1"
    assert "RCON listens" not in site.cli("doctor").stdout


def test_listed_ranks_cover_an_essentials_format(site):
    essentials("chat: {format: '[{GROUP}] {USERNAME}: {MESSAGE}'}")(site)
    config("chat: {formats: ['[{Knight|Guest}] {player}: {message}']}\n" + HOUSE_HAS_THE_EDGE)(site)
    assert "Warnings: 0." in site.cli("doctor").stdout


def listen(site, *lines, seconds=60):
    """Logs each line, with the phrase that doctor asks for in place of {}."""
    site.server.world.join("Mira")
    site.server.world.join("Tobin")
    command = [COMPANION, "doctor", "--listen", "--seconds", str(seconds), "--config", site.config]
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
    ) as doctor:
        phrase = next(match[0] for line in doctor.stdout if (match := re.search("test [0-9]{6}", line)))
        site.server.log("Server thread", "\n[12:00:00 INFO]: ".join(line.format(phrase) for line in lines))
        return doctor.stdout.read(), doctor.wait()


@pytest.mark.parametrize(
    ("line", "told", "code"),
    [
        ("<Mira> !bj {}", "Credited to Mira", 0),
        ("Mira issued server command: /bj {}", "Credited to Mira, through /bj", 0),
        ("§7[Knight] Mira§r » !bj {}", "'[Knight] {player} » {message}'", 1),
        ("[Shout] <Mira> bj {}", "prefix: ['.bj'", 1),
        ("<~Mira> !bj {}", "Is that a nickname?", 1),
        ("[Tobin] Mira: !bj {}", "No template can read it safely", 1),
    ],
)
def test_listening_shows_who_was_credited_or_what_to_change(site, line, told, code):
    private = ["Tobin issued server command: /login hunter2", "<Tobin> hunter2"]
    output, exit_code = listen(site, *private, "Mira issued server command: /msg Tobin hunter2 !bj {}", line)
    assert (told in output, exit_code) == (True, code), output
    assert "hunter2" not in output


def test_a_proposed_template_passes_the_next_test(site):
    line = "[Knight] (Mira) ~Duchess: !bj {}"
    template = re.search("Add to chat.formats: (.+)", listen(site, line)[0])[1]
    config(f"chat: {{formats: [{template}]}}")(site)
    assert listen(site, line.replace("~Duchess", "Lady Grey"))[1] == 0


def test_a_relay_s_copy_does_not_hide_the_real_line(site):
    assert listen(site, "[Relay] sent Mira: !bj {}", "<Mira> !bj {}")[1] == 0


def test_silence_is_a_failure(site):
    output, exit_code = listen(site, "<Mira> good evening", seconds=1)
    assert ("did not appear" in output, "good evening" in output, exit_code) == (True, False, 1)


@pytest.mark.parametrize("head", ["* Mira ", "Mira ", "<Miranda> ", "<.Mira> ", "{VIP} Mira: ", "\x07Mira: "])
def test_no_template_is_proposed_from_a_line_that_is_not_safely_chat(head):
    assert propose(ChatLine(head, "!bj test 1"), [], {"Mira"}) is None
