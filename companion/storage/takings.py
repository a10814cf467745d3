"""Each house's running totals, kept up as rounds and postings are stored, so that `books` reads neither."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import tzinfo
from typing import NamedTuple, get_args

from companion.casino.model.books import Posting
from companion.casino.model.record import Record, counts, net_of
from companion.casino.model.takings import Heading, Part, Span, SpanName, span_at

BANK_KINDS = ("house", "house-hold", "house-lent")
# Play is counted from its records. The rest only move a house's chips about, or put its capital in and out.
UNCOUNTED = (
    *("settle", "hold", "release", "refund"),
    *("opening", "bank add", "bank take", "state.yaml edited", "season", "write-off"),
)
_HEADINGS: dict[str, Heading] = {"wage": "wages", "loss refund": "refunds", "loan": "lent", "repayment": "repaid"}
_ADD = """
INSERT INTO takings VALUES (?, ?, ?, ?, ?, ?)
ON CONFLICT DO UPDATE SET rounds = rounds + excluded.rounds, chips = chips + excluded.chips
"""


class Item(NamedTuple):
    house: str
    part: Part
    name: str  # a table's, or a dealer's UUID or name; a heading has none
    rounds: int
    chips: int


def span_key(span: Span) -> str:
    return f"{span.name} {span.first}" if span.first else span.name


def of_round(record: Record) -> list[Item]:
    """Returns what a round adds to the books of the house that banked it, if one did."""
    if record["banker"]["kind"] != "house" or not counts(record) or "void" in record:
        return []
    house, chips, dealer = record["banker"]["id"], -sum(map(net_of, record["hands"])), record["dealer"]
    return [
        Item(house, "play", "", 1, chips),
        Item(house, "table", record["table"], 1, chips),
        Item(house, "dealer", dealer.get("uuid") or dealer["name"], 1, chips),
    ]


def of_posting(posting: Posting) -> Iterator[Item]:
    """Yields what a posting adds to a house's books. A reason with no heading of its own goes under `other`."""
    if posting.reason in UNCOUNTED:
        return
    heading = _HEADINGS.get(posting.reason, "other")
    kinds = BANK_KINDS if heading == "other" else ("house",)  # a loan is posted twice: as chips, and as a debt
    for account, chips in ((posting.source, -posting.amount), (posting.target, posting.amount)):
        if account.kind in kinds:
            yield Item(account.owner, heading, "", 0, chips)


class Totals:
    """Items summed in memory, and then added to the stored totals together."""

    def __init__(self) -> None:
        self._rounds: Counter[tuple[str, str, str, str]] = Counter()
        self._chips: Counter[tuple[str, str, str, str]] = Counter()

    def add(self, items: Iterable[Item], seconds: float, zone: tzinfo) -> None:
        if not (items := list(items)):
            return
        for span in [span_key(span_at(name, seconds, zone)) for name in get_args(SpanName)]:
            for house, part, name, rounds, chips in items:
                self._rounds[house, span, part, name] += rounds
                self._chips[house, span, part, name] += chips

    def store(self, db: sqlite3.Connection) -> None:
        db.executemany(_ADD, [(*key, self._rounds[key], chips) for key, chips in self._chips.items()])
