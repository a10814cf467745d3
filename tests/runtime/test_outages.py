import sqlite3

import pytest

from companion.casino.model.messages import Refusal
from companion.runtime.connection.commands import MAX_UNANSWERED


@pytest.mark.full_chat
def test_a_round_goes_on_with_the_same_cards_and_commands_typed_meanwhile_are_dropped(casino):
    game = casino(9, 2, 3)
    game.say("Mira: bet 50")
    game.crash()
    game.world.type("Mira", "!bj hit")
    assert "Mira: [2] [3] = 5" in game.during(game.start).by("Mira")
    assert game.table()["round"]["hands"][0]["cards"] == [2, 3]


@pytest.mark.full_chat
def test_timers_stand_still_and_commands_are_dropped_while_rcon_is_down(casino):
    game = casino(9, 2, 3)
    game.say("Mira: bet 50")
    game.link.drop()
    game.say("Mira: hit")
    for _ in range(10):  # each would be long enough for one timer
        game.wait(100)
    game.world.type("Mira", "!bj hit")
    assert "Your move" in game.during(game.link.connect).by("Mira")
    game.wait(59)
    assert game.table()["round"]["hands"][0]["cards"] == [2, 3]


def test_the_clock_starts_on_delivery_and_a_move_on_a_stuck_prompt_is_dropped(casino):
    game = casino(9, 2, 3)
    game.link.stalled = True
    game.say("Mira: bet 50")
    game.wait(15)
    game.say("Mira: hit")
    game.link.stalled = False
    assert "was not played" in game.during(game.settle).by("Mira")
    game.wait(59)
    assert game.table()["round"]["hands"][0]["cards"] == [2, 3]


def test_the_log_is_drained_before_a_timer_fires(casino):
    game = casino(9, 2, 3, 4)
    game.say("Mira: bet 50")
    game.wait(59)
    for _ in range(8000):
        game.log("Server thread", "Saving chunks for level world")
    game.world.type("Mira", "!bj hit")
    game.wait(2)
    assert game.table()["round"]["hands"][0]["cards"] == [2, 3, 4]


def test_a_timer_waits_for_a_click_whose_score_is_still_being_read(casino):
    game = casino(9, 2, 3, 4)
    hit = game.say("Mira: bet 50").buttons("Mira")["[Hit]"]
    game.wait(59)
    game.link.stalled = True
    game.types("Mira", hit)
    game.clock.elapsed += 2
    game.settle()
    game.link.stalled = False
    game.settle()
    assert game.table()["round"]["hands"][0]["cards"] == [2, 3, 4]


def test_commands_that_wait_for_the_server_are_dropped_in_an_outage(casino):
    game = casino(tables={"main": {"place": [0, 64, 0]}})
    game.say("Mira: balance", "Tobin: balance")
    game.link.stalled = True
    game.say("Mira: join main", "Mira: pay Tobin 5")
    game.link.stalled = False
    game.during(game.link.drop)
    game.during(game.link.connect)
    assert game.table()["seats"] == []
    assert "1,000 chips" in game.say("Mira: balance").by("Mira")


def test_what_a_refused_step_changed_is_not_remembered(casino):
    def empty_the_seats_and_refuse(step):
        step.state.tables["main"].seats.clear()
        raise Refusal("trouble.failed")

    game = casino()
    game.say("Mira: join")
    assert not game.loop.committer.run(empty_the_seats_and_refuse)
    assert game.table()["seats"] == ["Mira"]


@pytest.mark.full_chat
def test_players_get_time_to_rejoin_after_a_server_restart(casino):
    game = casino(9, 2, 3)
    game.say("Mira: bet 50")
    game.link.drop()
    game.world.online.clear()
    game.during(game.link.connect)
    game.wait(110)
    assert "Your move" in game.during(lambda: game.world.join("Mira")).by("Mira")


def test_a_missed_result_is_told_once_on_return(casino):
    game = casino(9, 10, 9, 8)
    game.say("Mira: bet 50")
    game.world.quit("Mira")
    game.wait(61)
    game.restart()
    assert "round 1: 19 beats 17, +50" in game.during(lambda: game.world.join("Mira")).by("Mira")
    game.wait(2)
    assert game.restart() == []


@pytest.mark.full_chat
def test_a_failed_commit_freezes_play_and_announces_no_card(casino, monkeypatch):
    game = casino(9, 2, 3, 7, 4)
    game.say("Mira: bet 50")

    def full():
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(game.ledger, "commit", full)
        heard = game.say("Mira: hit", "Mira: hit").by("Mira")
        assert heard.count("frozen") == 2
        assert "[7]" not in heard
        game.wait(500)
    assert "Mira: [2] [3] = 5" in game.wait(2).by("Mira")
    assert "[2] [3] [4]" in game.say("Mira: hit").by("Mira")


def test_a_flood_is_cut_short_and_others_are_still_answered(casino):
    game = casino()
    game.say("Mira: balance", "Tobin: balance")
    for _ in range(1000):
        game.world.type("Mira", "!bj balance")
    heard = game.say("Tobin: balance")
    assert heard.by("Mira").count("You have") == MAX_UNANSWERED
    assert heard.by("Mira").count("Too many commands") == 1
    assert "You have" in heard.by("Tobin")


def test_the_undealt_bets_of_those_lost_in_a_server_crash_are_returned(casino):
    game = casino()
    game.say("Tobin: join", "Mira: bet 500")
    game.world.crash()
    game.link.drop()
    game.during(game.link.connect)
    assert (game.table()["round"], game.table()["bets"]) == (None, {})


def test_a_receipt_is_kept_when_only_the_others_who_were_told_of_it_are_still_there(casino):
    game = casino(staff=["Aldric"])
    game.say("Mira: balance", "Aldric: balance")
    game.world.type("Aldric", "!bj grant Mira 300")
    game.during(lambda: game.world.quit("Mira"))
    game.wait(2)
    assert "+300" in game.during(lambda: game.world.join("Mira")).by("Mira")
