"""Playing without typing."""

import pytest

from tests.chat.evenings import click, commands_a_move, play_round, sit_down, with_bars

NEW = {"version": "1.21.6"}


def bets(heard, name="Mira"):
    return heard.by(name).rpartition("Bet: ")[2].partition("\n")[0] if "Bet: " in heard.by(name) else None


@pytest.mark.parametrize("detail", ["brief", "full"])
def test_an_evening_from_a_bare_prefix(casino, detail):
    game = casino(9, 10, 9, 8, 9, 10, 9, 8, chat={"detail": detail}, tables={"main": {}, "back": {}})
    heard = game.say("Mira:")
    for label in ("Tables", "back", "50", "Stay", "Again", "Stay"):
        heard = click(game, heard, "Mira", label)
    if detail == "full":
        heard = game.say("Mira:")
    assert "You leave back" in click(game, heard, "Mira", "Leave").by("Mira")
    assert game.chips("Mira") == 1100


@pytest.mark.full_chat
def test_in_full_a_player_who_cannot_repeat_their_bet_is_offered_a_smaller_one(casino):
    game = casino(9, 10, 2, 9, house={"starting_chips": 70})
    heard = click(game, game.say("Mira: bet 50", "Mira: stay"), "Mira", "Bet…")
    assert bets(heard) == "[10] [20] [Other…] [Leave]"


def test_a_dealer_works_by_clicks(casino):
    game = casino(9, 10, 9, 8, staff=["Ada"])
    game.say("Odo: balance", "Ada: hire Odo")
    click(game, game.say("Odo:"), "Odo", "Start shift")
    heard = game.say("Mira: bet 50")
    assert "Mira bets 50." in heard.by("Odo")
    heard = click(game, click(game, heard, "Odo", "Deal"), "Mira", "Stay")
    assert click(game, heard, "Odo", "Reveal").by("Odo") == "♠ Odo: [9] [8] = 17\n♠ Odo [9] [8] = 17, Mira +50"


@pytest.mark.parametrize(
    ("chips", "table", "offered"),
    [
        (1000, {}, "[10] [50] [100] [500] [Other…]"),
        (35, {}, "[10] [20] [35] [Other…]"),
        (10, {}, "[10]"),
        (9, {}, None),
        (1000, {"min_bet": 25, "max_bet": 25}, "[25]"),
    ],
)
def test_amounts_fit_the_table_and_the_wallet(casino, chips, table, offered):
    assert bets(casino(house={"starting_chips": chips}, tables={"main": table}).say("Mira:")) == offered


@pytest.mark.parametrize("detail", ["brief", "full"])
@pytest.mark.parametrize(("chips", "again"), [(50, False), (99, False), (100, True)])
def test_again_is_only_for_those_who_can_afford_it(casino, detail, chips, again):
    game = casino(9, 10, 2, 9, chat={"detail": detail}, house={"starting_chips": chips})
    assert ("[Again]" in game.say("Mira: bet 50", "Mira: stay").buttons("Mira")) is again


@pytest.mark.parametrize("detail", ["brief", "full"])
def test_a_rotating_table_invites_all_but_its_next_banker(casino, detail):
    game = casino(9, 10, 9, 10, 9, 8, chat={"detail": detail}, tables={"main": {"dealer": "rotating"}})
    seated = sit_down(game, ["Mira", "Tobin", "Pell"])
    assert bets(seated, "Mira") is None
    heard = play_round(game, seated)
    assert [bets(heard, name) for name in ("Mira", "Tobin")] == ["[10] [20] [49] [Other…] [Leave]", None]
    assert "Pell bets 10" in click(game, heard, "Pell", "Again").by("Mira")


def slide(game, name, amount):
    template = game.world.online[name].dialog["yes"]["action"]["template"]
    return game.types(name, "/" + template.replace("$(n)", str(amount)))


@pytest.mark.parametrize("family", ["vanilla", "paper"])
def test_the_slider_opens_on_a_click_and_bets_once(casino, family):
    game = casino(world=NEW | {"family": family})
    heard = sit_down(game, ["Mira", "Tobin"])
    mira = game.world.online["Mira"]
    assert mira.dialog is None
    assert "out of date" in game.types("Mira", "/trigger bj set 60").by("Mira")
    click(game, heard, "Mira", "Other…")
    [slider] = mira.dialog["inputs"]
    assert (slider["start"], slider["end"], slider["step"]) == (10, 500, 10)
    assert "The most you can bet here is 500" in slide(game, "Mira", 501).by("Mira")
    click(game, heard, "Mira", "Other…")
    mira.nickname = "Duchess"
    assert "Mira bets 70" in slide(game, "Mira", 70).by("Mira")
    assert "bet" not in slide(game, "Mira", 80).by("Mira")


def test_nobody_moves_another_players_slider(casino):
    game = casino(world=NEW)
    heard = sit_down(game, ["Mira", "Tobin"])
    click(game, heard, "Mira", "Other…")
    game.world.online["Tobin"].nickname = "Mira"
    assert game.types("Tobin", "/trigger bj set 500").by("Mira") == ""
    assert "Mira bets 70" in slide(game, "Mira", 70).by("Mira")


def test_before_dialogs_another_amount_is_typed(casino):
    assert casino(world={"version": "1.21.5"}).say("Mira:").buttons("Mira")["[Other…]"] == "!bj bet "


def test_a_bedrock_player_is_shown_one_bet_to_type(casino):
    game = casino()
    game.world.join(".Pell", "00000000-0000-0000-0009-01f000000001")
    assert game.say(".Pell:").by(".Pell").endswith("♠ Bet: [!bj bet 10]")


def test_a_lost_confirmation_does_not_lose_the_click(casino):
    game = casino(9, 2, 3, 2, 2)
    heard = game.say("Mira: bet 50")
    game.link.tamper = lambda command, run: run() * (not command.startswith("execute if score"))
    assert "[2] [3] [2] [2]" in click(game, click(game, heard, "Mira", "Hit"), "Mira", "Hit").by("Mira")


@pytest.mark.parametrize("prepare", [with_bars, lambda game: game], ids=["bars", "no bars"])
def test_a_move_by_button_takes_four_commands(casino, prepare):
    game = casino(tables={"main": {"pace_seconds": 0.7}}, house={"remarks": False})
    assert commands_a_move(prepare(game), 25) <= 4
