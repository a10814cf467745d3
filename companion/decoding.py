"""Text in whatever encoding a server or an editor used."""

import re

_CYRILLIC_WORD = re.compile(rb"[\xc0-\xff\xa8\xb8]{3}")
_GB_PUNCTUATION_OR_HANZI = re.compile(rb"[\xa1\xa3\xb0-\xd7][\xa1-\xfe]")
_NOT_CYRILLIC = re.compile(rb"[\xa1\xa3\xa4\xa6\xac\xae\xb0\xb1\xb5-\xb7\xb9\xbc-\xbe]")


def decode(raw: bytes, encoding: str = "auto") -> str:
    """`auto` takes UTF-8 where it fits, and otherwise guesses among cp1252, cp1251 and GBK."""
    if encoding == "auto":
        try:
            return raw.decode()
        except UnicodeDecodeError:
            encoding = _guess(raw)
    return raw.decode(encoding, "replace")


def _guess(raw: bytes) -> str:
    if _NOT_CYRILLIC.search(raw) and _GB_PUNCTUATION_OR_HANZI.search(raw) and _fits(raw, "gbk"):
        return "gbk"
    return "cp1251" if _CYRILLIC_WORD.search(raw) else "cp1252"


def _fits(raw: bytes, encoding: str) -> bool:
    return "\ufffd" not in raw.decode(encoding, "replace")
