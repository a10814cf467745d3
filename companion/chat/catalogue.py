"""Every text that players read: reading a file of messages, one language's catalogue, and a server's languages.

A catalogue is English, then that language's file, then staff's files on top.
"""

import logging
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from companion.chat.commands import ENGLISH, TOPICS
from companion.chat.language import Language, is_language
from companion.chat.template import BadWording, Taught, Template, check, fields_of, parse
from companion.chat.vocabulary import SECTIONS, Section, Vocabulary, Words
from companion.config.settings import ChatSettings
from companion.problem import Problem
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
SHIPPED = Path(__file__).with_name("languages")
log = logging.getLogger(__name__)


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
        if _dotted(where[:-1]) in read_shipped(DEFAULTS).templates:
            read.faults.append(str(file.problem(where[:-1], "should be text. Put it in double quotes.")))
            continue
        try:
            if _dotted(where).partition(".")[0] == HEADER:
                _add_to_header(read, _dotted(where).split(".", 2)[1:], values)
            else:
                _add_message(read, _dotted(where), values, language)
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


class Catalogue(NamedTuple):
    language: Language
    templates: dict[str, list[Template]]  # each key's wordings, of which one is picked at random
    vocabulary: Vocabulary = ENGLISH
    name: str = "English"
    warnings: Sequence[str] = ()

    def fields(self, key: str) -> set[str]:
        return {name for template in self.templates[key] for name in fields_of(template)}


@cache
def shipped() -> dict[str, Path]:
    return {"en": DEFAULTS} | {path.stem: path for path in sorted(SHIPPED.glob("*.yaml"))}


@cache
def shipped_name(code: str) -> str:
    """Without keeping the language in memory."""
    return "English" if code == "en" else str(tree_of(shipped()[code])[HEADER]["name"])


@cache
def default_catalogue() -> Catalogue:
    return Catalogue(ENGLISH.language, read_shipped(DEFAULTS).templates)


def read_overrides(path: Path, language: Language) -> LanguageFile:
    file = read_checked(path, language)
    if file.faults:
        raise Problem("\n".join(file.faults[:10]))
    return file


def assemble(code: str, overrides: Mapping[Path, LanguageFile], aliases: Section) -> Catalogue:
    """Later files win."""
    if code == "en" and not overrides and not aliases:
        return default_catalogue()
    language, name, words = Language(code), "English" if code == "en" else code, Words()
    templates = dict(default_catalogue().templates)
    for file in [*([read_shipped(shipped()[code])] if code in shipped() else []), *overrides.values()]:
        name, words = file.name or name, file.words.over(words)
        templates |= file.templates
    vocabulary = Vocabulary(TOPICS, language, words, aliases)
    warnings = [f"{path}: {each}" for path, file in overrides.items() for each in false_lessons(file, vocabulary)]
    return Catalogue(language, templates, vocabulary, name, warnings)


def commands_taught(templates: list[Template]) -> set[str]:
    """The words before each one's first field."""
    taught = set()
    for command in (part for template in templates for part in template if isinstance(part, Taught)):
        words = [each if isinstance(each, str) else "\0" for each in command.words]
        taught.add(" ".join(words).partition("\0")[0].strip())
    return taught


def false_lessons(file: LanguageFile, vocabulary: Vocabulary) -> Iterator[str]:
    for key, templates in file.templates.items():
        for typed in sorted(commands_taught(templates)):
            if vocabulary.find(typed)[0] is None:
                yield f"{key}: teaches `{typed[:40]}`, which is not a command. Write the English one, with no prefix."


class Languages:
    def __init__(self, chat: ChatSettings) -> None:
        """Reads all of staff's files now, so that a fault in one is a `Problem` at the start."""
        usual, for_all, for_one = chat.language, chat.messages, chat.languages
        self._usual, self._aliases = usual, chat.aliases
        self._for_all = {for_all: read_overrides(for_all, Language(usual))} if for_all else {}
        self._for_one = {code: {path: read_overrides(path, Language(code))} for code, path in for_one.items()}
        self._loaded = {code: self._assemble(code) for code in ("en", usual, *for_one)}
        if clashes := [each for code, catalogue in self._loaded.items() for each in self._clashes(code, catalogue)]:
            raise Problem("\n".join(list(dict.fromkeys(clashes))[:10]))
        self.warnings = list(dict.fromkeys(each for catalogue in self._loaded.values() for each in catalogue.warnings))

    def __getitem__(self, code: str) -> Catalogue:
        if code not in self._loaded:
            self._loaded[code] = self._assemble(code)
            for clash in self._clashes(code, self._loaded[code]):  # too late to refuse it
                log.warning("%s", clash)
        return self._loaded[code]

    def nearest_to(self, chosen: str | None) -> str:
        """Returns the language to speak to a player. Theirs may be another server's, or one whose file has gone."""
        return chosen if chosen and (chosen in shipped() or chosen in self._for_one) else self._usual

    def names(self) -> dict[str, str]:
        codes = [*shipped(), *self._for_one]
        return {code: self._loaded[code].name if code in self._for_one else shipped_name(code) for code in codes}

    def _files(self, code: str) -> dict[Path, LanguageFile]:
        return self._for_all | self._for_one.get(code, {})

    def _assemble(self, code: str) -> Catalogue:
        return assemble(code, self._files(code), self._aliases)

    def _clashes(self, code: str, catalogue: Catalogue) -> Iterator[str]:
        files = " or ".join(map(str, self._files(code)))
        for section, english, why in catalogue.vocabulary.clashes():
            where = "chat.aliases" if section == "aliases" else f"{files}: {HEADER}.{section}"
            yield f"{where}.{english}: in {catalogue.name}, {why}"


def mistaken_words(chat: ChatSettings) -> Iterator[tuple[Where, str]]:
    """Finds the faults in a config's languages and aliases. One in a file of messages is raised as a `Problem`."""
    known = ", ".join(shipped())
    for where, code in [(("language",), chat.language), *((("languages", each), each) for each in chat.languages)]:
        if not is_language(code):
            yield where, f"should be a language's code, such as {known}."
    if chat.language not in (*shipped(), *chat.languages):
        yield ("language",), f"is not shipped. Choose one of {known}, or give it a file under chat.languages."
    for command, words in chat.aliases.items():
        try:
            check_words("commands", command, list(words))
        except BadWording as error:
            yield ("aliases",), f"`{command}` {error} (the command comes first, as in `hit: [twist]`)."
    if chat.messages or chat.languages or chat.aliases:
        Languages(chat)
