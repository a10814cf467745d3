"""NBT paths, such as `a.b`, `a[0]`, `a[]`, `a[{x:1}]` and `a{x:1}`: reading them, and following them."""

import re
from typing import Any, NamedTuple

from companion.sandbox.nbt import Compound, copied, matches, same
from companion.sandbox.reader import Failure, Reader
from companion.sandbox.snbt import read_compound

_NAME = re.compile(r"""[^ "'\[\].{}]*""")


class _Step(NamedTuple):
    key: str | int | None  # a name, an index, or None for every element
    pattern: Compound | None
    end: int  # where it ends in the path's text

    def places(self, parent: Any) -> list[Any]:
        """The keys or indices of the parent that this step picks."""
        found: list[Any]
        if isinstance(self.key, str):
            found = [self.key] if isinstance(parent, dict) and self.key in parent else []
        elif not isinstance(parent, list):
            found = []
        elif self.key is None:
            found = list(range(len(parent)))
        else:
            found = [self.key] if -len(parent) <= self.key < len(parent) else []
        return [place for place in found if self.pattern is None or matches(self.pattern, parent[place])]


class Path(NamedTuple):
    text: str
    steps: list[_Step]  # the first picks the root out of a list that holds only it
    has_queries: bool  # before there were filters, a failure named the missing child or element

    def find(self, root: Compound) -> list[Any]:
        return _follow(self.steps, root)

    def get(self, root: Compound) -> list[Any]:
        """Like `find`, but fails at the first step that finds nothing."""
        if found := self.find(root):
            return found
        step = next(step for index, step in enumerate(self.steps) if not _follow(self.steps[: index + 1], root))
        if self.has_queries:
            raise Failure("arguments.nbtpath.nothing_found", self.text[: step.end])
        raise Failure(f"arguments.nbtpath.{'child' if isinstance(step.key, str) else 'element'}.invalid", step.key)

    def remove(self, root: Compound) -> int:
        removed = 0
        for parent in _follow(self.steps[:-1], root) if len(self.steps) > 1 else ():
            for place in reversed(self.steps[-1].places(parent)):
                del parent[place]
                removed += 1
        return removed

    def set(self, root: Compound, value: Any) -> int:
        """Puts the value wherever the path leads, making missing parents. Gives the number of changes."""
        for index, step in enumerate(self.steps[1:-1], 1):
            for parent in _follow(self.steps[:index], root):
                empty: Any = {} if isinstance(self.steps[index + 1].key, str) else []
                fresh = empty if step.pattern is None else copied(step.pattern)
                if isinstance(step.key, str) and isinstance(parent, dict):
                    parent.setdefault(step.key, fresh)
                elif step.key is None and isinstance(parent, list) and not step.places(parent):
                    parent.append(fresh)
        changes, last = 0, self.steps[-1]
        for parent in self._replace(steps=self.steps[:-1]).get(root) if len(self.steps) > 1 else ():
            if isinstance(last.key, str) and isinstance(parent, dict) and last.pattern is None:
                parent.setdefault(last.key, None)
            elif last.key is None and last.pattern is None and parent == []:
                parent.append(None)
            for place in last.places(parent):
                changes += not same(parent[place], value)
                parent[place] = copied(value)
        return changes


def _follow(steps: list[_Step], root: Compound) -> list[Any]:
    tags: list[Any] = [[root]]
    for step in steps:
        tags = [parent[place] for parent in tags for place in step.places(parent)]
    return tags


def read_path(reader: Reader) -> Path:
    start, queries = reader.cursor, reader.rules["nbt_queries"]

    def pattern() -> Compound | None:
        return read_compound(reader) if queries and reader.peek() == "{" else None

    steps = [_Step(0, pattern(), reader.cursor - start)]
    if steps[0].pattern is not None:
        reader.take(".")
    while reader.peek() not in (" ", ""):
        key: str | int | None
        if reader.take("["):
            wanted = pattern()
            key = None if wanted is not None or (queries and reader.peek() == "]") else reader.integer()
            reader.expect("]")
        else:
            if not (key := reader.string() if reader.at_quote() else reader.scan(_NAME)):
                raise reader.error("arguments.nbtpath.node.invalid")
            wanted = pattern()
        steps.append(_Step(key, wanted, reader.cursor - start))
        if reader.peek() not in (" ", "", "[", "{"):
            reader.expect(".")
    return Path(reader.text[start : reader.cursor], steps, queries)
