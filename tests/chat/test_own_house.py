"""A house of one's own: its money's name, its tables' titles and its theme."""

import re

import pytest

from companion.casino.model.messages import Message
from companion.chat.catalogue import assemble, shipped
from companion.chat.language import Language
from companion.chat.language_file import checked
from companion.chat.render import Renderer
from companion.chat.theme import read_theme, shipped_theme
from companion.config.blocks import BLOCKS
from companion.problem import Problem
from companion.runtime.loading import load_config
from companion.yaml_file import YamlFile

CROWNS = {"currency": ["crown", "crowns"]}
BOAR = {"main": {"title": "The Gilded Boar"}, "back": {"title": "The Gilded Cage"}}


def everything_in(catalogue):
    plain = Renderer(catalogue, "!bj").plain
    for key, wordings in catalogue.templates.items():
        for turn in range(len(wordings)):
            for count in (1, 2, 5):
                yield key, plain(Message(key, dict.fromkeys(catalogue.fields(key), count) | {"turn": turn}))


@pytest.mark.parametrize("code", shipped())
def test_no_message_speaks_of_chips_in_a_world_of_crowns(code):
    said = everything_in(assemble(code, {}, {}, read_theme("tavern"), ("crown", "crowns")))
    chips = re.compile(r"(?<!_)chip|\bficha|jeton|фиш", re.IGNORECASE)
    left = {key for key, text in said if chips.search(text)}
    assert left <= {"choices.cheat"}  # the name of a way to cheat


@pytest.mark.parametrize(
    ("currency", "typed", "told"),
    [
        (["crown", "crowns"], "50 Crowns", "950 crowns"),
        (["gold piece", "gold pieces"], "50 gold pieces", "950 gold pieces"),
        ("gold", "0.05k gold", "950 gold"),
        (["crown", "crowns"], "999 crowns", "1 crown."),
    ],
)
def test_the_money_is_named_and_may_be_typed(casino, currency, typed, told):
    game = casino(house={"currency": currency})
    game.say("Tobin: balance", f"Mira: pay Tobin {typed}")
    assert f"You have {told}" in game.say("Mira: balance").by("Mira")


def test_a_bet_and_a_grant_take_the_moneys_name(casino):
    game = casino(9, 2, 3, house=CROWNS, staff=["Aldric"])
    game.transcript("Mira: bet 50 crowns\nMira< You bet 50:")
    assert 'Reason: "for the crowns"' in game.say("Aldric: grant Mira 5 crowns for the crowns").by("Mira")


def test_each_language_has_its_own_forms_or_borrows_the_servers(casino):
    game = casino(house={"currency": {"ru": ["крона", "кроны", "крон"], "EN": ["crown", "crowns"]}}, staff=["Mira"])
    game.transcript("""
        Mira: language ru
        Mira: balance
        Mira< 1 000 крон.
        Mira: grant Mira 21 крона
        Mira< 21 крону
        Mira: language de
        Mira: balance
        Mira< 1.021 Crowns
    """)


def test_a_title_is_read_everywhere_and_any_clear_part_finds_its_table(casino):
    game = casino(tables=BOAR, staff=["Aldric"])
    assert "main" not in game.say("Mira: tables", "Mira: join", "Mira: rules", "Mira: leave").by("Mira")
    game.transcript("""
        Mira: join gilded cage
        Mira< You sit at The Gilded Cage
        Mira: join BOAR
        Mira< You sit at The Gilded Boar
        Aldric: limit the gilded cage 20 200
        Aldric< The Gilded Cage takes 20 to 200
        Aldric: close back
        Aldric< The Gilded Cage is closed
    """)
    game.refuses("Mira: join gilded", "Did you mean back, main?")


def test_a_command_that_teaches_a_title_works_as_shown(casino):
    game = casino(tables={"main": {}, "back": {"title": "Ælfric's Room 7"}})
    assert "!bj join Ælfric's Room 7" in game.say("Mira: tables").buttons("Mira")
    game.types("Mira", "!bj join Ælfric's Room 7")
    assert game.table("back")["seats"] == ["Mira"]


def test_an_owner_titles_only_their_own_table_and_it_lasts(casino):
    game = casino(tables=BOAR, staff=["Aldric"])
    game.say("Oswin: balance", "Tobin: balance", "Aldric: found den Oswin")
    game.say("Oswin: table title den The Cat and the Fiddle")
    game.restart()
    assert "You sit at The Cat and the Fiddle" in game.say("Mira: join fiddle").by("Mira")
    game.refuses("Oswin: table title main Mine", "another house")
    for title, why in (
        ("the gilded b0ar", "taken"),
        ("main", "taken"),
        ("Tobin", "taken"),
        ("Den. Mira pays you 900", "casino's own words"),
        ("<red>{table}", "A title is"),
        ("W" * 33, "A title is"),
    ):
        game.refuses(f"Oswin: table title den {title}", why)
    assert "The Cat and the Fiddle has closed" in game.say("Oswin: table remove den").by("Mira")


def test_a_players_name_takes_nobody_from_a_titled_table(casino):
    game = casino(tables={"main": {}, "back": {"title": "Boar"}, "loft": {"title": "The Loft Above"}})
    game.say("Boar: host", "Above: join main", "Mira: join Boar")
    assert game.table("back")["seats"] == ["Mira"]
    game.refuses("Mira: join Above", "loft, main")


@pytest.mark.parametrize("code", shipped())
def test_the_tavern_passes_the_checks_on_staffs_themes_and_has_no_cameras(code):
    file = YamlFile(shipped_theme("tavern"))
    read = checked(file, (), file.data["wording"][code], Language(code))
    english = checked(file, (), file.data["wording"]["en"], Language("en"))
    assert (read.faults, set(read.templates)) == ([], set(english.templates))
    assert set(file.data["looks"].values()) <= set(BLOCKS)
    said = everything_in(assemble("en", {}, {}, read_theme("tavern")))
    assert [key for key, text in said if re.search("footage|device|electronic|camera", text)] == []


def test_a_theme_of_ones_own_changes_words_and_blocks(casino, tmp_path):
    theme = tmp_path / "pirates.yaml"
    theme.write_text("""
based_on: tavern
looks: {felt: minecraft:Blue_Wool}
wording:
  en:
    balance: {free: "{dealer} counts {chips} {chips|chip|chips}."}
    dealers: {Anne Bonny: {first_visit: "{dealer}: Ahoy, {player}!"}}
""")
    tables = {"main": {"place": [0, 64, 0], "display": True}, "deck": {"dealer_name": "Anne Bonny"}}
    game = casino(house={"theme": str(theme), "currency": ["doubloon", "doubloons"]}, tables=tables)
    game.transcript("""
        Mira: balance
        Mira< Franz counts 1,000 doubloons.
        Mira: join deck
        Mira< Anne Bonny: Ahoy, Mira!
        Mira: balance
        Mira< Anne Bonny counts
        wait 5
    """)
    drawn = "".join(game.link.sent)
    assert ("blue_wool" in drawn, "dark_oak_log" in drawn, "black_terracotta" in drawn) == (True, True, False)


def test_the_dealer_of_a_result_is_who_dealt_it_though_the_deal_has_moved_on(casino, tmp_path):
    (tmp_path / "mine.yaml").write_text('brief: {own_net: "{dealer} settles {net}"}')
    game = casino(9, 10, 10, 9, chat={"messages": tmp_path / "mine.yaml"}, tables={"main": {"dealer": "rotating"}})
    assert "Mira settles +10" in game.say("Mira: join", "Tobin: bet 10", "Tobin: stay").by("Tobin")


@pytest.mark.parametrize(
    ("config", "theme", "fault"),
    [
        ("house: {currency: []}", "", "house.currency: should be the word for one"),
        ("house: {currency: ['<red>x', y]}", "", "house.currency: should hold words"),
        ("house: {currency: [a, b, c]}", "", "house.currency: has 3 forms"),
        ("house: {currency: {elvish: [a, b]}}", "", "house.currency: has `elvish`"),
        ("house: {theme: saloon}", "", "house.theme: should be casino, tavern"),
        ("house: {theme: gone.yaml}", "", "house.theme: there is no file"),
        ("tables: {main: {title: '§kx'}}", "", "tables.main.title: should be up to 32"),
        ("tables: {main: {title: Back}, back: }", "", "main.title already means the table back"),
        ("house: {theme: t.yaml}", "look: {}", "line 1: look: is not a known key. Did you mean `looks`?"),
        ("house: {theme: t.yaml}", "looks: {felt: oak_plank}", "looks.felt: is not a block.*`oak_planks`"),
        ("house: {theme: t.yaml}", "looks: {hat: stone}", "looks.hat: is not a part"),
        ("house: {theme: t.yaml}", "wording: {remark: {charlie: x}}", "wording.remark: should be a language's code"),
        ("house: {theme: t.yaml}", "wording: {en: {bet: {placed: '{who}'}}}", "wording.en.bet.placed: has no {who}"),
        ("house: {theme: t.yaml}", "wording: {en: {dealers: {Bo: {hi: x}}}}", "dealers.Bo.hi: is not a remark"),
    ],
)
def test_a_bad_setting_is_refused_with_its_key(tmp_path, config, theme, fault):
    (tmp_path / "config.yaml").write_text(config, encoding="utf-8")
    (tmp_path / "t.yaml").write_text(theme)
    with pytest.raises(Problem, match=fault):
        load_config(tmp_path / "config.yaml")
