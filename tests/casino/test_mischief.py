"""What greedy and mischievous players try with owners' houses, seasons, practice chips and hosted tables."""

import pytest

from companion.runtime.new_season import begin
from tests.casino.test_loopholes import RELAYED, relay

ROTATING = {"main": {"dealer": "rotating", "min_bet": 1}}
CHEATS = {"rules": "classic", "roleplay": ["cheat"]}


def with_den(casino, *rolls, **config):
    """Oswin owns the house den."""
    game = casino(*rolls, staff=["Aldric"], **config)
    game.say("Oswin: balance", "Pell: balance", "Aldric: found den Oswin", "Oswin: bank add 1000")
    return game


def log_off(game, name):
    game.during(lambda: game.world.quit(name))


# Who typed


def test_an_unproved_line_stakes_and_plays_nothing_against_an_owners_bank(casino):
    game = with_den(casino, 10, 10, 9, 9, 10, chat=RELAYED)
    game.say("Pell: join den")
    relay(game, "Pell: !bj bet 300")
    assert game.ledger.holds() == {}
    game.say("Pell: bet 10")
    assert "Did you type" in relay(game, "Pell: !bj hit").by("Pell")
    assert game.settled == []


@pytest.mark.parametrize("command", ["join den", "watch den"])
def test_an_unproved_line_makes_nobody_an_owners_guest(casino, command):
    game = with_den(casino, chat=RELAYED)
    relay(game, f"Pell: !bj {command}")
    game.refuses("Oswin: balance Pell", "nothing to do with your house")


@pytest.mark.parametrize("command", ["name", "name Someone Else"])
def test_an_unproved_line_gives_up_nobodys_name(casino, command):
    game = casino(chat=RELAYED)
    game.say("Mira: name Lady Mira", "Pell: balance")
    relay(game, f"Mira: !bj {command}")
    game.refuses("Pell: name Lady Mira", "taken")


@pytest.mark.parametrize("is_there", [False, True])
def test_an_unproved_line_keeps_no_absent_banker_banking(casino, is_there):
    game = casino(chat=RELAYED)
    game.say("Mira: host fixed", "Pell: join Mira")
    for _ in range(10):
        game.rolls(10, 10, 9, 8)
        game.say("Pell: bet 10", "Pell: stay")
        confirm = relay(game, "Mira: !bj hand").buttons("Mira").get("[Confirm]")
        if confirm and is_there:
            game.types("Mira", confirm)
    assert ("Mira" in game.table("Mira")["seats"]) is is_there


# Consent


@pytest.mark.parametrize("by", ["[Again]", "[500]", "!bj bet 500"])
def test_a_bet_meant_for_practice_chips_never_stakes_real_ones(casino, by):
    game = casino(10, 10, 9, 8)
    game.say("Mira: host practice fixed", "Tobin: join Mira", "Tobin: bet 100")
    game.rolls(10, 10, 9, 8)
    offered = game.say("Tobin: stay").buttons("Tobin")
    game.say("Mira: unseat Tobin")
    game.types("Tobin", by if by.startswith("!") else offered[by])
    assert (game.table()["seats"], game.chips("Tobin")) == ([], 1000)
    assert "You bet 50" in game.say("Tobin: join", "Tobin: bet 50").by("Tobin")


def test_again_does_not_repeat_a_practice_bet_with_real_chips(casino):
    game = casino(10, 10, 9, 8, 9, 2, 3)
    game.say("Tobin: host solo", "Tobin: bet 500", "Tobin: stay", "Tobin: leave", "Tobin: again")
    assert game.ledger.holds() == {}
    assert "You bet 50" in game.say("Tobin: bet 50").by("Tobin")


def test_an_owner_cannot_catch_newcomers_bets_by_placing_a_table_over_them(casino):
    game = with_den(casino, 10, 10, 9, 8)
    game.say("Oswin: table set den 6:5 no-push", "Oswin: place den 64")
    game.refuses("Pell: bet 50", "!bj join den")
    assert "You bet 50" in game.say("Pell: join den", "Pell: leave", "Pell: bet 50").by("Pell")


@pytest.mark.parametrize(
    "meanwhile",
    [
        ["Oswin: table set den 6:5 no-push"],
        ["Oswin: table remove den", "Oswin: table add den classic", "Oswin: table set den 6:5"],
    ],
)
def test_a_guests_bet_does_not_land_on_rules_that_changed_since_their_visit(casino, meanwhile):
    game = with_den(casino)
    game.say("Pell: join den", "Pell: leave", *meanwhile, "Oswin: place den 64")
    game.refuses("Pell: bet 50", "!bj join den")


def test_an_owner_cannot_catch_the_bets_of_another_tables_regulars(casino):
    game = with_den(casino)
    game.say("Pell: join main", "Pell: leave", "Oswin: place den 64")
    game.refuses("Pell: bet 50", "!bj join den")
    assert "You bet 50" in game.say("Mira: bet 50").by("Mira")


def test_sitting_down_shows_an_owners_rules_once(casino):
    game = with_den(casino)
    game.say("Oswin: table set den 6:5")
    assert ["6:5" in game.say("Pell: join den", "Pell: leave").by("Pell") for _ in range(2)] == [True, False]


@pytest.mark.parametrize("away", [True, False])
def test_a_seated_guest_is_told_once_of_new_rules(casino, away):
    game = with_den(casino)
    game.say("Pell: join den")
    if away:
        log_off(game, "Pell")
    heard = game.say("Oswin: table set den 6:5", "Oswin: place den 64", "Pell: balance")
    log_off(game, "Pell")
    heard += game.say("Pell: leave", "Pell: bet 50")
    assert (heard.by("Pell").count("6:5"), "You bet 50" in heard.by("Pell")) == (1, True)


# Holding a table up


def test_leaving_and_coming_back_does_not_keep_a_slow_turn_open(casino):
    game = casino(9, 2, 3, 2, 3, 9)
    game.say("Mira: host slow", "Tobin: join Mira", "Pell: join Mira", "Tobin: bet 10", "Pell: bet 10")
    for _ in range(20):
        game.wait(40)
        game.say("Mira: leave", "Mira: join Mira")
    assert len(game.settled) == 1


@pytest.mark.parametrize("by", ["leaving", "logging off"])
def test_a_banker_who_walks_out_on_bets_does_not_stop_the_others_playing(casino, by):
    game = casino(9, 10, 9, 8, tables=ROTATING)
    game.say("Pell: join", "Mira: join", "Tobin: join", "Tobin: bet 10")
    if by == "leaving":
        game.say("Pell: leave", "Pell: join")
    else:
        log_off(game, "Pell")
    game.refuses("Pell: bet 10", "You bank the next round")
    game.say("Tobin: bet 10", "Tobin: stay")
    assert (len(game.settled), game.table()["dealer"]) == (1, "Pell")


def test_coming_back_and_never_agreeing_does_not_stop_the_others_playing(casino):
    game = casino(*[9, 10, 9, 8] * 2)
    game.say("Tobin: balance", "Mira: host", "Pell: join Mira", "Mira: invite Tobin", "Tobin: join Mira")
    game.say("Tobin: bet 10", "Mira: sit out")
    game.wait(31)
    game.say("Tobin: stay", "Mira: join")
    game.refuses("Mira: bet 10", "Pell banks next")
    game.wait(61)
    game.say("Pell: join Mira", "Mira: bet 10", "Mira: stay")
    assert len(game.settled) == 2


def test_no_pause_holds_the_chips_of_a_banker_who_has_left_a_quick_game(casino):
    game = casino(social={"roleplay": ["quick"]})
    game.say("Mira: host quick", "Pell: join Mira", "Pell: quick 100", "Mira: leave")
    for _ in range(5):
        game.say("Pell: pause")
        game.wait(200)
    assert game.ledger.holds() == {}


def test_logged_off_hosts_do_not_use_up_the_hosted_tables(casino):
    game = casino()
    game.say(*(f"Alt{each}: host slow" for each in range(20)), "Mira: balance")
    game.refuses("Mira: host", "Too many")
    log_off(game, "Alt7")
    game.say("Mira: host")
    tables = game.status()["tables"]
    assert ("Mira" in tables, "Alt7" in tables, len(tables)) == (True, False, 21)


# Dodging a turn to bank


def test_a_host_cannot_shut_opponents_out_of_her_turn_to_bank(casino):
    game = casino()
    game.say("Mira: host 1 100", "Pell: join Mira", "Tobin: join Mira", "Pell: bet 1")
    game.refuses("Mira: deal", "have a stake")


def test_chips_that_come_back_just_before_the_deal_covered_nothing(casino):
    game = casino(9, 10, 9, 10, 9, 8, tables=ROTATING)
    game.say("Mira: join", "Tobin: join", "Pell: join", "Mira: pay Pell 960", "Tobin: bet max")
    game.say("Pell: pay Mira 960", "Pell: bet 1", "Tobin: stay", "Pell: stay")
    game.refuses("Mira: bet 40", "your own turn to bank: 2")


# Ways round `pay off` and the limit on new accounts


def test_with_pay_off_busts_at_an_owners_table_move_no_more_than_tips_could(casino):
    game = with_den(casino, 10, 10, 9, 9, 10, house={"pay": False})
    game.say("Pell: join den")
    game.refuses("Pell: bet 300", "Payments are off")
    game.say("Pell: bet 100", "Pell: hit")
    game.refuses("Pell: bet 10", "Payments are off")


def test_with_pay_off_an_owners_wages_move_no_more_than_tips_could(casino):
    game = with_den(casino, *[10, 10, 9, 8] * 4, house={"pay": False})
    game.say("Oswin: hire Pell", "Oswin: wage den 50", "Oswin: bank take 100", "Pell: shift start den")
    game.say("Oswin: join den", *["Oswin: bet 10", "Pell: deal", "Oswin: stay", "Pell: reveal"] * 4)
    assert (len(game.settled), game.chips("Pell")) == (4, 1100)


def test_with_pay_off_an_owner_cannot_refund_a_friends_losses_and_leave_them_their_wins(casino):
    game = with_den(casino, 10, 7, 10, 9, house={"pay": False})
    game.say("Pell: join den", "Pell: bet 100", "Pell: stay")
    game.say("Oswin: refund 1 Pell oops")
    assert game.chips("Pell") == 900
    game.say("Aldric: refund 1 Pell misdeal")
    assert game.chips("Pell") == 1000


def test_with_pay_off_a_fine_moves_no_more_than_tips_could(casino):
    game = casino(house={"pay": False}, social={"roleplay": ["cheat"]})
    game.say("Mira: host 1 1000 classic cheat", "Tobin: join Mira")
    game.chance.d20 += [20, 1]
    game.say("Mira: cheat shuffle Tobin")
    assert game.chips("Tobin") <= 1100


def test_a_new_season_starts_no_more_accounts_from_one_address(casino):
    game = casino()
    (game.directory / "server.properties").write_text("online-mode=false\n")
    game.restart()
    write = game.world.log
    game.world.log = lambda thread, text: write(thread, text.replace("127.0.0.1", "203.0.113.7"))
    game.say(*(f"Alt{each}: balance" for each in range(8)))
    for each in range(8):
        log_off(game, f"Alt{each}")
    game.stop()
    begin(game.config, "Spring", game.clock.utc(), keep_chips=False)
    game.start()
    assert sum(game.status()["players"].values()) == 5000
    game.wait(86_400)
    assert "1,000" in game.say("Alt7: balance").by("Alt7")


# Pestering and spying


def test_a_round_elsewhere_does_not_renew_a_flood(casino):
    game = casino()
    flood = [*["Mira: join main", "Mira: leave"] * 15, "Mira: host solo", "Mira: bet 10", "Mira: stay", "Mira: leave"]
    game.rolls(*[10, 10, 9, 8] * 3)
    assert game.say("Tobin: join", *flood * 3).by("Tobin").count("sits down") <= 20


def test_asking_for_a_partner_does_not_show_who_is_online(casino):
    game = casino(tables={"main": CHEATS})
    game.say("Warden: balance", "Gone: balance", "Mira: join")
    log_off(game, "Gone")
    answers = [game.say(f"Mira: cheat team {name}").by("Mira").replace(name, "") for name in ("Warden", "Gone")]
    assert answers[0] == answers[1]


def test_an_owner_is_told_when_their_house_is_handed_over(casino):
    assert "Pell now owns den" in with_den(casino).say("Aldric: owner den Pell").by("Oswin")
