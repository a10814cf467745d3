"""What a house has made and spent over a span of time, as `books` shows it."""

from datetime import date, tzinfo
from typing import Literal, NamedTuple

from companion.casino.model.days import day_of, week_of

SpanName = Literal["today", "week", "season"]
Breakdown = Literal["table", "dealer"]  # each adds up to `play`
Heading = Literal["play", "wages", "refunds", "other", "lent", "repaid"]
Part = Heading | Breakdown


class Span(NamedTuple):
    name: SpanName
    first: date | None = None  # the season has no date


class Taking(NamedTuple):
    rounds: int = 0
    chips: int = 0  # what the house gained


def span_at(name: SpanName, seconds: float, zone: tzinfo) -> Span:
    """Returns the day, week or season that holds a moment."""
    if name == "season":
        return Span(name)
    return Span(name, week_of(seconds, zone) if name == "week" else day_of(seconds, zone))
