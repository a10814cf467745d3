import pytest

from companion.casino import engine

SHOE = {"rules": "classic", "roleplay": ["cheat", "count"]}
ONE_DECK = {"rules": {"preset": "classic", "decks": 1}, "roleplay": ["think", "cheat", "count"]}
WORKS, FAILS = "d20 1 20", "d20 10 13"
CAUGHT = f"rolls 10 6 9 8\nMira: bet 100\n{FAILS}\nMira: cheat peek\nwait 5"


def test_a_restriction_by_one_house_does_not_stay_another(casino):
    game = casino(tables={"main": SHOE}, staff=["Aldric"], roleplay={"flag_at": 30, "watched_minutes": 1})
    game.say("Tobin: balance", "Aldric: found Lantern Tobin", "Tobin: bank add 900")
    step = game.loop.committer.step()
    lantern = step.state.tables["Lantern"]
    lantern.terms.settings = step.state.tables["main"].settings
    game.ledger.apply(engine.run(step, lambda step: step.state.wake_table("Lantern")))
    game.transcript(f"{CAUGHT}\nwait 61\nMira: join Lantern\nrolls 10 6 9 8\nMira: bet 100\n{WORKS}")
    heard = game.say("Mira: cheat peek")
    assert "No more than 10" in heard.by("Mira")
    assert ("(Lantern #2)" in heard.by("Tobin"), "(main #1)" in heard.by("Tobin")) == (True, False)


@pytest.mark.parametrize("ending", ["Mira: stay", "Mira: hit"])
def test_cheating_on_a_hand_that_is_already_lost_is_no_free_try(casino, ending):
    game = casino(10, 6, 9, 8, 10, tables={"main": SHOE | {"pace_seconds": int("hit" in ending)}})
    game.say("Tobin: balance", "Mira: bet 100", ending, "Mira: cheat team Tobin")
    game.transcript("d20 1 1\nTobin: accept Mira\nMira< is caught\nwait 10")
    assert game.chips("Mira") == 1000 - 100 - 10


def test_someone_who_is_watched_cannot_distract(casino):
    game = casino(tables={"main": SHOE})
    game.transcript(CAUGHT)
    game.refuses("Mira: distract", "being watched")


def test_a_card_switched_away_stays_in_the_count(casino):
    game = casino(tables={"main": ONE_DECK})
    game.transcript(f"""
        rolls 5 6 9 8 7
        Mira: bet 10
        {WORKS}
        Mira: cheat switch 5
        d20 20
        Mira: count
        Mira< shoe is favourable
    """)


def test_counting_at_another_table_ends_the_count_even_for_a_watcher(casino):
    game = casino(tables={"main": ONE_DECK, "side": ONE_DECK})
    game.transcript("""
        Tobin: join side
        rolls 10 6 9 8 10 6 9 8
        Tobin: bet 10
        Mira: bet 10
        d20 20
        Mira: count edge
        Mira: stay
        wait 5
        Mira: leave
        Mira: watch side
        d20 20
        Mira: count
    """)
    assert game.loop.committer.step().state.tables["main"].scene.shoe.counts == {}


def test_joining_only_on_a_good_count_is_a_spread(casino):
    game = casino(tables={"main": SHOE | {"rules": {"preset": "classic", "decks": 2}}}, staff=["Aldric"])
    game.say("Mira: watch main", "Tobin: join")
    for _ in range(3):
        game.transcript("rolls 2 3 4 5 6 2\nTobin: bet 10\nTobin: stay\nwait 5\nMira: join\nMira: bet 100")
        game.transcript("rolls 10 11 12 13 10 11\nTobin: bet 10\nTobin: stay\nMira: stay\nwait 5")
        game.say("Mira: leave", "Mira: watch main")
    assert "bets that grow only with the count" in game.say("Aldric: suspects").by("Aldric")
