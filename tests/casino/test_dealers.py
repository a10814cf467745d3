"""Insurance for everyone at once, and what a dealer has for keeping a table moving."""

from companion.blackjack.hands import Hand
from companion.blackjack.round import Move, Phase, Round
from companion.blackjack.rules import Rules

D13 = {"preset": "classic", "cards": "d13"}
ACE_UP = (10, 9, 10, 8, 10, 7, 1, 6)


def asked_about_insurance(casino, **table):
    game = casino(*ACE_UP, tables={"main": {"rules": D13, **table}}, staff=["Aldric"])
    game.say("Mira: join", "Tobin: join", "Pell: join", "Aldric: watch", "Mira: bet 100", "Tobin: bet 50")
    return game, game.say("Pell: bet 20")


def on_shift(casino):
    game = casino(9, 5, 4, 10, 6, staff=["Aldric"])
    game.say("Hale: balance", "Aldric: hire Hale", "Hale: shift start", "Mira: join", "Tobin: join", "Mira: bet 50")
    return game


def test_everyone_is_asked_at_once_and_answers_in_any_order(casino):
    game, heard = asked_about_insurance(casino)
    assert all("[Insure]" in heard.by(name) for name in ("Mira", "Tobin", "Pell"))
    assert "offers insurance" in heard.by("Aldric")
    game.refuses("Pell: insure 11", "from 1 to 10")
    assert "[10] [9]" in game.say("Pell: hand").by("Pell")
    assert "[Insure]" not in game.say("Pell: insure").by("Mira")
    game.refuses("Pell: insure", "Mira's turn")
    game.restart()
    game.refuses("Pell: decline", "Mira's turn")
    assert "[Hit]" in game.say("Mira: decline", "Tobin: insure 5").by("Mira")
    assert [hand.insurance for hand in game.ledger.peek("table", "main").round.hands] == [0, 5, 10]


def test_one_clock_serves_all_and_neither_answers_nor_their_chat_prolong_it(casino):
    game, _ = asked_about_insurance(casino)
    game.wait(40)
    game.say("Mira: decline")
    game.types("Mira", "Do hurry.")
    assert "out of time" not in game.wait(19).by("Mira")
    heard = game.wait(2).by("Mira")
    assert all(text in heard for text in ("Tobin is out of time", "Pell is out of time", "[Hit]"))


def test_someone_absent_costs_one_clock_and_one_timeout(casino):
    game, _ = asked_about_insurance(casino)
    game.say("Mira: decline", "Pell: decline")
    game.wait(61)
    assert "[Hit]" in game.say("Mira: stay").by("Tobin")
    assert "Tobin is out of time" in game.wait(11).by("Pell")
    game.say("Pell: stay")
    game.refuses("Tobin: join", "already sit")


def test_chatting_wins_back_a_whole_turn(casino):
    game, _ = asked_about_insurance(casino)
    game.wait(61)
    game.types("Mira", "Sorry, I am back.")
    assert "out of time" not in game.wait(60).by("Mira")


def test_others_answering_gives_no_second_thought(casino):
    game, _ = asked_about_insurance(casino, roleplay=["think"])
    assert "Intelligence" in game.say("Pell: think").by("Pell")
    game.say("Mira: decline")
    game.refuses("Pell: think", "one attempt")
    assert "Intelligence" in game.say("Tobin: think").by("Tobin")


def test_a_round_stored_when_insurance_went_by_turns_plays_on():
    hands = [Hand(name, 10, [10, 9]) for name in "abc"]
    round_ = Round(Rules.of("classic", cards="d13"), hands, Phase.INSURANCE, [1], 6, turn=1)
    assert round_.moves("a") == []
    for player in "cb":
        round_.play(player, Move.DECLINE, None)
    assert (round_.phase, round_.hand.player) == (Phase.PLAY, "a")


def test_hand_shows_the_bets_and_shift_the_figures(casino):
    on_shift(casino).transcript("""
        Hale: hand
        Hale< Bets: Mira 50.
        Hale< Yet to bet: Tobin.
        Hale: deal
        Mira: stay
        Hale: reveal
        Hale: shift
        Hale< So far at main. Rounds: 1, turnover: 50.
    """)


def test_skip_needs_a_nudge_in_this_wait_and_time_to_answer(casino):
    game = on_shift(casino)
    game.say("Hale: nudge", "Tobin: bet 50", "Hale: deal")
    game.wait(16)
    game.refuses("Hale: skip Tobin", "not Tobin's turn")
    game.refuses("Hale: skip Mira", "nudge Mira")
    game.say("Hale: nudge")
    game.wait(14)
    game.refuses("Hale: skip Mira", "1s more")
    for afresh in (
        lambda: game.say("Hale: pause", "Hale: nudge", "Hale: resume"),
        lambda: game.say("Mira: hit"),
        game.restart,
    ):
        game.rolls(2)
        afresh()
        game.wait(16)
        game.refuses("Hale: skip Mira", "nudge Mira")
        game.say("Hale: nudge")
    game.wait(15)
    heard = game.say("Hale: skip Mira").by("Tobin")
    assert "Hale waits no longer for Mira" in heard
    assert "[Hit]" in heard
    assert sum("skip Mira" in row for row in game.ledger.db.execute("SELECT * FROM actions")) == 1
