"""NBT values as Python's own types, and how the game compares, merges and prints them.

A plain `int` is an int tag and a plain `float` is a double. The other widths and the arrays are subclasses.
"""

import re
import struct
import uuid
from decimal import Decimal
from functools import lru_cache
from typing import Any, Self

from companion.sandbox.families import Rules

Compound = dict[str, Any]


class Byte(int):
    pass


class Short(int):
    pass


class Long(int):
    pass


class Float(float):
    """Single precision, held as the shortest decimal that means the same, so that `Float(0.27) == 0.27`."""

    def __new__(cls, number: float) -> Self:
        return super().__new__(cls, _single(number))


class ByteArray(list[int]):
    pass


class IntArray(list[int]):
    pass


class LongArray(list[int]):
    pass


_SUFFIXES: dict[type, str] = {Byte: "b", Short: "s", Long: "L", Float: "f", float: "d"}
_ARRAYS: dict[type, str] = {ByteArray: "B; ", IntArray: "I; ", LongArray: "L; "}
_BARE_KEY = re.compile(r"[A-Za-z0-9._+-]+")
_CONTROLS = {code: f"\\x{code:02X}" for code in range(32)} | {8: "\\b", 9: "\\t", 10: "\\n", 12: "\\f", 13: "\\r"}


@lru_cache(4096)
def _single(number: float) -> float:
    if not abs(number) < 3.4028235e38:
        return number * float("inf")
    bits = struct.pack("f", number)
    exact = struct.unpack("f", bits)[0]
    shortened = (float(f"{exact:.{digits}g}") for digits in range(6, 10))
    return next(short for short in shortened if struct.pack("f", short) == bits)


def wrapped(number: int, bits: int = 32) -> int:
    """The number after Java's overflow."""
    half = 1 << bits - 1
    return (number + half) % (2 * half) - half


def uuid_ints(text: str) -> IntArray:
    return IntArray(struct.unpack(">4i", bytes.fromhex(text.replace("-", ""))))


def uuid_text(ints: list[int]) -> str:
    return str(uuid.UUID(bytes=struct.pack(">4i", *ints)))


def copied(tag: Any) -> Any:
    if isinstance(tag, dict):
        return {key: copied(value) for key, value in tag.items()}
    return type(tag)(map(copied, tag)) if isinstance(tag, list) else tag


def same(one: Any, other: Any) -> bool:
    """Whether two tags are equal, types included: `1b` is not `1`."""
    if type(one) is not type(other) or one != other:
        return False
    if isinstance(one, dict):
        return all(same(value, other[key]) for key, value in one.items())
    return type(one) is not list or all(map(same, one, other))


def matches(pattern: Any, tag: Any) -> bool:
    """Whether the tag holds everything in the pattern. An empty list matches only an empty list (NbtUtils)."""
    if type(pattern) is not type(tag):
        return False
    if isinstance(pattern, dict):
        return all(matches(value, tag.get(key)) for key, value in pattern.items())
    if type(pattern) is list and pattern:
        return all(any(matches(wanted, element) for element in tag) for wanted in pattern)
    return bool(pattern == tag)


def merged(base: Compound, change: Compound) -> Compound:
    """The base with the change laid over it. Compounds merge; everything else is replaced."""
    result = dict(base)
    for key, value in change.items():
        nested = isinstance(value, dict) and isinstance(base.get(key), dict)
        result[key] = merged(base[key], value) if nested else copied(value)
    return result


def printed(tag: Any, rules: Rules) -> str:
    """The tag as `data get` prints it."""
    if isinstance(tag, str):
        return _quoted(tag, rules)
    if isinstance(tag, dict):
        return "{" + ", ".join(label + printed(tag[key], rules) for key, label in _labels(tuple(tag), rules)) + "}"
    if isinstance(tag, list):
        return "[" + _ARRAYS.get(type(tag), "") + ", ".join(printed(element, rules) for element in tag) + "]"
    return (_java_decimal(tag) if isinstance(tag, float) else str(int(tag))) + _SUFFIXES.get(type(tag), "")


def _java_decimal(number: float) -> str:
    if number == 0 or 1e-3 <= abs(number) < 1e7:
        return repr(float(number))
    if abs(number) == float("inf"):
        return "Infinity" if number > 0 else "-Infinity"
    digits, exponent = f"{Decimal(repr(float(number))).normalize():E}".split("E")
    return f"{digits if '.' in digits else digits + '.0'}E{int(exponent)}"


def _quoted(text: str, rules: Rules) -> str:
    first = re.search("[\"']", text)
    quote = "'" if first and first[0] == '"' and rules["single_quotes"] else '"'
    text = text.replace("\\", "\\\\").replace(quote, "\\" + quote)
    return quote + (text.translate(_CONTROLS) if rules["modern_snbt"] else text) + quote


@lru_cache(1024)
def _labels(keys: tuple[str, ...], rules: Rules) -> list[tuple[str, str]]:
    """Each key with its printed form, in the order of a Java HashMap, which is nothing a reader may rely on."""
    buckets = 16
    while len(keys) > buckets * 0.75:
        buckets *= 2

    def bucket(key: str) -> int:
        code = 0
        for character in key:
            code = (code * 31 + ord(character)) & 0xFFFFFFFF
        return (code ^ code >> 16) % buckets

    return [(key, f"{key if _BARE_KEY.fullmatch(key) else _quoted(key, rules)}: ") for key in sorted(keys, key=bucket)]
