"""WorldGuard 7's regions, and what they do to a click on an entity by someone who belongs to none of them."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from companion.doctor.yaml_files import Unreadable, load, section, switch, texts, word
from companion.minecraft.files import ServerFiles

CONFIG, WORLDS = "plugins/WorldGuard/config.yml", "plugins/WorldGuard/worlds"
GLOBAL = "__global__"
ALLOW, DENY = "allow", "deny"
Block = tuple[int, int, int]
_SUFFIXES = {"minecraft:overworld": "", "minecraft:the_nether": "_nether", "minecraft:the_end": "_the_end"}
_WITHOUT_OUTSIDERS = {"members", "member", "owners", "owner", "none", "noone", "deny"}


class Prism(NamedTuple):
    """A polygon of x and z, between two heights. Its edges are inside it."""

    corners: list[tuple[int, int]]
    bottom: int
    top: int

    def holds(self, block: Block) -> bool:
        x, y, z = block
        if not self.bottom <= y <= self.top:
            return False
        crossings = 0
        for (x1, z1), (x2, z2) in zip(self.corners, self.corners[1:] + self.corners[:1], strict=True):
            side = (x2 - x1) * (z - z1) - (z2 - z1) * (x - x1)
            if side == 0 and min(x1, x2) <= x <= max(x1, x2) and min(z1, z2) <= z <= max(z1, z2):
                return True
            crossings += (z1 <= z < z2 and side > 0) or (z2 <= z < z1 and side < 0)
        return crossings % 2 == 1


@dataclass(frozen=True, eq=False)
class Region:
    name: str
    shape: Prism | None  # None for one that has no place of its own
    priority: float
    flags: dict[str, Any]
    parent: str
    has_people: bool

    def state(self, flag: str) -> str | None:
        value = word(self.flags.get(flag))
        return value if value in (ALLOW, DENY) else None

    def aims_at_outsiders(self, flag: str) -> bool:
        return word(self.flags.get(f"{flag}-group")).replace("_", "") not in _WITHOUT_OUTSIDERS


class Regions:
    """Those of one world."""

    def __init__(self, regions: Iterable[Region]) -> None:
        self._named = {each.name: each for each in regions}

    def refusing(self, block: Block) -> list[Region]:
        """The regions that need `interact allow` before a click there gets through; none if it already does."""
        here = self._at(block)
        if voices := self._highest([each for each in here if self._value(each, "interact")]):
            return [each for each in voices if self._value(each, "interact") == DENY]
        # With no word on `interact`, whoever may build may click.
        guards = self._highest([each for each in here if self._value(each, "build") or self._protects(each)])
        values = {self._value(each, "build") for each in guards}
        return [] if ALLOW in values and DENY not in values else guards[:1]

    def _at(self, block: Block) -> list[Region]:
        """The regions that count there, highest first. A child stands in for its ancestors, unless they outrank it."""
        inside = [
            each for each in self._named.values() if each.name == GLOBAL or (each.shape and each.shape.holds(block))
        ]
        replaced = {old for each in inside for old in self._lineage(each)[1:] if old.priority <= each.priority}
        return sorted((each for each in inside if each not in replaced), key=lambda each: (-each.priority, each.name))

    @staticmethod
    def _highest(regions: list[Region]) -> list[Region]:
        return [each for each in regions if each.priority == regions[0].priority]

    def _value(self, region: Region, flag: str) -> str | None:
        """A flag as it applies to an outsider, inherited if need be."""
        if region.name == GLOBAL and flag == "build":  # WorldGuard ignores an `allow` here
            return DENY if region.state(flag) == DENY else None
        states = (each.state(flag) for each in self._lineage(region) if each.aims_at_outsiders(flag))
        return next(filter(None, states), None)

    def _protects(self, region: Region) -> bool:
        if region.name == GLOBAL:
            passthrough = region.state("passthrough")
            return passthrough == DENY or (passthrough is None and region.has_people)
        return self._value(region, "passthrough") != ALLOW

    def _lineage(self, region: Region) -> list[Region]:
        """The region, then its ancestors, as far as any loop."""
        line = {region: None}
        while (parent := self._named.get(region.parent)) and parent not in line:
            line[region := parent] = None
        return list(line)


def world_of(dimension: str, level_name: str, worlds: list[str]) -> str | None:
    """Which of WorldGuard's worlds a dimension is, if that is certain."""
    namespace, _, path = dimension.rpartition(":")
    namespace = namespace or "minecraft"
    if (suffix := _SUFFIXES.get(f"{namespace}:{path}")) is not None:
        exact, loose = level_name + suffix, (level_name + suffix).lower()
    else:  # a data pack's dimension is named after the level, and a plugin's world gives its name to its dimension
        exact, loose = f"{level_name}_{namespace}_{path}", path
    alike = [each for each in worlds if each.lower() == loose]
    return exact if exact in worlds else alike[0] if len(alike) == 1 else None


def read_regions(files: ServerFiles, world: str) -> Regions | None:
    """The world's regions, or None if it has no file of them or they are switched off. Raises Unreadable."""
    shared, own = (section(load(files, name), "regions") for name in (CONFIG, f"{WORLDS}/{world}/config.yml"))
    if switch(own.get("enable", shared.get("enable"))) is False:
        return None
    if switch(section(shared, "sql").get("use")):
        raise Unreadable("WorldGuard's regions", "they are in an SQL database", "Check them by hand.")
    name = f"{WORLDS}/{world}/regions.yml"
    if (document := load(files, name)) is None:
        return None
    try:
        return Regions(_regions(document.get("regions") or {}))
    except (AttributeError, KeyError, TypeError, ValueError, OverflowError):
        raise Unreadable(name, "a region is not as WorldGuard writes it") from None


def _regions(entries: dict[str, Any]) -> Iterator[Region]:
    for name, entry in entries.items():
        people = (each for role in ("owners", "members") for each in section(entry, role).values())
        yield Region(
            name=name.lower(),
            shape=_shape(entry),
            priority=-math.inf if name.lower() == GLOBAL else _whole(entry["priority"]),
            flags=section(entry, "flags"),
            parent=word(entry.get("parent")),
            has_people=any(map(texts, people)),
        )


def _shape(entry: dict[str, Any]) -> Prism | None:
    match entry["type"]:
        case "cuboid":
            (x1, y1, z1), (x2, y2, z2) = ([_whole(entry[end][axis]) for axis in "xyz"] for end in ("min", "max"))
            return Prism([(x1, z1), (x2, z1), (x2, z2), (x1, z2)], min(y1, y2), max(y1, y2))
        case "poly2d":
            corners = [(_whole(each["x"]), _whole(each["z"])) for each in entry["points"]]
            return Prism(corners, *sorted(_whole(entry[end]) for end in ("min-y", "max-y")))
        case "global":
            return None
    raise ValueError("unknown type of region")


def _whole(text: str) -> int:
    return math.floor(float(text))
