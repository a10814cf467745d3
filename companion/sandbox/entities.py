"""Commands on display and interaction entities. Those in unloaded chunks are out of every command's reach."""

import json
import re
import struct
import uuid
from copy import deepcopy
from typing import Any

from companion.minecraft.commands.tellraw import release
from companion.sandbox import snbt
from companion.sandbox.context import BadSyntax, Context, Failure, Outcome
from companion.sandbox.world import Entity, World

_SHAPE = {"translation", "scale", "left_rotation", "right_rotation"}
_BUTTONS = ("interaction", "attack")


def select(world: World, target: str) -> dict[str, Entity]:
    if tag := re.fullmatch(r"@e\[(?:type=(\w+),)?tag=(\w+)\]", target):
        found = {key: each for key, each in world.entities.items() if tag[2] in each.data["Tags"]}
        found = {key: each for key, each in found.items() if tag[1] in (None, each.kind)}
    elif re.fullmatch(r"[0-9a-f-]{36}", target):
        found = {target: world.entities[target]} if target in world.entities else {}
    else:
        raise BadSyntax
    return {key: each for key, each in found.items() if world.is_loaded(each.dimension, each.position)}


def summon(context: Context, kind: str, x: str, y: str, z: str, text: str) -> Outcome:
    world, data = context.world, _read(context.world, text)
    if release(world.version) < (1, 19, 4) or (kind != "interaction" and set(data["transformation"]) != _SHAPE):
        raise BadSyntax
    key = str(uuid.UUID(bytes=struct.pack(">4i", *data["UUID"])))
    if select(world, key):
        raise Failure("Unable to summon entity due to duplicate UUIDs")
    world.entities[key] = Entity(kind, context.dimension, (float(x), float(y), float(z)), data)
    return Outcome(f"Summoned new {kind.replace('_', ' ').title()}")


def merge(context: Context, target: str, text: str) -> Outcome:
    data = _read(context.world, text)
    [entity] = _some(context, target).values()
    return Outcome(_merge(entity, data) or "Nothing changed. The specified properties already have these values")


def merge_each(context: Context, target: str, text: str) -> Outcome:
    data = _read(context.world, text)
    return Outcome("".join(_merge(each, data) for each in select(context.world, target).values()))


def kill(context: Context, target: str) -> Outcome:
    found = _some(context, target)
    for key in found:
        del context.world.entities[key]
    return Outcome(f"Killed {len(found)} entities" if len(found) > 1 else "Killed Text Display")


def count(context: Context, target: str) -> Outcome:
    found = len(select(context.world, target))
    return Outcome(f"Test passed, count: {found}" if found else "Test failed", found)


def describe(context: Context, target: str) -> Outcome:
    return Outcome("".join(map(_described, _some(context, target).values())))


def describe_clicked(context: Context, target: str) -> Outcome:
    boxes = select(context.world, target).values()
    return Outcome("".join(_described(each) for each in boxes if any(button in each.data for button in _BUTTONS)))


def remove_click(context: Context, target: str, button: str, tick: str) -> Outcome:
    [box] = _some(context, target).values()
    if box.data.get(button, {}).get("timestamp") != int(tick):
        raise Failure("Nothing changed. The specified properties already have these values")
    del box.data[button]
    return Outcome("Modified entity data of Interaction")


def game_time(context: Context) -> Outcome:
    return Outcome(f"The time is {context.world.tick()}")


def _some(context: Context, target: str) -> dict[str, Entity]:
    if found := select(context.world, target):
        return found
    raise Failure("No entity was found")


def _read(world: World, text: str) -> dict[str, Any]:
    """Text is kept as a list of components, whichever way this version writes it."""
    inline = release(world.version) >= (1, 21, 5)
    data = snbt.read(text, escapes=inline)
    if "text" in data:
        if isinstance(data["text"], str) == inline:
            raise BadSyntax  # the game would show it as raw JSON, or not at all
        data["text"] = data["text"] if inline else json.loads(data["text"])
    return data


def _merge(entity: Entity, data: dict[str, Any]) -> str:
    before = deepcopy(entity.data)
    snbt.merge(entity.data, deepcopy(data))
    return "" if entity.data == before else "Modified entity data of Text Display"


def _described(entity: Entity) -> str:
    def ints(numbers: list[int]) -> str:
        return f"[I; {', '.join(map(str, numbers))}]"

    clicks = [
        f"{button}: {{player: {ints(click['player'])}, timestamp: {click['timestamp']}L}}, "
        for button in _BUTTONS
        if (click := entity.data.get(button))
    ]
    rest = f"Air: 300s, UUID: {ints(entity.data['UUID'])}, Tags: {json.dumps(entity.data['Tags'])}"
    return f"Interaction has the following entity data: {{Motion: [0.0d, 0.0d, 0.0d], {''.join(clicks)}{rest}}}"
