"""Text components: JSON up to 1.21.4 and SNBT after, checked as the server checks them and drawn as a client does."""

import json
import re
from typing import Any, NamedTuple

from companion.sandbox.families import Rules, rules_for
from companion.sandbox.reader import Failure, Reader
from companion.sandbox.snbt import read_tag
from companion.text import COLOURS, Line, Span

_JSON = json.JSONDecoder(strict=False)  # Gson lets control characters through
_HEX_COLOUR = re.compile(r"#[0-9a-fA-F]{1,6}")
_NOT_CHAT = re.compile("[\x00-\x1f\x7f§]")
_WEB_ADDRESS = re.compile(r'https?:[^\x00-\x20"<>\\^`{|}]+', re.IGNORECASE)
_SLOT = re.compile(r"%(?:([1-9][0-9]*)\$)?([s%])")
_FLAGS = frozenset({"bold", "italic", "underlined", "strikethrough", "obfuscated"})
_CLICKS = {  # the span's field, and the key that holds the value from 1.21.5
    "suggest_command": ("suggest", "command"),
    "run_command": ("run", "command"),
    "copy_to_clipboard": ("copy", "value"),
    "open_url": ("link", "url"),
}
_PLAIN = Span("")


class Text(NamedTuple):
    component: Any  # as it was parsed
    lines: list[Line]

    @property
    def plain(self) -> str:
        return "\n".join("".join(span.text for span in line) for line in self.lines)


def read_component(payload: str, version: str) -> list[Line]:
    """What a client of that version shows for `tellraw`'s last argument. Raises ValueError if it is refused."""
    reader = Reader(payload, rules_for("vanilla", version))
    try:
        text = read_text(reader)
        reader.finish()
    except Failure as failure:
        raise ValueError(reader.rules.say(failure.key, *failure.arguments)) from None
    return text.lines


def read_text(reader: Reader) -> Text:
    """Reads a component as a command's argument."""
    start = reader.cursor
    try:
        if reader.rules["modern_snbt"]:
            component = read_tag(reader)
        else:
            reader.skip_spaces()
            component, reader.cursor = _JSON.raw_decode(reader.text, reader.cursor)
        return drawn(component, reader.rules)
    except ValueError as error:
        raise reader.error("argument.component.invalid", error, at=start) from None


def stored_text(tag: Any, rules: Rules) -> Text:
    """Reads a component kept in NBT, which up to 1.21.4 means JSON in a string. Raises ValueError if it is not one."""
    if rules["modern_snbt"]:
        return drawn(tag, rules)
    if not isinstance(tag, str):
        raise ValueError("Not a string")
    bare_word = rules["strict_text"] and re.fullmatch(r"[A-Za-z]\w*", tag)  # the codec is fed by a lenient parser
    return drawn(tag if bare_word else _JSON.decode(tag), rules)


def as_stored(component: Any, rules: Rules) -> Any:
    """A valid component as the game writes it into NBT. A list comes back as its first item, with `extra`."""
    component = _folded(component, rules)
    return component if rules["modern_snbt"] else json.dumps(component, ensure_ascii=False, separators=(",", ":"))


def _folded(component: Any, rules: Rules) -> Any:
    rest: list[Any] = []
    while isinstance(component, list):
        component, rest = component[0], component[1:] + rest
    node = dict(component) if isinstance(component, dict) else {"text": component}
    if extra := node.get("extra", []) + rest:
        node["extra"] = [_folded(child, rules) for child in extra]
    return node["text"] if rules["strict_text"] and node.keys() == {"text"} else node


def drawn(component: Any, rules: Rules) -> Text:
    """Checks a parsed component and lays it out in lines. Raises ValueError if the server would refuse it."""
    spans: Line = []
    _draw(component, _PLAIN, spans, rules)
    lines: list[Line] = [[]]
    for span in spans:
        if "\n" not in span.text:
            lines[-1].append(span)
            continue
        first, *others = ([span._replace(text=part)] if part else [] for part in span.text.split("\n"))
        lines[-1] += first
        lines += others
    return Text(component, lines)


def _draw(node: Any, style: Span, spans: Line, rules: Rules) -> Span:
    """Adds the node's spans, and gives its style, which the later items of a list inherit from the first."""
    children: Any = ()
    if isinstance(node, list):
        if not node:
            raise ValueError("List must have contents")
        style, children = _draw(node[0], style, spans, rules), node[1:]
    else:
        if isinstance(node, dict):
            style, text = _styled(node, style, rules), _content(node, rules)
            if "extra" in node and not (isinstance(children := node["extra"], list) and children):
                raise ValueError("Unexpected empty array of components")
        else:
            text = _string(node, rules)
        if text:
            spans.append(Span(text, *style[1:]))
    for child in children:
        _draw(child, style, spans, rules)
    return style


def _string(value: Any, rules: Rules) -> str:
    if isinstance(value, str):
        return value
    if rules["strict_text"] or not isinstance(value, int | float):
        raise ValueError(f"Not a string: {json.dumps(value)}")
    return json.dumps(value)


def _content(node: dict[str, Any], rules: Rules) -> str:
    """The node's own text. Scores, selectors and NBT are accepted, but not looked up."""
    if "text" in node:
        return _string(node["text"], rules)
    if "translate" in node:
        key = _string(node["translate"], rules)
        form = rules.wording.get(key) or (node.get("fallback") if rules["text_fallback"] else None) or key
        values = [str(v) if isinstance(v, int | float) else drawn(v, rules).plain for v in node.get("with", ())]
        in_order = iter(values)
        try:
            return _SLOT.sub(lambda m: "%" if m[2] == "%" else values[int(m[1]) - 1] if m[1] else next(in_order), form)
        except (IndexError, StopIteration):
            return form
    for kind in ("keybind", "selector"):
        if kind in node:
            return _string(node[kind], rules)
    if "score" in node or "nbt" in node:
        return ""
    raise ValueError(f"Don't know how to turn {json.dumps(node)} into a Component")


def _refuse(reason: str, rules: Rules) -> None:
    """Old versions drop what they cannot read of a style."""
    if rules["strict_text"]:
        raise ValueError(reason)


def _styled(node: dict[str, Any], style: Span, rules: Rules) -> Span:
    modern = rules["modern_snbt"]
    for flag in _FLAGS.intersection(node):
        if not isinstance(node[flag], int if modern else bool):
            _refuse(f"Not a boolean: {node[flag]}", rules)
    if "color" in node:
        colour = _string(node["color"], rules)
        if colour in COLOURS or (rules["hex_colours"] and _HEX_COLOUR.fullmatch(colour)):
            style = Span("", colour, *style[2:])
        else:
            _refuse(f"Invalid color name: {colour}", rules)
    click = node.get("click_event" if modern else "clickEvent")
    hover = node.get("hover_event" if modern else "hoverEvent")
    if not all(event is None or isinstance(event, dict) for event in (click, hover)):
        raise ValueError("Not a map")
    if click is not None:
        style = _clickable(click, style, rules)
    return style if hover is None else _hoverable(hover, style, rules)


def _clickable(event: dict[str, Any], style: Span, rules: Rules) -> Span:
    action, modern = str(event.get("action")), rules["modern_snbt"]
    dead = Span(*style[:3])
    if action == "change_page" or (rules["dialogs"] and action in ("show_dialog", "custom")):
        return dead
    if action not in _CLICKS or (action == "copy_to_clipboard" and not rules["copy_to_clipboard"]):
        _refuse(f"Unknown element name:{action}", rules)
        return style
    field, key = _CLICKS[action] if modern else (_CLICKS[action][0], "value")
    if key not in event:
        _refuse(f"No key {key} in MapLike[{json.dumps(event)}]", rules)
        return style
    value = _string(event[key], rules)
    if key == "command" and (bad := _NOT_CHAT.search(value)):
        raise ValueError(f"Disallowed chat character: '{bad[0]}'")
    if field == "link" and not _WEB_ADDRESS.fullmatch(value):
        if modern:
            raise ValueError(f"Not a web address: {value}")
        return dead
    if field == "run" and not value.startswith("/"):
        if modern:
            value = f"/{value}"
        elif rules["clicks_cannot_chat"]:
            return dead
    return dead._replace(**{field: value})


def _hoverable(event: dict[str, Any], style: Span, rules: Rules) -> Span:
    action = event.get("action")
    if action in ("show_item", "show_entity"):
        return style._replace(hover=None)
    key = "contents" if rules["hover_contents"] and "contents" in event else "value"
    if action != "show_text" or key not in event:
        _refuse(f"No text to show in MapLike[{json.dumps(event)}]", rules)
        return style
    return style._replace(hover=drawn(event[key], rules).plain)
