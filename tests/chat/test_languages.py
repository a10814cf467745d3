"""Choosing a language, typing in it, and staff's files."""

import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from companion.casino.model.messages import Refusal
from companion.chat import language
from companion.chat.catalogue import shipped
from companion.chat.commands import COMMANDS, TOPICS
from companion.chat.grammar import read_arguments
from companion.chat.language import WHOLE, Language
from companion.chat.language_file import read_shipped
from companion.chat.proofreading import proofread
from companion.chat.vocabulary import Vocabulary, Words
from companion.cli.app import app
from companion.problem import Problem
from companion.runtime.loading import load_config
from companion.sandbox.world import offline_uuid
from tests.chat.evenings import with_bars

ITALIAN = """
language:
  name: Italiano
  commands: {bet: [punta, scommetti], hit: carta, stay: così, help: aiuto, sit out: pausa, host: ospita}
  options: {all: tutto, k: [k, mila], classic: classico, money: soldi, chips: gettoni}
  labels: {AMOUNT: IMPORTO}
balance: {free: "Hai {chips} {chips|gettone|gettoni}."}
bet: {first: "{player} punta {amount}.", placed: "{player} punta {amount}."}
bar: {clock: "Tocca a te"}
trouble: {old_button: "Scaduto."}
"""


@pytest.fixture
def italian(tmp_path):
    (tmp_path / "it.yaml").write_text(ITALIAN, encoding="utf-8")
    return {"languages": {"it": tmp_path / "it.yaml"}}


def test_a_player_chooses_a_language_and_keeps_it(casino, italian):
    game = casino(chat=italian)
    button = game.say("Mira: language").buttons("Mira")["[Italiano]"]
    assert "now Italiano" in game.types("Mira", button).by("Mira")
    game.restart()
    game.transcript("""
        Mira: balance
        Mira< Hai 1.000 gettoni.
        Tobin: balance
        Tobin< You have 1,000 chips.
        Mira: leave
        Mira< You are not at a table
        Mira: language klingon
        Mira< is not one of: en,
        Mira: language default
        Mira: balance
        Mira< You have 1,000 chips.
        Mira: language it-IT
    """)
    game.configure()
    game.restart()
    assert "You have 1,000" in game.say("Mira: balance").by("Mira")


@pytest.mark.full_chat
def test_a_table_costs_one_order_for_each_language(casino, italian):
    game = casino(chat=italian)
    game.say("Mira: language it", "Odo: language it", *(f"{name}: join" for name in ("Mira", "Odo", "Pell", "Tobin")))
    game.say("Pell: bet 10")
    game.link.sent.clear()
    heard = game.say("Tobin: bet 50")
    assert [heard.by(name) for name in ("Mira", "Odo", "Pell")] == ["♠ Tobin punta 50."] * 2 + ["♠ Tobin bets 50."]
    assert sum("tellraw" in each for each in game.link.sent) == 2


@pytest.mark.full_chat
def test_own_words_are_taught_and_understood(casino, italian):
    game = casino(9, 5, 6, 2, 10, chat=italian | {"language": "it", "aliases": {"balance": "my purse"}})
    assert game.say("Mira: punta").buttons("Mira") == {"!bj punta IMPORTO": "!bj punta "}
    assert game.say("Mira: hlep").buttons("Mira") == {"!bj aiuto [TOPIC]": "!bj aiuto "}
    game.transcript("""
        Mira: My Purse
        Mira< Hai
        Mira: aiuto soldi
        Mira< Your chips
        Mira: aiuto cashout
        Mira< sell chips, or tutto
        Mira: aiuto pausa
        Mira< !bj pausa keep
        Mira: scommetti 1,000
        Mira< could be 1 or 1000
        Mira: 0,5mila
        Mira< 500 staked
        Mira: CARTA
        Mira: cosi
        Mira< 13 loses to 19
        Tobin: ospita classico 10 1.000
        Tobin: rules
        Tobin< classic blackjack, bets 10 to 1.000
    """)


def test_notices_and_bars_follow_the_player(casino, italian):
    game = with_bars(casino(9, 5, 6, 5, 6, chat=italian))
    game.say("Mira: language it", "Mira: join", "Tobin: join", "Mira: bet 10", "Tobin: bet 10", "Mira: stay")
    game.wait(2)
    titles = [each for each in game.link.sent if each.startswith("bossbar add")]
    assert ["Tocca a te" in titles[0], "Your turn" in titles[1]] == [True, True]
    assert "Scaduto" in game.during(lambda: game.connection.commands.click(offline_uuid("Mira"), None)).by("Mira")


def test_one_languages_overrides_win_over_those_for_all(casino, italian, tmp_path, caplog):
    (tmp_path / "all.yaml").write_text("balance.free: 'Crowns: {chips}'\nrefused.not_seated: Use `perch`.")
    game = casino(chat=italian | {"messages": tmp_path / "all.yaml"})
    assert "refused.not_seated: teaches `perch`, which is not a command" in caplog.text
    game.transcript("""
        Mira: balance
        Mira< Crowns: 1,000
        Mira: language it
        Mira: balance
        Mira< Hai 1.000
        Mira: leave
        Mira< Use !bj perch.
    """)


@pytest.mark.parametrize(
    ("chat", "file", "why"),
    [
        ("language: xx", "", "chat.language: should be a language's code"),
        ("language: fi", "", "chat.language: is not shipped"),
        ("aliases: {twist: hit}", "", "`twist` is not one of the commands"),
        ("aliases: {hit: stand}", "", "chat.aliases.hit: in English, `stand` already means `stay`"),
        ("aliases: {hit: x, stay: X}", "", "`X` already means `hit`"),
        ("aliases: {hit: '50'}", "", "starting with a letter"),
        ("languages: {it: it.yaml}", "language: {commands: {hit: sì, stay: si}}", "`si` already means `hit`"),
        ("languages: {it: it.yaml}", "language: {options: {all: max}}", "`max` already means `max`"),
        ("languages: {it: it.yaml}", "language: {comands: {hit: x}}", "is not known"),
        ("languages: {it: it.yaml}", "mark: '{:clasic}'", "not the English word for an option"),
        ("languages: {it: gone.yaml}", "", "Cannot read"),
    ],
)
def test_a_fault_is_named_at_load(tmp_path, chat, file, why):
    (tmp_path / "it.yaml").write_text(file, encoding="utf-8")
    (tmp_path / "config.yaml").write_text(f"chat: {{{chat}}}")
    with pytest.raises(Problem, match=re.escape(why)):
        load_config(tmp_path / "config.yaml")


def test_the_check_lists_all_that_is_wrong_or_missing(tmp_path):
    def check():
        return CliRunner().invoke(app, ["messages", "--check", str(tmp_path / "it.yaml")])

    whole = CliRunner().invoke(app, ["messages", "--template"]).output
    (tmp_path / "it.yaml").write_text(whole, encoding="utf-8")
    assert check().exit_code == 0, check().output
    for old, new in [("    hit: hit\n", ""), ("`bet {min}`.", "`punta`."), ('  thawed: "The', '  thawd: "The')]:
        whole = whole.replace(old, new)
    (tmp_path / "it.yaml").write_text(whole, encoding="utf-8")
    result = check()
    assert result.exit_code == 1
    for line in [
        "language.commands.hit: hit",
        "teaches `punta`",
        "leaves out {min}",
        '\ntrouble.thawed: "The',
        "thawd",
    ]:
        assert line in result.output
    assert any("needs 3 forms, as for 1, 2, 5" in each for each in proofread(tmp_path / "it.yaml", Language("ru"))[0])


def test_a_shipped_language_is_loaded_only_when_chosen(casino, italian, monkeypatch):
    monkeypatch.setitem(shipped(), "it", italian["languages"]["it"])
    game = casino()
    before = read_shipped.cache_info().currsize
    assert "[Italiano]" in game.say("Mira: language").buttons("Mira")
    game.say("Tobin: balance")
    assert game.server._languages._loaded.keys() == {"en"}
    assert "Hai 1.000" in game.say("Mira: language italiano", "Mira: balance").by("Mira")
    assert read_shipped.cache_info().currsize == before + 1


def reader(code):
    vocabulary = Vocabulary(TOPICS, Language(code), Words(), {})

    def read(typed):
        command, words = vocabulary.find(typed)
        try:
            return read_arguments(command, vocabulary.in_english(command, words))
        except Refusal as refusal:
            return refusal.why

    return read


@pytest.mark.parametrize(
    ("code", "typed", "meant"),
    [
        ("de", "bet 1.000", [1000]),
        ("de", "1,5k", [1500]),
        ("de", "bet 1.5k", [1500]),
        ("de", "bet 1,000,000", [1_000_000]),
        ("de", "grant Mira 2.000 für 1.000 Runden", ["Mira", (2000, "für 1.000 Runden")]),
        ("fr", "1 000", [1000]),
        ("fr", "bet 1\u202f500", [1500]),
        ("fr", "bank add 1 500 Gilded", [1500, "Gilded"]),
        ("fr", "limit main 100 500", ["main", 100, 500]),
        ("ru", "limit main 1 000 5 500", ["main", 1000, 5500]),
    ],
)
def test_amounts_are_read_as_the_player_writes_them(code, typed, meant):
    assert reader(code)(typed) == meant


@pytest.mark.parametrize(
    ("code", "typed", "small", "large"),
    [
        ("en", "1.000", "1", "1000"),
        ("de", "1,500", "1,5", "1500"),
        ("fr", "2.000", "2", "2000"),
        ("es", "1.500k", "1500", "1500000"),
    ],
)
def test_a_doubtful_amount_is_refused_with_both_readings(code, typed, small, large):
    assert reader(code)(f"bet {typed}") == ("refused.two_amounts", {"typed": typed, "small": small, "large": large})


@pytest.mark.parametrize("code", ["en", "de", "es", "fr", "pt", "ru"])
def test_any_amount_is_read_as_written_or_refused(code):
    random, language, read, english = Random(code), Language(code), reader(code), reader("en")
    for _ in range(500):
        amount = random.randrange(1, 10 ** random.randrange(1, 13))
        assert read(f"bet {language.number(amount, WHOLE)}") == read(f"bet {amount}") == [amount]
        tenths = random.randrange(1, 9999)
        assert read(f"bet {tenths // 10}{language.decimal}{tenths % 10}k") == [tenths * 100]
        typed = "".join(random.choices(["1", "5", "0", "00", "000", "250", ".", ",", " ", "k", "$"], k=4)).strip()
        here, before = read(f"bet {typed}"), as_in_the_first_release(typed)
        if code == "en":
            assert (here if isinstance(here, list) else None) == before, typed
        elif isinstance(here, list) and before:
            assert here == english(f"bet {typed}"), typed


def test_two_amounts_in_groups_are_not_guessed_at():
    assert reader("fr")("limit main 1 100 112 100").key == "refused.not_an_amount"
    assert reader("fr")("limit main 10 100 000") == ["main", 10, 100_000]


def as_in_the_first_release(typed):
    try:
        return read_arguments(next(each for each in COMMANDS if each.name == "bet"), typed.split())
    except Refusal:
        return None


@given(st.integers(-(10**15), 10**15), st.integers(0, 3))
def test_english_without_babel_agrees_with_babel(whole, places):
    ours, babel = language.English(), language.Language("en")
    for name in ("group", "decimal", "separator", "plural_categories", "plural_examples"):
        assert getattr(ours, name) == getattr(babel, name)
    value = whole % 10**9 / 10**places
    for each in (whole, 1, -1, 1.0, value):
        assert ours.plural(each, ("one", "more")) == babel.plural(each, ("one", "more"))
    cases = [(whole, language.WHOLE), (whole, language.SIGNED), (round(value, 1), language.TENTHS)]
    for case in (*cases, (round(-value, 2), language.HUNDREDTHS), (value, language.THOUSANDTHS)):
        assert ours.number(*case) == babel.number(*case)
