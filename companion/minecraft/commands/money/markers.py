"""A marker is a score that stands for one transfer, set by the same command that moves the money."""

import re

from companion.minecraft.commands.queries import Errand, ask, has_objective, is_silent, test

OBJECTIVE = "bj_tx"
UNSET = -(2**31)
ARMED = -1  # until the outcome is stored: 0 if nothing moved, and more if the money did


def set_up() -> Errand[bool | None]:
    return has_objective(OBJECTIVE, "dummy")


def read(marker: str) -> Errand[int | None]:
    """Reads a marker. The reply names the marker, so another client's cannot be taken for ours."""

    def value(reply: str) -> int | None:
        if match := re.fullmatch(rf"{marker} has (-?[0-9]{{1,10}}) \[.*\]", reply):
            return int(match[1])
        gone = reply in (
            f"Can't get value of {OBJECTIVE} for {marker}; none is set",
            f"Unknown scoreboard objective '{OBJECTIVE}'",
        )
        return UNSET if gone else None

    command = f"scoreboard players get {marker} {OBJECTIVE}"
    found = yield from ask(command, value)
    if found is None and (yield from is_silent(command)) and (yield from test(_matches(marker, UNSET))) is False:
        return UNSET
    return found


def unless(marker: str, at_least: int) -> str:
    return f"execute unless {_matches(marker, at_least)}"


def _matches(marker: str, at_least: int) -> str:
    return f"score {marker} {OBJECTIVE} matches {at_least}.."


def raise_to(marker: str, value: int) -> Errand[None]:
    """Sets a marker that is unset or lower, so that a delayed copy of the command does no harm."""
    yield f"{unless(marker, value)} run scoreboard players set {marker} {OBJECTIVE} {value}"


def seal(marker: str) -> Errand[int | None]:
    """Reads the outcome, first setting it to 0 if the move has not happened, so that a delayed copy never can."""
    found = yield from read(marker)
    if found is None or found < 0:
        yield from raise_to(marker, 0)
        found = yield from read(marker)
    return found if found is not None and found >= 0 else None


def clear(marker: str) -> Errand[None]:
    yield f"scoreboard players reset {marker} {OBJECTIVE}"
