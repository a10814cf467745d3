"""Stored records, loaded for one step and compared afterwards to see what it changed."""

from collections.abc import Iterator
from functools import cache
from typing import Any, Generic, Protocol, TypeVar

from pydantic import TypeAdapter, ValidationError

T = TypeVar("T")


class Documents(Protocol):
    def document(self, kind: str, key: str) -> bytes | None: ...

    def document_keys(self, kind: str) -> list[str]: ...


class Damaged(Exception):
    def __init__(self, kind: str, key: str) -> None:
        super().__init__(f"the stored {kind} {key!r} cannot be read")
        self.kind, self.key = kind, key


@cache
def adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


class Shelf(Generic[T]):
    def __init__(self, store: Documents, kind: str, shape: type[T]) -> None:
        self._store, self.kind, self._shape = store, kind, shape
        self._stored: dict[str, bytes | None] = {}
        self._loaded: dict[str, T | None] = {}

    def get(self, key: str | None) -> T | None:
        if key is None:
            return None
        if key not in self._loaded:
            stored = self._stored[key] = self._store.document(self.kind, key)
            try:
                self._loaded[key] = None if stored is None else self._adapter.validate_json(stored)
            except ValidationError as error:
                raise Damaged(self.kind, key) from error
        return self._loaded[key]

    def __getitem__(self, key: str) -> T:
        found = self.get(key)
        if found is None:
            raise KeyError(key)
        return found

    def setdefault(self, key: str, default: T) -> T:
        found = self.get(key)
        return self.put(key, default) if found is None else found

    def put(self, key: str, record: T) -> T:
        self._loaded[key] = record
        return record

    def remove(self, key: str) -> None:
        self._loaded[key] = None

    def names(self) -> list[str]:
        known = dict.fromkeys([*self._store.document_keys(self.kind), *self._loaded])
        return [key for key in known if self._loaded.get(key, True) is not None]

    def all(self) -> list[T]:
        return [self[key] for key in self.names()]

    @property
    def used(self) -> bool:
        return bool(self._loaded)

    def touched(self) -> dict[str, T | None]:
        return dict(self._loaded)

    def changes(self) -> Iterator[tuple[str, str, bytes | None]]:
        for key, record in self._loaded.items():
            body = None if record is None else self._adapter.dump_json(record)
            if key not in self._stored or body != self._stored[key]:
                yield self.kind, key, body

    @property
    def _adapter(self) -> TypeAdapter[T]:
        return adapter(self._shape)  # type: ignore[arg-type]
