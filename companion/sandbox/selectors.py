"""Reads and resolves a command's targets: selectors, names and UUIDs.

A target is given by its scoreboard name, which is a player's account name and an entity's UUID.
"""

import math
import random
import re
from collections.abc import Callable
from dataclasses import dataclass, field

from companion.sandbox.entity_data import kind_exists, saved
from companion.sandbox.geometry import read_range
from companion.sandbox.nbt import matches, uuid_text, wrapped
from companion.sandbox.reader import INT_MAX, Failure, Reader
from companion.sandbox.snbt import read_compound
from companion.sandbox.source import Source
from companion.sandbox.world import GAME_MODES, Avatar, Entity, World

_Test = Callable[[World, str, Avatar | Entity], bool]
_UUID = re.compile("-".join(["([0-9a-fA-F]{1,12})"] * 5))
_SORTS = ("nearest", "furthest", "random", "arbitrary")


@dataclass
class Selector:
    name: str | None = None
    uuid: str | None = None
    is_self: bool = False
    includes_entities: bool = False
    limit: int = 1
    sort: str = "arbitrary"
    origin: dict[str, float] = field(default_factory=dict)
    distance: tuple[float, float] | None = None
    kind: str | None = None
    tests: list[_Test] = field(default_factory=list)  # in the order written, so `nbt=` costs what it does in the game

    def find(self, source: Source) -> list[str]:
        world = source.world
        if self.name is not None:
            return [account] if (account := world.account(self.name)) else []
        if self.uuid:
            return _by_uuid(world, self.uuid)
        found = self._candidates(source)
        for test in self.tests:
            found = [(holder, body) for holder, body in found if test(world, holder, body)]
        if self.distance or self.sort != "arbitrary":
            origin = [self.origin.get(axis, at) for axis, at in zip("xyz", source.position, strict=True)]
            if self.distance:
                least, most = self.distance
                found = [pair for pair in found if least <= math.dist(pair[1].position, origin) <= most]
            if self.sort == "random":
                random.shuffle(found)
            elif self.sort != "arbitrary":
                found.sort(key=lambda pair: math.dist(pair[1].position, origin), reverse=self.sort == "furthest")
        return [holder for holder, _ in found[: self.limit]]

    def _candidates(self, source: Source) -> list[tuple[str, Avatar | Entity]]:
        world, kind = source.world, self.kind
        if self.is_self:
            body = world.online.get(source.holder or "") or world.entities.get(source.holder or "")
            return [(source.holder, body)] if source.holder and body and kind in (None, body.kind) else []
        found: list[tuple[str, Avatar | Entity]] = list(world.online.items()) if kind in (None, "player") else []
        if self.includes_entities:
            found += [pair for pair in world.entities.items() if kind is None or pair[1].kind == kind]
            if world.unloaded:
                found = [(h, b) for h, b in found if b.kind == "player" or world.is_loaded(b.dimension, b.position)]
        if self.distance or self.origin:
            found = [pair for pair in found if pair[1].dimension == source.dimension]
        return found

    def entities(self, source: Source) -> list[str]:
        """Like `find`, but finding none is a failure."""
        if not (found := self.find(source)):
            raise Failure("argument.entity.notfound.entity")
        return found

    def players(self, source: Source) -> list[str]:
        if not (found := [holder for holder in self.find(source) if holder in source.world.online]):
            raise Failure("argument.entity.notfound.player")
        return found


def _by_uuid(world: World, uuid: str) -> list[str]:
    for key in (uuid, *(f"{uuid}/{dimension}" for dimension in world.dimensions)):
        if (entity := world.entities.get(key)) and world.is_loaded(entity.dimension, entity.position):
            return [key]
    return [name for name, avatar in world.online.items() if avatar.uuid == uuid]


def _as_uuid(text: str) -> str | None:
    """Java's UUID.fromString does not need the leading zeros."""
    if len(text) > 36 or not (match := _UUID.fullmatch(text)):
        return None
    digits = "".join(part.zfill(n)[-n:] for part, n in zip(match.groups(), (8, 4, 4, 4, 12), strict=True))
    return uuid_text([wrapped(int(digits[i : i + 8], 16)) for i in range(0, 32, 8)])


def read_targets(reader: Reader, *, single: bool = False, players: bool = False) -> Selector:
    """Reads the next argument as EntityArgument does, which points at the command's start when it refuses one."""
    selector = read_selector(reader.next())
    if single and selector.limit > 1:
        raise reader.error("argument.player.toomany" if players else "argument.entity.toomany", at=0)
    if players and selector.includes_entities and not selector.is_self:
        raise reader.error("argument.player.entities", at=0)
    return selector


def read_selector(reader: Reader) -> Selector:
    start = reader.cursor
    if not reader.take("@"):
        name = reader.string()
        if uuid := _as_uuid(name):
            return Selector(uuid=uuid, includes_entities=True)
        if not 0 < len(name) <= 16:
            raise reader.error("argument.entity.invalid", at=start)
        return Selector(name=name)
    letter = reader.peek()
    if not letter:
        raise reader.error("argument.entity.selector.missing")
    if letter not in "aespr":
        raise reader.error("argument.entity.selector.unknown", f"@{letter}")
    reader.cursor += 1
    selector = Selector(
        is_self=letter == "s",
        includes_entities=letter in "es",
        limit=INT_MAX if letter in "ae" else 1,
        sort={"p": "nearest", "r": "random"}.get(letter, "arbitrary"),
    )
    if reader.take("["):
        _read_options(reader, selector, {"s": {"limit", "sort"}, "e": set[str]()}.get(letter, {"type"}))
    return selector


def _read_options(reader: Reader, selector: Selector, spent: set[str]) -> None:
    """Reads up to the closing bracket. `spent` holds the options that cannot be given, or given again."""
    negated = set()
    reader.skip_spaces()
    while reader.peek() not in ("]", ""):
        start = reader.cursor
        option = reader.string()
        if option not in _TESTS and option not in _SETTINGS:
            raise reader.error("argument.entity.options.unknown", option, at=start)
        if option in spent:
            raise reader.error("argument.entity.options.inapplicable", option, at=start)
        if not reader.take_spaced("="):
            raise reader.error("argument.entity.options.valueless", option, at=start)
        if option in _SETTINGS:
            _read_setting(reader, selector, option)
            spent.add(option)
        elif reader.take_spaced("!"):
            selector.tests.append(_negation(_TESTS[option](reader, selector, False)))
            negated.add(option)
        else:
            if option not in ("tag", "nbt"):
                if option in negated:
                    raise reader.error("argument.entity.options.inapplicable", option)
                spent.add(option)
            selector.tests.append(_TESTS[option](reader, selector, True))
        if not reader.take_spaced(","):
            break
    if not reader.take("]"):
        raise reader.error("argument.entity.options.unterminated")


def _negation(test: _Test) -> _Test:
    return lambda world, holder, body: not test(world, holder, body)


def _read_setting(reader: Reader, selector: Selector, option: str) -> None:
    start = reader.cursor
    if option == "distance":
        selector.distance = read_range(reader, whole=False)
        if any(-math.inf < bound < 0 for bound in selector.distance):
            raise reader.error("argument.entity.options.distance.negative", at=start)
    elif option == "limit":
        selector.limit = reader.integer()
        if selector.limit < 1:
            raise reader.error("argument.entity.options.limit.toosmall", at=start)
    elif option == "sort":
        selector.sort = reader.word()
        if selector.sort not in _SORTS:
            raise reader.error("argument.entity.options.sort.irreversible", selector.sort, at=start)
    elif option == "scores":
        selector.tests.append(_scores(reader))
    else:
        selector.origin[option] = reader.decimal()


def _scores(reader: Reader) -> _Test:
    ranges = {}
    reader.expect("{")
    reader.skip_spaces()
    while reader.peek() not in ("}", ""):
        name = reader.word()
        reader.expect("=")
        reader.skip_spaces()
        ranges[name] = read_range(reader, whole=True)
        reader.take_spaced(",")
    reader.expect("}")
    return lambda world, holder, _body: all(
        name in world.objectives and least <= world.objectives[name].scores.get(holder, math.nan) <= most
        for name, (least, most) in ranges.items()
    )


def _name(reader: Reader, _selector: Selector, _wanted: bool) -> _Test:
    name = reader.string()
    return lambda world, holder, body: (holder if body.kind == "player" else world.shown(holder)) == name


def _type(reader: Reader, selector: Selector, wanted: bool) -> _Test:
    start = reader.cursor
    identifier = reader.identifier()
    if not kind_exists(kind := identifier.removeprefix("minecraft:"), reader.rules):
        raise reader.error("argument.entity.options.type.invalid", identifier, at=start)
    if wanted:
        selector.kind = kind
        selector.includes_entities &= kind != "player"
    return lambda _world, _holder, body: body.kind == kind


def _tag(reader: Reader, _selector: Selector, _wanted: bool) -> _Test:
    if tag := reader.word():
        return lambda _world, _holder, body: tag in body.data.get("Tags", ())
    return lambda _world, _holder, body: not body.data.get("Tags")


def _nbt(reader: Reader, _selector: Selector, _wanted: bool) -> _Test:
    pattern = read_compound(reader)
    return lambda world, holder, _body: matches(pattern, saved(world, holder))


def _game_mode(reader: Reader, selector: Selector, _wanted: bool) -> _Test:
    start = reader.cursor
    if (mode := reader.word()) not in GAME_MODES:
        raise reader.error("argument.entity.options.mode.invalid", mode, at=start)
    selector.includes_entities = False
    selector.tests.append(lambda _world, _holder, body: body.kind == "player")  # negated or not
    return lambda _world, _holder, body: isinstance(body, Avatar) and body.game_mode == mode


_TESTS = {"name": _name, "type": _type, "tag": _tag, "nbt": _nbt, "gamemode": _game_mode}
_SETTINGS = ("distance", "limit", "sort", "scores", "x", "y", "z")
