"""Replies are read on the casino's thread, so a parser that raises ends the daemon.

Each must read a true reply rightly, and survive a damaged one or another client's.
"""

import math
import re
import struct
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from uuid import UUID

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from companion.casino.model.state import Slot, Transfer
from companion.cli.rehearsal import fill_pockets
from companion.config.casino import CashierSettings, Place
from companion.minecraft.commands import displays, money, places, queries, screens, triggers
from companion.minecraft.commands.money import markers
from companion.minecraft.commands.money.balances import read_balance
from companion.minecraft.commands.queries import Namespace, finish
from companion.minecraft.files import ServerFiles
from companion.minecraft.names import ACCOUNT, is_account
from companion.minecraft.rcon.client import Rcon, RconError
from companion.sandbox.commands import execute
from companion.sandbox.world import World, offline_uuid
from companion.world.pieces import Click, Site

PLACE = Place(x=0, y=64, z=0)
BRUSH = displays.Brush(Site("bj_0", "minecraft:overworld", ((0, 64, 0),)), (1, 21, 4), Namespace(), 1446)
HAS_DATA = " has the following entity data: "
ODD = ["", "-", ".", "1.2.3", "1E999", "3.1E7", "9" * 5000, "٣", "²", "NaN", "a:b:c", "x" * 200, "§", "\n", "{", "]"]
DAMAGE = st.lists(st.tuples(st.integers(0, 99), st.sampled_from(ODD) | st.text(max_size=8)), max_size=3)
NICKNAMES = st.text(max_size=20) | st.sampled_from(["[90.0f, 0.0f]", "[1.0d, 2.0d, 3.0d]", 'data: "a"', "x has 7 [bj]"])


def damaged(reply, damage):
    """With some of its values replaced or, where it has none, its words."""
    for number, text in damage:
        values = list(re.finditer(r'[0-9][0-9.]*|(?<=")[\w:]+', reply)) or list(re.finditer(r"\w+|$", reply))
        value = values[number % len(values)]
        reply = reply[: value.start()] + text + reply[value.end() :]
    return reply


def a_world(**keys):
    world = World(lambda *_: None, **keys)
    world.join("Mira")
    return world


def on(world, errand):
    return finish(errand, lambda command: execute(world, command))


def transfer(world, **terms):
    terms = CashierSettings.model_validate(terms)
    fill_pockets(world, "Mira", terms, 100)
    return Transfer(1, "#t1", offline_uuid("Mira"), "Mira", True, 10, 10, terms, 0)


def is_place(found):
    return not found or Place.model_validate(found.model_dump()) == found


ERRANDS = {
    "online": (lambda: queries.who_is_online(Namespace()), lambda found: all(map(is_account, (found or {}).values()))),
    "namespace": (queries.namespace, lambda found: set(found) <= {"", "minecraft:"}),
    "position": (lambda: places.position("Mira"), is_place),
    "stance": (lambda: places.stance("Mira"), is_place),
    "nearest": (lambda: places.nearest("Mira", [PLACE, PLACE]), lambda found: found in (None, -1, 0, 1)),
    "census": (BRUSH.census, lambda found: found is None or found >= 0),
    "tick": (BRUSH.tick, lambda found: found is None or 0 <= found < 10**19),
    "boss bars": (screens.clean_up_bars, lambda found: found in (True, False)),
    "triggers": (lambda: triggers.set_up(False), lambda found: found != ""),
    "echoes": (
        lambda: triggers.game_rule(triggers.ECHO_RULES),
        lambda found: not found or found.name in triggers.ECHO_RULES,
    ),
    "click": (lambda: triggers.confirm("Mira", 5), lambda found: abs(found[0] or 0) < 10**10),
    "marker": (lambda: markers.seal("#t1"), lambda found: found is None or found >= 0),
}


@pytest.mark.parametrize("name", ERRANDS)
@given(damage=DAMAGE)
def test_an_errand_ends_with_a_usable_answer_or_none(name, damage):
    world, (errand, is_usable) = a_world(), ERRANDS[name]
    for command in ("scoreboard objectives add bj trigger", "scoreboard players set Mira bj 7"):
        execute(world, command)
    on(world, markers.set_up())
    execute(world, 'bossbar add raid ["Raid"]')
    execute(world, "summon interaction 0 64 0 {UUID:[I;1,2,3,4],Tags:[bj_0]}")
    assert is_usable(finish(errand(), lambda command: damaged(execute(world, command), damage)))


@pytest.mark.parametrize(
    ("terms", "keys"),
    [
        ({"currency": "scoreboard"}, {}),
        ({"currency": "item"}, {}),
        ({"currency": "item"}, {"family": "folia"}),
        ({"preset": "essentialsx"}, {"family": "paper", "essentials": True}),
    ],
)
@given(damage=DAMAGE, since=st.integers(0, 6), buying=st.booleans())
def test_money_moves_at_most_once_whatever_the_replies(terms, keys, damage, since, buying):
    world, sent = a_world(**keys), []

    def send(command):
        sent.append(command)
        return damaged(execute(world, command), damage if len(sent) > since else [])

    finish(
        money.move(
            replace(transfer(world, **terms), buying=buying, marker="#t1234567"),
            Namespace(),
            ServerFiles(Path("none")),
            "1.21.4",
            Slot(1, None),
        ),
        send,
    )
    score = world.objectives["money"].scores["Mira"] if "money" in world.objectives else 0
    assert score + world.held("Mira", "emerald") + world.balances["Mira"] in (100, 90 if buying else 110)
    assert len(sent) < 70


def ints(account):
    return f"[I; {', '.join(map(str, struct.unpack('>4i', UUID(account).bytes)))}]"


@st.composite
def clicked_boxes(draw):
    """A reply in the server's SNBT, with its keys in any order, and the clicks in it."""
    reply, clicks = "", []
    for box in draw(st.lists(st.uuids().map(str), max_size=3)):
        keys = [f"UUID: {ints(box)}", "Pos: [0.5d, 64.0d, 0.5d]", "WorldUUIDMost: -12L", 'Tags: ["bj"]', "data: {}"]
        for button in draw(st.lists(st.sampled_from(["interaction", "attack"]), unique=True)):
            clicks.append(click := Click(box, str(draw(st.uuids())), button, draw(st.integers(0, 2**63 - 1))))
            record = draw(st.permutations([f"player: {ints(click.player)}", f"timestamp: {click.tick}L"]))
            keys.append(f"{button}: {{{', '.join(record)}}}")
        reply += f"Interaction{HAS_DATA}{{{', '.join(draw(st.permutations(keys)))}}}" + draw(
            st.sampled_from(["", "\n"])
        )
    return reply, clicks


@given(clicked_boxes(), st.integers(0, 1000))
def test_each_click_keeps_its_box_and_player_and_a_cut_reply_invents_none(boxes, cut):
    reply, clicks = boxes
    assert sorted(displays.clicks_in(reply)) == sorted(clicks)
    assert set(displays.clicks_in(reply[:cut])) <= set(clicks)


@given(clicked_boxes(), DAMAGE)
def test_a_damaged_click_is_dropped_or_can_be_removed(boxes, damage):
    for click in displays.clicks_in(damaged(boxes[0], damage)):
        assert re.fullmatch(r"data remove entity [0-9a-f-]{36} \w+\{timestamp:[0-9]{1,19}L\}", displays.forget(click))


@given(st.tuples(*[st.floats(-29_999_984, 29_999_984)] * 3), st.integers(-8, 8), st.floats(-44, 44), NICKNAMES)
def test_a_stance_is_the_block_and_quarter_of_the_player_under_any_nickname(spot, quarter, aside, nickname):
    def send(command):
        data = {
            "Pos": f"[{', '.join(f'{each}d' for each in spot)}]".replace("e", "E"),
            "Dimension": '"minecraft:the_end"',
            "Rotation": f"[{90 * quarter + aside}f, 0.0f]".replace("e", "E"),
        }
        return nickname + HAS_DATA + data[command.split()[-1]]

    found = finish(places.stance("Mira"), send)
    assert (found.x, found.z) == (math.floor(spot[0]) + 0.5, math.floor(spot[2]) + 0.5)
    assert (found.y, found.dimension) == (round(spot[1], 1), "minecraft:the_end")
    assert found.facing == ["south", "west", "north", "east"][quarter % 4]


@given(st.integers(1, 2**31 - 1), st.sampled_from(["Test passed, count: {}", "Test passed. Count: {}\n"]))
def test_entities_are_counted(count, reply):
    assert finish(BRUSH.census(), lambda _: reply.format(count)) == count


@given(st.integers(-(2**31), 2**31 - 1), NICKNAMES)
def test_a_score_is_read_under_any_nickname(score, nickname):
    assert finish(triggers.read_score("Mira"), lambda _: f"~{nickname} has {score} [bj]") == score


@given(st.lists(st.from_regex(ACCOUNT, fullmatch=True), max_size=3))
def test_everyone_online_is_listed(names):
    world = a_world()
    for name in names:
        world.join(name)
    assert on(world, queries.who_is_online(Namespace())) == {offline_uuid(name): name for name in ("Mira", *names)}


@given(
    st.integers(-(10**15), 10**15), st.text(st.characters(categories=["L", "N", "P", "Zs"]), min_size=1, max_size=20)
)
@example(0, "§0")
def test_a_balance_is_read_under_any_nickname(cents, nickname):
    amount = Decimal(cents) / 100
    reply = f"§aBalance of {nickname}§a:§c {'-' * (cents < 0)}${abs(amount):,.2f}\n"
    assert read_balance(reply, CashierSettings.model_validate({"preset": "essentialsx"})) == amount


class Wire:
    """A socket that has these bytes to give, a few at a time."""

    def __init__(self, data, most):
        self.data, self.most = data, most

    def sendall(self, _data):
        pass

    def recv(self, length):
        length = min(length, self.most)
        given, self.data = self.data[:length], self.data[length:]
        return given


@given(st.binary(max_size=40), st.integers(-2, 2), st.just(0) | st.integers(-60, 2**30), st.integers(1, 20))
def test_a_packet_is_our_whole_reply_or_ends_the_session(body, packet_id, excess, at_a_time):
    rcon = Rcon("", "", 0)
    rcon.socket = Wire(struct.pack("<iii", len(body) + 10 + excess, packet_id, 0) + body + b"\0\0", at_a_time)
    if packet_id == 1 and -len(body) <= excess <= 0:
        assert rcon.command("list") == body[: len(body) + excess].decode(errors="replace")
    else:
        with pytest.raises(RconError):
            rcon.command("list")
