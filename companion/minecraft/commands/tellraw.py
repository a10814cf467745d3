"""Styled lines as tellraw commands that fit in an RCON packet."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from companion.minecraft.names import none_of, target
from companion.minecraft.rcon.client import MAX_COMMAND_BYTES
from companion.minecraft.versions import Spelling, release
from companion.text import Line, Span, joined

NAMES_PER_COMMAND = 12
MIN_ROOM = 496  # bytes that a start must leave
_SPAN_CHARACTERS = 110  # so that any one span's text fits in that room
_AROUND_A_CLICK = 280  # bytes for the start, the label and the JSON
NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f§\u2028\u2029\ud800-\udfff]")
_JSON = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))


def as_text(text: str) -> str:
    return NOT_TEXT.sub("", text)


def as_json(value: object) -> str:
    """Writes a value for a command. Paper up to 1.21.5 squeezes runs of spaces, so every second one is escaped."""
    return _JSON.encode(value).replace("  ", r" \u0020")


def room_to_copy(version: str | None, most: int) -> int:
    """The characters that one click can copy, in an order to one player. Copying came with 1.15."""
    if () < release(version) < (1, 15):
        return 0
    return (most - _AROUND_A_CLICK) // len(Spelling.of(version))


def in_groups(names: Sequence[str]) -> list[Sequence[str]]:
    return [names[start : start + NAMES_PER_COMMAND] for start in range(0, len(names), NAMES_PER_COMMAND)]


def addressed(names: Sequence[str]) -> Iterator[str]:
    """The start of a tellraw for each group of these players."""
    for group in in_groups(names):
        if len(group) == 1:
            yield f"tellraw {target(group[0])} "
        else:
            yield f"execute as @a unless entity @s[{','.join(none_of(group))}] run tellraw @s "


def commands(start: str, lines: Sequence[Line], spelling: Spelling, most: int = MAX_COMMAND_BYTES) -> list[str]:
    """As few commands as will hold the lines, split between lines where possible."""
    # The list opens with "", or every item would inherit the first one's style and click.
    room = most - len(f'{start}[""]'.encode())
    payloads: list[bytes] = []
    for line in lines:
        parts = [_item(span, spelling) for span in _tidy(line)]
        if max(map(len, parts), default=0) > room:  # a click or hover too long to send costs only itself
            parts = [_item(Span(span.text, span.colour), spelling) for span in _tidy(line)]
        whole = b',"\\n"' + b"".join(parts)
        if payloads and len(payloads[-1]) + len(whole) <= room:
            payloads[-1] += whole
            continue
        payloads.append(b"")
        for part in parts:
            if len(payloads[-1]) + len(part) > room:
                payloads.append(b"")
            payloads[-1] += part
    return [f'{start}[""{payload.decode()}]' for payload in payloads if payload]


def _tidy(line: Line) -> Iterator[Span]:
    """Join neighbours that look alike, and cut what is too long."""
    for span in joined(line):
        if len(span.text) <= _SPAN_CHARACTERS:
            yield span
        else:
            for at in range(0, len(span.text), _SPAN_CHARACTERS):
                yield Span(span.text[at : at + _SPAN_CHARACTERS], *span[1:])


@lru_cache(2048)
def _item(span: Span, spelling: Spelling) -> bytes:
    return b"," + as_json(_component(span, spelling)).encode()


def _click_action(span: Span) -> tuple[str, str]:
    """With the key that holds its text in the new spelling."""
    if span.run or span.suggest:
        return "run_command" if span.run else "suggest_command", "command"
    return ("copy_to_clipboard", "value") if span.copy else ("open_url", "url")


def _component(span: Span, spelling: Spelling) -> object:
    text = NOT_TEXT.sub("", span.text)
    if not any(span[1:]):
        return text
    component: dict[str, object] = {"text": text}
    if span.colour:
        component["color"] = span.colour
    if click := NOT_TEXT.sub("", span.run or span.suggest or span.copy or span.link or ""):
        action, key = _click_action(span)
        if Spelling.OLD in spelling:
            component["clickEvent"] = {"action": action, "value": click}
        if Spelling.NEW in spelling:
            component["click_event"] = {"action": action, key: click}
    if span.hover:
        hover = {"action": "show_text", "value": NOT_TEXT.sub("", span.hover)}
        if Spelling.OLD in spelling:
            component["hoverEvent"] = hover
        if Spelling.NEW in spelling:
            component["hover_event"] = hover
    return component
