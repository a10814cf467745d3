"""At a built table, chat gets out of the way."""

import pytest

from tests.chat.evenings import with_bars
from tests.harness import Heard
from tests.world.felt import BUILT, CLASSIC, labels, press, run

BEDROCK = "00000000-0000-0000-0009-01f000000001"


@pytest.fixture
def game(casino):
    game = with_bars(casino(tables={"main": BUILT | {"rules": CLASSIC, "pace_seconds": 0.7}}))
    game.world.join("Pell")
    game.say("Mira: join main 1", "Tobin: join main 2")
    run(game, 1)
    game.rolls(8, 8, 2, 3, 1, 5, 2, 3, 2, 10, 10, 1)
    return game


def a_long_round(game):
    heard = Heard()
    for click in [
        *("Mira Bet 10", "Tobin Bet 10", "Mira Insure", "Tobin Decline"),
        *("Mira Split", "Mira Hit", "Mira Stay", "Mira Double", "Tobin Hit", "Tobin Stay"),
    ]:
        heard += press(game, *click.split(" ", 1), seconds=2)
    heard += run(game, 2)
    return heard


def test_a_player_gets_at_most_four_lines_and_a_bystander_none(game):
    heard = a_long_round(game)
    assert len(game.settled) == 1
    assert (heard.rows("Mira"), heard.rows("Tobin"), heard.rows("Pell")) == (3, 3, 0)
    assert f"({game.chips('Mira'):,} chips)" in heard.by("Mira")
    assert not [each for each in game.link.sent if each.startswith("title")]


def test_bedrock_players_and_those_who_ask_keep_their_chat(game):
    game.world.join(".Odo", BEDROCK)
    game.say(".Odo: watch main", "Tobin: chat full")
    heard = a_long_round(game)
    assert "Mira splits" in heard.by(".Odo")
    assert "Mira #1 hits" in heard.by("Tobin")
    assert heard.rows("Mira") == 3


def test_a_silent_prompt_can_be_asked_for_and_still_runs_out(game):
    game.say("Mira: bet 10", "Tobin: bet 10", "Mira: decline", "Tobin: decline")
    assert not game.say("Mira: hit").by("Mira")
    assert "= 18" in game.say("Mira: hand").by("Mira")
    game.rolls(1)
    assert "out of time" in game.wait(70).by("Mira")


def test_chat_comes_back_while_the_table_is_out_of_sight(game):
    game.world.unloaded.add(("minecraft:overworld", 0, 0))
    run(game, 4)
    assert "Tobin" in game.say("Mira: bet 10", "Tobin: bet 10").by("Mira")


def test_the_bets_on_offer_are_those_that_the_table_would_take(casino):
    game = casino(9, 10, 10, 8, tables={"main": BUILT | {"seats": 1}}, house={"starting_chips": 60})
    game.say("Mira: bet 35", "Mira: stay")
    run(game, 1)
    assert labels(game.world) == ["Bet 10", "Bet 35", "Bet 50", "Bet 95", "Leave"]
