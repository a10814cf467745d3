"""The one parser of a message's wording. Whatever it accepts can be filled in; the rest is a `BadWording`."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from typing import NamedTuple

from companion.text import COLOURS, Span


class Field(NamedTuple):
    name: str
    colour: str | None = None


class Plural(NamedTuple):
    name: str  # of the field that is counted
    forms: tuple[str, ...]
    colour: str | None


class Option(NamedTuple):
    word: str  # in English; it is shown in the player's language
    colour: str | None


class Taught(NamedTuple):
    words: tuple[str | Field, ...]


Part = Span | Field | Plural | Option | Taught  # one with no colour takes that of the message around it
Template = tuple[Part, ...]
BREAK = Span("\n")

_FIELD = re.compile(r"\{(\w+)\}")
_CODE = "§[0-9a-fk-orA-FK-OR]|(?<![A-Z])&[0-9a-fk-or]"  # as plugins write colours; R&d is text
_MARKUP = re.compile(rf"(\{{:[\w-]+\}}|\{{\w+(?:\|[^{{}}\n]*)?\}}|</?(?:{'|'.join(COLOURS)})>|`[^`\n]*`|\n|{_CODE})")
_TAG = re.compile(r"<(/?)(#?\w+)(:[^<>]*)?>")
_OTHER_TAGS = ("bold", "italic", "underlined", "strikethrough", "obfuscated", "reset", "color", "gradient", "rainbow")
_COLOUR_OF_CODE = {**dict(zip("0123456789abcdef", COLOURS, strict=True)), "r": None}


class BadWording(Exception):
    """Its text finishes a sentence that starts with the message's key."""


def parse(wording: str) -> Template:
    """A colour that is never closed runs to the end, and a closing tag closes the last one opened, if any."""
    parts: list[Part] = []
    colours: list[str | None] = [None]
    for index, piece in enumerate(_MARKUP.split(wording)):
        if index % 2 == 0:
            if piece:
                parts.append(Span(piece, colours[-1]))
        elif piece == "\n":
            parts.append(BREAK)
        elif piece[0] == "`":
            parts.append(Taught(tuple(map(_command_word, piece[1:-1].split()))))
        elif piece.startswith("{:"):
            parts.append(Option(piece[2:-1], colours[-1]))
        elif piece[0] == "{":
            name, *forms = piece[1:-1].split("|")
            parts.append(Plural(name, tuple(forms), colours[-1]) if forms else Field(name, colours[-1]))
        elif piece[0] in "§&":
            colours[-1] = _COLOUR_OF_CODE.get(piece[1].lower(), colours[-1])  # bold and the like change nothing
        elif piece[1] != "/":
            colours.append(piece[1:-1])
        elif len(colours) > 1:
            colours.pop()
    return tuple(parts)


def _command_word(word: str) -> str | Field:
    if field := _FIELD.fullmatch(word):
        return Field(field[1])
    if _MARKUP.search(word):
        raise BadWording(f"has {word} in a command, which holds only words and whole fields. Move the rest outside it.")
    return word


def fields_of(template: Template) -> set[str]:
    return {part.name for part in parts_of(template) if isinstance(part, Field | Plural)}


def check(template: Template, fields: Collection[str], plural_forms: int, options: Collection[str] = ()) -> None:
    """Refuse what could not be filled in, and markup that players would see as it was typed."""
    if unknown := fields_of(template).difference(fields):
        known = ", ".join(f"{{{name}}}" for name in sorted(fields)) or "none"
        raise BadWording(f"has no {{{min(unknown)}}}. Its fields are: {known}.")
    for part in parts_of(template):
        if isinstance(part, Span):
            _check_text(part.text, fields)
        elif isinstance(part, Option) and part.word not in options:
            raise BadWording(f"has {{:{part.word}}}, which is not the English word for an option.")
        elif isinstance(part, Plural):
            if not 2 <= len(part.forms) <= plural_forms:
                raise BadWording(
                    f"should give a form for one and a form for more, as in {{{part.name}|chip|chips}}. "
                    f"This language has {plural_forms}."
                )
            for form in part.forms:
                if _MARKUP.search(form):
                    raise BadWording(f"has markup in the plural form {form}. Put it around the braces.")
                _check_text(form, fields)


def parts_of(template: Template) -> Iterator[Part]:
    for part in template:
        if isinstance(part, Taught):
            yield from (Span(word) if isinstance(word, str) else word for word in part.words)
        else:
            yield part


def _check_text(text: str, fields: Collection[str]) -> None:
    """Braces and brackets are text, as in `<Franz>`, unless they look meant as markup."""
    for tag in _TAG.finditer(text):
        if tag[1] or tag[2][0] == "#" or _is_like_a_tag(tag[2]):
            raise BadWording(f"has {tag[0]}, which is not a colour. The colours are: {', '.join(COLOURS)}.")
    for name in sorted(fields):
        if re.search(rf"\{{\s*{name}\b|\b{name}\s*\}}|\{{\}}", text):
            raise BadWording(f"has a broken field. Write {{{name}}}, with both braces and nothing else between them.")


def _is_like_a_tag(word: str) -> bool:
    tags = (*COLOURS, *_OTHER_TAGS)
    return word.lower() in tags or (word.islower() and bool(get_close_matches(word, tags, cutoff=0.75)))
