import pytest

from companion.roleplay.suspicion import Habits

SHOE = {"main": {"rules": "classic", "roleplay": ["cheat", "count"]}}
WORKS, FAILS = "d20 1 20", "d20 10 13"  # the observer's die, then the cheat's; security is +3, and wins a tie


@pytest.fixture
def game(casino):
    game = casino(tables=SHOE, staff=["Aldric"])
    game.say("Mira: join", "Tobin: balance", "Oswin: balance", "Aldric: balance")
    return game


def equip(game):
    game.say("Aldric: sheet Mira device on", "Aldric: sheet Mira contact on")


HAND = "rolls 10 6 9 8 5\nMira: bet 100"
EFFECTS = {
    "mark": (f"{HAND}\n{WORKS}\nMira: cheat mark\nMira< next card is low\nMira: hit", 100, "handling"),
    "collude": (f"{HAND}\n{WORKS}\nMira: cheat collude\nMira< hidden card is [8\nMira: stay", -100, "an employee"),
    "device": (f"{HAND}\n{WORKS}\nMira: cheat device\nMira< Coming next: [5\nMira: hit", 100, "electronics"),
    "switch": (
        f"rolls 10 6 9 8 10\nMira: bet 100\n{WORKS}\nMira: cheat switch\nMira< = 20\nMira: stay",
        100,
        "handling",
    ),
    "chips": (f"{HAND}\nMira: hit\n{WORKS}\nMira: cheat chips\nMira< slide 50 more", 150, "handling"),
    "chips back": (f"{HAND}\nMira: stay\n{WORKS}\nMira: cheat chips\nMira< palm 50 back", -50, "handling"),
    "peek": (f"{HAND}\n{WORKS}\nMira: cheat peek\nMira< hidden card is [8\nMira: hit", 100, "handling"),
    "shuffler": (
        f"rolls 10 6 9 8 5\n{WORKS}\nMira: cheat shuffler\nMira< next: [10\nMira: bet 100\nMira: hit",
        100,
        "electronics",
    ),
    "team": (
        f"Mira: cheat team Tobin Oswin\nTobin: accept Mira\nd20 15 1 15\nOswin: accept Mira\n"
        f"Tobin< shoe is neutral\n{HAND}\nMira: hit",
        100,
        "signals",
    ),
}


@pytest.mark.parametrize("method", EFFECTS)
def test_each_cheat_has_its_effect_is_recorded_and_leaves_its_sign(game, method):
    script, net, sign = EFFECTS[method]
    equip(game)
    game.transcript(f"{script}\nwait 5")
    game.restart()
    assert game.chips("Mira") == 1000 + net
    assert game.settled[0]["checks"][0]["for"] == f"cheat {method.split()[0]}"
    assert sign in game.say("Aldric: suspects").by("Aldric")


def test_a_false_shuffle_gives_the_chosen_seat_an_ace_or_a_ten(game):
    equip(game)
    game.transcript(f"Tobin: join\n{WORKS}\nMira: cheat shuffle Tobin\nrolls 2 3 4 5 6\nMira: bet 10\nTobin: bet 10")
    mira, tobin = (hand["cards"] for hand in game.table()["round"]["hands"])
    assert (mira, tobin[0] in (1, 10, 11, 12, 13), tobin[1]) == ([2, 3], True, 4)


def test_secrets_reach_nobody_else(game):
    game.say("Tobin: watch main")
    game.transcript(f"{HAND}\n{WORKS}")
    assert game.say("Mira: cheat peek").by("Tobin") == ""


@pytest.mark.parametrize(
    ("script", "lost"),
    [
        (f"rolls 10 10 9 8\nMira: bet 100\n{FAILS}\nMira: cheat peek", 100),
        (f"{FAILS}\nMira: cheat shuffler", 500),
        (f"Tobin: join\nMira: bet 70\n{FAILS}\nMira: cheat shuffler", 500),
        (f"{HAND}\nMira: stay\n{FAILS}\nMira: cheat chips", 200),
    ],
)
def test_a_failed_cheat_is_caught_forfeits_and_is_watched(game, script, lost):
    equip(game)
    game.transcript(f"{script}\nMira< is caught\nwait 5")
    assert game.chips("Mira") == 1000 - lost
    game.refuses("Mira: cheat shuffler", "being watched" if game.settled else "one attempt")


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("device", "needs a device"),
        ("collude", "human dealer"),
        ("shuffle", "Only the dealer"),
        ("chips", "pause before"),
    ],
)
def test_a_missing_requirement_costs_nothing(game, typed, why):
    game.transcript(HAND)
    game.refuses(f"Mira: cheat {typed}", why)


def test_a_distraction_gives_the_observer_disadvantage_once(game):
    game.transcript(f"{HAND}\n{WORKS}\nMira: distract\nd20 20 1 5\nMira: cheat peek\nMira< = 5 v DC 5 ✔")
    assert "distracting the dealer" in game.say("Aldric: suspects").by("Aldric")


def test_a_dealer_who_colludes_is_no_observer_and_cannot_see_the_evidence(game):
    game.say("Aldric: hire Tobin", "Aldric: sheet Tobin insight +20", "Tobin: shift start")
    game.transcript(f"""
        {HAND}
        Tobin: deal
        Mira: cheat collude
        Tobin< quietly asks you to signal
        d20 1 5
        Tobin: accept Mira
        Mira< hidden card is [8
        Tobin: suspects
        Tobin< Nobody is under suspicion
        Aldric: swap Mira
        Mira< Tobin is relieved, and Greta takes up the cards
        Aldric< Grounds against Mira: working with an employee
    """)


@pytest.mark.full_chat
def test_the_responses(game):
    game.refuses("Aldric: restrict Mira", "no evidence")
    game.transcript(f"""
        {HAND}
        {WORKS}
        Mira: cheat peek
        Aldric: shuffle Mira
        Mira: stay
        wait 5
        Mira< shuffles the shoe
        d20 1 20
        Aldric: question Mira
        Aldric< story holds up
        d20 12
        Aldric: review Mira
        Aldric< The footage shows it: caught peeking
        Aldric: review Mira
        Aldric< no new evidence
        Aldric: restrict Mira 20
        Mira: bet 21
        Mira< most you can bet here is 20
        Aldric: refuse Mira 5
        Mira: bet 10
        Mira< will not serve you
        wait 300
        Mira: join
        Mira< You sit at main
        Aldric: ban Mira
        Aldric< Grounds against Mira: caught peeking
        wait 86400
        Aldric: suspects
        Aldric< Nobody is under suspicion
    """)


@pytest.mark.full_chat
def test_unattended_the_house_restricts_and_alerts_but_does_not_ban(game, caplog):
    for _ in range(2):
        game.transcript(f"rolls 10 6 9 8\nMira: bet 100\n{FAILS}\nMira: cheat peek\nwait 601")
    assert "Mira is restricted by the house, for: caught peeking" in caplog.text
    game.refuses("Mira: bet 11", "most you can bet here is 10")
    game.transcript("rolls 10 6 9 8\nMira: bet 10\nMira< Your move")


def test_the_statistical_signs():
    counter, steady = Habits(), Habits()
    counts = [0, 0, 2, 2, 2] * 4
    assert any([counter.bet_follows_count(100 if count else 10, count) for count in counts])  # noqa: C419
    assert not any(steady.bet_follows_count(100 if index % 2 else 10, count) for index, count in enumerate(counts))
    assert [index for index in range(1, 30) if steady.wins_beyond_the_odds(10, 10)] == [20]
    assert [index for index in range(1, 200) if steady.lingers(index * 30, 150)] == [150]
