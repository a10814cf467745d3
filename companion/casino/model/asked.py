"""What was asked of `books` and `history`, whose words may come in any order."""

from datetime import date
from typing import Literal, NamedTuple

from companion.casino.model.takings import Breakdown, SpanName

Day = date | Literal["today", "yesterday"]


class BooksAsked(NamedTuple):
    span: SpanName = "today"
    by: Breakdown | None = None
    house: str | None = None


class HistoryAsked(NamedTuple):
    name: str | None = None
    day: Day | None = None
    before: int | None = None  # the oldest round of the page before
