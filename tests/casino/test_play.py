import pytest

from tests.cases import cases


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("standard-simplified", "standard-simplified"),
        ("classic-d13", {"preset": "classic", "cards": "d13", "surrender": True}),
    ],
)
def test_every_listed_round_settles_as_listed_through_chat(casino, name, rules):
    game = casino(house={"starting_chips": 1_000_000}, tables={"main": {"rules": rules, "min_bet": 1}})
    for case in cases(name):
        game.rolls(*case["rolls"])
        game.say(*(f"{player}: join" for player in case["bets"]))
        game.say(*(f"{player}: bet {bet}" for player, bet in case["bets"].items()))
        game.say(*(f"{player}: {move}" for player, move in case["moves"]))
        game.say(*(f"{player}: leave" for player in case["bets"]))
        record = game.settled.pop()
        assert record["dealer"]["cards"] == case["dealer"]
        assert [{key: hand[key] for key in case["hands"][0]} for hand in record["hands"]] == case["hands"]
        insured = {hand["player"]: hand["insurance_net"] for hand in record["hands"] if "insurance_net" in hand}
        assert insured == case.get("insurance_net", {})


@pytest.mark.full_chat
def test_a_solo_round_takes_five_lines_or_fewer(casino):
    game = casino(9, 1, 5, 5, 4, 5)
    game.say("Mira: join")
    assert game.say("Mira: bet 50", "Mira: hit").by("Mira").split("\n") == [
        "♠ Franz shows [9]. Mira: [A] [5] = soft 16",
        "♠ Your move, 50 staked: [Hit] [Stay] [Double]",
        "♠ Mira hits: [A] [5] [5] = 21",
        "♠ Franz: [9] [4] [5] = 18",
        "♠ Mira: 21 pays 3:2, +75 (1,075 chips) [Again]",
    ]


def test_the_surprises_are_explained(casino):
    casino().transcript("""
        rolls 9 1 1 5 10 8
        Mira: bet 50
        Mira< Ties lose. A dealer 21 beats everything. Aces drop together
        Mira< [A] [A] = 2 (all aces drop to 1)
        Mira: hit
        Mira: hit
        Mira: stand
        Mira< tied at 17, and ties lose, -50
        Mira: pass
        Mira< nothing to pass
    """)


@pytest.mark.parametrize(("typed", "stake"), [("1,000", 1000), ("1k", 1000), ("$50", 50), ("MAX", 1000), ("0.5k", 500)])
def test_amounts_are_forgiving(casino, typed, stake):
    game = casino(9, 2, 3, tables={"main": {"max_bet": 5000}})
    game.types("Mira", f"!BJ   Bet  {typed}")
    assert game.table()["round"]["hands"][0]["stake"] == stake


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        *((f"bet {bad}", "Use whole chips") for bad in ["0", "-5", "1.5", "1e9", "٥٠", "５０", "1.000", "5 0", "1,00"]),
        ("bet " + "9" * 200, "No amount can be over"),
        ("bet 5", "smallest bet here is 10"),
        ("bet 501", "most you can bet here is 500"),
        ("bet", "!bj bet AMOUNT"),
        ("hit", "no hand in play"),
        ("again", "not bet yet"),
        ("hti", "Did you mean !bj hit?"),
        ("join nowhere", "No table"),
        ("leave", "not at a table"),
    ],
)
def test_bad_input_is_answered_and_changes_nothing(casino, typed, why):
    game = casino()
    game.say("Mira: balance")
    game.refuses(f"Mira: {typed}", why)


def test_a_bet_is_capped_by_the_player_and_by_the_banker(casino):
    casino(house={"starting_chips": 120}).refuses("Mira: bet 200", "most you can bet is 120")
    casino(house={"bank": 1000}).refuses("Mira: bet 201", "can cover for you is 200")


def test_a_move_that_cannot_be_covered_is_not_offered(casino):
    game = casino(9, 4, 4, house={"bank": 1000})
    game.say("Mira: join")
    assert list(game.say("Mira: bet 200").buttons("Mira")) == ["[Hit]", "[Stay]"]
    game.refuses("Mira: split", "banker cannot cover")


def test_seats_bets_and_turns_at_a_shared_table(casino):
    game = casino()
    game.transcript("""
        Mira: join
        Tobin: join Mira
        Mira: bet 50
        Mira: bet 70
        rolls 9 10 9 10 5 8
        Tobin: bet 20
        Oswin: bet 30
        Oswin< kept for the next round
    """)
    game.refuses("Tobin: hit", "It is Mira's turn")
    game.refuses("Mira: bet 10", "Finish this round")
    heard = game.say("Mira: stay", "Tobin: stay")
    assert "1,070" in heard.by("Mira")
    assert "1,070" not in heard.by("Tobin")
    assert game.table()["bets"] == {"Oswin": 30}
    game.rolls(9, 2, 3)
    game.wait(30)
    assert game.table()["round"]["turn"] == "Oswin"


@pytest.mark.full_chat
def test_leaving_stays_on_the_hand_and_returns_an_undealt_bet(casino):
    game = casino(9, 2, 3, 8)
    assert "5 loses to 17" in game.say("Mira: bet 50", "Mira: leave").by("Mira")
    assert "is returned" in game.say("Tobin: join", "Mira: bet 50", "Mira: leave").by("Mira")
    assert game.chips("Mira") == 950


@pytest.mark.full_chat
def test_a_turn_runs_out_after_a_warning_and_twice_costs_the_seat(casino):
    casino().transcript("""
        rolls 9 10 9 8 9 10 9 8
        Mira: bet 50
        wait 50
        Mira< 10 seconds left
        wait 10
        Mira< 19 beats 17
        Mira: again
        wait 60
        Mira< out of time twice
    """)


def test_chatting_extends_a_turn_once(casino):
    game = casino(9, 10, 9, 8)
    game.say("Mira: bet 50")
    for _ in range(2):
        game.types("Mira", "*drums her fingers*")
        game.wait(54)
        assert not game.settled
    game.types("Mira", "*and again*")
    game.wait(3)
    assert game.settled


def test_asking_for_the_hand_does_not_reset_the_clock(casino):
    game = casino(9, 10, 9, 8)
    game.say("Mira: bet 50")
    game.wait(40)
    game.say("Mira: hand")
    game.wait(20)
    assert game.settled


def test_idle_seats_are_lost(casino):
    game = casino(9, 1, 10, 8, 9, 1, 10, 8)
    game.say("Tobin: join")
    for _ in range(2):
        game.say("Mira: bet 50")
        game.wait(30)
    assert game.table()["seats"] == ["Mira"]
    game.wait(300)
    assert game.table()["seats"] == []


@pytest.mark.full_chat
def test_the_dealer_draws_at_the_tables_pace(casino):
    game = casino(9, 1, 10, 2, 6, tables={"main": {"pace_seconds": 1}})
    game.say("Mira: bet 50")
    assert game.wait(1).by("Mira") == "♠ Franz: [9] [2] = 11 and draws…"
    assert "+100" in game.wait(1).by("Mira")


def test_a_rename_keeps_the_chips_and_a_reused_name_does_not_get_them(casino):
    game = casino(9, 1, 10, 8)
    game.say("Mira: bet 500")
    account = game.world.online["Mira"].uuid
    game.world.quit("Mira")
    game.world.join("Mira", "0" * 8 + account[8:])
    assert "1,000 chips" in game.say("Mira: balance").by("Mira")
    game.world.join("Duchess", account)
    assert "2,000 chips" in game.say("Duchess: balance").by("Duchess")
    assert game.status()["players"] == {"Duchess": 2000, "Mira": 1000}


def test_a_table_dropped_from_the_config_finishes_its_round(casino):
    game = casino(9, 10, 9, 8, tables={"main": {}, "side": {}})
    game.say("Mira: join side", "Mira: bet 50")
    game.configure()
    game.restart()
    assert "side has closed" in game.say("Mira: stay").by("Mira")
    assert (game.chips("Mira"), list(game.status()["tables"])) == (1050, ["main"])
