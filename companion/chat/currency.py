"""Putting the house's own money in place of chips, in every message."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from companion.chat.language import is_language, language_of
from companion.chat.template import Part, Plural, Template
from companion.config.flavour import ANY_LANGUAGE
from companion.text import Span

Key = TypeVar("Key")

# Each shipped language's word for a chip, in the order of its plural forms.
_CHIPS = {
    "en": ("chip", "chips"),
    "de": ("chip", "chips"),
    "es": ("ficha", "fichas"),
    "fr": ("jeton", "jetons"),
    "pt": ("ficha", "fichas"),
    "ru": ("фишка", "фишки", "фишек"),
}
_ELIDED = re.compile(r"\bde (?=[aeiouéèêAEIOUÉ])")


def forms_for(currency: Mapping[str, Sequence[str]], code: str, usual: str) -> Sequence[str]:
    """Returns a language's forms. One that has none borrows those of the server's language, or the first given."""
    choices = (code, code.partition("_")[0], ANY_LANGUAGE, usual, *currency)
    return next((currency[each] for each in choices if each in currency), ())


def mistaken_currency(currency: Mapping[str, Sequence[str]], usual: str) -> Iterator[str]:
    for code, forms in currency.items():
        if code and not is_language(code):
            yield f"has `{code}`, which is not a language's code, such as en or de."
        elif len(forms) > (most := len(language_of(code or usual).plural_categories)):
            yield f"has {len(forms)} forms, and the language {code or usual} takes at most {most}."


class Money:
    def __init__(self, code: str, forms: Sequence[str]) -> None:
        self._code = code.partition("_")[0]
        own = _CHIPS.get(self._code, _CHIPS["en"])
        self._counted = {word: forms[min(at, len(own) - 1, len(forms) - 1)] for at, word in enumerate(own)}
        self._counted |= {"chip": forms[0], "chips": forms[min(1, len(forms) - 1)]}  # in staff's English files
        self._alone = dict(self._counted)
        if self._code == "ru":
            self._counted["фишку"] = self._alone["фишку"] = _accusative(forms[0])
            self._alone["фишки"] = forms[3] if len(forms) > 3 else self._counted["фишки"]
        start = "(?<!_)" if self._code == "de" else r"\b"  # German joins its nouns
        self._word = re.compile(rf"{start}({'|'.join(self._counted)})\b", re.IGNORECASE)

    def put_into(self, templates: Mapping[Key, list[Template]]) -> dict[Key, list[Template]]:
        return {key: [tuple(map(self._part, each)) for each in wordings] for key, wordings in templates.items()}

    def _part(self, part: Part) -> Part:
        if isinstance(part, Plural):
            return part._replace(forms=tuple(self._renamed(each, self._counted) for each in part.forms))
        if isinstance(part, Span) and self._word.search(part.text):
            return part._replace(text=self._renamed(part.text, self._alone))
        return part

    def _renamed(self, text: str, words: Mapping[str, str]) -> str:
        def in_place(match: re.Match[str]) -> str:
            word = words[match[0].lower()]
            if match[0][0].isupper():
                return word[0].upper() + word[1:]
            return word.lower() if text[: match.start()][-1:].isalpha() else word

        renamed = self._word.sub(in_place, text)
        return _ELIDED.sub("d'", renamed) if self._code == "fr" else renamed


def _accusative(russian: str) -> str:
    for ending, changed in (("ая", "ую"), ("а", "у"), ("я", "ю")):
        russian = re.sub(rf"{ending}\b", changed, russian)
    return russian
