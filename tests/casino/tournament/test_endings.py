"""It always ends: through idleness, absence, outages and damage, or by being called off."""

import pytest

from companion.runtime import new_season
from companion.storage.backup import back_up, restore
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


def in_mid_hand(casino, **config):
    game = started(casino, 3, "100 hands 2 prize 500", **config)
    load(game, [1, -1, -1])
    game.say(*(f"{name}: bet 50" for name in order(game)))
    return game


def is_refunded(game):
    return nothing_is_left(game) and (fortunes(game, game.entrants), game.status()["house"]) == ([1000] * 3, 100_000)


def alone(game, name, table="final"):
    load(game, [1] * len(order(game, table)))
    return game.say(f"{name}: bet 50", f"{name}: stay")


def test_someone_idle_is_waited_for_once_and_may_come_back(casino):
    game = started(casino, 2, "100 hands 5")
    idle, keen = order(game)
    assert game.wait(29).by(idle) == "♠ 10 seconds left, then you bet 10."
    assert "your stack bets 10 and stays" in game.wait(2).by(idle)
    for _ in range(3):
        alone(game, keen)
    assert stacks(game) == {keen: 1150, idle: 1030}
    assert {each["how"] for each in game.settled[-1]["moves"] if each["player"] == idle} == {"timeout", "dealer"}
    game.say(f"{idle}: join")
    hand(game, **{idle: 500})
    assert stacks(game)[idle] == 1530


def test_someone_who_logs_off_holds_nobody_up_and_is_back_on_logging_in(casino):
    game = started(casino, 2, "100 hands 5")
    keen, away = order(game)
    game.during(lambda: game.world.quit(away))
    for _ in range(2):
        alone(game, keen)
    game.during(lambda: game.world.join(away))
    assert "Your turn to bet" in game.say(f"{keen}: bet 10").by(away)


def test_a_leaver_is_free_to_play_elsewhere_while_their_stack_plays_on(casino):
    game = started(casino, 2, "100 hands 3")
    game.say("Mira: leave", "Mira: join main")
    game.rolls(10, 10, 10)
    game.say("Mira: bet 100")
    game.refuses("Mira: join final", "Wait until your round at main")
    assert alone(game, "Tobin").by("Mira") == ""
    game.rolls(8)
    game.say("Mira: stay", "Mira: join final")
    game.refuses("Mira: again", "not bet yet")
    hand(game)
    hand(game, Mira=500)
    assert game.chips("Mira") == 1200


def test_after_leaving_a_bare_bet_is_for_points(casino):
    game = started(casino)
    game.say("Mira: leave", "Mira: bet 500")
    assert game.table("main")["seats"] == []
    game.refuses("Mira: sit out", "every seat plays every hand")


def test_a_hand_for_chips_is_finished_before_its_player_is_seated(casino):
    game = opened(casino, 2)
    game.rolls(10, 10, 10)
    game.say("Mira: bet 100")
    assert "Your seat at final is ready" in game.say(f"{STAFF}: tournament start").by("Mira")
    game.rolls(8)
    assert "You play final" in game.say("Mira: stay").by("Mira")
    assert (game.chips("Mira"), game.table("main")["seats"]) == (1100, [])


def test_coming_and_going_cannot_hold_a_table(casino):
    game = started(casino, 2, "100 hands 2")
    game.during(lambda: game.world.quit("Tobin"))
    for _ in range(40):
        game.say("Mira: leave", "Mira: join final")
        game.wait(8)
        game.during(lambda: game.world.quit("Mira"))
        game.during(lambda: game.world.join("Mira"))
    assert game.status()["tournaments"] == []


def test_nor_can_a_rival_restart_the_clock_or_an_owner_pause_for_ever(casino):
    game = owned(casino, entrants=("Mira", "Tobin"))
    game.say("Oswin: tournament start", "Oswin: watch final", *["Oswin: pause", "Oswin: resume"] * 3)
    game.refuses("Oswin: pause", "paused 3 times")
    first, second = order(game)
    for _ in range(4):
        game.wait(8)
        game.say(f"{second}: leave", f"{second}: join final")
    assert game.table("final")["bets"] == {first: 10}


@pytest.mark.parametrize("trouble", ["crash", "outage", "reload"])
def test_it_resumes(casino, trouble):
    game = in_mid_hand(casino)
    seats = order(game)
    if trouble == "crash":
        assert "[Stay]" in game.restart().by(seats[0])
    elif trouble == "outage":
        game.during(game.link.drop)
        game.wait(3600)
        game.during(game.link.connect)
    else:
        game.configure(staff=[STAFF], tables={"other": {"min_bet": 200, "rules": "classic"}})
        game.say(f"{STAFF}: reload")
    game.say(*(f"{name}: stay" for name in seats))
    assert "Your turn to bet" in game.restart().by(seats[1])
    hand(game)
    assert game.chips(seats[0]) == 1700


def test_a_server_that_restarts_loses_nobody_a_move(casino):
    game = in_mid_hand(casino)
    seats = order(game)
    for name in seats:
        game.during(lambda name=name: game.world.quit(name))
    game.wait(20)
    game.during(game.link.drop)
    game.wait(600)
    game.during(game.link.connect)
    for name in reversed(seats):
        game.wait(20)
        game.during(lambda name=name: game.world.join(name))
    assert (game.table("final")["round"]["turn"], heats(game)["final"]["played"]) == (seats[0], 0)


@pytest.mark.parametrize("tables", [{"main": {}}, {"main": {"place": [0, 64, 0], "display": True}}])
def test_cancelling_returns_every_chip(casino, tables):
    game = in_mid_hand(casino, tables=tables)
    game.during(lambda: game.world.quit("Mira"))
    assert "Your buy-in of 100 chips is returned" in game.say(f"{STAFF}: tournament cancel").by("Tobin")
    assert is_refunded(game)
    assert "buy-in, returned, +100" in game.during(lambda: game.world.join("Mira")).by("Mira")
    assert "You sit at main" in game.say("Mira: join main").by("Mira")


def test_staff_hear_of_an_owner_who_cancels_in_play(casino):
    game = owned(casino, entrants=("Mira", "Tobin"))
    assert "cancelled tournament 1" in game.say("Oswin: tournament start", "Oswin: tournament cancel").by(STAFF)


def test_a_winner_who_is_away_is_told_later(casino):
    game = started(casino, 2, "100 hands 1")
    game.during(lambda: game.world.quit("Mira"))
    load(game, [1 if name == "Mira" else -1 for name in order(game)])
    game.wait(11)
    game.say("Tobin: bet 10", "Tobin: stay")
    assert "your result in a tournament, +100" in game.during(lambda: game.world.join("Mira")).by("Mira")


@pytest.mark.parametrize("keep_chips", [True, False])
def test_a_new_season_cancels_it_and_clears_the_titles(casino, keep_chips):
    game = started(casino, 3, "0 hands 1")
    hand(game, Mira=10)
    game.say(f"{STAFF}: tournament open 100 prize 500", "Mira: enter", "Tobin: enter", f"{STAFF}: tournament start")
    game.stop()
    new_season.begin(game.config, "Spring", game.clock.utc(), keep_chips=keep_chips)
    game.start()
    assert is_refunded(game)
    assert "Nobody yet" in game.say("Mira: top titles").by("Mira")


def test_a_restore_cancels_it(casino, tmp_path):
    game = in_mid_hand(casino)
    back_up(game.config.data_directory, tmp_path / "backup.db")
    game.stop()
    restore(game.config.data_directory, tmp_path / "backup.db", game.config)
    assert "buy-in, returned" in game.during(game.start).by("Mira")
    assert is_refunded(game)


@pytest.mark.parametrize("found_by", ["a move", "a restart"])
def test_a_table_that_breaks_cancels_it(casino, found_by):
    game = in_mid_hand(casino)
    game.expects_crashes = True
    game.ledger.write("UPDATE documents SET body = '{' WHERE kind = 'table' AND key = 'final'")
    game.ledger.commit()
    game.say("Mira: stay") if found_by == "a move" else game.restart()
    assert is_refunded(game)
    assert "You sit at main" in game.say("Mira: bet 10").by("Mira")


@pytest.mark.parametrize("found_by", ["a login", "a restart"])
def test_one_that_cannot_be_read_is_refunded(casino, found_by):
    game = in_mid_hand(casino)
    stored = game.ledger.document("tournament", "1")
    game.ledger.write("UPDATE documents SET body = '{' WHERE kind = 'tournament'")
    game.ledger.commit()
    game.say("Late: balance") if found_by == "a login" else game.restart()
    assert is_refunded(game)
    assert "[Enter]" in game.say(f"{STAFF}: tournament open 5").by("Mira")
    assert game.audit() == ["the stored tournament '1' cannot be read"]
    mended = stored.replace(b"running", b"cancelled")
    game.ledger.write("UPDATE documents SET body = ? WHERE kind = 'tournament' AND key = '1'", mended)


@pytest.mark.parametrize(
    ("kind", "old", "new", "finding"),
    [
        ("tournament", '"prize":7,', '"prize":8,', "tournament 2 holds 7 from house, but its terms need 8"),
        ("tournament", ":300}", ":200}", "tournament 1 was not paid as its record says"),
        ("champions", ":1}", ":2}", "has 2 titles, but won 1"),
    ],
)
def test_the_audit_notices_tampering(casino, kind, old, new, finding):
    game = started(casino, 3, "100 hands 1")
    hand(game, Mira=10)
    game.say(f"{STAFF}: tournament open 5 prize 7")
    change = "UPDATE documents SET body = CAST(replace(CAST(body AS TEXT), ?, ?) AS BLOB) WHERE kind = ?"
    game.ledger.write(change, old, new, kind)
    assert finding in "\n".join(game.audit())
    game.ledger.rollback()
