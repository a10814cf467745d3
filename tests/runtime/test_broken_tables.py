import pytest

from companion.blackjack.round import Round
from tests.harness import uuid_of


@pytest.fixture
def game(casino):
    game = casino(9, 2, 3, 9, 10, 9, 8, staff=["Aldric"], tables={"main": {}, "side": {}})
    game.expects_crashes = True
    game.say("Mira: bet 50", "Tobin: join side", "Tobin: bet 50")
    return game


def damage(game, kind, key):
    game.ledger.write("UPDATE documents SET body = ? WHERE kind = ? AND key = ?", b'{"name": 5', kind, key)
    game.ledger.commit()


def assert_refunded_once_and_the_rest_play_on(game):
    assert "19 beats 17" in game.say("Tobin: stay").by("Tobin")
    game.restart()
    assert (game.chips("Mira"), game.status()["house"]) == (1000, 99_950)
    assert "main broke" in game.during(lambda: game.world.join("Aldric")).by("Aldric")
    game.refuses("Mira: bet 10", "main is closed")
    game.rolls(9, 2, 3)
    assert "Your move" in game.say("Aldric: open main", "Mira: bet 10").by("Mira")
    assert game.restart().by("Aldric") == ""


@pytest.mark.parametrize("found_by", ["a move", "a timer", "a restart"])
@pytest.mark.full_chat
def test_a_round_that_will_not_load(game, found_by):
    damage(game, "table", "main")
    if found_by == "a timer":
        game.wait(50)
    else:
        game.say("Mira: hit") if found_by == "a move" else game.restart()
    assert_refunded_once_and_the_rest_play_on(game)


@pytest.mark.full_chat
def test_a_round_that_will_not_step(game, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Round, "dealer_step", lambda *_: 1 / 0)
        assert "every stake on it is returned" in game.say("Mira: stay").by("Mira")
    assert game.settled[0]["hands"][0]["outcome"] == "void"
    assert_refunded_once_and_the_rest_play_on(game)


def test_one_damaged_account_stops_nobody_else(game):
    sound = game.ledger.document("player", uuid_of("Mira"))
    damage(game, "player", uuid_of("Mira"))
    game.restart()
    assert "went wrong" in game.say("Mira: balance").by("Mira")
    game.wait(200)
    assert [record["table"] for record in game.settled] == ["side"]
    assert game.ledger.holds() == {}
    assert game.audit() == [f"the stored player '{uuid_of('Mira')}' cannot be read"]
    game.ledger.write("UPDATE documents SET body = ? WHERE kind = 'player' AND key = ?", sound, uuid_of("Mira"))


def test_a_social_table_that_breaks_is_refunded_and_gone(casino, caplog):
    game = casino(9, 2, 3)
    game.expects_crashes = True
    game.say("Mira: host", "Tobin: join Mira", "Tobin: bet 50")
    damage(game, "table", "Mira")
    game.wait(60)
    assert (list(game.status()["tables"]), game.status()["players"]) == (["main"], {"Mira": 1000, "Tobin": 1000})
    assert caplog.text.count("A step failed") == 1
