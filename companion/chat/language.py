"""How a language counts and lists, by Babel's rules."""

from functools import lru_cache

from babel import Locale
from babel.numbers import format_decimal

WHOLE, SIGNED, TENTHS, HUNDREDTHS = None, "+#,##0;-#,##0", "0.#", "0.00"
_CATEGORIES = ("zero", "one", "two", "few", "many", "other")


class Language:
    def __init__(self, code: str) -> None:
        self._locale = Locale.parse(code)
        used = {*self._locale.plural_form.tags, "other"}
        self.plural_categories = [each for each in _CATEGORIES if each in used]
        # A series has no "and", which would be wrong between choices.
        self.separator: str = self._locale.list_patterns["standard"]["middle"].format("", "")
        # Babel takes microseconds, and an evening repeats the same few numbers.
        self.number = lru_cache(1024)(self._number)

    def _number(self, value: float, pattern: str | None) -> str:
        return format_decimal(value, pattern, self._locale)

    def plural(self, count: float, forms: tuple[str, ...]) -> str:
        """Forms are in the order of `plural_categories`, and the last stands for any that are left out."""
        index = self.plural_categories.index(self._locale.plural_form(count))
        return forms[min(index, len(forms) - 1)]
