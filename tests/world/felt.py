"""A built table as a player finds it: read from the stand-in's entities alone, and clicked where a label lies."""

import math
import re

import numpy as np

from companion.sandbox.world import displayed
from companion.text import pixels
from companion.world.labels import PIXEL

PLACE = {"x": 0.5, "y": 64, "z": 0.5}
BUILT = {"place": PLACE, "display": True}
CLASSIC = {"preset": "classic", "surrender": True}


def text_of(world, entity):
    return "\n".join("".join(span.text for span in line) for line in displayed(world, entity))


def shape_of(entity):
    return entity.data["transformation"]


def middle_of(entity):
    return np.add(entity.position, shape_of(entity)["translation"])


def turned(rotation, vector):
    *axis, w = rotation
    return vector + 2 * np.cross(axis, np.cross(axis, vector) + w * np.array(vector))


def visible(world):
    return [each for each in world.entities.values() if text_of(world, each).strip() and shape_of(each)["scale"][0]]


def is_card(entity):
    return any(tag.endswith("_card") for tag in entity.data["Tags"])


def cards(world):
    """Ranks, with ♦ for a card that is face down."""
    return sorted(text_of(world, each).split()[0] for each in visible(world) if is_card(each))


def plates(world):
    return [text_of(world, each) for each in visible(world) if each.data.get("billboard", "fixed") == "center"]


def buttons(world):
    """Each label, and the box that lies under the middle of it."""
    boxes = [each for each in world.entities.values() if each.kind == "interaction"]
    for strip in visible(world):
        if strip.data.get("billboard", "fixed") == "fixed" and not is_card(strip):
            text, shape = text_of(world, strip), shape_of(strip)
            for label in re.finditer(r"Bet \S+|\S+", text):
                before, own, whole = (pixels(each) for each in (text[: label.start()], label[0], text))
                along = (before + own / 2 - whole / 2) * PIXEL * shape["scale"][0]
                spot = middle_of(strip) + turned(shape["left_rotation"], [along, 0, 0])
                box = min(boxes, key=lambda each: math.dist(each.position, spot))
                assert math.dist(box.position, spot) < 0.05, f"{label[0]} is not over a box"
                yield label[0], box


def labels(world):
    return [label for label, _ in buttons(world)]


def box_for(world, label, index=0):
    return [box for each, box in buttons(world) if each == label][index]


def run(game, seconds, step=0.05):
    """Unlike `wait`, this stops at every tick of the game."""

    def pass_time():
        for _ in range(round(seconds / step)):
            game.clock.elapsed += step
            game.settle()

    return game.during(pass_time)


def press(game, name, label, index=0, seconds=1.5):
    if name not in game.world.online:
        game.world.join(name)
    game.clock.elapsed += 0.05
    game.world.click(name, box_for(game.world, label, index))
    return run(game, seconds)


def looks(world):
    """All that a client would draw."""
    unseen = ("interaction", "attack", "start_interpolation", "interpolation_duration")
    return {
        key: (each.kind, each.position, {name: value for name, value in each.data.items() if name not in unseen})
        for key, each in world.entities.items()
    }


def tour(casino, world):
    """Returns the commands of a small table's whole life, for outside judges."""
    table = {"rules": CLASSIC, "seats": 1, "dealer_name": "O'Hara \"\\"}
    game = casino(8, 8, 1, 5, 3, 10, 9, 1, tables={"main": table}, world=world, staff=["Odo"])
    game.world.join("Odo")
    game.world.online["Odo"].position = (-0.3, -12, 14.2)
    game.link.sent.clear()
    game.say("Odo: build main")
    for label in ("Sit", "Bet 10", "Insure", "Split", "Double", "Stay", "Bet 10"):
        press(game, "Odo", label, seconds=2)
    game.say("Odo: unbuild main")
    return [each for each in game.link.sent if "tellraw" not in each]
