"""Every text that players read: one language's catalogue, and a server's languages.

A catalogue is English, then that language's file, then the theme, then staff's files, with the house's money in all.
"""

import logging
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from companion.chat.commands import ENGLISH, TOPICS
from companion.chat.currency import Money, forms_for
from companion.chat.language import Language, is_language, language_of
from companion.chat.language_file import (
    DEFAULTS,
    HEADER,
    SHIPPED,
    LanguageFile,
    check_words,
    english_fields,
    read_checked,
    read_shipped,
    tree_of,
)
from companion.chat.template import BadWording, Taught, Template, fields_of
from companion.chat.theme import NO_THEME, Theme, read_theme
from companion.chat.vocabulary import Section, Vocabulary, Words
from companion.config.casino import HouseSettings
from companion.config.settings import ChatSettings
from companion.problem import Problem
from companion.yaml_file import Where

log = logging.getLogger(__name__)


class Catalogue(NamedTuple):
    language: Language
    templates: dict[str, list[Template]]  # each key's wordings, of which one is picked
    vocabulary: Vocabulary = ENGLISH
    name: str = "English"
    warnings: Sequence[str] = ()
    voices: Mapping[tuple[str, str], list[Template]] = MappingProxyType({})  # by a dealer's folded name, and key
    asks_for_dealer: bool = False  # some wording shows {dealer} in a message that is not given one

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


def assemble(
    code: str,
    overrides: Mapping[Path, LanguageFile],
    aliases: Section,
    theme: Theme = NO_THEME,
    currency: Sequence[str] = (),
) -> Catalogue:
    """Puts a language's catalogue together. Later files win."""
    themed = theme.wording_in(code if code in shipped() else "en", code)
    if code == "en" and not (overrides or aliases or themed or currency):
        return default_catalogue()
    language, name, words = language_of(code), "English" if code == "en" else code, Words()
    templates = dict(default_catalogue().templates)
    voices: dict[tuple[str, str], list[Template]] = {}
    own = [*(file for _, file in themed), *overrides.values()]
    for file in [*([read_shipped(shipped()[code])] if code in shipped() else []), *own]:
        name, words = file.name or name, file.words.over(words)
        templates |= file.templates
        voices |= file.voices
    if currency:
        money = Money(code, currency)
        templates, voices = money.put_into(templates), money.put_into(voices)
    vocabulary = Vocabulary(TOPICS, language, words, aliases, currency)
    files = [*themed, *overrides.items()]
    warnings = [f"{path}: {each}" for path, file in files for each in false_lessons(file, vocabulary)]
    return Catalogue(language, templates, vocabulary, name, warnings, voices, any(map(_asks_for_dealer, own)))


def _asks_for_dealer(file: LanguageFile) -> bool:
    wordings = ((key, each) for key, templates in file.templates.items() for each in templates)
    return any("dealer" in fields_of(template) - english_fields(key) for key, template in wordings)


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
    def __init__(self, chat: ChatSettings, house: HouseSettings) -> None:
        """Reads all of staff's files now, so that a fault in one is a `Problem` at the start."""
        usual, for_all, for_one = chat.language, chat.messages, chat.languages
        self._usual, self._aliases = usual, chat.aliases
        self.theme, self._currency = read_theme(house.theme), house.currency or {}
        self._for_all = {for_all: read_overrides(for_all, language_of(usual))} if for_all else {}
        self._for_one = {code: {path: read_overrides(path, language_of(code))} for code, path in for_one.items()}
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
        currency = forms_for(self._currency, code, self._usual)
        return assemble(code, self._files(code), self._aliases, self.theme, currency)

    def _clashes(self, code: str, catalogue: Catalogue) -> Iterator[str]:
        files = " or ".join(map(str, self._files(code)))
        for section, english, why in catalogue.vocabulary.clashes():
            where = "chat.aliases" if section == "aliases" else f"{files}: {HEADER}.{section}"
            yield f"{where}.{english}: in {catalogue.name}, {why}"


def mistaken_words(chat: ChatSettings) -> Iterator[tuple[Where, str]]:
    """Finds the faults in a config's languages and aliases."""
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
