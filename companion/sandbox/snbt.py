"""The text form of NBT, as far as the daemon's commands use it."""

import json
import re
from typing import Any

from companion.sandbox.context import BadSyntax

_TOKEN = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\[I;|[\w.+-]+""")


def read(text: str, *, escapes: bool) -> dict[str, Any]:
    """Before 1.21.5 a backslash escapes only itself and the quote."""

    def as_json(match: re.Match[str]) -> str:
        token = match[0]
        if token[0] in "'\"":
            return json.dumps(re.sub(r"\\(.)", lambda each: unescape(each[1], token[0]), token[1:-1]))
        if number := re.fullmatch(r"(-?\d+(?:\.\d+)?)[bfdL]?", token):
            return number[1]
        return "[" if token == "[I;" else json.dumps(token)

    def unescape(letter: str, quote: str) -> str:
        if letter in ("\\", quote):
            return letter
        if letter == "n" and escapes:
            return "\n"
        raise BadSyntax

    try:
        return dict(json.loads(_TOKEN.sub(as_json, text)))
    except ValueError:
        raise BadSyntax from None


def merge(into: dict[str, Any], data: dict[str, Any]) -> None:
    """Compounds merge, and all else is replaced."""
    for key, value in data.items():
        if isinstance(value, dict) and isinstance(into.get(key), dict):
            merge(into[key], value)
        else:
            into[key] = value
