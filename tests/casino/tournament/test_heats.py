"""From the first bet to the champion."""

import pytest

from companion.reports.history import statement
from tests.casino.tournament.event import (
    STAFF,
    fortunes,
    hand,
    heats,
    load,
    nothing_is_left,
    opened,
    order,
    owned,
    stacks,
    started,
)
from tests.harness import uuid_of
from tests.world.felt import BUILT, cards, labels, plates, press, run


def test_the_winner_of_a_small_one_takes_all_and_nothing_else_counts(casino):
    game = started(casino, 3, "100 hands 2 prize 50")
    game.say("Wren: balance")
    first = hand(game, Mira=500, Tobin=100).by("Oswin")
    assert "♠ final 1/2: Mira 1,500, Tobin 1,100, Oswin 990\n♠ Last hand!" in first
    assert "chip" not in first
    last = hand(game, Mira=-500)
    assert "Tobin is the champion, and wins 350 chips!" in last.by("Wren")
    assert "Your place: 2 of 3. In all: -100 (900 chips)" in last.by("Mira")
    assert (fortunes(game, game.entrants), game.status()["house"]) == ([900, 1250, 900], 99_950)
    assert nothing_is_left(game)
    game.transcript("""
        Tobin: stats
        Tobin< Rounds: 0
        Tobin: top profit
        Tobin< Nobody yet
        Tobin: top titles
        Tobin< 1. Tobin: 1 title
        Tobin: round
        Tobin< for points, in tournament 1
        Tobin: tournament
        Tobin< The last one paid: Tobin 350
    """)
    game.refuses("Mira: again", "not bet yet")
    game.refuses("Mira: dispute unfair", "tournament's points")
    game.refuses(f"{STAFF}: refund 2 Mira sorry", "tournament's points")
    lines = list(statement(game.ledger, game.loop.committer.step(), uuid_of("Tobin")))[1:]
    assert [(each.change, each.why.partition(",")[0], "tournament 1" in each.why) for each in lines] == [
        (-100, "buy-in", True),
        (350, "prize", True),
    ]


def test_six_are_paid_50_30_and_20(casino):
    game = started(casino, 6, "100 hands 1 prize 400")
    hand(game, Wren=30, Hale=20, Mira=10)
    assert fortunes(game, ["Wren", "Hale", "Mira", "Tobin"]) == [1400, 1200, 1100, 900]


def test_bets_go_in_turn_and_the_first_moves_round(casino):
    game = started(casino, 3, "100 hands 3")
    first, second, third = order(game)
    assert [name for name in game.entrants if "Your turn to bet" in game.start_heard.by(name)] == [first]
    early = game.say(f"{third}: bet 20", f"{third}: bet 30")
    assert "30 is placed when your turn comes" in early.by(third)
    assert (early.by(first), game.table("final")["bets"]) == ("", {})
    assert f"Bets: {first} 50\n♠ Your turn to bet" in game.say(f"{first}: bet 50").by(second)
    for line in ("bet 60", "cancel"):
        game.refuses(f"{first}: {line}", "your bet of 50 stands")
    load(game, [1, 1, 1])
    game.say(f"{second}: bet 10")
    assert [each["stake"] for each in game.table("final")["round"]["hands"]] == [50, 10, 30]
    game.say(*(f"{name}: stay" for name in (first, second, third)))
    assert order(game) == [second, third, first]


def test_a_stack_is_not_money(casino):
    game = started(casino, 2, "1000 hands 5")
    game.say("Wren: balance", f"{STAFF}: credit Mira 500")
    hand(game, Mira=-500)
    hand(game, Mira=-400)
    game.refuses("Mira: bet 200", "most you can bet is 100")
    game.refuses("Mira: practice 5000", "cannot be topped up")
    game.refuses("Mira: borrow 100", "only for tables that a house banks")
    game.refuses("Mira: pay Tobin 50", "Only 0 can be moved")
    game.refuses("Wren: join final", "no seat there")
    game.say("Mira: leave", "Mira: join final")
    assert stacks(game)["Mira"] == 100


def test_whoever_cannot_bet_is_out_and_the_last_stack_wins_early(casino):
    game = started(casino, 3, "100 hands 12")
    hand(game, Mira=-500, Tobin=-500)
    assert "Mira cannot make the smallest bet" in hand(game, Mira=-495).by("Mira")
    assert sorted(order(game)) == ["Oswin", "Tobin"]
    game.refuses("Mira: join final", "no seat there")
    game.refuses("Mira: bet 500", "join main")
    assert "Your place: 3 of 3" in hand(game, Tobin=-490).by("Mira")
    assert game.chips("Oswin") == 1200
    assert "You sit at main" in game.say("Mira: bet 10").by("Mira")


def test_a_tie_for_the_title_gets_extra_hands_for_those_who_are_level(casino):
    game = started(casino, 3, "100 hands 1")
    assert "Extra hand 1 of up to 3" in hand(game, Mira=50, Tobin=50).by("Oswin")
    assert sorted(order(game)) == ["Mira", "Tobin"]
    assert "Mira is the champion" in hand(game, Mira=-400, Tobin=-500).by("Oswin")


def test_after_three_it_is_shared(casino):
    game = started(casino, 2, "100 hands 1 prize 1")
    heard = [hand(game) for _ in range(4)][-1]
    assert "The title is shared" in heard.by(STAFF)
    assert sorted(fortunes(game, game.entrants)) == [1000, 1001]
    assert game.say("Mira: top titles").by("Mira").count("1 title") == 2


def test_those_who_went_out_together_come_back_to_play_for_a_prize(casino):
    game = started(casino, 6, "100 hands 5")
    for _ in range(2):
        hand(game, Mira=-500, Tobin=-500, Oswin=-495, Wren=-495)
    hand(game, Hale=-500, Ysolde=100, Oswin=-10, Wren=-10)
    hand(game, Hale=-480)
    assert stacks(game) == {"Oswin": 1000, "Wren": 1000}
    hand(game, Wren=10)
    assert fortunes(game, ["Ysolde", "Hale", "Wren", "Oswin"]) == [1200, 1080, 1020, 900]


def test_heats_run_side_by_side_and_the_best_go_on(casino):
    game = started(casino, 8, "100 hands 1")
    assert [len(each["stacks"]) for each in heats(game).values()] == [4, 4]
    losers = [order(game, table)[0] for table in ("heat-1", "heat-2")]
    winners = [name for name in game.entrants if name not in losers]
    heard = hand(game, "heat-1", **dict.fromkeys(winners, 10))
    assert sum("!bj watch heat-2" in heard.by(name) for name in winners) == 3
    assert "!bj watch final" in hand(game, "heat-2", **dict.fromkeys(winners, 20)).by(losers[0])
    assert stacks(game) == dict.fromkeys(winners, 1000)
    game.say(f"{losers[0]}: watch")
    assert "final 1/1" in hand(game, **dict(zip(winners, (30, 20, 10), strict=False))).by(losers[0])
    assert fortunes(game, winners[:4]) == [1300, 1140, 1060, 900]


def test_a_tie_for_a_place_is_drawn_by_lot_after_three(casino):
    game = started(casino, 3, "100 hands 1", tables={"main": {"seats": 2}})
    [bye] = game.status()["tournaments"][0]["through"]
    assert "without playing" in game.start_heard.by(bye)
    heard = [hand(game, "heat-1") for _ in range(4)][-1]
    [drawn] = set(order(game)) - {bye}
    assert f"drawn by lot. Going on: {drawn}" in heard.by(drawn)


@pytest.mark.parametrize(("count", "seats"), [(49, 7), (9, 2), (7, 3)])
def test_it_ends_though_nobody_plays(casino, count, seats):
    game = started(casino, count, "100 hands 3", tables={"main": {"seats": seats, "rules": "classic", "fair": True}})
    game.wait(3000)
    assert nothing_is_left(game)
    assert sum(fortunes(game, game.entrants)) == 1000 * count
    assert all("proof" in record and record["rules"]["preset"] == "classic" for record in game.settled)


def test_the_table_that_it_names_plays_on_beside_it(casino):
    game = started(casino, tables={"main": {"roleplay": ["cheat", "quick"], "min_bet": 20}})
    game.refuses("Mira: cheat mark", "does not have cheat")
    game.refuses("Mira: quick 50", "does not have quick")
    game.refuses(f"{STAFF}: gm Mira final", "cannot be changed")
    assert set(stacks(game).values()) == {2000}
    load(game, [1])
    game.say("Wren: bet 50", "Wren: stay")
    game.wait(6)
    assert game.chips("Wren") == 1050


def test_a_built_table_shows_the_final_and_then_opens_again(casino):
    game = opened(casino, 2, "100 hands 1", tables={"main": BUILT})
    game.say("Wren: join main", f"{STAFF}: tournament start")
    game.refuses("Wren: join main", "closed")
    assert "You watch final" in game.say("Wren: watch").by("Wren")
    run(game, 3)
    first, second = order(game)
    assert [each.partition("\n")[0] for each in plates(game.world) if "Bets 10" in each] == ["final"]
    load(game, [1, -1])
    game.say(f"{first}: bet 50", f"{second}: bet 50")
    run(game, 3)
    assert cards(game.world) == ["10", "10", "10", "10", "2", "♦"]
    press(game, first, "Stay")
    press(game, second, "Stay", seconds=4)
    assert game.chips(first) == 1100
    assert labels(game.world) == ["Sit"] * 7
    assert "You sit at main" in game.say("Wren: join main").by("Wren")


def test_a_dealer_on_shift_deals_the_final_for_no_wage(casino):
    game = opened(casino, 2, "100 hands 1", tables={"main": {"wage": 5}})
    game.say("Wren: balance", f"{STAFF}: hire Wren", f"{STAFF}: hire Mira", "Wren: shift start")
    game.say(f"{STAFF}: tournament start")
    game.refuses("Mira: shift start final", "cannot also run it")
    first, second = order(game)
    load(game, [1, -1])
    game.say(f"{first}: bet 50")
    game.refuses("Wren: deal", f"{second} has yet to bet")
    assert "[Deal]" in game.say(f"{second}: bet 50").by("Wren")
    assert "[Reveal]" in game.say("Wren: deal", f"{first}: stay", f"{second}: stay").by("Wren")
    assert "Rounds: 1, turnover: 0" in game.say("Wren: reveal").by("Wren")
    assert (game.settled[0]["dealer"]["name"], game.chips("Wren"), game.chips(first)) == ("Wren", 1000, 1100)


def test_an_owner_cannot_bend_one_that_they_play_in(casino):
    game = owned(casino)
    game.say("Oswin: tournament start", *(f"{name}: bet 50" for name in ("Mira", "Tobin")))
    for line in ("limit final 1 5", "table set final no-double", "close final", "table remove final", "unseat Mira"):
        game.refuses(f"Oswin: {line}", "cannot be changed")
    load(game, [1, 1, 1])
    game.say("Oswin: bet 50")
    game.refuses("Oswin: void final bad cards", "cannot be changed")
    for line in ("pause", "nudge", "skip Mira", "tournament cancel"):
        game.refuses(f"Oswin: {line}", "cannot also run it")
    game.say("Oswin: ban Mira", "Oswin: close", *(f"{name}: stay" for name in order(game)))
    hand(game, Mira=10)
    assert game.chips("Mira") == 1200


@pytest.mark.parametrize("line", [f"{STAFF}: ban Mira", "Mira: exclude 1"])
def test_someone_shut_out_of_every_table_is_out_after_the_hand(casino, line):
    game = started(casino, 3, "100 hands 3")
    hand(game, Mira=500)
    game.say(line)
    load(game, [1, 1, 1])
    assert "Mira can no longer play" in game.say(
        "Tobin: bet 20", "Oswin: bet 10", *(f"{name}: stay" for name in order(game) if name != "Mira")
    ).by("Mira")
    hand(game)
    assert fortunes(game, game.entrants) == [900, 1200, 900]


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "pt", "ru"])
def test_every_answer_fits_on_a_screen_and_the_standings_on_a_line(casino, language):
    game = casino(staff=[STAFF], chat={"language": language}, tables={"main": {"seats": 12}})
    names = [f"{'W' * 14}{number:02}" for number in range(24)]
    answers = [game.say(f"{STAFF}: tournament open 1000 prize 90000").rows(STAFF)]
    game.say(*(f"{name}: enter" for name in names))
    started_ = game.say(f"{STAFF}: tournament start")
    answers += map(started_.rows, names)
    answers += [game.say(f"{name}: {line}").rows(name) for name in (STAFF, names[0]) for line in ("tournament", "")]
    assert min(answers) > 0
    assert max(answers) <= 10
    [line] = [each for each in hand(game, "heat-1") if "1/12" in repr(each)]
    assert type(started_)([line]).rows(line[0][0]) == 1


def test_an_owners_tournament_pays_its_champion_but_earns_no_title(casino):
    game = owned(casino, "100 hands 1", entrants=("Oswin", "Mira"))
    game.say("Oswin: tournament start")
    assert "Oswin is the champion" in hand(game, Oswin=10).by("Mira")
    assert (game.chips("Oswin"), game.audit()) == (1100, [])
    assert "Nobody yet" in game.say("Mira: top titles").by("Mira")
