ROTATING = {"main": {"dealer": "rotating"}}


def play_round(game, *players):
    game.rolls(9, *[10, 9] * len(players), 8)
    game.say(*(f"{player}: bet 10" for player in players), *(f"{player}: stay" for player in players))


def test_the_first_to_sit_banks_and_the_deal_goes_round_the_seats(casino):
    game = casino(tables=ROTATING)
    assert "Mira deals and banks. Bets 10 to 100." in game.say("Mira: join", "Tobin: join").by("Tobin")
    game.refuses("Mira: bet 10", "You deal this round")
    game.refuses("Tobin: bet 101", "can cover for you is 100")
    play_round(game, "Tobin")
    assert game.status()["players"] == {"Mira": 990, "Tobin": 1010}
    game.say("Oswin: join")
    assert game.table()["rotation"] == ["Tobin", "Oswin", "Mira"]
    play_round(game, "Mira", "Oswin")
    assert (game.table()["dealer"], game.status()["house"]) == ("Oswin", 100_000)


def test_whoever_cannot_cover_is_skipped(casino):
    game = casino(tables=ROTATING, house={"starting_chips": 50})
    game.say("Mira: join", "Tobin: join")
    game.rolls(9, 2, 3, 8)
    assert "Tobin cannot cover" in game.say("Tobin: bet 10", "Tobin: stay").by("Mira")
    assert game.table()["dealer"] == "Mira"


def test_leaving_and_rejoining_does_not_dodge_the_deal(casino):
    game = casino(tables=ROTATING)
    game.say("Mira: join", "Tobin: join", "Oswin: join", "Pell: join", "Mira: leave", "Oswin: bet 10", "Mira: join")
    game.refuses("Mira: bet 10", "You bank the next round")
    play_round(game, "Oswin", "Pell")
    assert game.table()["dealer"] == "Mira"


def test_a_dealer_who_leaves_still_banks_the_round_but_not_undealt_bets(casino):
    game = casino(9, 10, 9, 8, tables=ROTATING)
    game.say("Mira: join", "Tobin: bet 50", "Mira: leave", "Tobin: stay")
    assert game.chips("Mira") == 950
    game.say("Oswin: join", "Pell: join", "Oswin: bet 10")
    assert "is returned" in game.say("Tobin: leave").by("Oswin")
