"""Building and unbuilding, what that costs, and a world that stays clean whatever befalls it."""

import subprocess
import sys
from itertools import count

import pytest

from companion.config.casino import Place
from tests.chat.evenings import with_bars
from tests.world.felt import BUILT, CLASSIC, PLACE, cards, labels, looks, plates, press, run

CHUNK = ("minecraft:overworld", 0, 0)
SEVEN = [f"P{number}" for number in range(7)]


@pytest.fixture
def game(casino):
    game = casino(9, 2, 3, 2, tables={"main": BUILT, "other": {}}, staff=["Odo"])
    game.say("Mira: bet 50")
    run(game, 1)
    return game


def spent(game):
    """All orders, apart from the reading of clicks and the counting, which go on anyway."""
    return [each for each in game.link.sent if "data get entity @s" not in each and "if entity @e" not in each]


def drawing(game):
    words = ("summon ", "data merge", "data remove", "kill ", "time query")
    return [each for each in game.link.sent if any(word in each for word in words)]


def test_a_table_is_built_in_front_of_its_builder(casino):
    game = casino(staff=["Odo"])
    game.say("Odo: balance", "Mira: balance")
    game.refuses("Mira: build main", "not")
    game.refuses("Odo: unbuild main", "not built")
    odo = game.world.online["Odo"]
    odo.position, odo.yaw = (-20.2, 70, 31.9), -100
    assert "built in front of you" in game.say("Odo: build main").by("Odo")
    assert game.ledger.peek("table", "main").latest.place == Place(x=-20.5, y=70, z=31.5, facing="east")
    assert all(each.position[0] >= -20.5 and "bj" in each.data["Tags"] for each in game.world.entities.values())
    whole = len(game.world.entities)
    game.say("Odo: build main bare")
    assert len(game.world.entities) == whole - 4
    odo.position = (100, 64, 0)
    game.say("Odo: build main")
    assert len(game.world.entities) == whole
    assert all(each.position[0] > 90 for each in game.world.entities.values())
    game.say("Odo: unbuild main")
    assert game.world.entities == {}


@pytest.mark.parametrize("why", ["1.20 or later", "broadcast-rcon-to-ops", "Folia"])
def test_a_server_that_cannot_show_a_table_plays_in_chat(casino, why):
    game = casino(9, 2, 3, staff=["Odo"], world={"version": "1.19.4" if "1.20" in why else "1.21.4"})
    if why == "Folia":
        game.link.tamper = lambda command, run: "data<--[HERE]" if command.startswith("data ") else run()
    (game.directory / "server.properties").write_text(f"broadcast-rcon-to-ops={'broadcast' in why}")
    assert why in game.say("Odo: build main").by("Odo")
    game.configure(tables={"main": BUILT})
    game.loop.reload_for.append(None)
    game.settle()
    assert "[Hit]" in game.say("Mira: bet 10").by("Mira")
    run(game, 2)
    assert not [each for each in game.link.sent if "@e" in each or "summon" in each]


def test_display_needs_a_place(casino):
    with pytest.raises(ValueError, match="needs a place"):
        casino(tables={"main": {"display": True}})


def test_a_place_is_filed_as_it_was_before_it_could_face_anywhere():
    assert Place(**PLACE).model_dump(mode="json") == PLACE | {"dimension": "minecraft:overworld", "radius": 8}


def kill_one(game):
    game.world.entities.popitem()


def kill_all(game):
    game.world.entities.clear()


def roll_back(game):
    game.world.crash()
    game.link.drop()
    game.world.join("Mira")
    game.link.connect()


@pytest.mark.parametrize("mishap", [kill_one, kill_all, roll_back, lambda game: game.restart()])
def test_the_table_heals(game, mishap):
    game.world.save()
    press(game, "Mira", "Hit")
    right = looks(game.world)
    mishap(game)
    run(game, 5)
    assert looks(game.world) == right


@pytest.mark.parametrize("carried_out", [True, False])
@pytest.mark.parametrize("lost", range(4))
def test_a_lost_reply_leaves_no_mark(game, casino, lost, carried_out):
    left = [lost]

    def tamper(command, run):
        left[0] -= "data merge" in command or "summon" in command
        return run() if left[0] != -1 else (left.__setitem__(0, -2), carried_out and run(), "")[2]

    game.link.tamper = tamper
    game.rolls(2, 2, 2)
    game.say(*["Mira: hit"] * 4)
    run(game, 5)
    assert cards(game.world) == ["2", "2", "2", "2", "2", "3", "9", "♦"]


def test_a_table_catches_up_once_its_chunk_loads(game):
    game.world.unloaded.add(CHUNK)
    before = looks(game.world)
    game.say("Mira: hit")
    run(game, 5)
    assert looks(game.world) == before
    game.world.unloaded.clear()
    run(game, 4)
    assert cards(game.world) == ["2", "2", "3", "9", "♦"]


def test_a_table_removed_while_all_was_down_is_cleared_and_then_forgotten(casino):
    game = casino(tables={"main": {}, "gone": BUILT})
    game.world.save()
    game.world.unloaded.add(CHUNK)
    game.configure(tables={"main": {}})
    for _ in range(2):
        game.restart()
        run(game, 6, step=1)
    assert game.world.entities
    game.world.unloaded.clear()
    run(game, 6, step=1)
    assert game.world.entities == {}
    game.during(lambda: roll_back(game))
    assert game.world.entities == {}
    run(game, 1900, step=100)
    game.restart()
    assert game.connection.built_tables is None


@pytest.mark.parametrize("up_card", [9, 1])
def test_the_cost_of_a_deal_and_a_hit(casino, up_card):
    game = with_bars(casino(*[2, 3] * 7, up_card, 5, tables={"main": BUILT | {"rules": CLASSIC}}))
    game.say(*(f"{name}: join main {seat}" for seat, name in enumerate(SEVEN, 1)))
    game.say(*(f"{name}: bet 10" for name in SEVEN[1:]))
    run(game, 1)
    game.link.sent.clear()
    press(game, "P0", "Bet 10", seconds=2)
    assert len(cards(game.world)) == 16
    assert len(spent(game)) <= (26 + len(SEVEN) if up_card == 1 else 30)  # each is asked about insurance in chat
    game.say(*(f"{name}: decline" for name in SEVEN if up_card == 1))
    run(game, 1)
    for card, thinking in [(2, 0), (2, 0), (2, 0), (2, 20), (10, 20)]:
        game.wait(thinking)
        game.link.sent.clear()
        game.rolls(card)
        press(game, "P0", "Hit")
        assert 0 < len(drawing(game)) <= 6
        assert len(spent(game)) <= 8
    assert "P0 10\nBust 23" in plates(game.world)


def test_the_clock_shows_once_a_player_has_been_a_while(casino):
    game = with_bars(casino(9, 2, 3, tables={"main": BUILT}))
    game.say("Mira: bet 10")
    run(game, 10, step=1)
    assert not game.world.boss_bars
    run(game, 4, step=1)
    assert [bar.players for bar in game.world.boss_bars.values()] == [["Mira"]]


def test_the_cost_of_resting(casino):
    tables = {f"t{number}": BUILT | {"place": [50 * number, 64, 0]} for number in range(5)}
    game = with_bars(casino(9, 2, 3, tables=tables))
    run(game, 5)
    game.link.sent.clear()
    run(game, 20)
    assert len(game.link.sent) <= 20
    game.say("Mira: bet 10")
    run(game, 2)
    game.link.sent.clear()
    run(game, 10)
    assert len(game.link.sent) <= 100


def test_chat_goes_first_and_only_the_latest_scene_is_drawn(game):
    game.rolls(2, 9, 9)
    game.link.stalled = True
    game.link.sent.clear()
    game.say("Mira: hit", "Mira: hit", "Mira: stay", "Mira: leave")
    game.clock.elapsed += 0.5
    game.link.stalled = False
    run(game, 2)
    told = max(number for number, each in enumerate(game.link.sent) if each.startswith("tellraw"))
    assert told < game.link.sent.index(drawing(game)[0])
    assert labels(game.world) == ["Sit"] * 7
    assert not [each for each in drawing(game) if "Hit" in each]


def test_on_a_slow_server_the_player_on_turn_is_served_first(casino):
    game = casino(9, *[2, 3] * 7, 2, tables={"main": BUILT})
    game.say(*(f"{name}: join main {seat}" for seat, name in enumerate(SEVEN, 1)))
    game.link.stalled = True
    game.say(*(f"{name}: bet 10" for name in SEVEN))
    game.link.stalled = False
    while "Hit" not in labels(game.world):
        game.clock.elapsed += 0.11
        game.link.deliver(1)
        game.tick()
        game.tick()
    assert cards(game.world) == ["2", "3", "9", "♦"]


def test_a_server_with_no_built_table_loads_none_of_this():
    code = (
        "import sys, companion.daemon; print([*filter(sys.modules.get, ['companion.world', 'companion.world.pieces'])])"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "[]\n"


@pytest.mark.parametrize("lost", range(4))
def test_a_lost_reply_while_the_hole_card_turns_leaves_no_mark(game, lost):
    replies = count()

    def tamper(command, run):
        reply = run()
        return "" if "data merge" in command and next(replies) == lost else reply

    game.link.tamper = tamper
    game.rolls(10)
    game.say("Mira: stay")
    run(game, 5)
    assert cards(game.world) == ["10", "2", "2", "3", "9"]


@pytest.mark.parametrize("part", ["scene_of", "next_stroke"])
def test_a_fault_in_drawing_leaves_the_table_to_play_in_chat(game, monkeypatch, caplog, part):
    game.expects_crashes = True
    monkeypatch.setattr(f"companion.runtime.connection.built_tables.{part}", lambda *_, **__: 1 / 0)
    game.rolls(2, 2)
    game.say("Mira: chat brief", "Mira: hit")
    run(game, 1)
    assert "[Hit]" in game.say("Mira: hit").by("Mira")
    assert caplog.text.count("ZeroDivisionError: ") == 1
