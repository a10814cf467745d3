"""A refusal's next step works where it is given."""

import pytest

from companion.cli.rehearsal import fill_pockets

CASHIER = {"currency": "scoreboard", "allow_player_edge": True}
BROKE = {"house": {"starting_chips": 0}}
LIMITS = {"tables": {"main": {"min_bet": 10, "max_bet": 100}}}
CLASSIC = {"tables": {"main": {"rules": {"preset": "classic", "cards": "d13"}}}}
HIRED = ["Mira: balance", "Aldric: hire Mira"]


@pytest.mark.parametrize(
    ("config", "before", "refused", "advised"),
    [
        (LIMITS, [], "bet 5", "bet 10"),
        (LIMITS, [], "bet 500", "bet 100"),
        ({"house": {"starting_chips": 30}}, [], "bet 50", "bet 30"),
        ({"house": {"bank": 100}}, [], "bet 50", "bet 20"),
        (BROKE | LIMITS, [], "bet 5", "host solo"),
        ({}, ["Mira: host 10 20 solo", "Mira: practice 1"], "bet 10", "practice 2000"),
        ({}, ["Mira: bet 10"], "split", "stay"),
        (CLASSIC, ["Mira: bet 10"], "insure 6", "insure 5"),
        ({}, HIRED, "deal", "shift start"),
        ({}, [*HIRED, "Mira: shift start"], "bet 10", "shift end"),
        ({}, [*HIRED, "Mira: shift start"], "hit", "hand"),
        ({}, [*HIRED, "Mira: shift start", "Mira: pause"], "pause", "resume"),
        ({}, ["Aldric: gm Mira"], "bet 10", "resign"),
    ],
)
def test_the_advised_command_is_accepted(casino, config, before, refused, advised):
    game = casino(9, 5, 1, 4, 10, 10, staff=["Aldric"], **config)
    game.world.join("Mira")
    game.say(*before)
    assert f"!bj {advised}" in game.say(f"Mira: {refused}").buttons("Mira")
    lines = [line for names, line in game.say(f"Mira: {advised}") if "Mira" in names]
    assert lines
    assert lines[0][1].colour != "red"


@pytest.mark.parametrize("command", ["", "bet 1", "bet all", "join"])
def test_a_newcomer_with_no_chips_is_sent_to_the_cashier(casino, command):
    heard = casino(cashier=CASHIER, **BROKE).say(f"Mira: {command}").by("Mira")
    assert "!bj buy AMOUNT" in heard
    assert "!bj bet 1" not in heard


def test_a_missing_role_is_named(casino):
    assert "it is for owners, staff" in casino().say("Mira: bank").by("Mira")


def test_pay_names_the_account_only_behind_a_character(casino):
    casino().transcript("""
        Tobin: balance
        Mira: pay Tobin 5
        Mira< You pay Tobin 5.
        Tobin: name Old Tom
        Mira: pay Tobin 5
        Mira< You pay Old Tom (Tobin) 5.
    """)


@pytest.mark.parametrize(
    ("terms", "receipt"),
    [
        ({}, "for 20 money"),
        ({"currency_name": "crowns"}, "for 20 crowns"),
        ({"currency": "item", "item": "minecraft:gold_ingot"}, "for 20 × gold ingot"),
    ],
)
def test_a_receipt_names_the_currency(casino, terms, receipt):
    game = casino(cashier=CASHIER | terms)
    fill_pockets(game.world, "Mira", game.config.cashier, 20)
    assert receipt in game.say("Mira: buy 20").by("Mira")
