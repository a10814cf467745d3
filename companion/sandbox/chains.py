"""The `execute` command: reads a chain of modifiers and conditions, and runs it as Brigadier does."""

import operator
from collections.abc import Callable
from typing import NamedTuple

from companion.sandbox.entity_data import saved
from companion.sandbox.geometry import read_position, read_range
from companion.sandbox.items import read_item_test, read_slots
from companion.sandbox.nbt import uuid_text
from companion.sandbox.paths import read_path
from companion.sandbox.reader import Failure, Reader
from companion.sandbox.scoreboard import objective_named, read_holders, read_objective, score_or_zero
from companion.sandbox.selectors import read_targets
from companion.sandbox.source import Action, Source
from companion.sandbox.world import NETHER, Avatar

_Modify = Callable[[Source], list[Source]]
_Condition = Callable[[Source], int]  # gives a bool, or the number of matches where the reply has one

_COMPARISONS = {"=": operator.eq, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_CONDITIONAL = "commands.execute.conditional"


class Modifier(NamedTuple):
    modify: _Modify
    forks: bool


class Chain(NamedTuple):
    modifiers: list[Modifier]
    action: Action

    def run(self, origin: Source) -> None:
        """Takes every source through each stage before the next. From the first fork on, failures are silent."""
        sources, forked = [origin], False
        for modify, forks in self.modifiers:
            forked |= forks
            following = []
            for source in sources:
                try:
                    following += modify(source)
                except Failure:
                    if source.rules["modifier_failure_stores"]:
                        source.store(False, 0)
                    if not forked:
                        raise
            sources = following  # a source that a condition drops stores nothing
        for source in sources:
            try:
                result = self.action(source)
            except Failure:
                source.store(False, 0)
                if not forked:
                    raise
            else:
                source.store(True, result)


def read_execute(reader: Reader, read_command: Callable[[Reader], Chain]) -> Chain:
    words = {"run", "if", "unless", *_MODIFIERS} - (set() if reader.rules["execute_on_and_loaded"] else {"on"})
    modifiers: list[Modifier] = []
    while (word := reader.literal(words)) != "run":
        if word in _MODIFIERS:
            modifiers.append(_MODIFIERS[word](reader))
            continue
        condition = _read_condition(reader)
        if not reader.more():
            return Chain(modifiers, _verdict(condition, word == "if"))
        modifiers.append(_filter(condition, word == "if"))
    rest = read_command(reader.next())
    return Chain(modifiers + rest.modifiers, rest.action)


def _filter(condition: _Condition, wanted: bool) -> Modifier:
    return Modifier(lambda source: [source] if bool(condition(source)) == wanted else [], forks=True)


def _verdict(condition: _Condition, wanted: bool) -> Action:
    def run(source: Source) -> int:
        found = condition(source)
        suffix = "_count" if found and not isinstance(found, bool) else ""
        if bool(found) != wanted:
            raise Failure(f"{_CONDITIONAL}.fail{suffix}", found)
        source.tell(f"{_CONDITIONAL}.pass{suffix}", found)
        return int(found) or 1

    return run


def _as(reader: Reader) -> Modifier:
    targets = read_targets(reader)
    return Modifier(lambda source: [source._replace(holder=holder) for holder in targets.find(source)], forks=True)


def _at(reader: Reader) -> Modifier:
    targets = read_targets(reader)

    def at(source: Source, holder: str) -> Source:
        body = source.world.body(holder)
        yaw = body.yaw if isinstance(body, Avatar) else body.data.get("Rotation", [0])[0]
        return source._replace(dimension=body.dimension, position=body.position, yaw=yaw)

    return Modifier(lambda source: [at(source, holder) for holder in targets.find(source)], forks=True)


def _in(reader: Reader) -> Modifier:
    if reader.rules["dimension_ids"]:
        dimension = reader.next().identifier()
    else:
        dimension = "minecraft:" + reader.literal(("overworld", "the_nether", "the_end"))

    def move(source: Source) -> list[Source]:
        world, (x, y, z) = source.world, source.position
        if dimension not in world.dimensions:
            if all(avatar.dimension != dimension for avatar in world.online.values()):
                raise Failure("argument.dimension.invalid", dimension)
            world.dimensions.add(dimension)  # a player is in it, so a data pack or a plugin has added it
        scale = 8.0 ** ((source.dimension == NETHER) - (dimension == NETHER)) if source.rules["modern_ids"] else 1
        return [source._replace(dimension=dimension, position=(x * scale, y, z * scale))]

    return Modifier(move, forks=False)


def _positioned(reader: Reader) -> Modifier:
    if not reader.take(" as"):
        place = read_position(reader.next())
        return Modifier(lambda source: [source._replace(position=place(source))], forks=False)
    targets = read_targets(reader)

    def move(source: Source) -> list[Source]:
        return [source._replace(position=source.world.body(holder).position) for holder in targets.find(source)]

    return Modifier(move, forks=True)


def _on(reader: Reader) -> Modifier:
    button = "interaction" if reader.literal(("target", "attacker")) == "target" else "attack"

    def clicker(source: Source) -> list[Source]:
        """Interaction looks for its last clicker among the players of its own dimension."""
        box = source.world.entities.get(source.holder or "")
        if not box or button not in box.data:
            return []
        wanted = uuid_text(box.data[button]["player"]), box.dimension
        return [source._replace(holder=a.name) for a in source.world.online.values() if (a.uuid, a.dimension) == wanted]

    return Modifier(clicker, forks=True)


def _store(reader: Reader) -> Modifier:
    wants_result = reader.literal(("result", "success")) == "result"
    reader.literal(("score",))
    targets, name = read_holders(reader), read_objective(reader)

    def attach(source: Source) -> list[Source]:
        holders, objective = targets(source), objective_named(source, name)

        def store(success: bool, result: int) -> None:
            for holder in holders:
                score_or_zero(source, objective, holder)
                objective.scores[holder] = result if wants_result else int(success)

        return [source._replace(stores=(*source.stores, store))]

    return Modifier(attach, forks=False)


def _read_condition(reader: Reader) -> _Condition:
    known = [word for word, (_, trait) in _CONDITIONS.items() if not trait or reader.rules[trait]]
    return _CONDITIONS[reader.literal(known)][0](reader)


def _if_entity(reader: Reader) -> _Condition:
    targets = read_targets(reader)
    return lambda source: len(targets.find(source))


def _read_score(reader: Reader) -> Callable[[Source], int | None]:
    target, name = read_holders(reader, single=True), read_objective(reader)

    def score(source: Source) -> int | None:
        [holder] = target(source)
        return objective_named(source, name).scores.get(holder)

    return score


def _if_score(reader: Reader) -> _Condition:
    """A score that is not set fails every test."""
    left, sign = _read_score(reader), reader.literal(("matches", *_COMPARISONS))
    if sign == "matches":
        least, most = read_range(reader.next(), whole=True)
        return lambda source: (score := left(source)) is not None and least <= score <= most
    right = _read_score(reader)

    def compare(source: Source) -> bool:
        a, b = left(source), right(source)
        return a is not None and b is not None and bool(_COMPARISONS[sign](a, b))

    return compare


def _if_loaded(reader: Reader) -> _Condition:
    place = read_position(reader.next(), block=True)
    return lambda source: source.world.is_loaded(source.dimension, place(source))


def _if_data(reader: Reader) -> _Condition:
    reader.literal(("entity",))
    target, path = read_targets(reader, single=True), read_path(reader.next())
    return lambda source: len(path.find(saved(source.world, target.entities(source)[0])))


def _if_items(reader: Reader) -> _Condition:
    reader.literal(("entity",))
    targets, slots, test = read_targets(reader), read_slots(reader.next()), read_item_test(reader.next())

    def count(source: Source) -> int:
        world = source.world
        inventories = [world.inventories[holder] for holder in targets.entities(source) if holder in world.online]
        return sum(s.amount for each in inventories for slot in slots if (s := each.slots[slot]) and test(s))

    return count


_MODIFIERS = {"as": _as, "at": _at, "in": _in, "positioned": _positioned, "on": _on, "store": _store}
_CONDITIONS = {  # each with the trait that brings it
    "entity": (_if_entity, None),
    "score": (_if_score, None),
    "data": (_if_data, "nbt_queries"),
    "loaded": (_if_loaded, "execute_on_and_loaded"),
    "items": (_if_items, "item_components"),
}
