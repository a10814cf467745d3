"""The settings that give a house its character: its money's name, its theme and its tables' titles."""

import re
import unicodedata
from typing import Annotated

from pydantic import AfterValidator, PlainValidator

THEMES = ("casino", "tavern")
MAX_FORMS, MAX_FORM, MAX_TITLE = 6, 24, 32
ANY_LANGUAGE = ""


def language_code(code: str) -> str:
    """Spells `DE`, `pt-BR` or `zh-hant` as `de`, `pt_BR` and `zh_Hant`."""
    language, *rest = re.split("[-_]", code.strip())
    return "_".join([language.lower(), *(each.title() if len(each) == 4 else each.upper() for each in rest)])


def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def read_forms(given: object) -> tuple[str, ...]:
    forms = given.strip("[] ").split(",") if isinstance(given, str) else given
    if not isinstance(forms, list | tuple) or not 0 < len(forms) <= MAX_FORMS:
        raise ValueError("should be the word for one and the word for more, such as [crown, crowns]")
    tidied = tuple(_tidy(each) if isinstance(each, str) else "" for each in forms)
    if not all(len(each) <= MAX_FORM and re.fullmatch(r"[^\W\d_]+([ '’-][^\W\d_]+)*", each) for each in tidied):
        raise ValueError(f"should hold words of at most {MAX_FORM} letters, such as [crown, crowns]")
    if {"k", "m"} & {each.lower() for each in tidied}:
        raise ValueError("should not be k or m, which players type for a thousand and a million")
    return tidied


def _currency(given: object) -> dict[str, tuple[str, ...]]:
    by_language = given if isinstance(given, dict) else {ANY_LANGUAGE: given}
    return {language_code(str(code)): read_forms(forms) for code, forms in by_language.items()}


def _theme(given: str) -> str:
    text = given.strip()
    if text.lower() in THEMES:
        return text.lower()
    if not (text.isprintable() and text.lower().endswith((".yaml", ".yml"))):
        raise ValueError(f"should be {', '.join(THEMES)}, or a theme file of your own, such as pirates.yaml")
    return text


def tidy_title(text: str) -> str:
    """Raises `ValueError` for one that players could not type after a command."""
    title = _tidy(text)
    if len(title) > MAX_TITLE or not re.fullmatch(r"[^\W_][\w '’&,.-]*", title) or not any(map(str.isalpha, title)):
        raise ValueError(f"should be up to {MAX_TITLE} letters, digits, spaces and ' & , . - such as The Gilded Boar")
    return title


Currency = Annotated[dict[str, tuple[str, ...]], PlainValidator(_currency)]  # its plural forms, by language
ThemeName = Annotated[str, AfterValidator(_theme)]  # one of `THEMES`, or a file's path
Title = Annotated[str, AfterValidator(tidy_title)]
