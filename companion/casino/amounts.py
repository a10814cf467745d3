"""Amounts of chips, as people type them."""

import re
from fractions import Fraction
from typing import Annotated

from pydantic import BeforeValidator, Field

MAX_CHIPS = 10**12  # in any one amount

_AMOUNT = re.compile(
    r"\$?(?:(?P<grouped>[0-9]{1,3}(?P<mark>[,_])[0-9]{3}(?:(?P=mark)[0-9]{3})*)"
    r"|(?P<plain>[0-9]+)"
    r"|(?P<short>[0-9]+(?:\.[0-9]{1,2})?) ?(?P<unit>[km]))(?:\$| ?chips?)?",
    re.ASCII | re.IGNORECASE,
)


class TooManyChips(ValueError):
    pass


def read_chips(text: str) -> int:
    """`1000`, `1,000`, `1k`, `1.5k` or `$50`. `1.000` is refused: it is one or a thousand, by country."""
    match = _AMOUNT.fullmatch(text.strip())
    if not match:
        raise ValueError("should be a whole number of chips, such as 500, 1,000 or 2k")
    if len(text) > 30:
        chips = MAX_CHIPS + 1
    elif match["short"]:
        chips = int(Fraction(match["short"]) * (1000 if match["unit"] in "kK" else 1_000_000))
    else:
        chips = int(match["plain"] or match["grouped"].replace(match["mark"], ""))
    if chips > MAX_CHIPS:
        raise TooManyChips(f"should be at most {MAX_CHIPS:,}")
    return chips


def _chips(value: object) -> object:
    return read_chips(value) if isinstance(value, str) else value


Chips = Annotated[int, Field(ge=0, le=MAX_CHIPS), BeforeValidator(_chips)]
SomeChips = Annotated[int, Field(ge=1, le=MAX_CHIPS), BeforeValidator(_chips)]
