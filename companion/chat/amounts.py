"""Amounts as a language writes them, rewritten as English does, which is what the grammar reads."""

import re
from collections.abc import Mapping
from functools import partial

from companion.casino.model.messages import Refusal
from companion.chat.grammar import echo
from companion.chat.language import THOUSANDTHS, Language, fold

UNITS = {"k": 1000, "m": 1_000_000}
_WRITTEN = r"(?<!\S)(\$?)([0-9]{1,20}(?:[.,][0-9]{1,20}){0,6})(?![0-9]|[.,][0-9])( ?[^\W\d]+)?"
_DOUBTFUL = re.compile(r"([0-9]{1,3})([.,])([0-9]{3})")  # thousands in one country, and thousandths in the next
_GROUPS = re.compile(r"[1-9][0-9]{0,2}([.,])[0-9]{3}(\1[0-9]{3})*")
_SO_FAR = re.compile(r"\$?[1-9][0-9]{0,2}( [0-9]{3})*")
_NEXT_GROUP = re.compile(r"[0-9]{3}(?![0-9])")


def join_groups(words: list[str], *, alone: bool) -> list[str]:
    """`1 000` as one word. Unless the amount is `alone`, `100 500` is two, and only a group like `000` is joined."""
    joined: list[str] = []
    for word in words:
        fits = joined and _SO_FAR.fullmatch(joined[-1]) and _NEXT_GROUP.match(word)
        if fits and (len(joined) == 1 if alone else word[0] == "0"):
            joined[-1] += f" {word}"
        else:
            joined.append(word)
    return [each.replace(" ", "") if _SO_FAR.match(each) else each for each in joined]


def in_english(typed: str, language: Language, options: Mapping[str, str], *, several: bool = False) -> str:
    """Rewrites the amount that it starts with, or all of `several`. `options` has the English of the units."""
    return re.sub(_WRITTEN if several else f"^{_WRITTEN}", partial(_rewrite, language, options), typed)


def _rewrite(language: Language, options: Mapping[str, str], match: re.Match[str]) -> str:
    sign, digits, word = match.groups("")
    unit = options.get(fold(word.strip()), word.strip().lower())
    doubtful = _DOUBTFUL.fullmatch(digits)
    if doubtful and (unit in UNITS or doubtful[2] != language.group):
        thousands = int(doubtful[1] + doubtful[3]) * UNITS.get(unit, 1)
        small = language.number(thousands / 1000, THOUSANDTHS)
        typed = echo(match[0]) if unit in UNITS else digits
        raise Refusal("refused.two_amounts", typed=typed, small=small, large=str(thousands))
    if language.group == "." and _GROUPS.fullmatch(digits):
        digits = digits.replace(".", "")
    elif unit in UNITS and digits.count(language.decimal) == 1:
        digits = digits.replace(language.decimal, ".")
    return sign + digits + (unit if unit in UNITS else word)
