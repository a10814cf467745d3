"""Reading a file of messages: one of our own as it is, and one of staff's with every check."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from companion.chat.commands import ENGLISH
from companion.chat.language import Language, fold
from companion.chat.template import BadWording, Template, check, fields_of, parse
from companion.chat.vocabulary import SECTIONS, Words
from companion.yaml_file import Where, YamlFile, nearest

DEFAULTS = Path(__file__).with_name("messages.yaml")
HEADER, DEALERS = "language", "dealers"  # the top-level keys that are not messages
REMARKS = "remark"  # the messages of which a dealer may have their own
ANYWHERE = {"dealer"}  # the fields that every message may show
MAX_LENGTH = 1000
_WORD = r"[^\W\d_][^\s\"“”`|\[\]]{0,31}(?<![.,!?])"
_SHAPES = {
    "commands": (rf"{_WORD}( {_WORD})?", "one or two words"),
    "options": (_WORD, "one word"),
    "labels": (_WORD, "one word"),
}
SHIPPED = Path(__file__).with_name("languages")


@dataclass
class LanguageFile:
    name: str = ""
    words: Words = field(default_factory=lambda: Words({}, {}, {}))
    templates: dict[str, list[Template]] = field(default_factory=dict)
    voices: dict[tuple[str, str], list[Template]] = field(default_factory=dict)  # by a dealer's folded name, and key
    faults: list[str] = field(default_factory=list)  # each left something out of the above


def _flat(tree: dict[str, Any], where: Where = ()) -> Iterator[tuple[Where, Any]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from _flat(value, (*where, key))
        else:
            yield (*where, key), value if isinstance(value, list) else [value]


def _dotted(where: Where) -> str:
    return ".".join(map(str, where))


def tree_of(path: Path) -> dict[str, Any]:
    """Of one of our own files."""
    tree: dict[str, Any] = yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return tree


def wordings_of(tree: dict[str, Any]) -> dict[str, list[str]]:
    return {_dotted(where): wordings for where, wordings in _flat(tree) if where[0] != HEADER}


@cache
def read_shipped(path: Path) -> LanguageFile:
    """Without checks, which the tests have made: a player who picks a language is waiting for this."""
    return trusted(tree_of(path))


def trusted(tree: dict[str, Any]) -> LanguageFile:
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
    file = YamlFile(path)
    return checked(file, (), file.data, language)


def checked(file: YamlFile, under: Where, tree: object, language: Language) -> LanguageFile:
    """Reads the messages that stand under some key of a file."""
    read, tree = LanguageFile(), tree or {}
    if not isinstance(tree, dict):
        raise file.problem(under, "should hold message keys, as `companion messages` prints them")
    for where, values in _flat(tree):
        if _dotted(where[:-1]) in read_shipped(DEFAULTS).templates:
            read.faults.append(str(file.problem((*under, *where[:-1]), "should be text. Put it in double quotes.")))
            continue
        try:
            if _dotted(where).partition(".")[0] == HEADER:
                _add_to_header(read, _dotted(where).split(".", 2)[1:], values)
            elif where[0] == DEALERS:
                _add_voice(read, where[1:], values, language)
            else:
                _add_message(read, _dotted(where), values, language)
        except BadWording as error:
            read.faults.append(str(file.problem((*under, *where), str(error))))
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
    read.templates[key] = _templates(key, wordings, language)


def _add_voice(read: LanguageFile, where: Where, wordings: list[Any], language: Language) -> None:
    remarks = [key.partition(".")[2] for key in read_shipped(DEFAULTS).templates if key.startswith(f"{REMARKS}.")]
    if len(where) != 2:
        if wordings != [None]:
            raise BadWording("should hold a dealer's name, and beneath it their remarks, such as `charlie`")
    elif where[1] not in remarks:
        raise BadWording(f"is not a remark. {nearest(str(where[1]), remarks)}")
    else:
        key = f"{REMARKS}.{where[1]}"
        read.voices[fold(str(where[0])), key] = _templates(key, wordings, language)


def _templates(key: str, wordings: list[Any], language: Language) -> list[Template]:
    if not wordings or not all(isinstance(each, str) and len(each) <= MAX_LENGTH for each in wordings):
        raise BadWording(f"should be text in double quotes, of at most {MAX_LENGTH} characters")
    templates = [parse(each.rstrip("\n")) for each in wordings]
    for template in templates:
        check(template, english_fields(key) | ANYWHERE, len(language.plural_categories), _translatable().options)
    return templates
