"""Reads a tellraw's text as a client of the given version would show it."""

import json
from collections.abc import Iterator

from companion.minecraft.commands.tellraw import Spelling
from companion.spans import COLOURS, Line, Span


def read_component(payload: str, version: str) -> list[Line]:
    """Raises ValueError for a payload that the server would refuse."""
    lines: list[Line] = [[]]
    for span in _spans(json.loads(payload), Span(""), Spelling.of(version) is Spelling.NEW):
        first, *rest = span.text.split("\n")
        lines[-1] += [span._replace(text=first)] if first else []
        lines += [[span._replace(text=text)] if text else [] for text in rest]
    return lines


def _spans(component: object, parent: Span, renamed: bool) -> Iterator[Span]:
    if isinstance(component, str):
        yield parent._replace(text=component)
    elif isinstance(component, list) and component:
        first, *children = _spans(component[0], parent, renamed)
        yield from (first, *children)
        for child in component[1:]:
            yield from _spans(child, first, renamed)
    elif isinstance(component, dict) and isinstance(component.get("text"), str):
        if component.get("color", "white") not in COLOURS:
            raise ValueError("unknown colour")
        click = component.get("click_event" if renamed else "clickEvent", {})
        command = click.get("command" if renamed else "value")
        yield Span(
            component["text"],
            component.get("color", parent.colour),
            component.get("hover_event" if renamed else "hoverEvent", {}).get("value", parent.hover),
            command if click.get("action") == "suggest_command" else parent.suggest,
            command if click.get("action") == "run_command" else parent.run,
            click.get("value") if click.get("action") == "copy_to_clipboard" else parent.copy,
            click.get("url" if renamed else "value") if click.get("action") == "open_url" else parent.link,
        )
    else:
        raise ValueError("not a text component")
