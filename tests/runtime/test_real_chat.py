"""What real servers write and do, played through the daemon."""

import pytest

from companion.minecraft.commands.triggers import can_fail_on_bukkit
from companion.minecraft.rcon.client import MAX_COMMAND_BYTES, NETWORK_COMMAND_BYTES, order_bytes
from companion.minecraft.rcon.link import Connected
from tests.cases import cases
from tests.harness import uuid_of


def field(*kinds):
    return [case for case in cases("field") if case["kind"] in kinds]


def logged(game, *lines):
    def write():
        with game.log_path.open("a", encoding="utf-8") as log:
            log.writelines(f"{line}\n" for line in lines)

    return game.during(write)


@pytest.mark.parametrize(
    "case", [*field("added-format-shadowed", "hybrid-console-logger"), field("title-of-several-words")[1]]
)
def test_mira_is_heard(casino, case):
    game = casino(**case["config"])
    game.world.join("Mira")
    assert "1,000 chips" in logged(game, case["input"]).by("Mira")


def test_a_hybrids_console_cannot_write_the_servers_own_lines(casino):
    game = casino(world={"family": "paper"})
    game.world.join("Mira")
    assert not logged(game, "[18:04:11] [Server thread/INFO] [Console/]: Mira issued server command: /bj balance")


@pytest.mark.parametrize("case", field("added-full-stop"))
def test_a_plugins_full_stop_changes_nothing(casino, case):
    def answer(line):
        game = casino()
        game.world.join("Mira")
        return logged(game, line).by("Mira")

    assert answer(case["input"]) == answer(case["input"].removesuffix(".")) != ""


def test_a_login_with_its_address_withheld_is_seen(casino):
    [case], game = field("withheld-address"), casino()
    logged(game, *case["input"][:2])
    assert game.connection.online == {"11111111-2222-4333-8444-555555555555": "Oswin"}


def test_a_bedrock_name_with_a_space_is_not_the_java_player_it_ends_in(casino):
    [case], game = field("name-with-space"), casino(10, 9, 10, 8)
    for name in case["input"]["online before the daemon starts"]:
        game.world.join(name)
    game.restart()
    assert game.connection.online == {uuid_of(name): name for name in ("Mell", ".Pell Mell")}
    logged(game, *case["input"]["lines"])
    assert "1,000 chips" in game.say(".Pell Mell: balance").by(".Pell Mell")
    assert game.chips("Mell") != game.chips(".Pell Mell")


@pytest.mark.parametrize(
    ("template", "line"),
    [
        ("<{rank} {player}> {message}", "<.Pell Mell> !bj balance"),
        ("<{player} {title}> {message}", "<.Pell Mell> !bj balance"),
        ("[{rank}] {player}: {message}", "[.Pell Mell] .Pell: !bj balance"),
    ],
)
def test_half_of_a_bedrock_name_is_nobody(casino, template, line):
    game = casino(chat={"formats": [template]})
    for name in ("Mell", ".Pell", ".Pell Mell"):
        game.world.join(name)
    heard = logged(game, f"[18:04:11 INFO]: {line}")
    assert "chips" not in heard.by("Mell") + heard.by(".Pell")


@pytest.mark.parametrize("typed", ["bet 100", "hit", "stand.", "leave", "again", "name Fool", "pay Tobin 5", "host"])
def test_with_verified_only_a_nickname_can_do_nothing_as_its_namesake(casino, typed):
    game = casino(2, 3, 4, 5, world={"family": "paper"}, chat={"verified_only": True, "shows_account_names": True})
    game.say("Tobin: balance", "Mira: bet 50")
    game.world.online["Tobin"].nickname = "Mira"
    before = game.books()
    assert "could pass for you in chat, but not in /bj" in game.types("Tobin", f"!bj {typed}").by("Mira")
    assert game.books() == before


def test_with_verified_only_chat_looks_and_clicks_move(casino):
    game = casino(2, 3, 4, 5, 6, world={"family": "paper"}, chat={"verified_only": True})
    assert "1,000 chips" in game.types("Mira", "!bj balance").by("Mira")
    click, before = hit_button(game), game.books()
    game.types("Mira", click)
    assert game.books() != before


def hit_button(game):
    return game.say("Mira: bet 50").buttons("Mira")["[Hit]"]


@pytest.mark.parametrize("own_scoreboard", [True, False])
def test_on_old_spigot_a_click_is_played_once_and_only_for_its_owner(casino, own_scoreboard):
    game = casino(2, 3, 4, 5, 2, 2, 2, world={"family": "paper", "version": "1.16.5"})
    if own_scoreboard:
        game.world._trigger = lambda *_: None
    click, before = hit_button(game), game.books()
    game.types("Tobin", click)
    assert game.books() == before
    assert "out of date" not in game.types("Mira", click).by("Mira")
    after = game.books()
    game.types("Mira", click)
    assert before != after == game.books()


def test_on_old_spigot_without_slash_buttons_fill_the_chat_box(casino):
    game = casino(2, 3, 4, 5, world={"family": "paper", "version": "1.18.1"}, chat={"slash": False})
    assert hit_button(game) == "!bj hit"


def test_which_versions_fail_a_trigger():
    versions = ["1.13", "1.17.1", "1.18", "1.18.1", "1.18.2", "1.19", "1.21.11", "26.1", None]
    assert list(filter(can_fail_on_bukkit, versions)) == versions[:4]


def test_on_folia_place_says_what_to_do_instead(casino):
    game = casino(world={"family": "folia"}, staff=["Aldric"])
    game.say("Aldric: balance")
    game.refuses("Aldric: place main", "config.yaml")


def test_over_a_network_every_order_fits_one_segment_and_nothing_is_lost(casino):
    def play(peer):
        game = casino(8, 5, 8, 6)
        game.server.version = "24w14a"  # a snapshot, which is sent both spellings
        game.link.news.append(Connected(game.link.session, order_bytes(peer)))
        game.settle()
        heard = game.say("Mira: help", "Mira: help roleplay", "Mira: bet 50")
        return max(len(each.encode()) for each in game.link.sent), heard.by("Mira"), set(heard.buttons("Mira"))

    (near, *shown_near), (far, *shown_far) = play("127.0.0.1"), play("192.0.2.1")
    assert far <= NETWORK_COMMAND_BYTES < near <= MAX_COMMAND_BYTES
    assert shown_far[0].replace("\n", "") == shown_near[0].replace("\n", "")
    assert shown_far[1] == shown_near[1]


@pytest.mark.parametrize("typed", ["!!bj balance", "!bbjj balance", "!ио баланс"])
@pytest.mark.parametrize("noise", [0, 40])
def test_a_slurred_or_cyrillic_prefix_is_heard(casino, typed, noise):
    game = casino(chat={"language": "ru"})
    game.world.join("Mira")
    for _ in range(noise):
        game.log("Server thread", "Saving the game (this may take a moment!)")
    assert "1 000" in game.types("Mira", typed).by("Mira")


@pytest.mark.parametrize("language", ["en", "de", "fr", "pt", "ru"])
@pytest.mark.parametrize("typed", ["bet 50€", "bet R$50", "bet 50₽", "bet 50 €", "50€"])
def test_an_amount_may_carry_a_money_sign(casino, language, typed):
    game = casino(chat={"language": language})
    game.say("Tobin: join", f"Mira: {typed}")
    assert game.table()["bets"] == {"Mira": 50}
