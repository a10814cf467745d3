"""No ordinary command gets anyone out of what they owe or offered."""

import pytest

from companion.casino.model.state import DAY_SECONDS

ROTATING = {"main": {"dealer": "rotating", "rules": {"preset": "classic", "cards": "d13"}}}
SHOE = {"rules": "classic", "roleplay": ["cheat", "count"]}
WORKS, FAILS = "d20 1 20", "d20 10 13"
YEAR = 365 * DAY_SECONDS


@pytest.fixture
def game(casino):
    """Oswin owns the house Lucky, where cheating is allowed."""
    game = casino(tables={"main": SHOE}, staff=["Aldric"])
    game.say("Mira: balance", "Tobin: balance", "Oswin: balance", "Aldric: found Lucky Oswin", "Oswin: bank add 1000")
    return game


def lose_a_round(game, player):
    game.transcript(f"rolls 10 7 10 9\n{player}: bet 10\n{player}: stay")


def test_an_owner_cannot_take_away_the_cover_for_a_double(game):
    game.transcript("Mira: join Lucky\nrolls 5 6 6 10 10 10\nMira: bet 100\nMira< [Double]")
    game.refuses("Oswin: bank take 850", "Only 700 can be moved")
    game.transcript("Oswin: bank take 700\nMira: double")
    assert (game.chips("Mira"), game.audit()) == (1200, [])


def test_a_banker_cannot_pay_away_the_cover_for_a_later_seats_split(casino):
    game = casino(10, 7, 8, 8, 6, 10, 3, 3, 10, tables=ROTATING)
    game.say("Pell: balance", "Oswin: join", "Mira: join", "Tobin: bet 50", "Mira: bet 50")
    game.refuses("Oswin: pay Pell 850", "at stake")
    assert game.audit() == []
    game.transcript("Oswin: pay Pell 250\nMira: stay\nTobin: split\nTobin: double\nTobin< doubles to 100")


def test_a_double_on_credit_is_lent_out_of_the_reserve(game):
    game.say("Aldric: take Mira 900", "Oswin: credit Mira 500", "Oswin: bank take 600", "Mira: join Lucky")
    game.transcript("rolls 5 6 6 10 10 10\nMira: bet 100")
    game.refuses("Oswin: bank take 100", "Only 0 can be moved")
    game.say("Mira: double")
    assert (game.chips("Mira"), game.audit()) == (300, [])


def test_a_cheat_who_could_not_pay_the_fine_may_not_try(game):
    game.transcript("rolls 10 6 10 9\nMira: bet 100\nMira: stay\nMira: pay Tobin 850")
    game.refuses("Mira: cheat chips", "could not pay")
    game.transcript(f"Tobin: pay Mira 50\n{FAILS}\nMira: cheat chips\nwait 10")
    assert game.chips("Mira") == 0


def test_a_borrowed_bet_is_forfeit_too(game):
    game.say("Aldric: take Mira 1000", "Aldric: credit Mira 500", "Tobin: join", "Mira: bet 200")
    game.transcript("Mira: cheat team Oswin\nd20 1 1\nOswin: accept Mira\nMira< is caught")
    assert (game.chips("Mira"), game.audit()) == (-200, [])


@pytest.mark.parametrize("method", ["shuffle", "shuffler"])
def test_cheating_before_betting_risks_the_largest_bet(game, method):
    game.transcript(f"Aldric: sheet Mira contact\nMira: join\n{FAILS}\nMira: cheat {method}")
    assert game.chips("Mira") == 500


def test_one_accept_is_good_for_one_attempt(game):
    game.transcript("Mira: join\nMira: cheat team Tobin\nd20 20 20\nTobin: accept Mira")
    lose_a_round(game, "Mira")
    game.transcript("wait 5\nMira: cheat team Tobin\nMira< wait for an answer")


def test_a_turn_to_bank_that_is_missed_stays_owed(casino):
    game = casino(tables=ROTATING)
    game.say("Mira: join", "Tobin: join", "Oswin: join", "Pell: join", "Mira: pay Pell 1000", "Oswin: bet 10")
    assert game.table()["dealer"] == "Tobin"
    game.say("Pell: pay Mira 1000")
    game.refuses("Mira: bet 10", "You bank the next round")
    game.transcript("rolls 10 7 10 9\nwait 30\nOswin: stay")
    assert game.table()["dealer"] == "Mira"


def test_a_void_round_is_no_turn_taken(casino):
    game = casino(10, 7, 10, 9, tables=ROTATING, staff=["Aldric"])
    game.say("Mira: join", "Tobin: bet 10", "Aldric: void main misdeal")
    assert game.table()["dealer"] == "Mira"


def test_a_guest_never_inherits_a_fixed_bank(casino):
    game = casino()
    game.say("Mira: host fixed", "Tobin: join Mira", "Mira: leave")
    game.refuses("Tobin: bet 10", "Mira banks this table")
    game.say("Mira: join Mira")
    game.refuses("Mira: bet 10", "You deal this round")


def test_an_idle_banker_is_warned_and_then_leaves(casino):
    game = casino(tables=ROTATING)
    game.say("Pell: balance", "Mira: join", "Tobin: join", "Tobin: pay Pell 986")
    for told in ["You banked", "Still here?", "without a word"]:
        game.transcript(f"rolls 10 7 10 7\nTobin: bet 10\nTobin: stay\nMira< {told}")
    assert game.table()["seats"] == ["Tobin"]


def test_a_lesser_role_cannot_soften_a_sanction(game):
    game.transcript(f"Aldric: hire Tobin\nrolls 10 6 9 8\nMira: bet 100\n{FAILS}\nMira: cheat peek\nwait 5")
    game.say("Aldric: restrict Mira 50", "Aldric: refuse Mira 60")
    game.refuses("Tobin: restrict Mira 500", "above you")
    game.refuses("Tobin: refuse Mira 1", "above you")
    game.transcript("Tobin: restrict Mira 20\nMira< No more than 20")
    game.refuses("Tobin: restrict Mira 500", "above you")
    game.transcript("Aldric: restrict Mira 400\nMira< No more than 400")


def test_what_owners_and_hosts_set_follows_staffs_bounds_down(game):
    game.say("Oswin: credit Mira 5000", "Aldric: credit Tobin 5000 Lucky", "Oswin: wage Lucky 50", "Pell: host 10 900")
    game.configure(staff=["Aldric"], owners={"max_credit": 100, "max_wage": 5}, social={"max_bet": 200})
    game.transcript("Aldric: reload\nMira: balance\nMira< Credit line: 100.\nTobin: balance\nTobin< line: 5,000.")
    assert game.table("Pell")["max_bet"] == 200
    assert game.loop.committer.step().state.tables["Lucky"].settings.wage == 5


@pytest.mark.parametrize(
    "name", ["Tobin\u3164", "T\u0585bin", "\u3164", "\uffa0\u115f", "\u13a2obin", "Tob\u0131n", "𝐓obin"]
)
def test_a_name_cannot_pass_for_another_or_be_blank(game, name):
    game.say(f"Mira: name {name}")
    assert "Mira sits down" in game.say("Tobin: join", "Mira: join").by("Tobin")


def test_other_scripts_are_welcome_in_names_but_not_in_a_copy_of_a_tables(game):
    game.transcript("Mira: name Ծովինար\nMira< now Ծովինար\nTobin: pay Ծովինար 5\nMira< 5")
    game.refuses("Oswin: table add m\u0430in", "is taken")


def test_tips_are_no_way_round_pay_off(game):
    game.say("Aldric: hire Tobin", "Tobin: shift start", "Mira: join", "Mira: tip 150", "Aldric: pay off")
    game.refuses("Mira: tip 1", "limited to 100 a day")
    game.say("Aldric: set daily_tip_limit 200", "Mira: tip 50")
    game.refuses("Mira: tip 1", "You can give 0 more")
    assert game.chips("Tobin") == 1200


def test_nothing_set_by_a_clock_that_was_a_year_ahead_lasts_a_year(casino):
    game = casino(tables={"main": SHOE}, house={"player_daily_loss_limit": 50}, staff=["Aldric"])
    game.clock.started += YEAR
    game.transcript(f"rolls 10 6 9 8\nMira: bet 100\n{FAILS}\nMira: cheat peek\nwait 5\nAldric: refuse Mira 5")
    game.clock.started -= YEAR
    game.restart()
    game.clock.elapsed += DAY_SECONDS
    game.transcript(f"rolls 10 6 9 8\nMira: bet 100\n{WORKS}\nMira: cheat peek\nMira< The hidden card")
