"""How much of the chat window text takes, in the pixels of the game's default font."""

from unicodedata import east_asian_width

CHAT_PIXELS = 320
_UNUSUAL = {2: "!',.:;i|·", 3: "`l•", 4: ' "()*I[]t{}', 5: "<>fk", 7: "@~«»", 8: "…", 9: "—"}
_ADVANCES = {glyph: pixels for pixels, glyphs in _UNUSUAL.items() for glyph in glyphs}


def pixels(text: str) -> int:
    return sum(_ADVANCES.get(glyph) or (9 if east_asian_width(glyph) in "WF" else 6) for glyph in text)


def rows(text: str) -> int:
    """The lines that it wraps to. The game breaks at a space where it can, and indents what follows by one."""
    count, used = 1, -pixels(" ")
    for word in text.rstrip().split(" "):
        used += pixels(f" {word}")
        if used > CHAT_PIXELS:
            more, used = divmod(pixels(f" {word}"), CHAT_PIXELS)
            count += 1 + more
    return count
