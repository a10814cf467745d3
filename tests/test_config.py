import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest

from companion.minecraft.reaching import PASSWORD_VARIABLE, rcon_login
from companion.problem import Problem
from companion.runtime.loading import load_config

SHIPPED = Path(__file__).parent.parent / "config.yaml"


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "config.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_config(tmp_path / "config.yaml")

    return load


def test_yaml_as_staff_type_it(load):
    config = load(
        "chat:\n  prefix: !bj\nstaff: [404, No, null]\nserver:\n  rcon: {password: 012345}\nhouse:\n  bank: 250,000\n"
        "tables:\n  21:\n    rules:\n      split: no\n      pays: {twenty_one: 6:5}\n  side:\n"
    )
    assert (config.chat.prefix, config.staff, config.house.bank) == (("!bj",), ("404", "No", "null"), 250_000)
    assert config.server.rcon.password.get_secret_value() == "012345"
    rules = config.tables["21"].rules
    assert (rules.split, rules.pays.twenty_one, rules.pays.charlie) == (False, Fraction(6, 5), 5)
    assert config.tables["side"].max_bet == 500


@pytest.mark.parametrize("password", ["!secret", "&secret", "p%41ss", "1e5", "yes", "pä55#é"])
def test_an_unquoted_password_stays_as_typed(load, password):
    config = load(f"# café ♠\nserver:\n  rcon:\n    password: {password}\n")
    assert config.server.rcon.password.get_secret_value() == password


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_reads_the_same(load, encoding):
    text = SHIPPED.read_text(encoding="utf-8").replace("\nhouse:", "\nhouse:\n  dealer_name: Jürgen")
    config = load(text.replace("\n", "\r\n").encode(encoding))
    assert (config, config.house.dealer_name) == (load(text), "Jürgen")


@pytest.mark.parametrize("typed", [r"C:\new\Users", r'"C:\new\Users"', r"'C:\new\Users'", r'"C:\\new\\Users"'])
def test_windows_paths(load, typed):
    assert load(f"server:\n  directory: {typed}\n").server.directory.as_posix().endswith("C:/new/Users")


def test_paths_are_relative_to_the_file_and_an_empty_file_is_all_defaults(load, tmp_path):
    assert load("").data_directory == tmp_path / "data"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "tables:\n  main:\n    max_bett: 5\n",
            "line 3: tables.main.max_bett: is not a known key. Did you mean `max_bet`?",
        ),
        ("house:\n  bank: 5\n  bank: 6\n", "line 3: house.bank: is also set on line 2"),
        ("house:\n  bank: 5\nhouse: {theme: tavern}\n", "line 3: house: is also set on line 1. Merge the two"),
        ("house:\n  bank: 1.000\n", "line 2: house.bank: should be a whole number of chips"),
        ("tables:\n  main: {min_bet: 600}\n", "line 2: tables.main: min_bet (600) should not be above max_bet (500)"),
        ("tables:\n  main:\n    dealer: hosue\n", "should be 'house' or 'rotating'"),
        ("tables:\n  main:\n    rules: clasic\n", "line 3: tables.main.rules: the preset should be"),
        ("tables:\n  main:\n    rules: {insurance: true}\n", "rules.insurance: needs `preset: classic`"),
        ("tables:\n  main:\n    rules: {decks: 2}\n", "rules.decks: needs `cards: shoe`"),
        ("tables:\n  main:\n    rules: {pays: {charly: 2}}\n", "Did you mean `charlie`?"),
        ("tables:\n  main:\n    turn_seconds: .nan\n", "line 3: tables.main.turn_seconds: should be a number"),
        ("staff: []\nhouse: {bank: 100,000}", "line 2: house: has something in its braces"),
        ("tables: {main: {rules: {preset: classic, decks:2}}}", "tables.main.rules: has something in its braces"),
        ("tables: {main: {rules: {classic}}}", "tables.main.rules: has something in its braces"),
        ("server: {rcon: {password:hunter2}}", "a space after each colon"),
        ("server: {rcon: {password: a,hunter2}}", "holds a comma"),
        ("house:\n\tbank: 5\n", "line 2: bank: has a tab"),
        ("chat:\n  prefix: !bj hit\n", "single quotes"),
        ("chat:\n  formats:\n    - <{player}>: {message}\n", "line 3: chat.formats"),
        ("chat:\n  formats: ['{player} says']\n", "{player} and {message} once each"),
        ("server:\n  rcon:\n    password: *hunter2\n", "line 3: password: starts with `*`"),
        ("server:\n  rcon:\n    password: [hunter2]\n", "line 3: server.rcon.password: should be"),
        ("a: " + "[" * 50 + "]" * 50, "nested more than"),
        ("a: &a [*a]\n", "aliases expand"),
        ("#" * 2_000_000, "over the limit"),
    ],
    ids=lambda value: value[:30],
)
def test_an_error_names_the_place_and_the_cure(load, text, message):
    with pytest.raises(Problem) as problem:
        load(text)
    assert message in str(problem.value)
    assert "config.yaml" in str(problem.value)
    assert "hunter2" not in str(problem.value).replace(str(Path.cwd()), "")


def test_the_password_comes_from_the_config_then_the_environment_then_the_server(load, tmp_path, monkeypatch):
    monkeypatch.delenv(PASSWORD_VARIABLE, raising=False)
    (tmp_path / "server.properties").write_bytes(b"#x\r\nrcon.port=1234\r\nrcon.password=a\\:b\\=\\\\\\u00e9\xe9\r\n")
    login = rcon_login(load(""))
    assert (login.port, login.password.get_secret_value()) == (1234, "a:b=\\éé")
    monkeypatch.setenv(PASSWORD_VARIABLE, "env")
    assert rcon_login(load("")).password.get_secret_value() == "env"
    assert rcon_login(load("server: {rcon: {password: own}}")).password.get_secret_value() == "own"


def test_braces_may_hold_bare_tables_blanks_and_aliases(load):
    config = load("house: {dealer_name: Zoë, floor: , bank: &n 50,}\ntables: {main, den: {max_bet: *n}, side: }")
    assert (config.house.bank, config.tables["den"].max_bet, list(config.tables)) == (50, 50, ["main", "den", "side"])


def test_a_file_that_cannot_be_looked_for_is_a_problem_which_a_reload_survives(tmp_path):
    with pytest.raises(Problem, match=r"Cannot read|There is no"):
        load_config(tmp_path / ("x" * 5000))


def test_the_config_imports_neither_chat_nor_the_casino():
    code = "import sys, companion.config.reading; print([*filter(sys.modules.get, sys.argv)])"
    assert (
        subprocess.run(
            [sys.executable, "-c", code, "companion.chat", "companion.casino"],
            capture_output=True,
            text=True,
            check=True,
        ).stdout
        == "[]\n"
    )


@pytest.mark.parametrize(
    ("text", "languages"),
    [
        ("chat: {language: DE}", ["de"]),
        ("chat: {language: pt-BR}", ["pt"]),
        ("chat: {language: PT-br, languages: {pt-BR: ours.yaml}}", ["pt_BR"]),
        (
            "chat: {language: de_AT}\nservers: {a: {directory: a}, b: {directory: b, chat: {language: es-MX}}}",
            ["de", "es"],
        ),
    ],
)
def test_a_language_is_taken_however_its_code_is_spelt(tmp_path, text, languages):
    (tmp_path / "ours.yaml").write_text("reload: {done: Pronto.}")
    (tmp_path / "config.yaml").write_text(text)
    assert [each.chat.language for each in load_config(tmp_path / "config.yaml").per_server()] == languages


def test_a_digest_needs_a_webhook(tmp_path):
    (tmp_path / "config.yaml").write_text("alerts: {digest: true}")
    with pytest.raises(Problem, match="digest needs a webhook"):
        load_config(tmp_path / "config.yaml")
