"""A proposal is good if whoever follows it is then heard, and nobody can pass for another."""

import io
import re
from contextlib import closing

import pytest
import yaml

from companion.cli.doctor import examine
from companion.doctor import config_edit, connection, language, listening
from companion.doctor.config_edit import Edit
from companion.doctor.examination import Examination
from companion.doctor.findings import Level
from companion.minecraft.log.formats import ChatFormat, who_said
from companion.problem import Problem
from companion.runtime.loading import load_config
from tests.cases import cases
from tests.processes import Site

HEADER = "[18:04:11] [Server thread/INFO]: "
DEFAULT = "<{player}> {message}"


def field(*kinds):
    return [case["input"] for case in cases("field") if case["kind"] in kinds]


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.setattr(listening, "ECHO_SECONDS", 0)
    monkeypatch.setattr(listening, "POLL_SECONDS", 0)
    monkeypatch.setattr(listening.secrets, "randbelow", lambda _: 23456)
    with Site(tmp_path, "", family="paper") as site:
        site.server.world.join("Mira")
        site.server.world.join("Tobin")
        yield site


def add(site, name, text):
    path = site.directory / name
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a", encoding="utf-8") as file:
        file.write(text + "\n")


def check(site, run, *lines):
    findings = []
    with closing(Examination(load_config(site.config).per_server()[-1])) as checked:
        list(connection.login(checked))
        for finding in run(checked):
            findings.append(finding)
            if finding.level is Level.TODO:
                add(site, "server/logs/latest.log", "\n".join(lines))
    return findings


def listen(site, *lines):
    return check(site, lambda checked: listening.listen(checked, 5), *lines)


def failures(findings):
    return [each for each in findings if each.level is Level.FAIL]


SHAPES = [
    *field("doctor-invisible-character"),
    *field("doctor-text-after-phrase")[1:],
    field("title-of-several-words")[0][0],
    *(line.replace("balance", "test 123456") for line in field("added-format-shadowed")),
    *(
        HEADER + shape.format("!bj test 123456")
        for shape in [
            "Mira the Bold: {}",
            "[Knight] Mira the Bold » {}",
            "<Mira the Bold> {}",
            "Mira\ue012 \U000f0001: {}",
            "[L] Lady Vale (Mira): {}",
            "[Lokal] <Mira> {}",
            "<VIP> Mira: {}",
            "31🔥 ♢  Mira » {}",
            "[Lv31] Mira: {}",
            "<Mira> [Lady]: {}",
            "<Mira> {} [translated]",
            "<Mira> {} nya",
            'Mira says, "{}."',
        ]
    ),
]


@pytest.mark.parametrize("line", SHAPES, ids=ascii)
def test_whoever_follows_a_proposal_is_heard_and_nobody_can_pass_for_them(site, casino, line):
    [failure] = failures(listen(site, line))
    printed = yaml.safe_load(re.search("Add to chat.formats: (.+)", failure.fix)[1])
    config_edit.write(site.config, failure.edit)
    formats = load_config(site.config).chat.formats
    assert printed in formats
    assert not failures(listen(site, line))

    game = casino(chat={"formats": formats})
    game.world.join("Mira")
    game.world.join("Tobin")
    real = line.partition("]: ")[2].replace("test 123456", "balance")

    def answered(text):
        return "1,000 chips" in game.during(lambda: game.log("Server thread", text)).by("Mira")

    assert answered(real)
    own = real.replace("Mira", "Tobin")
    shown = real[: real.index("!bj")].rstrip(' ":»,\xa0')
    ways = [own.replace("!bj balance", "{}"), "[Tobin] {}", "* Tobin {}", "[~Duke] {}", "* ~Duke {}", "[Server] {}"]
    ways += ["Tobin was slain by {}", "Named entity Wolf['{}'/7] died", "[Discord] {}"]
    if not shown.endswith(">"):  # a death message shows a team's prefix and suffix, but not chat's own brackets
        ways += [f"{shown} was slain by {{}}", f"{shown} drowned while trying to escape {{}}"]
    for way in ways:
        for start in range(real.index("!bj")):
            assert not answered(way.replace("{}", real[start:])), way


def test_a_proposed_title_is_any_number_of_words(site, casino):
    first, second = field("title-of-several-words")[0]
    game = casino(chat={"formats": failures(listen(site, first))[0].edit.values})
    game.world.join("Tobin")
    assert "1,000 chips" in game.during(lambda: game.log("Chat", second.partition("]: ")[2])).by("Tobin")


@pytest.mark.parametrize(
    ("head", "seen"),
    [
        ("[Not Secure] {}🔥 ♢  Mira » ", "31"),
        ("[Lv{}] <Mira> ", "9"),
        ("[{}] [Knight] Mira: ", "1,250"),
        ("{}xp | Mira: ", "-4"),
        ("({}) Mira: ", "1.2k"),
        ("Mira [{}]: ", "1,250"),
        ("Mira [{}]: ", "-4"),
    ],
)
def test_a_proposal_stands_for_any_number(site, casino, head, seen):
    [failure] = failures(listen(site, f"{HEADER}{head.format(seen)}!bj test 123456"))
    game = casino(chat={"formats": failure.edit.values})
    game.world.join("Mira")
    for number in ("32", "0", "100", "12.500", "-7"):
        line = f"{head.format(number)}!bj balance"
        assert "1,000 chips" in game.during(lambda line=line: game.log("Chat", line)).by("Mira"), line


def test_a_number_is_no_opening_for_say_or_a_relay():
    level = ChatFormat("[{#}] {player}: {message}")
    assert not level.open_lead
    assert who_said("[Discord] Mira: !bj hit", [level], {"Mira"}) is None
    assert who_said("[123] Mira: !bj hit", [level], {"Mira", "123"}).sayer == "123"
    for unsafe in ("{#}{player}: {message}", "{#}1 {player}: {message}"):
        with pytest.raises(ValueError, match="right after"):
            ChatFormat(unsafe)


def test_a_slot_of_one_letter_may_come_twice():
    assert who_said("[a] [b] Mira: hi", [ChatFormat("[{x}] [{x}] {player}: {message}")], {"Mira"}).name == "Mira"


def test_a_name_that_shows_twice_is_not_written_since_one_may_be_a_nickname(site):
    [failure] = failures(listen(site, f"{HEADER}Mira (Mira): !bj test 123456"))
    assert (failure.edit, "shows twice" in failure.fix) == (None, True)


@pytest.mark.parametrize(
    "typed", ["hey !bj test 123456", "ok, !bj test 123456", ".bj test 123456", '"!bj test 123456"']
)
def test_a_slip_in_typing_does_not_replace_a_format_that_works(site, typed):
    [failure] = failures(listen(site, f"{HEADER}<Mira> {typed}"))
    assert (failure.edit, "not a command" in failure.text) == (None, True)


def test_a_full_stop_is_shown_and_needs_no_format(site):
    findings = listen(site, field("doctor-text-after-phrase")[0])
    assert not failures(findings)
    assert any("full stop" in each.text for each in findings)


@pytest.mark.parametrize("line", field("proxy-dead-end")[0])
def test_behind_a_proxy_the_fix_is_to_switch_slash_on(site, line):
    add(site, "server/server.properties", "online-mode=false")
    [failure] = failures(listen(site, line))
    assert "slash: true" in failure.fix
    add(site, "config.yaml", "chat: {slash: true}")
    assert not failures(listen(site, field("proxy-dead-end")[0][1]))


def test_a_phrase_that_is_credited_twice_is_a_warning(site):
    lines = [each.replace("hit", "test 123456") for each in field("doubled-chat-line")[0]]
    assert "credited 2 times" in listen(site, *lines)[-1].text
    assert listen(site, lines[0], field("proxy-dead-end")[0][1])[-1].level is Level.OK


@pytest.mark.parametrize(("answer", "written"), [("y\n", True), ("n\n", False), ("", False)])
def test_the_config_is_written_only_after_a_yes(site, monkeypatch, answer, written):
    monkeypatch.setattr(listening, "_wait_for", lambda *_: [f"{HEADER}Mira: !bj test 123456"])
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    with pytest.raises(Problem, match="Failures: 1"):
        examine(load_config(site.config), site.config, 5)
    assert ("{player}: {message}" in load_config(site.config).chat.formats) == written


def test_on_a_network_a_proposal_is_written_for_its_own_server(site):
    site.config.write_text("servers:\n  hub: {directory: hub}\n  town:\n    directory: server\n")
    config_edit.write(site.config, failures(listen(site, f"{HEADER}Mira: !bj test 123456"))[0].edit)
    formats = [each.chat.formats for each in load_config(site.config).per_server()]
    assert formats == [(DEFAULT,), (DEFAULT, "{player}: {message}")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "# kept",
        "staff: [Mira] # kept\r\nhouse: {bank: 5}\r\n",
        "chat: # kept\nstaff: []",
        "chat: {} # kept",
        "chat: {prefix: bj} # kept",
        "chat:\n    # kept\n    prefix: !bj\n",
        "chat:\n  formats: # kept\n",
        f"chat:\n  formats: '{DEFAULT}' # kept é",
        f"chat:\n  formats: [\n    '{DEFAULT}', # kept\n  ]",
        f"chat:\n  formats:\n  - {DEFAULT} # kept",
        f"chat:\n  formats:\n    - '{DEFAULT}' # kept\n  sounds: true\n",
    ],
)
def test_writing_keeps_the_rest_of_the_file(tmp_path, text, encoding):
    path, values = tmp_path / "config.yaml", (DEFAULT, "\ue012 {player}'s: {message}")
    path.write_bytes(text.encode(encoding))
    config_edit.write(path, Edit(("chat", "formats"), values))
    assert load_config(path).chat.formats == values
    after = iter(path.read_bytes().decode())
    assert all(character in after for character in text)  # nothing was taken out


def test_a_list_that_an_alias_shares_is_left_alone(tmp_path):
    text = f"servers:\n  hub: {{chat: &chat {{formats: ['{DEFAULT}']}}}}\n  town: {{chat: *chat}}\n"
    (path := tmp_path / "config.yaml").write_text(text)
    with pytest.raises(Problem, match="by hand"):
        config_edit.write(path, Edit(("servers", "town", "chat", "formats"), (DEFAULT, "{player}: {message}")))
    assert path.read_text() == text


@pytest.mark.parametrize(
    "reply",
    ["Kontostand von Mira: $1,234", "Solde de ~Mira : 1.234,50 €", "Miraの残高: $5", *field("letter-after-amount")],
)
def test_doctor_gives_the_settings_that_read_a_balance(site, reply):
    execute = site.server.rcon.execute
    site.server.rcon.execute = lambda command: reply if command.startswith("balance") else execute(command)
    add(site, "config.yaml", "house: {starting_chips: 0}\ncashier:\n  preset: essentialsx")
    [failure] = failures(check(site, language.balances))
    for setting in re.findall(r"\w+: '[^']+'", failure.fix):
        add(site, "config.yaml", f"  {setting}")
    assert [each.level for each in check(site, language.balances)] == [Level.OK]


def test_no_setting_is_given_for_a_rounded_balance(site):
    add(site, "config.yaml", "house: {starting_chips: 0}\ncashier: {preset: essentialsx}")
    assert language.settings_for("Balance of Mira: $1.2k", "Mira", load_config(site.config).cashier) is None


def test_translated_local_chat_is_pointed_out_until_its_tag_is_added(site):
    add(site, "server/plugins/Essentials/config.yml", "locale: de\nchat: {radius: 100}")
    assert "locale: en" in check(site, language.local_tags)[0].fix
    config_edit.write(site.config, failures(listen(site, f"{HEADER}[Lokal] <Mira> !bj test 123456"))[0].edit)
    assert not check(site, language.local_tags)
