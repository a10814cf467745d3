"""Where everything stands, in blocks. The dealer is at the table's place, with the table in front of them."""

import hashlib
import math
from typing import NamedTuple

from companion.config.casino import FACINGS, Place
from companion.world.pieces import Piece, Quaternion, Site, Vector

HEIGHT = 1.0  # of the felt, and so of furniture built from whole blocks
NEAR_EDGE = 0.5
SEAT_WIDTH, SEAT_DEPTH = 1.4, 1.45
BUTTONS, BUTTON_WIDTH = 5, 0.26
CARD_WIDTH, CARD_HEIGHT = 0.375, 0.5  # at scale 1


class Frame(NamedTuple):
    """A spot, and the way that someone there looks."""

    origin: Vector
    yaw: int

    def point(self, right: float, up: float, ahead: float) -> Vector:
        x, y, z = self.origin
        sin, cos = round(math.sin(math.radians(self.yaw))), round(math.cos(math.radians(self.yaw)))
        return round(x - right * cos - ahead * sin, 3), round(y + up, 3), round(z - right * sin + ahead * cos, 3)

    def moved(self, right: float, up: float, ahead: float, turn: int = 0) -> "Frame":
        return Frame(self.point(right, up, ahead), (self.yaw + turn) % 360)

    def leaning(self, degrees: float) -> Quaternion:
        """Turns text to be read from here. At 90 degrees it lies flat."""
        turn, lean = math.radians(180 - self.yaw) / 2, math.radians(degrees) / 2
        sin, cos = math.sin(turn), math.cos(turn)
        return -cos * math.sin(lean), sin * math.cos(lean), sin * math.sin(lean), cos * math.cos(lean)

    def cuboid(self, block: str, one: Vector, other: Vector) -> Piece:
        """Between two opposite corners. The entity stays at the origin, whose light it takes."""
        low, high = zip(*map(sorted, zip(self.point(*one), self.point(*other), strict=True)), strict=True)
        return Piece("block", self.origin, between(low, high), between(self.origin, low), block=block)


def between(start: Vector, end: Vector) -> Vector:
    x, y, z = (round(to - since, 3) for since, to in zip(start, end, strict=True))
    return x, y, z


class Layout:
    """Seats run along the far edge and, at a larger table, up both sides, from the dealer's left."""

    def __init__(self, place: Place, seats: int) -> None:
        self.place, self.dealer = place, Frame((place.x, place.y, place.z), 90 * FACINGS.index(place.facing))
        each_side = 0 if seats <= 5 else 1 if seats <= 9 else 2
        along = seats - 2 * each_side
        self.half_width = half = max(along, 3) * SEAT_WIDTH / 2 + 0.15
        self.far_edge = far = NEAR_EDGE + max(2.5, SEAT_DEPTH + 0.3 + each_side * SEAT_WIDTH)
        sides = [NEAR_EDGE + 0.05 + (index + 0.5) * SEAT_WIDTH for index in range(each_side)]
        self.seats = [
            *(self.dealer.moved(-half, HEIGHT, ahead, 90) for ahead in sides),
            *(self.dealer.moved((index - (along - 1) / 2) * SEAT_WIDTH, HEIGHT, far, 180) for index in range(along)),
            *(self.dealer.moved(half, HEIGHT, ahead, 270) for ahead in reversed(sides)),
        ]
        self.dealers_edge = self.dealer.moved(0, HEIGHT, NEAR_EDGE)
        self.dealers_cards = self.dealer.moved(0, HEIGHT, NEAR_EDGE + 0.6, 180)  # as the players see them
        self.shoe = self.dealers_edge.point(-0.6, 0.1, 0.2)

    def site(self, name: str) -> Site:
        """A table that is moved or resized has a new site, and its old one is cleared."""
        identity = f"{name} {self.place.dimension} {self.dealer} {len(self.seats)}"
        corners = [
            self.dealer.point(side * self.half_width, 0, ahead) for side in (-1, 1) for ahead in (0, self.far_edge)
        ]
        blocks = tuple((math.floor(x), math.floor(y), math.floor(z)) for x, y, z in corners)
        return Site(f"bj_{hashlib.sha256(identity.encode()).hexdigest()[:10]}", self.place.dimension, blocks)


def card_spot(index: int, count: int, hand: int, split: bool) -> tuple[float, float, float]:
    """How far right and ahead of its seat a card lies, and its scale. A new card moves no other until room runs out."""
    scale, columns, rows, left = (0.45, 7, 1, -0.65) if split else (0.6, 4, 3, -0.375)
    while count > columns * rows:
        scale, columns, rows = scale / 2, columns * 2, rows * 2
    row, column = divmod(index, columns)
    return left + (column + 0.5) * scale * CARD_WIDTH * 1.1, 0.38 + hand * 0.25 + row * scale * CARD_HEIGHT * 1.1, scale


def button_spot(index: float) -> tuple[float, float]:
    """The middle of a button, right and ahead of its seat."""
    return (index - (BUTTONS - 1) / 2) * BUTTON_WIDTH, 0.2
