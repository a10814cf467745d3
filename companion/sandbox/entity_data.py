"""What each kind of entity keeps of the NBT it is given, and what it writes out.

The game reads the keys it knows and ignores the rest in silence, so a misspelt or mistyped key simply vanishes.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from companion.sandbox.components import as_stored, stored_text
from companion.sandbox.families import Rules
from companion.sandbox.nbt import Byte, Compound, Float, IntArray, Long, Short, copied, uuid_ints, uuid_text, wrapped
from companion.sandbox.reader import namespaced
from companion.sandbox.world import END, GAME_MODES, NETHER, Avatar, World

Field = Callable[[Any, Rules], Any]  # gives the value to keep, or raises ValueError

KINDS = {  # each with the trait that brings it
    **dict.fromkeys(("text_display", "block_display", "item_display", "interaction"), "displays"),
    **{"marker": "markers", "mannequin": "mannequins"},
    **dict.fromkeys(("armor_stand", "villager", "item", "player")),
}
LEAVE_CORPSES = ("villager", "mannequin")


def kind_exists(kind: str, rules: Rules) -> bool:
    return kind in KINDS and ((trait := KINDS[kind]) is None or rules[trait])


def _only(kind: Any) -> Field:
    def read(tag: Any, _rules: Rules) -> Any:
        if not isinstance(tag, kind):
            raise ValueError("Wrong type")
        return copied(tag)

    return read


def _number(convert: Callable[[Any], Any]) -> Field:
    def read(tag: Any, _rules: Rules) -> Any:
        if not isinstance(tag, int | float) or abs(tag) == float("inf"):
            raise ValueError("Not a number")
        return convert(tag)

    return read


def _one_of(words: str) -> Field:
    def read(tag: Any, _rules: Rules) -> Any:
        if tag not in words.split():
            raise ValueError(f"Unknown element name:{tag}")
        return tag

    return read


def _record(**fields: Field) -> Field:
    """A compound that needs all of its keys."""

    def read(tag: Any, rules: Rules) -> Compound:
        if missing := [key for key in fields if not isinstance(tag, dict) or key not in tag]:
            raise ValueError(f"No key {missing[0]}")
        return {key: field(tag[key], rules) for key, field in fields.items()}

    return read


def _floats(length: int) -> Field:
    def read(tag: Any, rules: Rules) -> list[Float]:
        if not isinstance(tag, list) or len(tag) != length:
            raise ValueError(f"Input is not a list of {length} elements")
        return [element if type(element) is Float else _FLOAT(element, rules) for element in tag]

    return read


def _either(compound: Field, other: Field) -> Field:
    return lambda tag, rules: (compound if isinstance(tag, dict) else other)(tag, rules)


def _text(tag: Any, rules: Rules) -> Any:
    return as_stored(stored_text(tag, rules).component, rules)


def _tags(tag: Any, _rules: Rules) -> list[str]:
    if not isinstance(tag, list) or not all(isinstance(element, str) for element in tag):
        raise ValueError("Not a list of strings")
    return list(dict.fromkeys(tag))[:1024]


def _rotation(tag: Any, rules: Rules) -> Any:
    if not rules["modern_snbt"] and not (isinstance(tag, list) and all(type(angle) is Float for angle in tag)):
        raise ValueError("Not a list of floats")
    return _floats(2)(tag, rules)


def _four_ints(tag: Any, rules: Rules) -> IntArray:
    listed = rules["modern_snbt"] and isinstance(tag, list) and all(isinstance(part, int) for part in tag)
    if not (listed or isinstance(tag, IntArray)) or len(tag) != 4:
        raise ValueError("Not a UUID")
    return IntArray(map(wrapped, tag))


def _id(tag: Any) -> str:
    if not isinstance(tag, str) or not re.fullmatch(r"([0-9a-z_.-]+:)?[0-9a-z_/.-]+", tag):
        raise ValueError("Not a valid resource location")
    return namespaced(tag)


def _block_state(tag: Any, rules: Rules) -> Compound:
    """Under the other version's key there is no block, so nothing is drawn."""
    name, properties = ("id", "properties") if rules["block_state_id"] else ("Name", "Properties")
    state = {name: tag} if rules["block_state_id"] and isinstance(tag, str) else _COMPOUND(tag, rules)
    block = {name: _id(state.get(name, "air"))}
    return block | ({properties: state[properties]} if properties in state else {})


def _item(tag: Any, rules: Rules) -> Compound:
    """Without `Count`, an old version reads a stack of none. A new one ignores `Count` and reads one."""
    stack = _COMPOUND(tag, rules)
    count, extra = ("count", "components") if rules["item_components"] else ("Count", "tag")
    amount = (_INT if rules["item_components"] else _BYTE)(stack.get(count, int(rules["item_components"])), rules)
    if amount < 1:
        raise ValueError("An empty stack")
    return {"id": _id(stack.get("id")), count: amount} | ({extra: stack[extra]} if extra in stack else {})


_FLAG, _BYTE = _number(lambda n: Byte(wrapped(int(n), 8) != 0)), _number(lambda n: Byte(wrapped(int(n), 8)))
_INT, _FLOAT, _COMPOUND = _number(lambda n: wrapped(int(n))), _number(Float), _only(dict)
_QUATERNION = _either(_record(angle=_FLOAT, axis=_floats(3)), _floats(4))
_PARTS = _record(translation=_floats(3), left_rotation=_QUATERNION, scale=_floats(3), right_rotation=_QUATERNION)
_CLICK = _record(player=_four_ints, timestamp=_number(Long))
_NO, _ZERO, _ONE = Byte(0), Float(0), Float(1)
_UNTURNED = [_ZERO, _ZERO, _ZERO, _ONE]
_IDENTITY = {"translation": [_ZERO] * 3, "left_rotation": _UNTURNED, "scale": [_ONE] * 3, "right_rotation": _UNTURNED}

# Each key with its reader, and with what is written out when it has not been given (None for nothing).
_Schema = dict[str, tuple[Field, Any]]
_ENTITY: _Schema = {
    **dict.fromkeys(("Silent", "NoGravity", "Glowing", "CustomNameVisible"), (_FLAG, None)),
    **dict.fromkeys(("Invulnerable", "OnGround"), (_FLAG, _NO)),
    "Tags": (_tags, None),
    "CustomName": (_text, None),
    "Rotation": (_rotation, [_ZERO, _ZERO]),
    "Motion": (_only(list), [0.0, 0.0, 0.0]),
    "Air": (_number(Short), Short(300)),
    "Fire": (_number(Short), Short(0)),
    "PortalCooldown": (_INT, 0),
}
_DISPLAY: _Schema = {
    **dict.fromkeys(("width", "height", "shadow_radius"), (_FLOAT, _ZERO)),
    **dict.fromkeys(("view_range", "shadow_strength"), (_FLOAT, _ONE)),
    **dict.fromkeys(("interpolation_duration", "teleport_duration"), (_INT, 0)),
    "transformation": (_either(_PARTS, _floats(16)), _IDENTITY),
    "start_interpolation": (_INT, None),
    "billboard": (_one_of("fixed vertical horizontal center"), "fixed"),
    "brightness": (_record(sky=_INT, block=_INT), None),
    "glow_color_override": (_INT, -1),
}
_LIVING: _Schema = {"Health": (_FLOAT, Float(20)), "DeathTime": (_number(Short), Short(0))}
_ITEM_VIEWS = "none thirdperson_lefthand thirdperson_righthand firstperson_lefthand firstperson_righthand head gui"
_SCHEMAS: dict[str, _Schema] = {
    "text_display": {
        **_DISPLAY,
        **dict.fromkeys(("shadow", "see_through", "default_background"), (_FLAG, _NO)),
        "text": (_text, None),
        "alignment": (_one_of("center left right"), "center"),
        "background": (_INT, 0x40000000),
        "line_width": (_INT, 200),
        "text_opacity": (_BYTE, Byte(-1)),
    },
    "block_display": {**_DISPLAY, "block_state": (_block_state, None)},
    "item_display": {
        **_DISPLAY,
        "item": (_item, None),
        "item_display": (_one_of(f"{_ITEM_VIEWS} ground fixed"), "none"),
    },
    "interaction": {
        **dict.fromkeys(("width", "height"), (_FLOAT, _ONE)),
        **dict.fromkeys(("interaction", "attack"), (_CLICK, None)),
        "response": (_FLAG, _NO),
    },
    "marker": {"data": (_COMPOUND, None)},
    "item": {"Item": (_item, None)},
    "armor_stand": {
        **_LIVING,
        **dict.fromkeys(("Invisible", "Small", "ShowArms", "NoBasePlate"), (_FLAG, _NO)),
        "Marker": (_FLAG, None),
        "DisabledSlots": (_INT, 0),
        "Pose": (_COMPOUND, {}),
    },
    "villager": {
        **_LIVING,
        **dict.fromkeys(("PersistenceRequired", "CanPickUpLoot", "LeftHanded"), (_FLAG, _NO)),
        **dict.fromkeys(("Offers", "VillagerData"), (_COMPOUND, None)),
        **dict.fromkeys(("Age", "Xp"), (_INT, 0)),
        "NoAI": (_FLAG, None),
    },
    "mannequin": {
        **_LIVING,
        "immovable": (_FLAG, _NO),
        "hide_description": (_FLAG, None),
        "description": (_text, None),
        "profile": (_only(str | dict), None),
        "equipment": (_COMPOUND, None),
        "hidden_layers": (_only(list), None),
        "main_hand": (_one_of("left right"), "right"),
        "pose": (_one_of("standing crouching swimming fall_flying sleeping"), "standing"),
    },
}
_LOGGED = ("transformation", "billboard", "brightness", "alignment", "item_display")
_BUKKIT_KEYS = {"WorldUUIDMost": Long(5), "WorldUUIDLeast": Long(-6), "Bukkit.updateLevel": 2}
_PAPER_KEYS = {"Paper.OriginWorld": IntArray([0, 5, -1, -6]), "Paper.SpawnReason": "COMMAND"}


@cache
def _schema(kind: str) -> _Schema:
    return _ENTITY | _SCHEMAS.get(kind, {})


@cache
def _defaults(kind: str, rules: Rules) -> Compound:
    own = {key: default for key, (_, default) in _schema(kind).items() if default is not None}
    return own | (_BUKKIT_KEYS if rules["bukkit"] else {}) | (_PAPER_KEYS if rules["paper"] else {})


def given_uuid(nbt: Compound, rules: Rules) -> str | None:
    """The UUID in the NBT, if it is in this version's form."""
    if rules["modern_ids"]:
        try:
            return uuid_text(_four_ints(nbt.get("UUID"), rules))
        except ValueError:
            return None
    halves = [nbt.get("UUIDMost"), nbt.get("UUIDLeast")]
    ints = [wrapped(half >> shift) for half in halves if isinstance(half, int) for shift in (32, 0)]
    return uuid_text(ints) if len(ints) == 4 else None


def loaded(world: World, kind: str, nbt: Compound, before: Compound) -> Compound:
    """What an entity holds after reading this NBT, if it held `before`."""
    rules, schema, data = world.rules, _schema(kind), {}
    defaults = _defaults(kind, rules)
    for key, tag in nbt.items():
        if key not in schema or (key not in before and tag is defaults.get(key)):
            continue
        try:
            data[key] = tag if tag is before.get(key) else schema[key][0](tag, rules)
        except ValueError as error:
            if key in _LOGGED:
                world.log(world.thread, f"Display entity{error}")
            elif key == "text" and (isinstance(tag, str) or rules["modern_snbt"]):
                world.log(world.thread, f"Failed to parse display entity text {tag}")
    if kind == "text_display" and "alignment" not in nbt and not rules["modern_snbt"]:
        world.log(world.thread, "Display entityNot a string")
    # Display.readAdditionalSaveData leaves these alone if it cannot read them. Others go back to their defaults.
    lasting = ("text",) if rules["modern_snbt"] else ("text", "transformation", "billboard")
    return {key: before[key] for key in lasting if key in before} | data


def saved(world: World, holder: str) -> Compound:
    """Writes out a player or an entity. Values are shared with it, so copy before changing one."""
    world.serialised += 1
    body, rules = world.body(holder), world.rules
    nbt = _defaults(body.kind, rules) | body.data
    nbt.pop("start_interpolation", None)  # read, but never written
    nbt["Pos"] = [float(coordinate) for coordinate in body.position]
    ints = uuid_ints(body.uuid if isinstance(body, Avatar) else holder.partition("/")[0])
    if rules["modern_ids"]:
        nbt["UUID"] = ints
    else:
        nbt["UUIDMost"], nbt["UUIDLeast"] = (Long(ints[i] << 32 | ints[i + 1] & 0xFFFFFFFF) for i in (0, 2))
        nbt["Dimension"] = {NETHER: -1, END: 1}.get(body.dimension, 0)
    if isinstance(body, Avatar):
        slots = enumerate(world.inventories[holder].slots)
        nbt.setdefault("Dimension", body.dimension)
        nbt["Rotation"] = [Float(body.yaw), _ZERO]
        nbt["Inventory"] = [{"Slot": Byte(slot)} | stack.saved(rules) for slot, stack in slots if stack]
        nbt["playerGameType"] = GAME_MODES.index(body.game_mode)
        nbt["Health"] = Float(20)
    return nbt
