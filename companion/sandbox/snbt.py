"""Reads SNBT: by the old TagParser's rules up to 1.21.4, and by SnbtGrammar's from 1.21.5."""

import re
import unicodedata
from functools import lru_cache
from typing import Any

from companion.sandbox.nbt import Byte, ByteArray, Compound, Float, IntArray, Long, LongArray, Short, wrapped
from companion.sandbox.reader import Failure, Reader

_INTEGERS: dict[str, tuple[type[int], int]] = {
    "b": (Byte, 8),
    "s": (Short, 16),
    "i": (int, 32),
    "": (int, 32),
    "l": (Long, 64),
}
_ARRAYS: dict[str, tuple[type[list[int]], str]] = {"B": (ByteArray, "b"), "I": (IntArray, "i"), "L": (LongArray, "l")}
_TAG_NAMES: dict[type, str] = {
    **{Byte: "Byte", Short: "Short", int: "Int", Long: "Long", Float: "Float", float: "Double", str: "String"},
    **{list: "List", dict: "Compound", ByteArray: "Byte_Array", IntArray: "Int_Array", LongArray: "Long_Array"},
}
_OLD_INTEGER = re.compile(r"([-+]?(?:0|[1-9][0-9]*))([bsl]?)")
_OLD_DECIMAL = re.compile(r"([-+]?(?:[0-9]+\.?|[0-9]*\.[0-9]+)(?:e[-+]?[0-9]+)?)([fd]?)")
_INTEGER = re.compile(r"([-+]?(?:0x[0-9a-f_]+|0b[01][01_]*|0|[1-9][0-9_]*))(?:([su]?)([bsil]))?")
_DECIMAL = re.compile(r"([-+]?(?:[0-9][0-9_]*\.?[0-9_]*|\.[0-9][0-9_]*)(?:e[-+]?[0-9]+)?)([fd]?)")
_ARRAY_START = re.compile(r"\[[^\"'];")
_QUOTED = {quote: re.compile(rf"[^{quote}\\]*(?:\\.[^{quote}\\]*)*", re.DOTALL) for quote in "\"'"}
_ESCAPE = re.compile(r"\\(x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|N\{[^}]*\}|.)", re.DOTALL)
_ESCAPES = {"b": "\b", "s": " ", "t": "\t", "n": "\n", "f": "\f", "r": "\r", "\\": "\\", "'": "'", '"': '"'}


def read_tag(reader: Reader) -> Any:
    reader.skip_spaces()
    first, start = reader.peek(), reader.cursor
    if first == "{":
        return read_compound(reader)
    if first == "[":
        return _array(reader) if _ARRAY_START.match(reader.text, start) else _list(reader)
    if reader.at_quote():
        return _string(reader)
    if not (word := reader.word()):
        raise reader.error("argument.nbt.expected.value")
    try:
        return _modern_word(word) if reader.rules["modern_snbt"] else _old_word(word)
    except Failure as failure:
        raise reader.error(failure.key, *failure.arguments, at=start) from None


def read_compound(reader: Reader) -> Compound:
    reader.expect("{")
    reader.skip_spaces()
    compound = {}
    while reader.peek() not in ("}", ""):
        start = reader.cursor
        if not (key := _string(reader)):
            raise reader.error("argument.nbt.expected.key", at=start)
        reader.expect(":")
        compound[key] = read_tag(reader)
        if not reader.take_spaced(","):
            break
    reader.expect("}")
    return compound


def _elements(reader: Reader) -> list[tuple[int, Any]]:
    """Reads up to the closing bracket, and gives each element with its place."""
    reader.skip_spaces()
    elements = []
    while reader.peek() != "]":
        elements.append((reader.cursor, read_tag(reader)))
        if not reader.take_spaced(","):
            break
    reader.expect("]")
    return elements


def _list(reader: Reader) -> list[Any]:
    reader.cursor += 1
    elements = _elements(reader)
    if not reader.rules["modern_snbt"]:
        for start, tag in elements:
            if type(tag) is not (kind := type(elements[0][1])):
                raise reader.error("argument.nbt.list.mixed", _tag_name(type(tag)), _tag_name(kind), at=start)
    return [tag for _, tag in elements]


def _array(reader: Reader) -> list[int]:
    letter = reader.text[reader.cursor + 1]
    if letter not in _ARRAYS:
        raise reader.error("argument.nbt.array.invalid", letter, at=reader.cursor + 1)
    reader.cursor += 3
    array, suffix = _ARRAYS[letter]
    kind, bits = _INTEGERS[suffix]
    elements = _elements(reader)
    for start, tag in elements:
        if type(tag) is kind:
            continue
        if not reader.rules["modern_snbt"]:
            raise reader.error("argument.nbt.array.mixed", _tag_name(type(tag)), _tag_name(array), at=start)
        if not isinstance(tag, int) or isinstance(tag, Long) or wrapped(tag, bits) != tag:
            raise reader.error("snbt.parser.invalid_array_element_type", at=start)
    return array(kind(tag) for _, tag in elements)


def _tag_name(kind: type) -> str:
    return f"TAG_{_TAG_NAMES[kind]}"


def _string(reader: Reader) -> str:
    if not (reader.rules["modern_snbt"] and reader.at_quote()):
        return reader.string()
    quote, start = reader.peek(), reader.cursor + 1
    reader.cursor = start
    body = reader.scan(_QUOTED[quote])
    if not reader.take(quote):
        raise reader.error("snbt.parser.invalid_string_contents")
    if "\\" not in body:
        return body

    def unescaped(match: re.Match[str]) -> str:
        code = match[1]
        try:
            if len(code) == 1:
                return _ESCAPES[code]
            return unicodedata.lookup(code[2:-1]) if code[0] == "N" else chr(int(code[1:], 16))
        except (KeyError, ValueError, OverflowError):
            raise reader.error("snbt.parser.invalid_string_contents", at=start + match.start(1)) from None

    # Java's strings are UTF-16, so two escapes can make one character.
    return _ESCAPE.sub(unescaped, body).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _plain_word(word: str) -> str | Byte:
    return Byte(word.lower() == "true") if word.lower() in ("true", "false") else word


@lru_cache(4096)
def _old_word(word: str) -> Any:
    """Whatever is not a number in range is a string."""
    if match := _OLD_INTEGER.fullmatch(word.lower()):
        kind, bits = _INTEGERS[match[2]]
        return kind(match[1]) if wrapped(int(match[1]), bits) == int(match[1]) else word
    if (match := _OLD_DECIMAL.fullmatch(word.lower())) and (match[2] or "." in word):
        return Float(float(match[1])) if match[2] == "f" else float(match[1])
    return _plain_word(word)


@lru_cache(4096)
def _modern_word(word: str) -> Any:
    """Whatever starts like a number must be one."""
    if word[0] not in "0123456789+-.":
        return _plain_word(word)
    if match := _INTEGER.fullmatch(word.lower()):
        kind, bits = _INTEGERS[match[3] or ""]
        digits = match[1].replace("_", "")
        if not digits.endswith("x"):
            number = int(digits, 0)
            unsigned = match[2] == "u" or (not match[2] and ("x" in digits or "b" in digits))
            if (0 <= number < 1 << bits) if unsigned else wrapped(number, bits) == number:
                return kind(wrapped(number, bits))
        raise Failure("snbt.parser.number_parse_failure", f'For input string: "{digits}"')
    if (match := _DECIMAL.fullmatch(word.lower())) and not word.lstrip("+-").replace("_", "").isdigit():
        decimal = float(match[1].replace("_", ""))
        return Float(decimal) if match[2] == "f" else decimal
    raise Failure("snbt.parser.invalid_unquoted_start")
