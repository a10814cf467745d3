"""Reading a file of messages, which may also name its language and give that language's words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from companion.chat.commands import ENGLISH
from companion.chat.language import Language
from companion.chat.template import BadWording, Template, check, fields_of, parse
from companion.chat.vocabulary import SECTIONS, Words
from companion.yaml_file import Where, YamlFile, nearest

DEFAULTS = Path(__file__).with_name("messages.yaml")
HEADER = "language"  # the one top-level key that is not a message
MAX_LENGTH = 1000
_WORD = r"[^\W\d_][^\s\"“”`|\[\]]{0,31}(?<![.,!?])"
_SHAPES = {
    "commands": (rf"{_WORD}( {_WORD})?", "one or two words"),
    "options": (_WORD, "one word"),
    "labels": (_WORD, "one word"),
}


@dataclass
class LanguageFile:
    name: str = ""
    words: Words = field(default_factory=lambda: Words({}, {}, {}))
    templates: dict[str, list[Template]] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)  # each left something out of the above


def _flat(tree: dict[str, Any], where: Where = ()) -> Iterator[tuple[Where, Any]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from _flat(value, (*where, key))
        else:
            yield (*where, key), value if isinstance(value, list) else [value]


def _key(where: Where) -> str:
    return ".".join(map(str, where))


def tree_of(path: Path) -> dict[str, Any]:
    """Of one of our own files."""
    tree: dict[str, Any] = yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return tree


def wordings_of(tree: dict[str, Any]) -> dict[str, list[str]]:
    return {_key(where): wordings for where, wordings in _flat(tree) if where[0] != HEADER}


@cache
def read_shipped(path: Path) -> LanguageFile:
    """Without checks, which the tests have made: a player who picks a language is waiting for this."""
    tree = tree_of(path)
    header = tree.get(HEADER, {})
    words = Words(*({str(where[0]): own for where, own in _flat(header.get(each) or {})} for each in SECTIONS))
    templates = {key: list(map(parse, wordings)) for key, wordings in wordings_of(tree).items()}
    return LanguageFile(header.get("name", ""), words, templates)


def english_fields(key: str) -> set[str]:
    return {name for template in read_shipped(DEFAULTS).templates[key] for name in fields_of(template)}


def check_words(section: str, english: str, own: list[Any]) -> None:
    known = getattr(_translatable(), section)
    shape, described = _SHAPES[section]
    if english not in known:
        raise BadWording(f"is not one of the {section}. {nearest(english, known)}")
    if not own or not all(isinstance(each, str) and each.isprintable() and re.fullmatch(shape, each) for each in own):
        raise BadWording(f"should be {described}, starting with a letter, or a list of such")


@cache
def _translatable() -> Words:
    return ENGLISH.translatable()


def read_checked(path: Path, language: Language) -> LanguageFile:
    file, read = YamlFile(path), LanguageFile()
    if not isinstance(file.data or {}, dict):
        raise file.problem((), "should hold message keys, as `companion messages` prints them")
    for where, values in _flat(file.data or {}):
        if _key(where[:-1]) in read_shipped(DEFAULTS).templates:
            read.faults.append(str(file.problem(where[:-1], "should be text. Put it in double quotes.")))
            continue
        try:
            if _key(where).partition(".")[0] == HEADER:
                _add_to_header(read, _key(where).split(".", 2)[1:], values)
            else:
                _add_message(read, _key(where), values, language)
        except BadWording as error:
            read.faults.append(str(file.problem(where, str(error))))
    return read


def _add_to_header(read: LanguageFile, where: list[str], values: list[Any]) -> None:
    match where:
        case _ if values == [None]:
            pass
        case ["name"]:
            if len(values) != 1 or not isinstance(values[0], str) or not 0 < len(values[0]) <= 32:
                raise BadWording("should be the language's own name, in at most 32 characters")
            read.name = values[0]
        case [section, english] if section in SECTIONS:
            check_words(section, english, values)
            getattr(read.words, section)[english] = values
        case _:
            raise BadWording(f"is not known. `{HEADER}` holds `name`, and words beneath {', '.join(SECTIONS)}.")


def _add_message(read: LanguageFile, key: str, wordings: list[Any], language: Language) -> None:
    defaults = read_shipped(DEFAULTS).templates
    if key not in defaults:
        if not any(each.startswith(f"{key}.") for each in defaults):
            raise BadWording(f"is not a message. {nearest(key, defaults)}")
        if wordings == [None]:
            return
        raise BadWording("is a group of messages; put its keys beneath it")
    if key in read.templates:
        raise BadWording("is set twice. Keep one of them.")
    if not wordings or not all(isinstance(each, str) and len(each) <= MAX_LENGTH for each in wordings):
        raise BadWording(f"should be text in double quotes, of at most {MAX_LENGTH} characters")
    templates = [parse(each.rstrip("\n")) for each in wordings]
    for template in templates:
        check(template, english_fields(key), len(language.plural_categories), _translatable().options)
    read.templates[key] = templates
