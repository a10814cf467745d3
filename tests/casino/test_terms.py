import pytest

CASHIER = {"currency": "scoreboard"}


def settings(game, name):
    return game.loop.committer.step().state.tables[name].settings


def test_a_host_chooses_the_rules_and_is_shown_the_edge(casino):
    game = casino()
    assert "edge" in game.say("Mira: host 5 20 classic decks 2 surrender no-insurance h17 6:5").by("Mira")
    rules = settings(game, "Mira").rules
    assert (rules.decks, rules.surrender, rules.insurance, rules.dealer_hits_soft) == (2, True, False, True)
    assert str(rules.pays.two_card_21) == "6/5"
    assert "edge" in game.say("Tobin: join Mira").by("Tobin")


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ("decks 9", "1 to 8"),
        ("decks", "how many"),
        ("insurance", "classic"),
        ("7:5", "not one of"),
        ("5 5000", "within"),
        ("house", "Who banks"),
        ("fixed", "is chosen when"),
        ("cheat", "cheat"),
    ],
)
def test_bad_changes_change_nothing(casino, options, why):
    game = casino()
    game.say("Mira: host")
    game.refuses(f"Mira: host set {options}", why)


def test_a_change_returns_bets_and_waits_for_the_bankers_word(casino):
    game = casino(10, 9, 10, 10)
    game.say("Mira: host 5 20", "Tobin: join Mira", "Tobin: bet 10")
    game.refuses("Mira: host set push", "round is over")
    game.say("Tobin: stay", "Aldric: join Mira", "Mira: bet 10")
    game.refuses("Aldric: host set push", "Only its host")
    assert "agree" in game.say("Mira: host set 5 30 push").by("Tobin")
    assert not game.loop.committer.step().state.tables["Mira"].bets
    game.refuses("Mira: bet 10", "Tobin banks next")
    game.restart()
    game.say("Tobin: agree", "Mira: bet 30")
    assert game.loop.committer.step().state.tables["Mira"].bets


def test_an_heir_cannot_change_what_the_founder_banks(casino):
    game = casino()
    game.say("Mira: host fixed", "Tobin: join Mira", "Mira: leave")
    game.refuses("Tobin: host set push", "whoever banks it")


def test_switching_the_deal_there_and_back_skips_no_turn(casino):
    game = casino(10, 9, 10, 10, staff=["Aldric"], tables={"main": {"dealer": "rotating"}})
    game.say("Mira: join", "Aldric: join", "Aldric: bet 10", "Aldric: stay")
    game.say("Aldric: table set main house anyway")
    assert settings(game, "main").dealer == "house"
    game.say("Aldric: table set main rotating")
    game.refuses("Aldric: bet 10", "You deal")


def test_a_losing_game_is_warned_of_and_stops_at_a_cashier(casino):
    game = casino(staff=["Aldric"])
    assert "loses in the long run" in game.say("Aldric: table add den standard").by("Aldric")
    game.refuses("Aldric: table set den push", "anyway")
    game.configure(staff=["Aldric"], cashier=CASHIER)
    game.say("Aldric: reload", "Mira: join den")
    game.refuses("Mira: bet 10", "favour players")
    game.refuses("Aldric: table set den push anyway", "real money")
    game.refuses("Aldric: table add pit standard", "real money")


def test_an_owner_stays_within_staffs_bounds(casino):
    game = casino(staff=["Aldric"], owners={"roleplay": ["count"]})
    game.say("Mira: balance", "Aldric: found den Mira", "Mira: table set den count", "Mira: table dealer den Old Hob")
    assert (settings(game, "den").roleplay, settings(game, "den").dealer_name) == (("count",), "Old Hob")
    game.refuses("Mira: table set den cheat", "cheat")
    game.refuses("Mira: table set den fair", "fair table")
    game.refuses("Mira: table set main push", "another house")
    game.refuses("Mira: table dealer den Aldric", "taken")
    game.configure(staff=["Aldric"])
    game.say("Aldric: reload")
    assert settings(game, "den").roleplay == ()


def test_an_override_gives_way_to_a_fair_table_in_the_file(casino):
    game = casino(staff=["Aldric"])
    game.say("Aldric: table set main cheat")
    game.configure(staff=["Aldric"], tables={"main": {"fair": True}})
    game.say("Aldric: reload")
    assert (settings(game, "main").fair, settings(game, "main").roleplay) == (True, ())
