"""How much of the chat window text takes, in the pixels of the game's default font."""

import re
from unicodedata import east_asian_width

CHAT_PIXELS = 320
_UNUSUAL = {2: "!',.:;i|·", 3: "`l•", 4: ' "()*I[]t{}', 5: "<>fk", 7: "@~«»", 8: "…", 9: "—"}
_ADVANCES = {glyph: pixels for pixels, glyphs in _UNUSUAL.items() for glyph in glyphs}


def pixels(text: str) -> int:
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
