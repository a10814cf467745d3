"""Changes one list in config.yaml, and leaves every other character of the file as it is."""

import json
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from companion.doctor.quoting import quoted, quoted_list
from companion.problem import Problem
from companion.text import decode
from companion.yaml_file import YamlFile


class Edit(NamedTuple):
    keys: tuple[str, ...]
    values: tuple[str, ...]  # the whole list, as it should be


def write(path: Path, edit: Edit) -> None:
    """In place, so that the file keeps its owner and mode."""
    by_hand = f"It is unchanged. Set {'.'.join(edit.keys)} to {quoted_list(edit.values)} by hand."
    try:
        old = decode(path.read_bytes())
        new = _edited(old.replace("\r\n", "\n"), edit)
        if _data(new) != _with(YamlFile(path).data, edit.keys, list(edit.values)):
            raise Problem("an alias would carry the change to other keys")
        path.write_text(new, encoding="utf-8", newline="\r\n" if "\r\n" in old else "\n")
    except (yaml.YAMLError, Problem):
        raise Problem(f"{path} is laid out in a way that doctor cannot edit safely. {by_hand}") from None
    except OSError as error:
        raise Problem(f"Cannot write {path} ({error.strerror}). {by_hand}") from None


def _data(text: str) -> Any:
    with tempfile.TemporaryDirectory() as directory:
        (trial := Path(directory, "config.yaml")).write_text(text, encoding="utf-8")
        return YamlFile(trial).data


def _with(data: Any, keys: Sequence[str], value: object) -> object:
    if not keys:
        return value
    mapping = data or {}
    return mapping | {keys[0]: _with(mapping.get(keys[0]), keys[1:], value)}


def _edited(text: str, edit: Edit) -> str:
    node = yaml.compose(text, yaml.BaseLoader)
    if node is None:
        return f"{text}\n{_entry(edit.keys, edit.values)}\n"
    keys = edit.keys
    while keys and isinstance(node, yaml.MappingNode):
        child = next((value for key, value in node.value if key.value == keys[0]), None)
        if child is None:
            return _add_key(text, node, _entry(keys, edit.values))
        node, keys = child, keys[1:]
    if isinstance(node, yaml.SequenceNode) and 0 < len(node.value) <= len(edit.values):
        return _change_items(text, node, edit.values)
    value = f"{{{_entry(keys, edit.values)}}}" if keys else quoted_list(edit.values)
    before = text[: node.start_mark.index]
    return before + (" " if before.endswith(":") else "") + value + text[node.end_mark.index :]


def _entry(keys: Sequence[str], values: Sequence[str]) -> str:
    key = keys[0] if keys[0].isidentifier() else json.dumps(keys[0])
    return f"{key}: {{{_entry(keys[1:], values)}}}" if keys[1:] else f"{key}: {quoted_list(values)}"


def _add_key(text: str, mapping: yaml.MappingNode, entry: str) -> str:
    if mapping.flow_style:
        at = text.index("{", mapping.start_mark.index) + 1
        return text[:at] + entry + (", " if mapping.value else "") + text[at:]
    first = mapping.value[0][0].start_mark
    return f"{text[: first.index]}{entry}\n{' ' * first.column}{text[first.index :]}"


def _change_items(text: str, items: yaml.SequenceNode, values: Sequence[str]) -> str:
    """From the last to the first, so that the positions of the rest stay true."""
    last = items.value[-1]
    added = [quoted(each) for each in values[len(items.value) :]]
    if items.flow_style:
        at, more = last.end_mark.index, "".join(f", {each}" for each in added)
    else:
        at = f"{text}\n".index("\n", last.end_mark.index)  # past the line's comment
        dash = text[last.start_mark.index - last.start_mark.column : last.start_mark.index]
        more = "".join(f"\n{dash}{each}" for each in added)
    text = text[:at] + more + text[at:]
    for item, value in reversed(list(zip(items.value, values, strict=False))):
        if item.value != value:
            text = text[: item.start_mark.index] + quoted(value) + text[item.end_mark.index :]
    return text
