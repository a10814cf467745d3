import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.casino.model.messages import Cards, Keyword, Percent, Person, Series, Signed, message
from companion.chat.catalogue import DEFAULTS, Catalogue, Languages, assemble, default_catalogue
from companion.chat.language import Language
from companion.chat.render import Renderer
from companion.chat.template import check, parse
from companion.config.casino import HouseSettings
from companion.config.settings import ChatSettings
from companion.minecraft.commands.tellraw import commands
from companion.minecraft.versions import Spelling
from companion.problem import Problem
from companion.text import Span


def load_catalogue(path):
    return Languages(ChatSettings(messages=path), HouseSettings())["en"]


def reworded(directory, wordings):
    path = directory / "own.yaml"
    path.write_text(json.dumps({"mark": "", **wordings}, ensure_ascii=False), encoding="utf-8")
    return Renderer(load_catalogue(path), "!bj")


def test_staff_can_reword_one_key(casino, tmp_path):
    (tmp_path / "de.yaml").write_text('balance:\n  free: "<gold>{chips} Münzen</gold>"\nmark: ""\n', encoding="utf-8")
    game = casino(chat={"messages": tmp_path / "de.yaml"})
    assert game.say("Mira: balance").by("Mira") == "1,000 Münzen"
    assert "not at a table" in game.say("Mira: leave").by("Mira")


def test_the_shipped_catalogue_passes_as_an_override():
    assert load_catalogue(DEFAULTS).templates == default_catalogue().templates
    assert load_catalogue(DEFAULTS).warnings == []


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("balance.fre: x", "Did you mean `balance.free`"),
        ("balance:\n  free: '{chip}'", "line 2: balance.free: has no {chip}. Its fields are: {chips}, {dealer}."),
        ("balance:\n  free: {chips}", "double quotes"),
        ("balance: x", "group of messages"),
        ('refused.usage: "Tippe `{usage}.`"', "refused.usage: has {usage}. in a command"),
        ("refused.usage: '`{`'\nmark: '`<red>hit`'", "mark: has <red>hit in a command"),
        ("refused.usage: '`{usage`'", "refused.usage: has a broken field. Write {usage}"),
        *(
            (f"balance.free: '{broken}'", "balance.free: has a broken field. Write {chips}")
            for broken in [
                "{chips",
                "chips}",
                "{ chips }",
                "{chips:,}",
                "{chips!r}",
                "{chips.real}",
                "{chips[0]}",
                "{}",
            ]
        ),
        *(
            (f"mark: '{tag}x'", f"has {tag}, which is not a colour")
            for tag in ["<grey>", "<Gold>", "</b>", "<#ff0000>"]
        ),
        ("balance.free: '{chip|a|b}'", "has no {chip}"),
        ("balance.free: '{chips|s}'", "as in {chips|chip|chips}"),
        ("balance.free: '{chips|a|b|c}'", "This language has 2"),
        ("balance.free: '{chips|<red>a|b}'", "markup in the plural form"),
    ],
)
def test_a_bad_override_is_named(tmp_path, text, why):
    (tmp_path / "own.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(Problem) as problem:
        load_catalogue(tmp_path / "own.yaml")
    assert why in str(problem.value)


@pytest.mark.parametrize(
    ("wording", "spans"),
    [
        ("<gold>{chips}", [Span("5", "gold")]),
        ("a</gold><red>b</blue>c", [Span("a"), Span("b", "red"), Span("c")]),
        ("<Fred> it`s {VIP room} B&B :-{", [Span("<Fred> it`s {VIP room} B&B :-{")]),
        ("{{chips}}", [Span("{"), Span("5"), Span("}")]),
    ],
)
def test_loose_markup_reads_as_in_the_first_release(tmp_path, wording, spans):
    assert reworded(tmp_path, {"balance.free": wording}).lines(message("balance.free", chips=5)) == [spans]


@pytest.mark.parametrize("wording", ["§6R&d {chips}§r!", "&6&lR&d {chips}&r!"])
def test_colour_codes_work_as_in_plugins(tmp_path, wording):
    [line] = reworded(tmp_path, {"balance.free": wording}).lines(message("balance.free", chips=5))
    assert line == [Span("R&d ", "gold"), Span("5", "gold"), Span("!")]


def test_a_card_may_have_a_colour(tmp_path):
    renderer = reworded(tmp_path, {"card.ace": "<red>A</red>", "cheat.hidden_card": "{card}"})
    assert renderer.lines(message("cheat.hidden_card", card=Cards((1,)))) == [
        [Span("[", "yellow"), Span("A", "red"), Span("]", "yellow")]
    ]


def test_any_field_may_be_part_of_a_command(tmp_path):
    renderer = reworded(tmp_path, {"managed.set": "`set {key} {value}`"})
    assert renderer.plain(message("managed.set", key="floor", value=message("managed.off"))) == "!bj set floor off"
    assert renderer.plain(message("managed.set", key="floor", value=5000)) == "!bj set floor 5000"


@pytest.mark.parametrize(("chips", "shown"), [(0, "0 chips"), (1, "1 chip"), (1001, "1,001 chips")])
def test_english_plurals(chips, shown):
    assert Renderer(default_catalogue(), "!bj").plain(message("balance.free", chips=chips)) == f"You have {shown}."


@pytest.mark.parametrize("code", ["ja", "lv", "ar"])
def test_the_english_that_a_language_falls_back_to_keeps_its_plurals(code):
    plain = Renderer(assemble(code, {}, {}), "!bj").plain
    assert [plain(message("balance.free", chips=each)).split()[-1] for each in (0, 1, 5)] == [
        "chips.",
        "chip.",
        "chips.",
    ]


def test_no_english_count_is_followed_by_a_fixed_plural():
    counted = re.findall(
        r"\} (?:practice )?(?:chip|second|table|time|block|deck|hand|card)s\b", DEFAULTS.read_text("utf-8")
    )
    assert counted == []


@pytest.mark.parametrize(
    ("code", "wording", "value", "shown"),
    [
        *(("ru", "{n|фишка|фишки|фишек}", *each) for each in [(21, "фишка"), (3, "фишки"), (11, "фишек")]),
        ("fr", "{n} {n|jeton|jetons}", 0, "0 jeton"),
        *(("pt", "{n|ficha|fichas}", *each) for each in [(0, "fichas"), (1, "ficha"), (2, "fichas")]),
        ("pt_BR", "{n} {n|ficha|fichas}", 0, "0 fichas"),
        ("de", "{n}", Series([1000, Signed(-2000), Percent(1.5)]), "1.000, -2.000, 1,50"),
        ("zh", "{n}", Series([1, 2]), "1、2"),
        ("en", "{n}", Series([1000, Signed(0), Percent(2.675), 0.25, 3.0]), "1,000, +0, 2.67, 0.2, 3"),
        ("en", "{n}", Series([]), ""),
    ],
)
def test_numbers_lists_and_plurals_follow_the_catalogues_language(code, wording, value, shown):
    language, template = Language(code), parse(wording)
    check(template, {"n"}, len(language.plural_categories))
    catalogue = Catalogue(language, default_catalogue().templates | {"test": [template]})
    assert Renderer(catalogue, "!bj").plain(message("test", n=value)) == shown


PIECES = ["{usage}", "{usage|a|b}", "`{usage}`", "`bet ", "<red>", "</red>", "usage", *"``{}<>|.:&\n é"]
VALUES = [1, 2.5, "", "bet AMOUNT", Signed(-1), Keyword("hit"), Person(None, "a", "b"), Cards((1, 12)), Series([1, 2])]


@settings(max_examples=400)
@given(
    st.sampled_from(["refused.usage", "mark", "card.ace"]), st.lists(st.sampled_from(PIECES), max_size=6).map("".join)
)
def test_whatever_loads_can_be_sent(tmp_path_factory, key, wording):
    try:
        renderer = reworded(tmp_path_factory.getbasetemp(), {key: wording})
    except Problem as problem:
        assert f"{key}: " in str(problem)
        return
    for value in VALUES:
        for command in commands("", renderer.lines(message("refused.usage", usage=value)), Spelling.NEW):
            assert json.loads(command)[0] == ""
            assert not re.search(r"\{usage\}|</?red>|\w\(", command)  # a field, a tag or a repr


@pytest.mark.parametrize("wording", ["", "`" + "🂡" * 998 + "`", "<red>a<blue>b" * 76], ids=["blank", "long", "colours"])
def test_a_round_is_played_whatever_its_wording(casino, tmp_path, wording):
    reworded(tmp_path, dict.fromkeys(["mark", "card.ace", "button.hit", "round.prompt", "move.stay"], wording))
    game = casino(9, 1, 9, 8, chat={"messages": tmp_path / "own.yaml"})
    game.say("Mira: bet 50")
    game.wait(120)
    assert game.chips("Mira") == 1050


@pytest.mark.parametrize("typed", ['"},{"selector":"@a"}', "@a", "{typed}", "<red>x", "`op`", "\\", "\\u0041"])
def test_echoed_text_stays_text(casino, typed):
    game = casino()
    heard = game.say(f"Mira: {typed}")
    assert f'"{typed}"' in heard.by("Mira")
    assert list(heard.buttons("Mira").values()) == ["!bj help"]


def test_help_refuses_the_whole_of_a_subject(casino):
    assert '"ban Tobin" is not one of' in casino().say("Mira: help ban Tobin").by("Mira")
