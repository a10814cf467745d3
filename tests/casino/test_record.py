"""A record's moves, who may hear them retold, refunds, and proven cheats."""

import json

import pytest

from companion.casino.people import manners
from companion.casino.table.records import MAX_ASIDES
from tests.harness import uuid_of

CHEATS = {"rules": {"preset": "classic", "cards": "d13"}, "roleplay": ["cheat"]}
WORKS, FAILS = "d20 1 20", "d20 20 1"
SWITCH = f"rolls 10 6 9 8 10\nMira: bet 100\n{WORKS}\nMira: cheat switch\nMira: stay\nwait 5"
LOSS = "rolls 9 10 6 10\nMira: bet 50\nMira: stay"


@pytest.fixture
def game(casino):
    def open_game(**table):
        game = casino(tables={"main": table}, staff=["Aldric"])
        game.say("Mira: balance", "Tobin: balance", "Oswin: balance", "Aldric: balance")
        return game

    return open_game


def moves(game, number=-1):
    return [
        (each["player"], each.get("move") or each.get("card") or each["kind"], each["how"])
        for each in game.settled[number]["moves"]
    ]


def open_den(game):
    game.say("Aldric: found den Oswin", "Oswin: bank add 900", "Mira: join den")


def test_moves_are_kept_in_order_through_a_restart_and_a_timeout_is_no_stay(game):
    game = game()
    game.transcript("rolls 9 2 3 4 8\nMira: bet 50\nwait 3")
    hit = game.say("Mira: hand").buttons("Mira")["[Hit]"]
    game.types("Mira", hit)
    game.restart()
    game.wait(200)
    assert moves(game) == [
        ("Mira", "bet", "typed"),
        *(("Franz", 9, "dealer"), ("Mira", 2, "dealer"), ("Mira", 3, "dealer")),
        *(("Mira", "hit", "click"), ("Mira", 4, "click"), ("Mira", "stay", "timeout"), ("Franz", 8, "dealer")),
    ]
    assert "partial" not in game.settled[0]
    game.transcript("Mira: round\nMira< :03 Mira hits (clicked)\nMira< Mira stays (timed out)\nMira< 9 loses to 17")


def test_leaving_skipping_and_cancelling_show(game):
    game = game()
    game.say("Mira: join", "Tobin: join", "Aldric: watch", "Mira: bet 20", "Mira: cancel")
    game.transcript("rolls 9 2 3 4 5 8\nMira: bet 10\nTobin: bet 10\nAldric: nudge\nwait 16\nAldric: skip Mira")
    game.say("Tobin: leave")
    assert moves(game)[:2] == [("Mira", "bet", "typed"), ("Mira", "cancel", "typed")]
    assert moves(game)[-3:-1] == [("Mira", "stay", "dealer"), ("Tobin", "stay", "left")]


def test_a_kept_bet_remembers_how_it_was_made(game):
    game = game()
    game.rolls(*[9, 10, 10, 8] * 3)
    again = game.say("Tobin: bet 10", "Tobin: stay").buttons("Tobin")["[Again]"]
    game.transcript("Mira: bet 10\nwait 31")
    assert "is kept" in game.types("Tobin", again).by("Tobin")
    game.transcript("Mira: leave\nTobin: stay")
    assert moves(game)[0] == ("Tobin", "bet", "click")


def test_a_split_numbers_its_hands_and_a_shoe_has_suits(game):
    game = game(rules="classic")
    game.transcript("rolls 8 8 9 8 2 3\nMira: bet 10\nMira: split\nMira: stay\nMira: stay")
    cards = [each for each in game.settled[0]["moves"] if each["kind"] == "card"]
    assert [each.get("hand") for each in cards] == [None, None, None, 1, 2, None]
    assert {each["suit"] for each in cards} <= {"spades", "hearts", "diamonds", "clubs"}


def test_quick_play_has_its_own_moves(game):
    game = game(roleplay=["quick"])
    game.transcript("d20 20 1\nMira: quick 100\nMira: leave\nMira: round 1\nMira< last hand for half (left the table)")
    assert moves(game)[:3] == [("Mira", "bet", "typed"), ("Mira", "check", "typed"), ("Mira", "check", "left")]


def test_one_player_cannot_swell_a_record_or_push_another_off_it(game, monkeypatch):
    monkeypatch.setattr(manners, "TO_COMPANY", 1000)
    game = game()
    game.say("Mira: join", "Tobin: join", "Oswin: join", "Tobin: bet 33")
    game.say(*(f"Mira: bet {10 + each}" for each in range(MAX_ASIDES + 20)))
    game.wait(200)
    bets = [each["amount"] for each in game.settled[0]["moves"] if each["kind"] == "bet"]
    assert (len(bets), bets[0], bets[-1], game.settled[0]["partial"]) == (MAX_ASIDES, 33, MAX_ASIDES + 29, True)


def test_rounds_from_before_moves_were_kept_say_so(game):
    game = game()
    game.transcript("rolls 9 10 6 10\nMira: bet 50")
    game.ledger.db.execute("UPDATE documents SET body = json_remove(CAST(body AS TEXT), '$.trail') WHERE key = 'main'")
    game.transcript("Mira: stay\nMira: round 1\nMira< Not all of its moves\nMira< Mira stays")
    game.ledger.db.execute("UPDATE rounds SET record = json_remove(record, '$.moves', '$.partial')")
    game.transcript("Mira: round 1\nMira< before moves were kept\nMira< 16 loses to 19")


def test_no_hidden_card_is_told_in_play_or_after_a_void(game):
    game = game(**CHEATS)
    game.transcript(f"rolls 10 6 9 12\nMira: bet 100\n{WORKS}\nMira: cheat peek\nMira< [Q]")
    for name in ("Mira", "Aldric"):
        game.refuses(f"{name}: round 1", "is not over")
    assert "moves" not in json.dumps(game.status())
    game.say("Aldric: void main test")
    assert "[Q]" not in game.say("Aldric: round 1").by("Aldric")
    game.refuses("Mira: round 2", "There is no round 2")


def test_an_undiscovered_switch_is_known_only_to_its_player_and_staff(game):
    game = game(**CHEATS)
    game.transcript(f"""
        Mira: join
        Tobin: join
        rolls 10 6 10 9 9 8 13
        Mira: bet 100
        Tobin: bet 10
        {WORKS}
        Mira: cheat switch
        Mira: stay
        Tobin: stay
        wait 5
        Mira: round 1
        Mira< by switching a card: [6] becomes [K]
        Aldric: round 1
        Aldric< [6] becomes [K]
    """)
    told = game.say("Tobin: round 1").by("Tobin")
    assert "Mira gets [10] [K]" in told
    assert not any(word in told for word in ("cheat", "switch", "[6]"))
    game.refuses("Oswin: round 1", "did not sit")
    game.transcript("d20 20\nAldric: review Mira\nTobin: round 1\nTobin< [6] becomes [K]\nTobin< give back 100")


def test_an_owner_sees_the_sign_and_not_the_method(game):
    game = game(**CHEATS)
    game.transcript(SWITCH)
    game.say("Aldric: found den Oswin")
    game.refuses("Oswin: round 1", "did not sit")
    banker = "UPDATE rounds SET record = json_set(record, '$.banker.id', ?)"  # an owner's table has no roleplay
    game.ledger.db.execute(banker, ("den",))
    told = game.say("Oswin: round 1").by("Oswin")
    game.ledger.db.execute(banker, ("house",))
    assert "Security notes Mira: handling" in told
    assert "switch" not in told


def test_a_refund_happens_once_and_is_told_late(game):
    game = game()
    game.transcript(LOSS)
    game.world.quit("Mira")
    game.refuses("Tobin: refund 1 Mira please", "role")
    game.refuses("Aldric: refund 1 Tobin lag", "no loss")
    game.refuses("Aldric: refund 1 Mira", "refund ROUND NAME REASON")
    game.transcript('Aldric: refund 1 Mira <red>{lag} "x"\\ `pay`\nAldric< round 1: "<red>{lag} \'x\'\\ `pay`"')
    game.restart()
    game.refuses("Aldric: refund 1 Mira again", "already")
    assert (game.chips("Mira"), game.status()["house"]) == (1000, 100_000)
    assert "a refund of your loss in a round, +50" in game.during(lambda: game.world.join("Mira")).by("Mira")


@pytest.mark.parametrize("where", ["house", "table"])
def test_a_refund_on_the_day_lifts_the_limit_that_the_loss_reached(casino, where):
    limit = {"player_daily_loss_limit": 50}
    game = casino(staff=["Aldric"], **({"house": limit} if where == "house" else {"tables": {"main": limit}}))
    game.transcript(f"{LOSS}\nwait 86400\n{LOSS}\nAldric: refund 1 Mira lag")
    game.refuses("Mira: bet 10", "50")
    game.transcript(
        "Aldric: refund 2 Mira lag\nAldric: bank\nAldric< today +0\nrolls 9 10 6\nMira: bet 10\nMira< [Hit]"
    )


def test_a_house_that_a_cheat_halted_takes_bets_again_once_it_is_repaid(game):
    game = game(**CHEATS)
    game.transcript(f"Aldric: set daily_loss_limit 100\n{SWITCH}")
    game.refuses("Tobin: bet 10", "loss limit")
    game.transcript("d20 20\nAldric: review Mira\nTobin: bet 10\nTobin< Tobin bets 10")


def test_the_audit_finds_a_refund_that_could_be_made_again(game):
    game = game()
    game.transcript(f"{LOSS}\nAldric: refund 1 Mira lag")
    game.ledger.write("UPDATE documents SET key = '2' WHERE kind = 'sequel'")
    assert f"round 1: the refund paid to {uuid_of('Mira')} and the one on record differ by 50" in game.audit()
    game.ledger.rollback()


def test_an_owner_refunds_only_their_own_rounds_and_only_from_their_bank(game):
    game = game()
    game.transcript(LOSS)
    open_den(game)
    game.transcript("rolls 10 6 9 10\nMira: bet 20\nMira: stay\nOswin: bank take 915")
    game.refuses("Oswin: refund 1 Mira sorry", "another house")
    game.refuses("Oswin: refund 2 Mira sorry", "Only 5")
    game.say("Oswin: bank add 15", "Oswin: refund 2 Mira sorry")
    assert (game.chips("Mira"), game.status()["houses"]["den"]["bank"]) == (950, 0)


def test_staff_pay_for_a_round_that_a_player_banked_but_not_for_practice(game):
    game = game(dealer="rotating")
    game.transcript(f"Tobin: join\n{LOSS}\nAldric: refund 1 Mira lag")
    assert (game.chips("Mira"), game.chips("Tobin"), game.status()["house"]) == (1000, 1050, 100_000)
    game.transcript(f"Mira: leave\nMira: host solo\n{LOSS}")
    game.refuses("Aldric: refund 2 Mira lag", "practice")


def test_a_proven_cheat_gives_back_its_winnings_as_a_debt_if_need_be(game):
    game = game(**CHEATS)
    game.transcript(f"{SWITCH}\nMira: pay Tobin 1070\nd20 20\nAldric: review Mira\nMira< owes 70")
    assert (game.chips("Mira"), game.status()["house"]) == (-70, 100_000)
    game.say("Aldric: review Mira", "Tobin: pay Mira 100")
    assert (game.chips("Mira"), game.status()["house"]) == (30, 100_000)


@pytest.mark.parametrize(("hand", "left"), [("10 10 9 8", 1100), ("10 6 9 8", 900)])
def test_moved_chips_give_back_only_what_moving_them_gained(game, hand, left):
    game = game(**CHEATS)
    game.transcript(f"rolls {hand}\nMira: bet 100\nMira: stay\n{WORKS}\nMira: cheat chips\nwait 5")
    game.transcript("d20 20\nAldric: review Mira")
    assert game.chips("Mira") == left


@pytest.mark.parametrize("early", [False, True])
def test_a_cheat_before_the_deal_answers_for_the_round_that_followed(game, early):
    game, review = game(**CHEATS), "d20 20\nAldric: review Mira"
    game.transcript(f"Aldric: sheet Mira contact on\nMira: join\n{WORKS}\nMira: cheat shuffle")
    game.transcript(f"{review if early else ''}\nrolls 9 10 7\nMira: bet 100\nMira: stay\nwait 5")
    assert game.settled[0]["hands"][0]["net"] == 100
    game.transcript("" if early else review)
    assert game.chips("Mira") == 1000


def test_a_banker_questions_a_cheat_and_is_paid_when_the_round_ends(game):
    game = game(dealer="rotating", **CHEATS)
    game.transcript("Tobin: join\nMira: join\nrolls 10 6 9 8 10\nMira: bet 100")
    game.refuses("Tobin: question Mira", "noticed nothing")
    game.refuses("Tobin: question Oswin", "not at your table")
    game.refuses("Mira: question Tobin", "role")
    game.transcript(f"{WORKS}\nMira: cheat switch\n{FAILS}\nTobin: question Mira\nTobin< falls apart")
    game.transcript("Mira: pay Oswin 900\nMira: stay\nwait 5\nTobin< gives back 100")
    assert (game.chips("Mira"), game.chips("Tobin")) == (100, 1000)


def test_a_debt_to_a_player_is_listed_and_repaid(game):
    game = game(dealer="rotating", **CHEATS)
    game.transcript(f"Tobin: join\n{SWITCH}\nMira: pay Oswin 1100\nd20 20\nAldric: review Mira")
    game.transcript("Aldric: debts\nAldric< Mira owes Tobin 100\nOswin: pay Mira 60\nTobin< Mira pays you 60")
    assert (game.chips("Mira"), game.chips("Tobin"), game.audit()) == (-40, 960, [])
    game.refuses("Aldric: refund 1 Tobin cheated", "no loss")
    assert game.chips("Tobin") == 960


def test_staff_look_anyone_up_and_an_owner_only_their_own_house(game):
    game = game()
    game.transcript(LOSS)
    game.refuses("Tobin: balance Mira", "role")
    open_den(game)
    game.transcript("""
        rolls 10 10 9 8
        Mira: bet 20
        Mira: stay
        Aldric: credit Mira 77
        Aldric: balance Mira
        Aldric< Mira has 970
        Aldric< Credit line: 77
        Aldric: stats Mira
        Aldric< Rounds: 2, won: 1, staked: 70
        Oswin: stats Mira
        Oswin< Rounds: 1, won: 1, staked: 20
        Aldric: history Mira
        Aldric< #1 main
        Oswin: sheet Mira
        Oswin< +0 in everything
        Mira: balance Mira
        Mira< You have 970
    """)
    told = game.say("Oswin: history Mira", "Oswin: balance Mira").by("Oswin")
    assert "#2 den" in told
    assert "#1" not in told
    assert "77" not in told
    game.refuses("Oswin: balance Tobin", "nothing to do with your house")
    game.refuses("Oswin: sheet Mira int +3", "role")


def test_bans_and_dealers_are_listed_by_house(game):
    game = game()
    open_den(game)
    game.transcript("Aldric: bans\nAldric< Nobody\nAldric: ban Tobin\nOswin: ban Mira\nOswin: hire Aldric")
    game.transcript("Aldric: bans\nAldric< the house (1): Tobin\nAldric< den (1): Mira\nOswin: dealers\nOswin< Aldric")
    assert "Tobin" not in game.say("Oswin: bans").by("Oswin")
    game.refuses("Oswin: bans house", "another house")
    game.transcript("Oswin: unban Mira\nOswin: bans\nOswin< Nobody")


def test_a_game_master_reads_only_the_sheets_at_their_table(game):
    game = game()
    game.transcript("Mira: join\nAldric: gm Oswin main\nOswin: sheet Mira\nOswin< +0 in everything")
    game.refuses("Oswin: sheet Tobin", "not at your table")
    game.refuses("Oswin: sheet Tobin int +3", "not at your table")


@pytest.mark.parametrize(
    ("typed", "chips", "reason"),
    [("50", 50, ""), ("1k the 2nd prize", 1000, "the 2nd prize")],
)
def test_a_grant_may_have_a_reason(game, typed, chips, reason):
    game = game()
    game.say(f"Aldric: grant Mira {typed}")
    game.refuses("Aldric: grant Mira 10 000 won", "will not do")
    granted = list(game.ledger.postings_of(uuid_of("Mira")))[-1].posting
    assert (granted.amount, granted.note) == (chips, reason)
