"""Text on its way to a screen: styled spans, their width in the game's font, and bytes as text."""

import re
from typing import NamedTuple
from unicodedata import east_asian_width

COLOURS = (
    *("black", "dark_blue", "dark_green", "dark_aqua", "dark_red", "dark_purple", "gold", "gray"),
    *("dark_gray", "blue", "green", "aqua", "red", "light_purple", "yellow", "white"),
)
_UNUSUAL = {2: "!',.:;i|·", 3: "`l•", 4: ' "()*I[]t{}', 5: "<>fk", 7: "@~«»", 8: "…", 9: "—"}
_ADVANCES = {glyph: pixels for pixels, glyphs in _UNUSUAL.items() for glyph in glyphs}
_ASCII_ADVANCES = bytes(_ADVANCES.get(chr(code), 6) for code in range(256))
CHAT_PIXELS = 320
# GB18030 holds all of GBK. The last two are known by the byte order marks that editors write.
_ENCODINGS = ("utf-8", "cp1252", "cp1251", "gb18030", "utf-8-sig", "utf-16")


class Span(NamedTuple):
    text: str
    colour: str | None = None
    hover: str | None = None
    suggest: str | None = None  # a click puts this in the chat box
    run: str | None = None  # a click runs this command
    copy: str | None = None  # a click copies this
    link: str | None = None  # a click opens this page


Line = list[Span]


def joined(line: Line) -> Line:
    """The same line in fewer spans: neighbours that look alike become one."""
    spans: Line = []
    for span in line:
        last = spans[-1] if spans else None
        blank = span.text == " " and last is not None and not any(last[2:])
        if last and (blank or last[1:] == span[1:]):
            spans[-1] = Span(last.text + span.text, *last[1:])
        else:
            spans.append(span)
    return spans


def pixels(text: str) -> int:
    if text.isascii():
        return sum(text.encode().translate(_ASCII_ADVANCES))
    return sum(_ADVANCES.get(glyph) or (9 if east_asian_width(glyph) in "WF" else 6) for glyph in text)


def rows(text: str) -> int:
    """The lines that it wraps to. The game breaks at a space where it can, and indents what follows by one."""
    count, used = 1, 0
    for word in re.findall(" ?[^ ]*", text.rstrip()):
        if used and used + pixels(word) > CHAT_PIXELS:
            count, used = count + 1, 0
        used += pixels(word)
        while used > CHAT_PIXELS:
            count, used = count + 1, used - CHAT_PIXELS
    return count


def decode(raw: bytes, encoding: str = "auto") -> str:
    if encoding != "auto":
        return raw.decode(encoding, "replace")
    if raw.isascii():  # the same in all of them, and chardet's first answer costs 27 MiB
        return raw.decode()
    import chardet

    found = chardet.detect(raw, max_bytes=len(raw), include_encodings=_ENCODINGS, compat_names=False)
    return raw.decode(found["encoding"] or "utf-8", "replace")  # it names none for what looks like binary data
