"""Reading what follows `tournament open`. A table's name in quotes is never taken for one of its words."""

import re

from companion.casino.model.arguments import TournamentAsked
from companion.casino.model.messages import Refusal
from companion.chat.grammar import Argument, number, read_amount, word

TERMS_SHAPE = "BUYIN [hands N] [prize N] [TABLE]"
MAX_HANDS = 50
_WORDS = re.compile(r'["“][^"“”]*["”](?!\S)|\S+')
_HANDS, _TABLE = number("N", 1, MAX_HANDS), word("TABLE")
_OPTIONS = ("hands", "prize")


def read_terms(typed: str) -> TournamentAsked:
    buy_in, *rest = _WORDS.findall(typed) or [typed]
    usage = Refusal("refused.usage", usage=f"tournament open {TERMS_SHAPE}")
    given: dict[str, str] = {}
    words = iter(rest)
    for each in words:
        key, value = (each.lower(), next(words, "")) if each.lower() in _OPTIONS else ("table", each)
        if key in given or not value or (key == "table" and value.isdigit()):
            raise usage
        given[key] = value
    if buy_in.lower() in _OPTIONS:
        raise usage
    asked = TournamentAsked(read_amount(buy_in, least=0), prize=read_amount(given.get("prize", "0"), least=0))
    if "hands" in given:
        asked = asked._replace(hands=_HANDS.read(given["hands"]))
    return asked._replace(table=_TABLE.read(given["table"])) if "table" in given else asked


TERMS = Argument("BUYIN", read_terms, takes_rest=True, options=_OPTIONS, amounts="several")
