"""Where one feature meets another."""

from functools import partial

import pytest

from companion.casino.table.quarantine import quarantine
from companion.cli.rehearsal import fill_pockets

CASHIER = {"currency": "scoreboard", "allow_player_edge": True}
CHEATS = {"rules": "classic", "roleplay": ["cheat"]}
QUICK = {"main": {"dealer": "rotating", "roleplay": ["quick"], "max_bet": 50}}
WORKS = "d20 1 20"  # the observer rolls first


def table_of(game, name="main"):
    return game.loop.committer.look().state.tables[name]


@pytest.mark.parametrize(
    "options", ["2 decks 5 20", "2-deck 5 20", "decks 2 5 20", "5 20 2 decks", "5 20 decks 2", "solo 99 decks 2 5 20"]
)
def test_the_number_of_decks_is_told_from_the_limits(casino, options):
    game = casino()
    game.say(f"Mira: host {options}")
    settings = table_of(game, "Mira").settings
    assert (settings.rules.decks, settings.min_bet, settings.max_bet) == (2, 5, 20)


@pytest.mark.parametrize("rescue", ["Mira: buy 100", "Aldric: pay Mira 100", "Aldric: grant Mira 100"])
def test_chips_from_anywhere_bring_a_seated_player_their_buttons(casino, rescue):
    game = casino(staff=["Aldric"], cashier=CASHIER)
    fill_pockets(game.world, "Mira", game.config.cashier, 100)
    assert "[10]" not in game.say("Aldric: grant Aldric 100", "Mira: join").buttons("Mira")
    assert "[10]" in game.say(rescue).buttons("Mira")


@pytest.mark.parametrize("rescue", ["bank add 5000", "set floor off"])
def test_a_house_that_takes_bets_again_invites_those_seated(casino, rescue):
    game = casino(staff=["Aldric"], house={"bank": 1000, "floor": 1000})
    assert "[10]" not in game.say("Mira: join").buttons("Mira")
    assert "[10]" in game.say(f"Aldric: {rescue}").buttons("Mira")


def test_quick_play_keeps_to_the_bets_that_a_banker_was_shown(casino):
    game = casino(tables=QUICK)
    game.say("Tobin: join", "Mira: join")
    game.refuses("Mira: quick 200", "50")


def test_a_quick_game_stays_its_bankers_after_they_leave(casino):
    game = casino(tables=QUICK)
    game.transcript("Tobin: join\nOswin: join\nd20 20 20\nMira: quick 40\nTobin: leave")
    game.during(lambda: game.world.quit("Tobin"))
    game.say("Mira: wisdom")
    assert (game.chips("Tobin"), game.settled[-1]["dealer"]["name"]) == (980, "Tobin")
    assert "-20" in game.during(lambda: game.world.join("Tobin")).by("Tobin").replace("−", "-")


def test_quick_play_cannot_drain_an_idle_banker(casino):
    game = casino(tables=QUICK, roleplay={"quick_cooldown_minutes": 0})
    game.transcript("Tobin: join\n" + "d20 20 20\nMira: quick 40\nMira: wisdom\n" * 3)
    assert game.table()["seats"] == ["Mira"]


def test_a_bet_kept_from_one_book_is_not_dealt_from_the_next(casino, monkeypatch):
    monkeypatch.setattr("companion.blackjack.book.DICE_ROUNDS", 1)
    game = casino(tables={"main": {"fair": True, "pace_seconds": 1}})
    game.say("Mira: bet 10", "Tobin: bet 30", "Mira: leave")
    assert table_of(game).seats[0].next_bet == 30
    heard = game.wait(20)
    assert (len(game.settled), game.table()["round"], game.table()["bets"]) == (1, None, {})
    assert "30" in heard.by("Tobin")


def test_a_banker_cannot_save_an_offer_to_collude_for_a_bigger_hand(casino):
    game = casino(social={"roleplay": ["cheat"]})
    game.transcript("Tobin: host classic fixed cheat\nMira: join Tobin\nrolls 10 7 10 9\nMira: bet 10")
    game.transcript("Mira: cheat collude\nMira: stay\nwait 10\nrolls 10 10 10 7\nMira: bet 200")
    game.refuses("Tobin: accept Mira", "has not asked")


@pytest.mark.parametrize("cheat", ["Oswin", "Mira"])
def test_an_owner_cannot_pardon_away_what_a_banker_is_owed(casino, cheat):
    game = casino(staff=["Aldric"], owners={"roleplay": ["cheat"]})
    game.say("Oswin: balance", "Aldric: found den Oswin", "Oswin: table set den rotating cheat")
    game.transcript(f"Tobin: join den\nTobin: agree\n{cheat}: join den\nrolls 10 6 9 8 10\n{cheat}: bet 100")
    game.transcript(f"{WORKS}\n{cheat}: cheat switch\n{cheat}: stay\nwait 10\nOswin: pardon {cheat}")
    assert game.chips("Tobin") == 900
    game.transcript(f"d20 20\nAldric: review {cheat}")
    assert game.chips("Tobin") == 1000


def test_two_cheats_on_one_hand_give_its_winnings_back_once(casino):
    game = casino(tables={"main": CHEATS}, staff=["Aldric"])
    game.say("Mira: join", "Tobin: join", "Aldric: sheet Tobin contact")
    game.transcript(f"{WORKS}\nTobin: cheat shuffle Mira\nTobin: leave\nrolls 9 9 8\nMira: bet 100")
    game.transcript(f"{WORKS}\nMira: cheat peek\nMira: stay\nwait 10")
    assert game.status()["house"] == 99_900
    game.transcript("d20 20 20\nAldric: review Mira\nAldric: review Tobin")
    assert game.status()["house"] == 100_000


def test_a_bet_returned_by_a_change_of_rules_is_not_recorded_as_a_leave(casino):
    game = casino(9, 10, 10, 10, staff=["Aldric"])
    game.say("Tobin: join", "Mira: bet 10", "Aldric: table set main 5 50", "Tobin: leave", "Mira: bet 10", "Mira: stay")
    assert [each["how"] for each in game.settled[0]["moves"] if each["kind"] == "cancel"] == ["dealer"]


def test_a_table_that_breaks_keeps_staffs_lock(casino):
    game = casino(staff=["Aldric"])
    game.say("Oswin: balance", "Aldric: found den Oswin", "Oswin: table add back", "Aldric: close back")
    game.during(lambda: game.loop.committer.run(partial(quarantine, name="back")))
    game.refuses("Oswin: open back", "taff")


def test_a_cheat_can_be_proven_once_its_table_is_gone(casino):
    game = casino(staff=["Aldric"], social={"roleplay": ["cheat"]})
    game.transcript("Tobin: host classic cheat\nMira: join Tobin\nrolls 10 6 9 8 10\nMira: bet 100")
    game.transcript(f"{WORKS}\nMira: cheat switch\nMira: stay\nwait 10\nMira: leave\nTobin: leave")
    assert (game.chips("Tobin"), list(game.status()["tables"])) == (900, ["main"])
    game.transcript("d20 20\nAldric: review Mira")
    assert game.chips("Tobin") == 1000
