"""A whole language made from the English one, in Greek letters, so that any Latin letter in its chat is a leak."""

import json
import re
import string

from companion.chat.commands import ENGLISH
from companion.chat.language_file import DEFAULTS, tree_of, wordings_of
from companion.chat.vocabulary import SECTIONS

CODE = "el"
_GREEK = "αβψδεφγηιξκλμνοπϙρστθωϝχυζ"
_LETTERS = str.maketrans(string.ascii_letters, _GREEK + _GREEK.upper())
_MARKUP = re.compile(r"(`[^`]*`|</?\w+>|\{:[\w-]+\}|\{\w+)")


def made_up(text):
    return "".join(each if at % 2 else each.translate(_LETTERS) for at, each in enumerate(_MARKUP.split(text)))


def write(directory):
    sections = zip(SECTIONS, ENGLISH.translatable(), strict=True)
    header = {section: {word: made_up(word) for word in words} for section, words in sections}
    messages = {key: list(map(made_up, wordings)) for key, wordings in wordings_of(tree_of(DEFAULTS)).items()}
    path = directory / f"{CODE}.yaml"
    path.write_text(json.dumps({"language": {"name": "Γρεεκ", **header}, **messages}, ensure_ascii=False), "utf-8")
    return path
