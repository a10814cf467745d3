"""Reading what follows `books`, `history` and `dispute`. A name in quotes is never taken for one of their words."""

import re
from contextlib import suppress
from datetime import date
from typing import get_args

from companion.casino.model.asked import BooksAsked, Day, HistoryAsked
from companion.casino.model.messages import Refusal
from companion.casino.model.takings import Breakdown, SpanName
from companion.chat.grammar import Argument, echo, number, text, word

BOOKS_SHAPE, HISTORY_SHAPE = "[today|week|season] [table|dealer] [HOUSE]", "[NAME] [DAY]"
_SPANS: dict[str, SpanName] = {each: each for each in get_args(SpanName)}
_BREAKDOWNS: dict[str, Breakdown] = {each: each for each in get_args(Breakdown)}
_DAYS: dict[str, Day] = {"today": "today", "yesterday": "yesterday"}
_WORDS = re.compile(r'["“][^"“”]*["”](?!\S)|\S+')
_LIKE_A_DATE = re.compile(r"[0-9]+[-./][-./0-9]*")
_NAME, _ROUND, _REASON = word("NAME"), number("ROUND", 1, 10**9), text("REASON")


def read_books(typed: str) -> BooksAsked:
    words = _WORDS.findall(typed)
    spans = [_SPANS[each.lower()] for each in words if each.lower() in _SPANS]
    breakdowns = [_BREAKDOWNS[each.lower()] for each in words if each.lower() in _BREAKDOWNS]
    houses = [_NAME.read(each) for each in words if each.lower() not in (*_SPANS, *_BREAKDOWNS)]
    if max(len(spans), len(breakdowns), len(houses)) > 1:
        raise Refusal("refused.usage", usage=f"books {BOOKS_SHAPE}")
    return BooksAsked(spans[0] if spans else "today", next(iter(breakdowns), None), next(iter(houses), None))


def read_history(typed: str) -> HistoryAsked:
    """Reads a name, a day, and the `#ROUND` that [Older] adds."""
    names: list[str] = []
    days: list[Day] = []
    rounds: list[int] = []
    for each in _WORDS.findall(typed):
        if each.startswith("#"):
            rounds.append(_ROUND.read(each))
        elif each.lower() in _DAYS or _LIKE_A_DATE.fullmatch(each):
            days.append(_DAYS.get(each.lower()) or _read_date(each))
        else:
            names.append(_NAME.read(each))
    if len(names) > 1:
        raise Refusal("books.not_a_day", typed=echo(names[1]))
    if max(len(days), len(rounds)) > 1:
        raise Refusal("refused.usage", usage=f"history {HISTORY_SHAPE}")
    return HistoryAsked(next(iter(names), None), next(iter(days), None), next(iter(rounds), None))


def _read_date(typed: str) -> date:
    # Only the year can go first without doubt, since countries differ on the order of day and month.
    if match := re.fullmatch(r"(2[0-9]{3})-([0-9]{1,2})-([0-9]{1,2})", typed):
        with suppress(ValueError):
            return date(*map(int, match.groups()))
    raise Refusal("books.not_a_day", typed=echo(typed))


def read_complaint(typed: str) -> tuple[int | None, str]:
    """Returns the round, if the first word is a number, and the reason."""
    first, _, rest = typed.partition(" ")
    if re.fullmatch(r"#?[0-9]+(,[0-9]{3})*[:,]?", first):
        return _ROUND.read(re.sub("[:,]", "", first)), _REASON.read(rest)
    return None, _REASON.read(typed)


BOOKS = Argument("HOUSE", read_books, takes_rest=True, options=(*_SPANS, *_BREAKDOWNS)).otherwise(BooksAsked())
HISTORY = Argument("NAME", read_history, takes_rest=True, options=tuple(_DAYS)).otherwise(HistoryAsked())
COMPLAINT = Argument("[ROUND] REASON", read_complaint, takes_rest=True)
