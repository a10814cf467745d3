"""Account names, and addressing them in commands."""

import re
from collections.abc import Sequence

# Floodgate puts a symbol of the server's choosing before Bedrock players' names, and only those can hold a space.
_SPACED = r"[.*+!$%&^-][A-Za-z0-9_][A-Za-z0-9_ ]{1,13}[A-Za-z0-9_]"
ACCOUNT = rf"(?:[.*+!$%&^_-]?[A-Za-z0-9_][A-Za-z0-9_.-]{{0,31}}|{_SPACED})"
UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"

_ACCOUNT = re.compile(ACCOUNT)
_BARE = re.compile(r"[A-Za-z0-9_.+-]+")


def is_account(name: str) -> bool:
    return _ACCOUNT.fullmatch(name) is not None


def target(name: str) -> str:
    """The only way that a name gets into a command."""
    if not is_account(name):
        raise ValueError(f"{name!r} is not an account name")
    return name if _BARE.fullmatch(name) else f'"{name}"'


def score_holder(name: str) -> str:
    """A score holder takes no quotes, and `*` would be everyone."""
    return name if target(name) == name else f"@a[name={target(name)},limit=1]"


def none_of(names: Sequence[str]) -> list[str]:
    return [f"name=!{target(name)}" for name in names]
