import json

import pytest

from tests.harness import uuid_of


@pytest.fixture
def game(casino):
    """Oswin owns the house Lucky."""
    game = casino(staff=["Aldric"], house={"player_daily_win_limit": 100})
    game.say("Mira: balance", "Tobin: balance", "Oswin: balance", "Aldric: found Lucky Oswin", "Oswin: bank add 1000")
    return game


LOSE_AT_LUCKY = "Mira: join Lucky\nrolls 10 6 10 9\nMira: bet 100\nMira: stay"


def test_one_houses_loan_cannot_repay_anothers(game):
    game.say("Aldric: take Mira 1000", "Oswin: credit Mira 100", "Aldric: credit Mira 100", "Tobin: join main")
    game.transcript(f"{LOSE_AT_LUCKY}\nMira: join main\nMira: bet 100\nMira: leave\nMira< You owe 100")
    assert [debt.place for debt in game.ledger.balances("debt")] == ["Lucky"]


def test_losing_at_one_house_does_not_lift_anothers_win_limit(game):
    game.transcript(f"rolls 9 10 9 8\nMira: bet 100\nMira: stay\n{LOSE_AT_LUCKY}\nMira: join main")
    game.refuses("Mira: bet 10", "won the day's limit")


def test_a_character_name_cannot_catch_what_is_meant_for_an_account(game):
    (game.directory / "usercache.json").write_text(json.dumps([{"name": "Hale", "uuid": uuid_of("Hale")}]))
    game.refuses("Mira: name Hale", "is taken")
    game.say("Mira: name Ysolde")
    game.refuses("Aldric: grant Ysolde 500", "Did you mean Mira?")


def test_closing_a_house_closes_all_its_tables(game):
    game.say("Oswin: table add back", "Aldric: close Lucky")
    game.refuses("Mira: join back", "back is closed")


def test_a_mistyped_table_voids_nothing(game):
    game.transcript("rolls 9 2 3\nMira: bet 10")
    game.refuses("Aldric: void Lukcy misdeal", "No table")


def test_shifts_cannot_put_off_the_deal_and_end_with_a_ban(game):
    game.say("Aldric: hire Tobin", "Oswin: join main", "Mira: bet 10")
    game.rolls(9, 2, 3)
    for command in ["shift start", "shift end", "shift start"]:
        game.say(f"Tobin: {command}")
        game.wait(10)
    assert game.table()["round"]
    assert "Shift over" in game.say("Aldric: ban Tobin").by("Tobin")
    game.refuses("Tobin: shift start", "banned")


def test_an_owner_stays_within_staffs_bounds_as_they_change(game):
    game.refuses("Oswin: wage Lucky 900", "highest wage that you can pay is 50")
    game.configure(staff=["Aldric"], owners={"max_bet": 50})
    game.say("Aldric: reload")
    assert game.table("Lucky")["max_bet"] == 50
    game.say("Aldric: limit Lucky 10 900")
    game.restart()
    assert game.table("Lucky")["max_bet"] == 900
