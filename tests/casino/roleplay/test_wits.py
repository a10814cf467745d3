import random

import pytest

STAFF = {"staff": ["Aldric"]}
PARTS = ["think", "count", "cheat", "quick"]
SHOE = {"main": {"rules": {"preset": "classic", "decks": 1}, "roleplay": ["think", "count"]}}
DICE = {"main": {"roleplay": PARTS}}
LOW_ROUND = (2, 3, 4, 5, 6, 2)  # Mira stays on 5, and the dealer makes 17: a running count of +6


def after_a_low_round(casino, **config):
    game = casino(*LOW_ROUND, tables=SHOE, **STAFF, **config)
    game.say("Mira: bet 10", "Mira: stay")
    return game


@pytest.mark.parametrize(
    ("tables", "rolls", "typed", "dc", "move"),
    [
        (SHOE, (10, 9, 6, 5), "think", 10, "Stay"),
        (SHOE, (10, 5, 10, 7), "think", 12, "Hit"),
        (SHOE, (10, 5, 10, 7), "think deep", 18, "Hit"),
        (
            {"main": {"rules": {"preset": "classic", "cards": "d13", "surrender": True}, "roleplay": "think"}},
            (10, 6, 10, 7),
            "think",
            15,
            "Surrender",
        ),
    ],
)
def test_think_at_its_four_dcs(casino, tables, rolls, typed, dc, move):
    game = casino(*rolls, tables=tables)
    game.say("Tobin: watch main", "Mira: bet 50")
    game.chance.d20 = [dc]
    heard = game.say(f"Mira: {typed}")
    assert f"Intelligence: {dc} +0 = {dc} v DC {dc} ✔" in heard.by("Mira")
    assert (move in heard.by("Mira"), heard.by("Tobin")) == (True, "")


@pytest.mark.parametrize("typed", ["think", "think deep"])
def test_advice_is_the_same_whatever_the_hidden_card(casino, typed):
    def advice(hidden):
        game = casino(10, 2, 4, hidden, tables=SHOE)
        game.say("Mira: bet 50")
        game.chance.d20 = [20]
        random.seed(1)
        return game.say(f"Mira: {typed}").by("Mira")

    assert len({advice(hidden) for hidden in range(1, 11)}) == 1


def test_thinking_about_insurance(casino):
    game = casino(10, 9, 1, 5, tables=SHOE)
    game.transcript("Mira: bet 50\nd20 20\nMira: think\nMira< favours the house over time\nMira< Decline")


@pytest.mark.parametrize("typed", ["think", "count", "cheat peek", "distract"])
def test_no_attempt_can_be_rolled_again(casino, typed):
    game = casino(10, 6, 10, 5, 9, 8, tables={"main": {"rules": "classic", "roleplay": PARTS}})
    game.say("Mira: join", "Tobin: join", "Mira: bet 50", "Tobin: bet 50")
    game.chance.d20 = [1, 20] if "cheat" in typed else [11]
    game.say(f"Mira: {typed}")
    game.world.quit("Mira")
    game.restart()
    game.refuses(f"Mira: {typed}", "one attempt")
    game.say("Mira: leave", "Mira: join")
    game.refuses(f"Mira: {typed}", "own turn" if typed == "think" else "one attempt")
    game.say("Tobin: stay")
    game.wait(5)
    assert [check["for"] for check in game.settled[0]["checks"]] == [typed]


def test_a_gambler_has_advantage_and_notices_worse_rules(casino):
    rules = {"preset": "classic", "cards": "d13", "surrender": True, "pays": {"two_card_21": "6:5"}}
    game = casino(10, 10, 6, 5, tables={"main": {"rules": rules, "roleplay": "think"}}, **STAFF)
    game.say("Mira: balance", "Aldric: sheet Mira professional gambler", "Aldric: sheet Mira int +3")
    heard = game.say("Mira: bet 50").by("Mira")
    assert ("pays only 6:5" in heard, "no surrender" in heard) == (True, False)
    game.transcript("d20 2 9\nMira: think\nMira< 9 (of 2 9) +3 = 12")


def test_a_wrong_count_cannot_be_told_from_a_right_one(casino):
    def count(rolls, die):
        game = casino(*rolls, tables=SHOE, roleplay={"count_misread_chance": 1})
        game.say("Mira: bet 10", "Mira: stay")
        game.chance.d20 = [die]
        return game.say("Mira: count raise", "Mira: count", "Mira: hand", "Mira: sheet").by("Mira")

    assert count(LOW_ROUND, 15) == count((10, 10, 10, 10), 10)
    assert "a bigger bet is warranted" in count(LOW_ROUND, 15)
    assert "no time for a bigger bet" in count(LOW_ROUND, 10)
    assert "lost the count" in count(LOW_ROUND, 11)


def test_the_count_is_a_hidden_roll_that_the_game_master_sees(casino):
    game = after_a_low_round(casino)
    game.say("Tobin: balance", "Aldric: gm Tobin main", "Mira: condition intoxicated")
    game.chance.d20 = [20, 16]
    heard = game.say("Mira: count")
    assert "shoe is favourable" in heard.by("Mira")
    assert "Everyone could read that" in heard.by("Mira")
    assert ("DC" in heard.by("Mira"), "16 (of 20 16)" in heard.by("Tobin")) == (False, True)
    game.refuses("Tobin: bet 10", "game master cannot play")
    game.transcript(
        "d20 3 12\nTobin: check Mira sleight of hand 12 adv\nMira< = 12 v DC 12 ✔\nTobin: pause\nMira< pauses"
    )


@pytest.mark.parametrize(("benefit", "shown"), [("edge", "(of 5 5) +0"), ("pro", "+2 = 7")])
def test_a_counts_benefit_lasts_through_a_restart(casino, benefit, shown):
    game = after_a_low_round(casino, roleplay={"gambler": "lower-dc"})
    game.say("Aldric: sheet Mira gambler on")
    game.transcript(f"d20 15\nMira: count {benefit}")
    game.restart()
    game.transcript(f"rolls 10 9 6 7\nMira: bet 10\nd20 5 5\nMira: think\nMira< {shown}\nMira< DC 7")


def test_refusals_name_the_reason_and_cost_no_attempt(casino):
    casino().refuses("Mira: think", "not at a table")
    plain, dice, shoe = casino(9, 2, 3), casino(9, 2, 3, tables=DICE), after_a_low_round(casino)
    plain.say("Mira: bet 10")
    dice.say("Mira: bet 10")
    shoe.say("Tobin: join")
    plain.refuses("Mira: think", "does not have think switched on")
    dice.refuses("Mira: count", "dice have no memory")
    dice.refuses("Mira: think deep", "dice have no memory")
    shoe.refuses("Tobin: count", "You saw 0% of the cards")
    shoe.refuses("Mira: count pro", "Professional Gambler")
    shoe.refuses("Mira: sheet Mira int +9", "do not have the role")


def test_the_menu_is_a_private_channel(casino):
    game = casino(9, 2, 3, 10, tables=DICE)
    menu = game.types("Mira", game.say("Mira: bet 10").buttons("Mira")["[…]"]).buttons("Mira")
    game.chance.d20 = [1, 20]
    heard = game.types("Mira", menu["[Peek]"]).by("Mira")
    assert ("hidden card is [10]" in heard, "Everyone" in heard) == (True, False)


def test_a_host_switches_on_only_what_staff_allow(casino):
    game = casino(social={"roleplay": ["cheat"]})
    game.refuses("Mira: host think", "do not allow think")
    assert "Characters may cheat" in game.say("Mira: host cheat", "Tobin: join Mira").by("Tobin")


@pytest.mark.parametrize(
    ("script", "net"),
    [
        ("d20 12 12\nMira: wisdom", 50),
        ("d20 11 11\nMira: charisma", -51),
        ("d20 12 11\nMira: wisdom\nrolls 5 5 4 6 10 9 2 3\nMira: draw", 50),
        ("d20 11 12\nMira: wisdom\nrolls 2 3 10 9\nMira: press", -101),
        ("d20 12 12\nwait 300", 50),
    ],
)
def test_quick_play(casino, script, net):
    game = casino(tables=DICE)
    dice, rest = script.split("\n", 1)
    game.transcript(f"{dice}\nMira: quick 101")
    game.refuses("Mira: bet 10", "Finish your quick game")
    game.restart()
    game.transcript(rest)
    assert (game.chips("Mira"), len(game.settled[0]["checks"])) == (1000 + net, 2)
    game.refuses("Mira: quick 100", "Hours until the next: 24")
    game.refuses("Tobin: quick 201", "for 10 to 200")
