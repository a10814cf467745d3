"""Documents to and from JSON, and the parsed copies that spare each step from reading them again."""

from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from companion.casino.model.documents import SHAPES, Address, Damaged
from companion.casino.model.record import Record

REMEMBERED = 2048


@cache
def _adapter(kind: str) -> TypeAdapter[Any]:
    return TypeAdapter(Record if kind == "round" else SHAPES[kind])


def parse(kind: str, key: str, body: bytes) -> Any:
    """An unknown key is a typing error in config.yaml, but here it is no reason to give up a document."""
    try:
        return _adapter(kind).validate_json(body, extra="ignore")
    except ValidationError as error:
        # The error's own text quotes the document, which may hold a fair table's keys.
        raise Damaged(kind, key) from ValueError(error.errors(include_input=False, include_url=False))


def parse_record(number: int, body: bytes) -> Record:
    record: Record = parse("round", str(number), body)
    return record


def dump(kind: str, document: object) -> bytes:
    return _adapter(kind).dump_json(document)


class Parsed:
    """A copy is used only while the ledger holds the very bytes that it stands for, so none can be stale.

    A step takes its copies out, and they come back only once it is stored. One that is refused takes them with it.
    """

    def __init__(self) -> None:
        self._copies: dict[Address, tuple[bytes, Any]] = {}

    def take(self, kind: str, key: str, body: bytes) -> Any:
        stands_for, copy = self._copies.pop((kind, key), (None, None))
        return copy if stands_for == body else parse(kind, key, body)

    def keep(self, kind: str, key: str, body: bytes, document: object) -> None:
        if len(self._copies) >= REMEMBERED:
            del self._copies[next(iter(self._copies))]
        self._copies[kind, key] = body, document
