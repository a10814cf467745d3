"""The widths of the game's default font, in pixels."""

from unicodedata import east_asian_width

_UNUSUAL = {2: "!',.:;i|·", 3: "`l•", 4: ' "()*I[]t{}', 5: "<>fk", 7: "@~«»", 8: "…", 9: "—"}
_ADVANCES = {glyph: pixels for pixels, glyphs in _UNUSUAL.items() for glyph in glyphs}


def pixels(text: str) -> int:
    return sum(_ADVANCES.get(glyph) or (9 if east_asian_width(glyph) in "WF" else 6) for glyph in text)
