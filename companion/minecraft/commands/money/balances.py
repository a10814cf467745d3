"""Reading a balance out of a plugin's reply. A reply that could mean two amounts means none."""

import re
from decimal import Decimal

from companion.config.casino import CashierSettings
from companion.minecraft.log.lines import without_colour

LONGEST = 1000
_NUMBER = re.compile(r"(?<!\w)[0-9]+(?:[.,'’ \xa0\u202f][0-9]+)*")
_SCALES = r"[kmbtqкмб万亿億]|[bm]n|mio|mrd|mil?|[mb]il[lh]\w*|trill\w*|thousand|tsd|тыс\w*|млн|млрд"
_SHORTENED = re.compile(rf"[0-9]\s?(?:{_SCALES})(?!\w)", re.IGNORECASE)


def read_balance(reply: str, terms: CashierSettings, name: str = "", expected: Decimal | None = None) -> Decimal | None:
    """Returns the one exact amount in a reply. The `expected` one may have its thousands marked either way."""
    if terms.balance_reply is None and why_unclear(reply, name):
        return None
    amount = _amount(_plain(reply, name), terms.balance_reply, terms.decimal_mark)
    if amount is None and expected is not None:
        other = _amount(_plain(reply, name), terms.balance_reply, "," if terms.decimal_mark == "." else ".")
        return other if other == expected else None
    return amount


def why_unclear(reply: str, name: str) -> str | None:
    """Says why a reply does not speak for itself, if it does not."""
    text = _plain(reply, name)
    if _SHORTENED.search(text):
        return "its amount is shortened, and so not exact"
    return "it holds more than one number" if len(_NUMBER.findall(text)) > 1 else None


def _plain(reply: str, name: str) -> str:
    text = without_colour(reply[:LONGEST]).strip()
    return (
        re.sub(rf"(?<![\w$.,]){re.escape(name)}(?![\w]|[.,][0-9])", "NAME", text, count=1)
        if _NUMBER.match(name)
        else text
    )


def _amount(text: str, template: str | None, mark: str) -> Decimal | None:
    group = r"[,'’ \xa0\u202f]" if mark == "." else r"[.'’ \xa0\u202f]"
    amount = (
        rf"(?P<sign>-?)[^\w\s.,-]{{0,3}}(?P<inner_sign>-?)"
        rf"(?P<whole>[0-9]{{1,3}}(?:{group}[0-9]{{3}}){{1,6}}|[0-9]{{1,20}})(?:{re.escape(mark)}(?P<part>[0-9]{{1,2}}))?"
        r"(?![0-9]|[.,][0-9])"
    )
    if (template or "{amount}").endswith("{amount}"):
        amount += r"(?!\w)"  # a letter may follow only where staff have spelt it out
    if template:
        pattern = re.escape(template).replace(r"\{name\}", ".{0,80}").replace(r"\{amount\}", amount)
    else:
        pattern = rf"(?:.{{0,200}}?[\s:])??{amount}"
    matches = [found for line in text.splitlines() if (found := re.fullmatch(pattern + "[^0-9]{0,40}", line.strip()))]
    if len(matches) != 1 or _SHORTENED.match(
        matches[0].string, max(matches[0].end("whole"), matches[0].end("part")) - 1
    ):
        return None
    match = matches[0]
    return Decimal(f"{match['sign'] or match['inner_sign']}{re.sub('[^0-9]', '', match['whole'])}.{match['part'] or 0}")
