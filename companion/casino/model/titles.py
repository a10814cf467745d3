"""Matching what a player types with a table's title."""

import re
import unicodedata

SHORTEST_PART = 3


def title_words(text: str) -> str:
    """Returns the words of a title, without capitals, accents or punctuation."""
    plain = "".join(each for each in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(each))
    return " ".join(re.findall(r"\w+", re.sub("['’]", "", plain)))


def is_part_of_title(typed: str, title: str) -> bool:
    """Says whether these are some of its words in a row, of which the last may be cut short."""
    part = title_words(typed)
    return len(part) >= SHORTEST_PART and f" {part}" in f" {title_words(title)}"
