"""The `summon`, `kill`, `tag` and `data` commands."""

import math
import uuid
from collections.abc import Callable

from companion.sandbox.entity_data import LEAVE_CORPSES, given_uuid, kind_exists, loaded, saved
from companion.sandbox.geometry import Place, read_position
from companion.sandbox.nbt import Compound, copied, merged, printed, same, wrapped
from companion.sandbox.paths import read_path
from companion.sandbox.reader import Failure, Reader
from companion.sandbox.selectors import Selector, read_targets
from companion.sandbox.snbt import read_compound, read_tag
from companion.sandbox.source import Action, Source
from companion.sandbox.world import Entity, World

_CORPSE_TICKS = 20


def read_summon(reader: Reader) -> Action:
    identifier = reader.next().identifier()
    if not kind_exists(kind := identifier.removeprefix("minecraft:"), reader.rules) or kind == "player":
        if reader.rules["entity_registry"]:
            raise reader.error("argument.resource.not_found", identifier, "minecraft:entity_type")
        raise Failure("entity.notFound", identifier)
    place: Place = read_position(reader.next()) if reader.more() else lambda source: source.position
    nbt = read_compound(reader.next()) if reader.more() else {}
    wanted = given_uuid(nbt, reader.rules)

    def summon(source: Source) -> int:
        world, (x, y, z) = source.world, place(source)
        if source.rules["modern_ids"] and (max(abs(x), abs(z)) >= 3e7 or abs(y) >= 2e7):
            raise Failure("commands.summon.invalidPosition")
        entity = Entity(kind, source.dimension, (x, y, z), loaded(world, kind, nbt, {}))
        key = _free_key(world, wanted or str(uuid.uuid4()), source.dimension)
        if not key and source.rules["duplicate_uuid_fails"]:
            raise Failure("commands.summon.failed.uuid")
        # When a plugin cancels the spawn, tryAddFreshEntityWithPassengers still says that it went well.
        if key and not world.blocks_summons:
            world.entities[key] = entity
        source.broadcast("commands.summon.success", entity.title(source.rules))
        return 1

    return summon


def _free_key(world: World, identity: str, dimension: str) -> str | None:
    """Where to keep a new entity, or None if a loaded one in its dimension has the UUID.

    A twin in an unloaded chunk loses its place, as the game drops it on loading.
    """
    if (dimension, identity) in world.corpses:
        if world.tick() < world.corpses[dimension, identity]:
            return None
        del world.corpses[dimension, identity]
    keys = (identity, f"{identity}/{dimension}")
    for key in keys:
        if (twin := world.entities.get(key)) and twin.dimension == dimension:
            return None if world.is_loaded(dimension, twin.position) else key
    return keys[identity in world.entities]


def read_kill(reader: Reader) -> Action:
    targets = read_targets(reader) if reader.more() else Selector(is_self=True)

    def kill(source: Source) -> int:
        world, holders = source.world, targets.entities(source)
        form, who = source.naming(holders)
        for holder in holders:
            if entity := world.entities.pop(holder, None):
                if entity.kind in LEAVE_CORPSES:
                    world.corpses[entity.dimension, holder.partition("/")[0]] = world.tick() + _CORPSE_TICKS
                for objective in world.objectives.values():
                    objective.scores.pop(holder, None)
            else:
                world.die(holder)
        source.broadcast(f"commands.kill.success.{form}", who)
        return len(holders)

    return kill


def read_tag_command(reader: Reader) -> Action:
    targets, verb = read_targets(reader), reader.literal(("add", "remove", "list"))
    tag = "" if verb == "list" else reader.next().word()

    def run(source: Source) -> int:
        holders = targets.entities(source)
        (form, who), stores = source.naming(holders), [source.world.body(holder).data for holder in holders]
        if verb == "list":
            tags = sorted({each for data in stores for each in data.get("Tags", ())})
            source.tell(f"commands.tag.list.{form}.{'success' if tags else 'empty'}", who, len(tags), ", ".join(tags))
            return len(tags)
        if not (changing := [data for data in stores if (tag in data.get("Tags", ())) == (verb == "remove")]):
            raise Failure(f"commands.tag.{verb}.failed")
        for data in changing:
            if tags := [each for each in data.pop("Tags", ()) if each != tag] + [tag] * (verb == "add"):
                data["Tags"] = tags
        source.broadcast(f"commands.tag.{verb}.success.{form}", tag, who)
        return len(changing)

    return run


def read_data(reader: Reader) -> Action:
    verb = reader.literal(("get", "merge", "remove", "modify" if reader.rules["nbt_queries"] else "get"))
    reader.literal(("entity",))
    target = read_targets(reader, single=True)
    if verb == "get":
        return _read_get(reader, target)
    if verb == "merge":
        change = read_compound(reader.next())

        def merge(nbt: Compound) -> tuple[Compound, int]:
            result = merged(nbt, change)
            return result, int(not same(result, nbt))

        return _editing(target, merge)
    path, value = read_path(reader.next()), None
    if verb == "modify":
        reader.literal(("set",))
        reader.literal(("value",))
        value = read_tag(reader.next())

    def edit(nbt: Compound) -> tuple[Compound, int]:
        key = path.steps[1].key if len(path.steps) > 1 else None
        result = {name: copied(tag) if name == key else tag for name, tag in nbt.items()}
        return result, path.remove(result) if value is None else path.set(result, value)

    return _editing(target, edit)


def _editing(target: Selector, edit: Callable[[Compound], tuple[Compound, int]]) -> Action:
    """The game writes the entity out, edits that, and reads it back. So "changed" does not mean "kept"."""

    def run(source: Source) -> int:
        world, [holder] = source.world, target.entities(source)
        nbt, changes = edit(saved(world, holder))
        if not changes:
            raise Failure("commands.data.merge.failed")
        if not isinstance(entity := world.body(holder), Entity):
            raise Failure("commands.data.entity.invalid")
        entity.data = loaded(world, entity.kind, nbt, entity.data)
        match nbt.get("Pos"):
            case [float(x), float(y), float(z)]:
                entity.position = x, y, z
        source.broadcast("commands.data.entity.modified", world.shown(holder))
        return changes

    return run


def _read_get(reader: Reader, target: Selector) -> Action:
    path = read_path(reader.next()) if reader.more() else None
    scale = reader.next().decimal() if reader.more() else None

    def get(source: Source) -> int:
        [holder] = target.entities(source)
        nbt, name = saved(source.world, holder), source.world.shown(holder)
        tag, *others = path.get(nbt) if path else [nbt]
        if others:
            raise Failure("commands.data.get.multiple")
        if path and scale is not None:
            if not isinstance(tag, int | float):
                raise Failure("commands.data.get.invalid", path.text)
            source.tell("commands.data.entity.get", path.text, name, f"{scale:.2f}", _floor(tag * scale))
            return _floor(tag * scale)
        source.tell("commands.data.entity.query", name, printed(tag, source.rules))
        return 1 if not path else _floor(tag) if isinstance(tag, int | float) else len(tag)

    return get


def _floor(number: float) -> int:
    """Mth.floor: the cast saturates, and the step down from the least int then wraps."""
    return wrapped(math.floor(max(-(2**31) - 1, min(number, 2**31 - 1))))
