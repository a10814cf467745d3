"""Every text that players read, in one language: English, then that language's file, then staff's files on top."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from companion.chat.commands import ENGLISH, TOPICS
from companion.chat.language import Language
from companion.chat.language_file import DEFAULTS, HEADER, LanguageFile, read_checked, read_shipped, tree_of
from companion.chat.template import Command, Template, fields_of
from companion.chat.vocabulary import Section, Vocabulary, Words
from companion.problem import Problem

SHIPPED = Path(__file__).with_name("languages")
# A key that took over some of an older key's cases, with the same fields. Staff's wording of the older serves both.
SPLIT_FROM = {"pay.sent_plain": "pay.sent"}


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
    file.templates |= {
        key: file.templates[older]
        for key, older in SPLIT_FROM.items()
        if older in file.templates and key not in file.templates
    }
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
    for command in (part for template in templates for part in template if isinstance(part, Command)):
        words = [each if isinstance(each, str) else "\0" for each in command.words]
        taught.add(" ".join(words).partition("\0")[0].strip())
    return taught


def false_lessons(file: LanguageFile, vocabulary: Vocabulary) -> Iterator[str]:
    for key, templates in file.templates.items():
        for typed in sorted(commands_taught(templates)):
            if vocabulary.find(typed)[0] is None:
                yield f"{key}: teaches `{typed[:40]}`, which is not a command. Write the English one, with no prefix."
