"""Less typing, taking a bet back, and sitting out."""

import pytest

ROTATING = {"main": {"dealer": "rotating"}}


@pytest.mark.full_chat
def test_a_bare_amount_bets_and_one_letter_moves(casino):
    casino().transcript("""
        rolls 9 4 4 2 3 2 10 10
        Mira: 50
        Mira< 50 staked
        Mira: p
        Mira: h
        Mira< [4] [2] [2] = 8
        Mira: s
        Mira: d
        Mira< doubles to 100
    """)


def test_part_of_a_name_finds_a_table_only_if_nothing_else_fits(casino):
    game = casino(tables={name: {} for name in ("main", "highroller", "high-tea", "maintop")}, staff=["Aldric"])
    game.say("Mira: bal", "Aldric: bal")
    game.refuses("Mira: join high", "high-tea, highroller")
    assert "You sit at highroller" in game.say("Mira: join HIGHR").by("Mira")
    assert "You sit at main:" in game.say("Mira: join main").by("Mira")
    game.refuses("Aldric: close highr", "Did you mean highroller?")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("pound", None),
        ("deposit", None),
        ("shop", None),
        ("x", None),
        ("blance", "balance [NAME]"),
        ("surr", None),  # this table has no surrender
        ("spli", "split"),
    ],
)
def test_only_close_commands_are_suggested(casino, typed, meant):
    heard = casino(staff=["Aldric"]).say(f"Aldric: {typed}").by("Aldric")
    assert (f"Did you mean !bj {meant}?" if meant else "Try !bj help") in heard


@pytest.mark.parametrize(("most", "said"), [(100, True), (1000, False)])
def test_bet_all_says_when_it_is_not_all(casino, most, said):
    game = casino(9, 5, 4, tables={"main": {"max_bet": most}})
    assert ("is the maximum" in game.say("Mira: bet all").by("Mira")) is said


def test_cancel_takes_back_only_an_undealt_bet(casino):
    game = casino(9, 5, 4, 10)
    game.say("Mira: join", "Tobin: join", "Pell: join", "Tobin: bet 10", "Mira: bet 50")
    game.wait(20)
    assert "Mira takes back a bet of 50" in game.say("Mira: cancel").by("Tobin")
    game.refuses("Mira: cancel", "no bet to take back")
    assert "[Hit]" in game.wait(11).by("Tobin")
    game.refuses("Tobin: cancel", "the bet stands")
    game.say("Mira: bet 20", "Mira: cancel", "Tobin: stay")
    assert "You have 1,000 chips." in game.say("Mira: balance").by("Mira")


@pytest.mark.full_chat
def test_a_banker_cannot_call_off_the_bets_against_them(casino):
    game = casino(9, 5, 4, tables=ROTATING)
    game.say("Mira: join", "Pell: join", "Tobin: bet 10")
    game.refuses("Mira: cancel", "no bet")
    assert "still counts" in game.say("Mira: sit out").by("Mira")
    assert "Mira shows" in game.say("Pell: sit out").by("Tobin")


def test_sitting_out_holds_nobody_up_and_keeps_the_seat_for_five_rounds(casino):
    game = casino(*[9, 10, 8, 8] * 5)
    game.say("Mira: join", "Tobin: join")
    for left in range(5, 0, -1):
        assert f"kept for {left} round" in game.say("Mira: sit out").by("Mira")
        assert "[Hit]" in game.say("Tobin: bet 10").by("Tobin")
        heard = game.say("Tobin: stay")
    assert "sat out too long" in heard.by("Mira")


def test_a_bet_ends_sitting_out(casino):
    game = casino(*[9, 10, 8, 8] * 3)
    game.say("Mira: join", "Tobin: join", "Mira: sit out", *["Tobin: bet 10", "Tobin: stay"] * 3, "Mira: bet 10")
    assert "Bets: Mira 10." in game.say("Tobin: hand").by("Tobin")


@pytest.mark.parametrize("away", ["sit out", "leave"])
def test_a_turn_to_bank_stays_owed(casino, away):
    game = casino(9, 10, 8, 8, tables=ROTATING)
    game.say("Mira: join", "Tobin: join", "Pell: join", "Hale: join", f"Mira: {away}", "Pell: bet 10")
    assert game.table()["dealer"] == "Tobin"
    assert "You bank the next round" in game.say("Mira: bet 10").by("Mira")
    game.say("Hale: sit out", "Pell: stay")
    assert game.table()["dealer"] == "Mira"


def test_a_host_who_always_banks_cannot_sit_out(casino):
    game = casino()
    game.say("Mira: host fixed")
    game.refuses("Mira: sit out", "!bj leave")
