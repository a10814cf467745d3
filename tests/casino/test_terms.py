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


def test_a_change_offers_new_amounts_to_bet(casino):
    game = casino(staff=["Aldric"])
    game.say("Mira: join", "Tobin: join", "Mira: bet 10")
    heard = game.say("Aldric: table set main 100 200 classic")
    assert all({"[100]", "[200]"} <= heard.buttons(name).keys() for name in ("Mira", "Tobin"))


def test_a_change_from_a_seat_is_on_record(casino):
    game = casino(staff=["Aldric"])
    game.say("Aldric: join", "Aldric: host set 5 20")
    game.refuses("Aldric: host set 5 10 20", "host set [MIN MAX]")
    assert [action for (action,) in game.ledger.db.execute("SELECT action FROM actions")] == ["host set 5 20"]


@pytest.mark.parametrize("cheat", ["shuffle", "shuffler"])
def test_a_cheat_tried_for_a_small_fine_does_not_outlast_a_change(casino, cheat):
    game = casino(staff=["Aldric"], social={"roleplay": ["cheat"]})
    game.say("Mira: host 5 5 classic cheat", "Tobin: join Mira", "Aldric: sheet Mira contact on")
    game.transcript(f"rolls 10 9 10 8\nTobin: bet 5\nTobin: stay\nwait 5\nd20 1 20\nMira: cheat {cheat}")

    def prepared():
        table = game.loop.committer.step().state.tables["Mira"]
        return bool(table.source.stacked or table.scene.round.stacked_for), table.source.dealt

    assert prepared() == (True, 4)
    game.say("Mira: host set 5 100")
    assert prepared() == (False, 4)


@pytest.fixture
def den(casino):
    """Tobin banks at Oswin's own table, where Oswin has a seat."""
    game = casino(10, 6, 10, 10, staff=["Aldric"])
    game.say("Oswin: balance", "Aldric: found den Oswin", "Oswin: table set den 10 20 rotating")
    game.say("Tobin: join den", "Tobin: agree", "Oswin: join den")
    return game


def test_an_owner_cannot_raise_the_bets_on_a_banker_unasked(den):
    den.say("Oswin: limit den 10 300")
    den.refuses("Oswin: bet 300", "Tobin banks next")


def test_an_owner_cannot_void_a_round_that_a_player_banks(den):
    den.say("Oswin: bet 20")
    den.refuses("Oswin: void den oops", "staff")
    den.say("Aldric: void den lag")
    assert den.settled[0]["void"]["by"] == "Aldric"


def test_an_owner_can_look_into_a_round_that_a_player_banked_but_not_refund_it(den):
    den.say("Oswin: leave", "Mira: join den", "Mira: bet 20", "Mira: stay")
    den.transcript("Oswin: round 1\nOswin< Mira bets 20\nOswin: history Mira\nOswin< -20")
    den.refuses("Oswin: refund 1 Mira sorry", "it is for staff")
