"""For translators: a language file to start from, and all that one lacks or gets wrong."""

import json
from collections.abc import Iterator
from pathlib import Path

from companion.chat.catalogue import commands_taught, default_catalogue, false_lessons
from companion.chat.commands import ENGLISH, TOPICS
from companion.chat.language import Language
from companion.chat.language_file import DEFAULTS, HEADER, LanguageFile, read_checked, tree_of, wordings_of
from companion.chat.template import Field, Option, Plural, Template, parts_of
from companion.chat.vocabulary import SECTIONS, Vocabulary

_ADVICE = {
    "commands": "Each takes one or two words, or a list of such. The first is taught, and English always works.",
    "options": "Words after a command, and help topics: one word each, or a list. k is a thousand, m a million.",
    "labels": "What help shows in place of an argument. One word each, in capitals.",
}


def template() -> str:
    lines = [f"{HEADER}:", "  name: English  # as its speakers write it"]
    for section, words in zip(SECTIONS, ENGLISH.translatable(), strict=True):
        lines += [f"  # {_ADVICE[section]}", f"  {section}:", *(f"    {word}: {word}" for word in words)]
    return "\n".join([*lines, "", DEFAULTS.read_text(encoding="utf-8")])


def proofread(path: Path, language: Language) -> tuple[list[str], list[str]]:
    """What is wrong, and what is missing, with its English."""
    file = read_checked(path, language)
    vocabulary = Vocabulary(TOPICS, language, file.words, {})
    wrong = [*file.faults, *false_lessons(file, vocabulary)]
    wrong += [f"{HEADER}.{section}.{english}: {why}" for section, english, why in vocabulary.clashes()]
    for key, templates in file.templates.items():
        wrong += [f"{key}: {why}" for why in _departures(templates, default_catalogue().templates[key], language)]
    return list(dict.fromkeys(wrong)), list(_missing(file, language))


def _departures(own: list[Template], english: list[Template], language: Language) -> Iterator[str]:
    for template in own:
        for name in sorted(set.intersection(*map(_shown, english)) - _shown(template)):
            yield f"leaves out {{{name}}}."
        for part in template:
            if isinstance(part, Plural) and len(part.forms) < len(language.plural_examples):
                examples = ", ".join(map(str, language.plural_examples))
                yield f"{{{part.name}|…}} needs {len(language.plural_examples)} forms, as for {examples}."
    for typed in sorted(commands_taught(english) - commands_taught(own) - {""}):
        yield f"leaves out `{typed}`. Keep it in English: players are shown their own words."


def _shown(template: Template) -> set[str]:
    parts = list(parts_of(template))
    fields = {part.name for part in parts if isinstance(part, Field)}
    return fields | {f":{part.word}" for part in parts if isinstance(part, Option)}


def _missing(file: LanguageFile, language: Language) -> Iterator[str]:
    if language.code != "en":
        if not file.name:
            yield f"{HEADER}.name: English"
        for section, english, own in zip(SECTIONS, ENGLISH.translatable(), file.words, strict=True):
            yield from (f"{HEADER}.{section}.{word}: {word}" for word in english if word not in own)
    for key, wordings in wordings_of(tree_of(DEFAULTS)).items():
        if key not in file.templates:
            yield f"{key}: {json.dumps(wordings if len(wordings) > 1 else wordings[0], ensure_ascii=False)}"
