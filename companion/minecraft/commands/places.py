"""Where players are, and reaching those near a place."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal

from companion.config.casino import FACINGS, Place
from companion.minecraft.commands import tellraw
from companion.minecraft.commands.queries import Errand, ask, has_data, test
from companion.minecraft.names import none_of, target

NARROWING_STEPS = 6
_NUMBER = r"(-?[0-9]{1,20}(?:\.[0-9]+)?(?:E-[0-9]{1,3}|E[0-9]{1,2})?)"


def at(place: Place) -> str:
    """Starts a command there. Each number has a decimal point, or the server would move it to a block's middle."""
    dimension = place.dimension.removeprefix("minecraft:")  # which 1.13 refuses, and no later version needs
    return f"execute in {dimension} positioned {place.x:.1f} {place.y:.1f} {place.z:.1f}"


def addressed_near(place: Place, names: Sequence[str], online: Iterable[str], most: int) -> list[str]:
    """The starts of tellraws that reach those of these players who stand at the place."""
    within, others = f"distance=..{place.radius:g}", sorted(set(online).difference(names))
    start = f"{at(place)} run tellraw @a[{','.join([within, *none_of(others)])}] "
    if len(start) + tellraw.MIN_ROOM <= most:
        return [start]
    groups = (",".join(none_of(group)) for group in tellraw.in_groups(names))
    return [f"{at(place)} as @a[{within}] unless entity @s[{group}] run tellraw @s " for group in groups]


def sound(name: str, sound_id: str) -> str:
    return f"execute at {target(name)} run playsound {sound_id} master {target(name)}"


def nearest(name: str, places: Sequence[Place]) -> Errand[int | None]:
    """The index of the nearest place that the player is within, -1 for none, or None if the server will not say."""

    def within(indexes: Sequence[int], reach: float) -> Errand[list[int] | None]:
        found = []
        for index in indexes:
            place = places[index]
            near = f"@a[name={target(name)},distance=..{min(reach, place.radius):g}]"
            passed = yield from test(f"entity {near}", at(place))
            if passed is None:
                return None
            found += [index] if passed else []
        return found

    low, high = 0.0, max(place.radius for place in places)
    near = yield from within(range(len(places)), high)
    for _ in range(NARROWING_STEPS):
        if near is None or len(near) < 2:
            break
        middle = (low + high) / 2
        nearer = yield from within(near, middle)
        near, low, high = (nearer, low, middle) if nearer else (near, middle, high)
    return None if near is None else next(iter(near), -1)


def position(name: str) -> Errand[Place | Literal[False] | None]:
    """False on a server with no `data` command, such as Folia."""
    found = yield from _whereabouts(name)
    return found and found.model_copy(update={axis: round(getattr(found, axis), 1) for axis in "xyz"})


def stance(name: str) -> Errand[Place | None]:
    """The middle of the block that they stand in, and the quarter that they face."""
    found = yield from _whereabouts(name)
    yaw = yield from ask(f"data get entity {target(name)} Rotation", re.compile(rf"\[{_NUMBER}f, {_NUMBER}f\]$").search)
    if not found or yaw is None:
        return None
    middle = {"x": found.x // 1 + 0.5, "y": round(found.y, 1), "z": found.z // 1 + 0.5}
    return _place(**middle, dimension=found.dimension, facing=FACINGS[round(float(yaw[1]) / 90) % 4])


def _whereabouts(name: str) -> Errand[Place | Literal[False] | None]:
    get = f"data get entity {target(name)}"
    spot = yield from ask(f"{get} Pos", re.compile(rf"\[{_NUMBER}d, {_NUMBER}d, {_NUMBER}d\]$").search)
    if spot is None:
        return False if (yield from has_data()) is False else None
    world = yield from ask(f"{get} Dimension", re.compile(r'data: (?:"([a-z0-9_.:/-]+)"|(-1|0|1))$').search)
    if world is None:
        return None
    # Before 1.16 a dimension is a number.
    dimension = world[1] or {"-1": "the_nether", "0": "overworld", "1": "the_end"}[world[2]]
    return _place(dimension=dimension, x=float(spot[1]), y=float(spot[2]), z=float(spot[3]))


def _place(**fields: object) -> Place | None:
    """A player can be where no table can, such as far above the world."""
    try:
        return Place.model_validate(fields)
    except ValueError:
        return None
