"""Reads every document, and looks for those that the rest of the ledger says there should be."""

from collections.abc import Iterator

from companion.casino.model.books import OWN_HOUSE
from companion.casino.model.documents import SHAPES, Address, Damaged
from companion.casino.model.state import Casino, House, Player, Table, Transfer
from companion.storage.documents import parse
from companion.storage.queries import Queries

_READ_WITH_THEIR_CHIPS = ("table", "transfer")  # and reported there, if they cannot be


def audit_documents(ledger: Queries) -> Iterator[str]:
    for kind, key, body in ledger.stored_documents():
        if kind not in SHAPES:
            yield f"the stored {kind} {key!r} is of no known kind"
            continue
        try:
            document = parse(kind, key, body)
        except Damaged as damaged:
            if kind not in _READ_WITH_THEIR_CHIPS:
                yield str(damaged)
            continue
        if _own_key(document) not in (None, key):
            yield f"the stored {kind} {key!r} says that it is {_own_key(document)!r}"
        if isinstance(document, Casino):
            yield from _casino(ledger, document)
        for other_kind, other in _mentions(kind, document):
            if ledger.document(other_kind, other) is None:
                yield f"the stored {other_kind} {other!r} is missing, though the {kind} {key!r} names it"
    yield from _missing(ledger)


def _own_key(document: object) -> str | None:
    match document:
        case Player():
            return document.id
        case House() | Table():
            return document.name
        case Transfer():
            return str(document.number)
    return None


def _mentions(kind: str, document: object) -> list[Address]:
    match document:
        case str() if kind == "name":
            return [("player", document)]
        case House(owner=str(owner)):
            return [("player", owner)]
        case Table():
            return [("house", document.house), *(("player", seat.player) for seat in document.seats)]
        case Transfer():
            return [("player", document.player)]
        case Player(owns=str(house)):
            return [("house", house)]
    return []


def _casino(ledger: Queries, casino: Casino) -> Iterator[str]:
    if not casino.opened:
        yield "the stored casino says that it never opened"
    if casino.rounds < (newest := ledger.newest_round()):
        yield f"the stored casino has counted {casino.rounds} rounds, but round {newest} is on record"


def _missing(ledger: Queries) -> Iterator[str]:
    if ledger.in_use():
        for kind, key in (("casino", ""), ("house", OWN_HOUSE)):
            if ledger.document(kind, key) is None:
                yield f"the {kind}'s own document is missing"
    for kind, owner in ledger.accounts_without_owners():
        yield f"the stored {kind} {owner!r} is missing, though it has chips"
    for reason, owner, times in ledger.repeated_gifts():
        yield f"{owner} was given the {reason} chips {times} times"
