"""A built table as a player finds it: from the entities that their client was sent."""

import math
import re
import time

import numpy as np

from companion.text import pixels
from tests.real.outcomes import Failure

PIXEL, LINE_PIXELS = 0.025, 10  # a pixel in blocks, at scale 1
REACH, COMFORTABLE = 3, 2
STILL_SECONDS = 0.8  # a click counts only once the table is drawn, and not as the second of a double click
RANKS = {"A": 1, "J": 11, "Q": 12, "K": 13}


def texts(client):
    return [each["text"] for each in _drawn(client.order("look"))]


def cards(client):
    """The ranks that lie face up."""
    faces = (re.fullmatch(r"(\w+)\n [♠♥♦♣] ", text) for text in texts(client))
    return sorted(RANKS.get(face[1]) or int(face[1]) for face in faces if face)


def press(client, label):
    """Walks up to the nearest such label, and clicks the box that it is written in."""
    view = _at_rest(client, label)
    spot = min(_spots(view, label), key=lambda each: math.dist(each, view["eye"]))
    boxes = [box for box in view["boxes"] if _holds(box, spot)]
    if len(boxes) != 1:
        raise Failure(f"the label {label} lies in {len(boxes)} boxes")
    if (distance := client.order("approach", point=list(spot), within=COMFORTABLE)) > REACH:
        raise Failure(f"{client.name} could get no nearer to {label} than {distance:.1f} blocks. Use a flat world")
    client.order("click", id=boxes[0]["id"], offset=list(spot - boxes[0]["position"]))


def _at_rest(client, label):
    last, since = None, 0

    def still():
        nonlocal last, since
        time.sleep(0.1)
        view = client.order("look")
        if (scene := (view["displays"], view["boxes"])) != last:
            last, since = scene, time.monotonic()
        return time.monotonic() - since >= STILL_SECONDS and _spots(view, label) and view

    return client.until(still, f"a table with the label {label}")


def _drawn(view):
    return [each for each in view["displays"] if each["text"].strip() and each["scale"][0]]


def _spots(view, label):
    """The middle of the label, wherever it is written. A display's origin is the middle of its lower edge."""
    spots = []
    for strip in (each for each in _drawn(view) if each["fixed"]):
        text = strip["text"]
        for found in re.finditer(rf"(?<!\S){re.escape(label)}(?!\S)", text):
            along = pixels(text[: found.start()]) + pixels(label) / 2 - pixels(text) / 2
            offset = np.multiply([along * PIXEL, LINE_PIXELS / 2 * PIXEL, 0], strip["scale"])
            spots.append(np.add(strip["position"], strip["translation"]) + _turned(strip["rotation"], offset))
    return spots


def _turned(quaternion, vector):
    *axis, w = quaternion
    return vector + 2 * np.cross(axis, np.cross(axis, vector) + w * vector)


def _holds(box, spot):
    x, y, z = spot - box["position"]
    return max(abs(x), abs(z)) <= box["width"] / 2 and 0 <= y <= box["height"]
