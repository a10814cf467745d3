import json

import pytest

from companion.problem import Problem
from tests.harness import uuid_of

STAFF = {"staff": ["Aldric"]}
LOSE, WIN = (9, 10, 6, 8), (9, 10, 9, 8)


def test_a_staff_name_is_pinned_to_its_first_account(casino):
    game = casino(**STAFF)
    game.during(lambda: game.world.join("Aldric"))
    game.world.quit("Aldric")
    game.world.join("Aldric", uuid_of("an impostor"))
    game.world.join("Renamed", uuid_of("Aldric"))
    game.restart()
    assert "do not have the role" in game.say("Aldric: bank").by("Aldric")
    assert "100,000" in game.say("Renamed: bank").by("Renamed")


@pytest.mark.parametrize(("config", "is_staff"), [({}, True), ({"ops_are_staff": False}, False)])
def test_ops_are_staff_unless_switched_off(casino, config, is_staff):
    game = casino(**config)
    (game.directory / "ops.json").write_text(json.dumps([{"name": "Mira", "uuid": uuid_of("Mira"), "level": 4}]))
    assert ("100,000" in game.say("Mira: bank").by("Mira")) is is_staff


@pytest.mark.parametrize("declared", [False, True])
def test_where_slash_works_chips_and_roles_need_it(casino, declared):
    game = casino(**STAFF, world={"family": "paper"}, chat={"shows_account_names": declared})
    game.say("Mira: balance")
    for command in ["!bj grant Mira 1", "!bj pay Mira 1"]:
        assert ("A nickname could pass for you" in game.types("Aldric", command).by("Aldric")) is not declared
    game.types("Aldric", "/bj grant Mira 10")
    assert game.chips("Mira") == (1012 if declared else 1010)


def test_a_live_change_lasts_until_that_key_changes_in_the_file(casino):
    game = casino(**STAFF)
    game.say("Aldric: limit main 20 900", "Aldric: pay off")
    game.configure(**STAFF, tables={"main": {"seats": 3}})
    game.restart()
    assert (game.table()["min_bet"], game.table()["max_bet"]) == (20, 900)
    game.refuses("Aldric: pay Aldric 1", "switched paying off")
    game.configure(**STAFF, tables={"main": {"max_bet": 300}})
    game.say("Aldric: reload")
    assert (game.table()["min_bet"], game.table()["max_bet"]) == (20, 300)


def test_new_rules_start_with_the_next_round_and_a_broken_config_changes_nothing(casino):
    game = casino(9, 10, 7, 8, 9, 10, 7, 8, **STAFF)
    game.say("Mira: bet 50")
    game.configure(**STAFF, tables={"main": {"rules": {"ties": "push"}}})
    game.say("Aldric: reload")

    def broken():
        raise Problem("config.yaml, line 3: nonsense")

    game.read_config = broken
    assert "stays in force. config.yaml, line 3" in game.say("Aldric: reload").by("Aldric")
    game.say("Mira: stay", "Mira: again", "Mira: stay")
    assert [record["hands"][0]["outcome"] for record in game.settled] == ["tie", "push"]


@pytest.mark.parametrize(
    ("limit", "rolls", "why"),
    [
        ("daily_loss_limit", WIN, "loss limit for the day"),
        ("player_daily_win_limit", WIN, "You have won the day's limit"),
        ("player_daily_loss_limit", LOSE, "You have lost the day's limit"),
    ],
)
@pytest.mark.full_chat
def test_daily_limits_survive_a_restart_and_end_at_midnight(casino, limit, rolls, why):
    game = casino(*rolls, 9, 2, 3, house={limit: 100})
    game.say("Mira: bet 100", "Mira: stay")
    game.restart()
    game.refuses("Mira: bet 10", why)
    game.wait(12 * 3600)
    assert "Your move" in game.say("Mira: bet 10").by("Mira")


def test_credit_covers_play_is_repaid_first_and_cannot_be_passed_on(casino):
    game = casino(9, 5, 6, 2, 8, **STAFF, house={"starting_chips": 50})
    game.say("Mira: balance", "Tobin: host", "Aldric: credit Mira 350")
    game.refuses("Mira: bet 401", "most you can bet is 400")
    game.say("Mira: bet 100", "Mira: double")
    assert (game.chips("Mira"), game.status()["house"]) == (-150, 100_200)
    assert "Mira owes the house 150" in game.say("Aldric: debts").by("Aldric")
    game.refuses("Mira: pay Tobin 1", "You owe 150")
    game.say("Mira: join Tobin")
    game.refuses("Mira: bet 10", "You owe 150")
    game.rolls(*WIN)
    game.say("Mira: join main", "Mira: bet 200", "Mira: stay")
    assert game.status()["accounts"][[each["name"] for each in game.status()["accounts"]].index("Mira")]["debt"] == 0
    assert game.chips("Mira") == 50


def test_an_owner_cannot_make_chips_by_lending_to_a_friend_who_loses(casino):
    game = casino(10, 6, 10, 9, **STAFF, house={"starting_chips": 0})
    game.say("Mira: hand", "Tobin: balance", "Mira: balance", "Aldric: found Den Mira", "Aldric: grant Mira 1000")
    game.say("Mira: bank add 1000", "Mira: credit Tobin 5000", "Tobin: join Den")
    game.refuses("Tobin: bet 500", "can cover for you is 400")
    game.say("Tobin: bet 400", "Tobin: stay")
    game.refuses("Mira: bank take 1001", "Only 1,000 can be moved")


def test_practice_chips_never_touch_real_ones_and_vanish(casino):
    game = casino(9, 1, 10, 8, 9, 1, 10, 8, house={"starting_chips": 0})
    game.say("Mira: host 1000 1m practice 50m", "Tobin: join Mira")
    assert "(52,000,000 chips)" in game.say("Tobin: bet 1m").by("Tobin")
    game.say("Mira: leave", "Tobin: leave", "Oswin: host solo", "Oswin: bet 10", "Oswin: leave")
    assert [record["practice"] for record in game.settled] == [True, True]
    assert {account.kind for account in game.ledger.accounts()} == {"outside", "house"}


@pytest.mark.full_chat
def test_placed_tables(casino):
    tables = {"main": {"place": [0, 64, 0]}, "side": {"place": {"x": 6, "y": 64, "z": 0}}, "far": {}}
    game = casino(9, 1, 10, 8, **STAFF, tables=tables, chat={"sounds": True})
    for name, x in {"Mira": 4, "Tobin": 10, "Oswin": 500, "Aldric": 900.5}.items():
        game.world.join(name)
        game.world.online[name].position = (x, 64, 0)
    game.settle()
    game.refuses("Oswin: join main", "too far from main, which stands at 0 64 0")
    heard = game.say("Mira: bet 50")
    assert game.table("side")["seats"] == ["Mira"]
    assert ("two-card 21" in heard.by("Tobin"), heard.by("Oswin")) == (True, "")
    assert (heard.by("Mira").count("two-card 21"), "chips" in heard.by("Tobin")) == (1, False)
    assert any("playsound" in command for command in game.link.sent)
    assert "far stands at 900 64 0" in game.say("Aldric: place far").by("Aldric")
    game.restart()
    game.refuses("Oswin: bet 10", "No table is near you")


@pytest.mark.full_chat
def test_commands_keep_their_order_behind_a_question(casino):
    game = casino(9, 10, 9, 8, tables={"main": {"place": [0, 64, 0]}})
    game.world.join("Mira")
    game.world.type("Mira", "!bj bet 50")
    assert "19 beats 17" in game.say("Mira: stay").by("Mira")
