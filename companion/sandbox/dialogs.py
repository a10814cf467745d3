"""The `dialog` command, and the checks that the game's codec makes of a dialog."""

import re
from typing import Any

from companion.sandbox.components import drawn
from companion.sandbox.families import Rules
from companion.sandbox.nbt import Compound, copied
from companion.sandbox.reader import Reader
from companion.sandbox.selectors import read_targets
from companion.sandbox.snbt import read_compound
from companion.sandbox.source import Action, Source

# The keys that each type needs.
_DIALOGS = {
    "notice": (),
    "confirmation": ("yes", "no"),
    "multi_action": ("actions",),
    "server_links": (),
    "dialog_list": ("dialogs",),
}
_BODIES = {"plain_message": ("contents",), "item": ("item",)}
_INPUTS = {"text": (), "boolean": (), "single_option": ("options",), "number_range": ("start", "end")}
_ACTIONS = {
    **dict.fromkeys(("run_command", "suggest_command"), ("command",)),
    **dict.fromkeys(("custom", "dynamic/custom"), ("id",)),
    **{"open_url": ("url",), "copy_to_clipboard": ("value",), "change_page": ("page",), "show_dialog": ("dialog",)},
    "dynamic/run_command": ("template",),
}
_VARIABLE = re.compile(r"\$\((\w*)\)")


def read_dialog(reader: Reader) -> Action:
    verb, targets, dialog = reader.literal(("show", "clear")), read_targets(reader, players=True), None
    if verb == "show":
        if reader.next().peek() != "{":
            raise reader.error("argument.resource_or_id.no_such_element", reader.identifier(), "minecraft:dialog")
        dialog = read_compound(reader)
        try:
            _check(dialog, reader.rules)
        except ValueError as error:
            raise reader.error("argument.resource_or_id.failed_to_parse", error) from None

    def run(source: Source) -> int:
        names = targets.players(source)
        for name in names:
            source.world.online[name].dialog = copied(dialog)
        form, who = source.naming(names)
        source.broadcast(f"commands.dialog.{verb}.{form}", who)
        return len(names)

    return run


def _need(node: Any, keys: tuple[str, ...], rules: Rules) -> None:
    """Checks that the node has these keys, and that its texts and width are valid."""
    for key in keys:
        if not isinstance(node, dict) or node.get(key, []) == []:
            raise ValueError(f"No key {key}")
    for key in node.keys() & {"title", "external_title", "label", "tooltip", "contents"}:
        drawn(node[key], rules)
    if node.get("width", 1) not in range(1, 1025):
        raise ValueError("Value must be within range [1;1024]")


def _typed(node: Any, types: dict[str, Any], rules: Rules, *common: str) -> str:
    _need(node, ("type", *common), rules)
    if (kind := str(node["type"]).removeprefix("minecraft:")) not in types:
        raise ValueError(f"Unknown registry key: {node['type']}")
    _need(node, types[kind], rules)
    return kind


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _check(dialog: Compound, rules: Rules) -> None:
    _typed(dialog, _DIALOGS, rules, "title")
    after = dialog.get("after_action", "close")
    if after not in ("close", "none", "wait_for_response"):
        raise ValueError(f"Unknown element name:{after}")
    if after == "none" and dialog.get("pause", True):
        raise ValueError("A dialog that pauses the game needs an after_action that unpauses it")
    for body in _listed(dialog.get("body", [])):
        _typed(body, _BODIES, rules)
    for control in _listed(dialog.get("inputs", [])):
        if _typed(control, _INPUTS, rules, "key", "label") == "number_range":
            _check_slider(control)
        if not re.fullmatch(r"\w*", str(control["key"])):
            raise ValueError(f"{control['key']} is not a valid input name")
    for key in ("action", "actions", "exit_action", "yes", "no"):
        for button in _listed(dialog.get(key, [])):
            _need(button, ("label",), rules)
            dynamic = "action" in button and _typed(button["action"], _ACTIONS, rules) == "dynamic/run_command"
            if dynamic and not _VARIABLE.search(str(button["action"]["template"])):
                raise ValueError("No variables in macro")


def _check_slider(slider: Compound) -> None:
    start, end, step = slider["start"], slider["end"], slider.get("step", 1)
    initial = slider.get("initial", start)
    if not all(isinstance(number, int | float) for number in (start, end, step, initial)):
        raise ValueError("Not a number")
    if step <= 0:
        raise ValueError(f"Value must be positive: {step}")
    if not min(start, end) <= initial <= max(start, end):
        raise ValueError(f"Initial value {initial} is outside of range [{min(start, end)}, {max(start, end)}]")
