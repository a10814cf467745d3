"""Emotes, talk that holds a clock, slow tables, and cards told or handed over one by one."""

import pytest

LOW = (9, 2, 3, 2, 2, 2)


def cards(game):
    return game.table()["round"]["hands"][0]["cards"]


@pytest.mark.parametrize(
    "typed", ["!bj hit *taps the table*", "*leans back* !bj hit", "**sighs** !bj hit *twice*.", "!bj hit *taps the"]
)
def test_a_move_may_come_with_an_emote(casino, typed):
    game = casino(*LOW)
    game.say("Mira: bet 50")
    game.types("Mira", typed)
    assert cards(game) == [2, 3, 2]


@pytest.mark.parametrize("typed", ["*leans back !bj hit", "type !bj hit", "*a* then !bj hit", "*says* !bj leave"])
def test_nothing_else_may_come_before_the_prefix(casino, typed):
    game = casino(*LOW)
    game.say("Mira: bet 50")
    before = game.books()
    game.types("Mira", typed)
    assert game.books() == before


def test_an_emote_is_neither_stored_nor_relayed(casino):
    game = casino(staff=["Aldric"])
    heard = game.say("Mira: join", "Aldric: ban Mira rude *spits on the floor*")
    assert "rude" in heard.by("Mira")
    assert "spits" not in f"{heard}{list(game.ledger.db.iterdump())}"


def talk(game, name):
    game.types(name, "*swirls the wine, and thinks it over*")


def test_talk_holds_the_betting_window_once_after_a_warning(casino):
    game = casino(*LOW)
    game.say("Tobin: join", "Mira: bet 50")
    assert "Cards in 10s" in game.wait(21).by("Tobin")
    talk(game, "Tobin")
    assert "wait a little for Tobin" in game.wait(30).by("Mira")
    talk(game, "Tobin")
    assert game.table()["round"] is None
    game.wait(10)
    assert game.table()["round"]


def test_talk_from_someone_who_has_bet_holds_nothing(casino):
    game = casino(*LOW)
    game.say("Tobin: join", "Mira: bet 50")
    talk(game, "Mira")
    game.wait(30.1)
    assert game.table()["round"]


@pytest.mark.parametrize(("talks", "rounds"), [(False, 2), (True, 3)])
def test_talk_saves_a_seat_from_one_missed_round(casino, talks, rounds):
    game = casino(*(9, 10, 10, 9) * 4)
    game.say("Tobin: join")
    for _ in range(rounds):
        assert "Tobin" in game.table()["seats"]
        game.say("Mira: bet 10")
        if talks:
            talk(game, "Tobin")
        warned = game.wait(60).by("Tobin")
        game.say("Mira: stay")
    assert "to keep your seat" in warned
    assert game.table()["seats"] == ["Mira"]


def test_talk_holds_only_ones_own_idle_seat_and_only_once(casino):
    game = casino()
    game.say("Mira: join", "Tobin: join")
    assert "In 10s you give up your seat" in game.wait(295).by("Mira")
    talk(game, "Mira")
    game.wait(10)
    assert game.table()["seats"] == ["Mira"]
    for _ in range(30):
        talk(game, "Mira")
        game.wait(10)
    assert game.table()["seats"] == []


@pytest.fixture
def dealt(casino):
    """Odo deals, and Mira holds 2 3 against a 9."""
    game = casino(*LOW, 3, 4, staff=["Aldric"])
    game.say("Odo: balance", "Aldric: hire Odo", "Odo: shift start", "Mira: bet 50", "Odo: deal")
    return game


def test_a_dealer_is_warned_and_not_declared_away_in_mid_sentence(dealt):
    dealt.say("Mira: stay")
    assert "In 10s the house's dealer takes over" in dealt.wait(55).by("Odo")
    talk(dealt, "Odo")
    assert "is away" not in dealt.wait(60).by("Mira")
    talk(dealt, "Odo")
    assert "Odo is away" in dealt.wait(6).by("Mira")


def test_a_human_dealer_sees_each_roll(dealt):
    assert "Mira rolls [2]: [2] [3] [2] = 7" in dealt.say("Mira: hit").by("Odo")


def test_a_dealer_may_hand_over_each_card(dealt):
    heard = dealt.say("Odo: shift cards", "Mira: hit")
    assert ("serve Mira: [Deal]" in heard.by("Odo"), cards(dealt)) == (True, [2, 3])
    dealt.refuses("Mira: stay", "about to hand you")
    dealt.refuses("Odo: nudge Mira", "not waiting for them")
    dealt.restart()
    assert "[2] [3] [2] = 7 vs [9] [Hit]" in dealt.say("Odo: deal").by("Mira")
    dealt.say("Mira: stay", "Odo: reveal")
    dealt.wait(5)
    assert dealt.table()["round"]["dealer"]["cards"] == [9, 2]
    assert "You -50" in dealt.say("Odo: reveal", "Odo: reveal").by("Mira")


@pytest.mark.parametrize("how", ["wait 61", "Odo: shift end", "Odo: shift cards off", "Mira: leave"])
def test_a_card_that_was_asked_for_always_comes(dealt, how):
    dealt.transcript(f"Odo: shift cards\nMira: hit\n{how}")
    assert cards(dealt) == [2, 3, 2]


def test_at_a_table_of_rolls_everyone_sees_each_roll_and_stay(casino):
    game = casino(*LOW, 3, tables={"main": {"narration": "rolls"}})
    game.say("Tobin: watch", "Mira: bet 50")
    assert game.say("Mira: hit", "Mira: stay").by("Tobin").splitlines()[:3] == [
        "♠ Mira rolls [2]: [2] [3] [2] = 7",
        "♠ Mira stays: [2] [3] [2] = 7",
        "♠ Franz: [9] [2] = 11 and draws…",
    ]


def test_staff_slow_a_table_until_someone_leaves_its_round(casino):
    game = casino(9, 10, 10, 10, 9, staff=["Aldric"])
    assert "A turn lasts 300s" in game.say("Mira: join", "Tobin: join", "Aldric: table set main slow").by("Mira")
    game.say("Mira: bet 10", "Tobin: bet 10")
    game.wait(200)
    assert game.table()["round"]["turn"] == "Mira"
    game.say("Tobin: leave")
    game.wait(61)
    assert game.table()["round"] is None
    assert "A turn lasts 60s" in game.say("Aldric: table set main no-slow").by("Mira")
