import pytest

D13 = {"main": {"rules": {"preset": "classic", "cards": "d13", "surrender": True}}}


@pytest.mark.full_chat
def test_insurance_by_amount_and_a_timeout_declines(casino):
    game = casino(tables=D13)
    game.transcript("""
        rolls 10 9 1 13 10 9 1 5 2
        Mira: bet 101
        Mira< Insure your 101? That is a side bet of 50 on a dealer blackjack, at 2:1. [Insure] [Decline]
        Mira: insure 51
        Mira< Insurance is from 1 to 50
        Mira: insure 20
        Mira< the dealer's blackjack wins, -101; insurance +40
        Mira: again
        wait 60
        Mira< Mira declines insurance
        Mira< [Hit] [Stay] [Double] [Surrender]
    """)


def test_nothing_sent_depends_on_the_hidden_card(casino):
    def sent(hidden):
        game = casino(10, 6, 9, hidden, 2, tables=D13, chat={"buttons": "suggest"})
        game.say("Mira: bet 50", "Tobin: watch main", "Mira: hit", "Mira: hand", "Mira:", "Tobin: hand")
        game.restart()
        return game.shown, game.status()

    assert sent(3) == sent(12)


def test_a_shoe_survives_a_restart(casino):
    game = casino(tables={"main": {"rules": {"preset": "classic", "decks": 1, "insurance": False}}})
    game.rolls(10, 9, 9, 9)
    assert any(suit in game.say("Mira: bet 50").by("Mira").replace("♠ ", "") for suit in "♠♥♦♣")
    before = game.loop.committer.step().state.tables["main"].source
    game.restart()
    assert (game.loop.committer.step().state.tables["main"].source, before.dealt) == (before, 4)


@pytest.mark.parametrize(("rules", "warned"), [("standard-simplified", True), ({"dealer_stands_on": 17}, False)])
def test_reload_warns_of_a_losing_table(casino, rules, warned):
    game = casino(staff=["Aldric"])
    game.configure(staff=["Aldric"], tables={"main": {"rules": rules}, "den": {"dealer": "rotating"}})
    assert ("loses money at main: " in game.say("Aldric: reload").by("Aldric")) is warned


def test_rules_describes_the_actual_table(casino):
    rules = {"preset": "classic", "decks": 8, "dealer_hits_soft": True, "pays": {"two_card_21": "6:5"}}
    heard = casino(tables={"main": {"rules": rules}}).say("Mira: rules").by("Mira")
    assert all(fact in heard for fact in ["8-deck shoe", "hits a soft 17", "a blackjack 6:5", "Ties push"])
