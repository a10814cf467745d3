"""Minecraft's version numbers, and how each version spells a click."""

import re
from enum import Flag, auto
from functools import lru_cache


class Spelling(Flag):
    """Click and hover keys were renamed in 1.21.5. A server ignores the spelling that it does not know."""

    OLD = auto()
    NEW = auto()
    BOTH = OLD | NEW

    @classmethod
    @lru_cache(8)
    def of(cls, version: str | None) -> "Spelling":
        if not release(version):
            return cls.BOTH
        return cls.NEW if release(version) >= (1, 21, 5) else cls.OLD


def release(version: str | None) -> tuple[int, ...]:
    """Empty for a snapshot, or a version that is not known."""
    match = re.match(r"([0-9]{1,3})\.([0-9]{1,3})(?:\.([0-9]{1,3}))?", version or "")
    return tuple(int(part or 0) for part in match.groups()) if match else ()
