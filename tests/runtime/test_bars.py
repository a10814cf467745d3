import pytest

from companion.sandbox.world import BossBar
from tests.chat.evenings import with_bars


def dealt(game):
    game.say("Mira: join", "Tobin: join", "Ash: watch", "Mira: bet 50", "Tobin: bet 50")
    return game


def opened(casino, **config):
    return dealt(with_bars(casino(9, 10, 6, 10, 8, 8, **config)))


def clocks(game):
    game.settle()
    return {name: bar.value for bar in game.world.boss_bars.values() for name in bar.players}


def bar_commands(game):
    return [each for each in game.link.sent if each.startswith(("title", "bossbar")) and each != "bossbar list"]


def test_bars_follow_the_round(casino):
    game = opened(casino)
    assert clocks(game) == {"Mira": 100}
    assert {name: each.action_bar for name, each in game.world.online.items()} == {
        "Mira": "♠ [10] [6] = 16 • Franz [9] • Your turn",
        "Tobin": "♠ [10] [8] = 18 • Franz [9] • Mira to play",
        "Ash": "♠ Franz [9] • Mira to play",
    }
    game.wait(30)
    assert clocks(game) == {"Mira": 50}
    game.wait(24)
    assert clocks(game) == {"Mira": 10}
    assert "You stay on 16" in game.say("Mira: stay").by("Mira")
    assert clocks(game) == {"Tobin": 100}
    game.say("Tobin: stay")
    assert clocks(game) == {}
    game.link.sent.clear()
    game.wait(10)
    assert bar_commands(game) == []


def test_no_bars_where_they_would_echo_to_ops_or_staff_want_none(casino):
    assert bar_commands(dealt(casino())) == []
    assert bar_commands(opened(casino, chat={"bars": False})) == []


def test_folia_has_only_the_action_bar(casino):
    game = opened(casino, world={"family": "folia"})
    game.settle()
    assert {each.split()[0] for each in bar_commands(game)} == {"title"}


@pytest.mark.parametrize("crash", [True, False])
def test_our_boss_bars_do_not_outlive_us(casino, crash):
    game = opened(casino)
    game.world.boss_bars["raid:wither"] = BossBar("Wither")
    assert clocks(game)
    if crash:
        game.configure(chat={"bars": False})
        game.restart()
    else:
        game.during(game.connection.bars.take_down)
    assert list(game.world.boss_bars) == ["raid:wither"]


def test_bars_do_not_pile_up_on_a_server_that_lags(casino):
    game = opened(casino)
    game.settle()
    game.link.stalled = True
    for _ in range(20):
        game.wait(1)
    game.link.sent.clear()
    game.link.stalled = False
    game.link.deliver()
    assert len(bar_commands(game)) <= 4


def test_a_large_casinos_bars_go_a_table_at_a_time_and_within_a_budget(casino):
    game = with_bars(casino(*[5, 4, 3] * 150, tables={f"t{number}": {} for number in range(150)}))
    game.say(*(f"P{number}: {command}" for number in range(150) for command in (f"join t{number}", "bet 10")))
    game.link.sent.clear()
    game.clock.elapsed += 3
    game.tick()
    game.link.deliver()
    assert len(game.link.sent) == 2  # a hand and a clock
    game.settle()
    assert 100 <= len(game.link.sent) <= 102
