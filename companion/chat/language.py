"""How a language counts and lists, by Babel's rules."""

from collections.abc import Callable
from decimal import Decimal
from functools import cached_property, lru_cache
from unicodedata import combining, normalize

from babel import Locale, UnknownLocaleError
from babel.numbers import format_decimal, get_decimal_symbol, get_group_symbol

WHOLE, SIGNED, TENTHS, HUNDREDTHS, THOUSANDTHS = None, "+#,##0;-#,##0", "0.#", "0.00", "0.###"
_FORMATS = {WHOLE: ",.3f", SIGNED: "+,.0f", TENTHS: ".1f", HUNDREDTHS: ".2f", THOUSANDTHS: ".3f"}
_CATEGORIES = ("zero", "one", "two", "few", "many", "other")
_PLAIN_SPACES = str.maketrans("\u00a0\u202f", "  ")  # the game's font may lack a glyph for the others


def fold(word: str) -> str:
    """Without case or accents."""
    if word.isascii():
        return word.lower()
    return "".join(each for each in normalize("NFD", word.casefold()) if not combining(each))


def is_language(code: str) -> bool:
    try:
        return code == "en" or bool(Locale.parse(code))
    except (UnknownLocaleError, ValueError):
        return False


class Language:
    def __init__(self, code: str) -> None:
        self.code, self._locale = code, Locale.parse(code)
        self.group = get_group_symbol(self._locale).translate(_PLAIN_SPACES)
        self.decimal = get_decimal_symbol(self._locale)
        # By Babel's rule for Brazil, 0 is singular. Brazilians write "0 fichas", as the Portuguese do.
        self._category: Callable[[float], str]
        self._category = rule = (Locale.parse("pt_PT") if self._locale.language == "pt" else self._locale).plural_form
        used = {*rule.tags, "other"}
        self.plural_categories = [each for each in _CATEGORIES if each in used]
        # A series has no "and", which would be wrong between choices.
        self.separator: str = self._locale.list_patterns["standard"]["middle"].format("", "")
        # Babel takes microseconds, and an evening repeats the same few numbers.
        self.number = lru_cache(1024)(self._number)

    def _number(self, value: float, pattern: str | None) -> str:
        return format_decimal(value, pattern, self._locale).translate(_PLAIN_SPACES)

    @cached_property
    def plural_examples(self) -> list[int]:
        """A number for each form that ordinary whole numbers take."""
        first = {self._category(count): count for count in (0, *range(200, 0, -1))}
        return [first[each] for each in self.plural_categories if each in first]

    def plural(self, count: float, forms: tuple[str, ...]) -> str:
        """Forms are in the order of `plural_categories`, and the last stands for any that are left out."""
        if len(forms) == 2 and self.plural_categories[0] != "one":  # English, to which such a language fell back
            return forms[count != 1]
        index = self.plural_categories.index(self._category(count))
        return forms[min(index, len(forms) - 1)]


class English(Language):
    """The same answers without Babel's tables, which take 4 MiB that an English server has no other use for."""

    def __init__(self) -> None:
        self.code, self.group, self.decimal, self.separator = "en", ",", ".", ", "
        self.plural_categories = ["one", "other"]
        self._category = lambda count: "one" if abs(count) == 1 else "other"
        self.number = lru_cache(1024)(self._number)

    def _number(self, value: float, pattern: str | None) -> str:
        text = format(Decimal(str(value)), _FORMATS[pattern])
        return text.rstrip("0").rstrip(".") if pattern in (WHOLE, TENTHS, THOUSANDTHS) else text


def language_of(code: str) -> Language:
    return English() if code == "en" else Language(code)
