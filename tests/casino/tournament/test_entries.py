"""Opening and entering, and the gates that the chips pass."""

import pytest

from companion.casino.tournament import entries
from tests.casino.tournament.event import STAFF, fortunes, hand, nothing_is_left, opened, owned, started
from tests.network import Network

LOSS = (10, 10, 2, 8)


def test_everyone_is_shown_the_terms_and_enters_with_one_click(casino):
    game = casino(staff=[STAFF])
    game.say("Mira: balance", "Wren: chat off")
    heard = game.say(f"{STAFF}: tournament open 250 prize 1k hands 5")
    assert "Buy-in: 250 chips. The house adds 1,000.\n♠ 5 hands" in heard.by("Mira")
    assert heard.by("Wren") == ""
    entered = game.types("Mira", heard.buttons("Mira")["[Enter]"])
    assert "1,000 chips, 250 of them at stake" in game.say("Mira: balance").by("Mira")
    [listed] = game.status()["tournaments"]
    assert (listed["state"], listed["entrants"], listed["pool"], listed["hands"]) == ("open", ["Mira"], 1250, 5)
    assert "[Enter]" in game.during(lambda: game.world.join("Late")).by("Late")
    game.types("Mira", entered.buttons("Mira")["[Withdraw]"])
    assert "You have 1,000 chips." in game.say("Mira: balance").by("Mira")


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("", "Type it like this"),
        ("-5", "will not do"),
        ("hands 5", "Type it like this"),
        ("100 hands", "Type it like this"),
        ("100 12", "Type it like this"),
        ("100 hands 0", "from 1 to 50"),
        ("100 hands 51", "from 1 to 50"),
        ("100 hands 2 hands 3", "Type it like this"),
        ("100 prize lots", "will not do"),
        ("100 prize 1m", "Only 100,000 can be moved"),
        ("100 prize 60k", "room for a prize of 50,000"),
        ("100 nowhere", "No table or seated player"),
        ("100 single", "two seats or more"),
        ("100 Mira", "a house's table"),
    ],
)
def test_bad_terms_change_nothing(casino, words, why):
    game = casino(staff=[STAFF], tables={"main": {}, "single": {"seats": 1}}, house={"floor": 50_000})
    game.say(f"{STAFF}: balance", "Mira: host")
    game.refuses(f"{STAFF}: tournament open {words}", why)


def test_commands_out_of_their_time_change_nothing(casino):
    game = casino(staff=[STAFF])
    game.say(f"{STAFF}: balance", "Mira: balance", "Tobin: balance", "Wren: balance")
    for line in ("Mira: enter", f"{STAFF}: tournament start", f"{STAFF}: tournament cancel", "Mira: tournament"):
        game.refuses(line, "No tournament is open")
    game.say(f"{STAFF}: tournament open 100", "Mira: enter")
    game.refuses(f"{STAFF}: tournament open 5", "already has a tournament")
    game.refuses(f"{STAFF}: tournament start", "It takes two")
    game.refuses("Mira: enter", "already entered")
    game.refuses("Tobin: withdraw", "have not entered")
    game.say("Tobin: enter", f"{STAFF}: tournament start")
    for line in ("Wren: enter", "Mira: withdraw", f"{STAFF}: tournament start"):
        game.refuses(line, "already begun")


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        ([f"{STAFF}: pay off"], "switched paying off"),
        ([f"{STAFF}: ban Wren"], "banned"),
        ([f"{STAFF}: close"], "closed"),
        (["Wren: exclude 1"], "shut yourself out"),
        (["Wren: losslimit 50", "Wren: bet 50", "Wren: stay"], "your own limit"),
        ([f"{STAFF}: set player_daily_loss_limit 50", "Wren: bet 50", "Wren: stay"], "the day's limit"),
        (["Wren: pay Mira 950"], "you have 50 chips"),
        (["Wren: pay Mira 500", "Wren: bet 450"], "at stake"),
        (["Wren: pay Mira 1000", f"{STAFF}: credit Wren 500", "Wren: bet 200", "Wren: stay"], "You owe 200"),
    ],
)
def test_a_buy_in_passes_the_gates(casino, lines, why):
    game = opened(casino)
    game.rolls(*LOSS)
    game.say("Wren: balance", *lines)
    game.refuses("Wren: enter", why)


def test_the_gates_are_passed_again_at_the_start(casino):
    game = opened(casino)
    game.say("Mira: exclude 1", f"{STAFF}: pay off")
    game.refuses(f"{STAFF}: tournament start", "switched paying off")
    assert "your buy-in is returned" in game.say(f"{STAFF}: pay on", f"{STAFF}: tournament start").by("Mira")
    assert game.status()["tournaments"][0]["entrants"] == ["Tobin", "Oswin"]


def test_with_pay_off_only_a_free_one_from_staff_can_run(casino):
    game = owned(casino)
    game.say("Oswin: tournament cancel", f"{STAFF}: pay off")
    game.refuses("Oswin: tournament open 0 prize 500", "switched paying off")
    game.refuses(f"{STAFF}: tournament open 10", "can have no buy-in")
    game.say(f"{STAFF}: tournament open 0 prize 500 hands 1", "Mira: enter", "Tobin: enter")
    game.say(f"{STAFF}: tournament start")
    hand(game, Mira=10)
    assert (game.chips("Mira"), game.status()["house"]) == (1500, 99_500)


def test_a_lost_buy_in_counts_towards_a_loss_limit_and_earns_no_refill(casino):
    game = started(casino, 2, "1000 hands 1", house={"refill": 200})
    game.refuses("Tobin: refill", "You have 1,000")
    game.say("Tobin: losslimit 100")
    hand(game, Mira=10)
    game.refuses("Tobin: refill", "You have 1,000")
    game.say("Mira: pay Tobin 50")
    game.refuses("Tobin: bet 10", "your own limit")


def test_an_owner_runs_only_their_own_and_from_their_own_bank(casino):
    game = owned(casino, "100 prize 500 hands 1", ("Mira", "Tobin"))
    game.refuses("Oswin: bank take 5000", "Only 4,500")
    game.say("Oswin: tournament start")
    hand(game, Tobin=10)
    assert (game.status()["houses"]["Den"]["bank"], game.status()["house"], game.chips("Tobin")) == (
        4500,
        100_000,
        1600,
    )
    assert "Other: -500" in game.say("Oswin: books").by("Oswin")
    game.refuses("Oswin: tournament open 5 main", "another house")
    game.say(f"{STAFF}: tournament open 5")
    game.refuses("Oswin: tournament cancel", "another house")


def test_an_owner_cannot_swap_in_a_dearer_one_under_those_about_to_enter(casino):
    game = owned(casino, "10", ())
    cheap = game.say("Mira: tournament").buttons("Mira")["[Enter]"]
    game.say("Oswin: tournament cancel", "Oswin: tournament open 900")
    game.types("Mira", cheap)
    game.refuses("Mira: enter 10", "now 900 chips")
    game.refuses("Mira: enter", "now 900 chips")
    assert game.status()["tournaments"][0]["entrants"] == []
    assert "You are in" in game.say("Mira: enter 900").by("Mira")


def test_it_takes_only_so_many(casino, monkeypatch):
    monkeypatch.setattr(entries, "MAX_ENTRANTS", 3)
    game = opened(casino)
    game.say("Wren: balance")
    game.refuses("Wren: enter", "full")


def test_one_that_is_never_started_lapses(casino):
    game = opened(casino, terms="100 prize 500")
    game.clock.elapsed += 8 * 86_400
    assert "100 chips is returned" in game.during(lambda: game.world.join("Late")).by("Mira")
    assert nothing_is_left(game)
    assert fortunes(game, game.entrants) == [1000] * 3


def test_each_server_has_its_own(casino):
    game = opened(casino, 2, kind=Network, tables={"main": {}, "inn": {"server": "town"}})
    for name in ("Hale", "Pell"):
        game.enter(name, game.town)
    game.say(f"{STAFF}: tournament open 5 inn", "Hale: enter", "Pell: enter")
    game.say(f"{STAFF}: tournament start", f"{STAFF}: tournament start inn")
    assert {name: table["server"] for name, table in game.status()["tables"].items() if "final" in name} == {
        "final": "hub",
        "final-2": "town",
    }
    game.move("Mira", game.town)
    assert "You sit at inn" in game.say("Mira: join inn").by("Mira")
    assert "Hale" in game.say("Pell: tournament").by("Pell")
    assert "You play final" in game.move("Mira", game.hub).by("Mira")
    assert game.table("inn")["seats"] == []


@pytest.mark.parametrize("change", ["table set Den classic", "limit Den 20 40", "table remove Den"])
def test_an_owner_keeps_the_table_whose_rules_entrants_are_sent_to_read(casino, change):
    game = owned(casino)
    game.refuses(f"Oswin: {change}", "a tournament's table")
    game.say("Oswin: tournament start")
    assert "a tournament's table" not in game.say(f"Oswin: {change}").by("Oswin")
