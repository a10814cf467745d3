"""Questions put to the server.

Each is an errand: a generator that yields commands and is sent their replies. The daemon runs errands between
its other work, and `doctor` runs the same ones directly.
"""

import re
from collections.abc import Callable, Generator
from typing import TypeVar

from companion.minecraft.log.lines import without_colour
from companion.minecraft.names import UUID, is_account

T = TypeVar("T")
Errand = Generator[str, str, T]

ATTEMPTS = 3
_ONLINE = re.compile(r"There are ([0-9]{1,10}) of a max(?: of)? [0-9]+ players online:(.*)", re.DOTALL)
_LISTED = re.compile(rf"\s*+([^,]{{1,100}}?) \(({UUID})\)")


def finish(errand: Errand[T], command: Callable[[str], str]) -> T:
    try:
        request = next(errand)
        while True:
            request = errand.send(command(request))
    except StopIteration as stop:
        return stop.value  # type: ignore[no-any-return]


def ask(command: str, read: Callable[[str], T | None]) -> Errand[T | None]:
    """For commands that are safe to repeat. Vanilla can hand us a blank reply, or another client's."""
    for _ in range(ATTEMPTS):
        reply = yield command
        if (answer := read(without_colour(reply).strip())) is not None:
            return answer
    return None


def is_syntax_error(reply: str) -> bool:
    return "<--[HERE]" in reply or reply.startswith("Unknown command")


def has_objective(name: str, criterion: str) -> Errand[bool | None]:
    """Creates it if need be. False on a server with no scoreboard."""

    def created(reply: str) -> bool | None:
        if reply.startswith(("Created new objective", "An objective already exists")):
            return True
        return False if is_syntax_error(reply) else None

    return ask(f"scoreboard objectives add {name} {criterion}", created)


def namespace() -> Errand[str]:
    """`minecraft:` on Bukkit-family servers, where it gets past plugins that take over a command."""

    def read(reply: str) -> str | None:
        return "minecraft:" if _ONLINE.match(reply) else "" if is_syntax_error(reply) else None

    return (yield from ask("minecraft:list uuids", read)) or ""


def who_is_online(prefix: str) -> Errand[dict[str, str] | None]:
    """Account names by UUID."""

    def read(reply: str) -> dict[str, str] | None:
        match = _ONLINE.match(reply)
        listed = _LISTED.findall(match[2]) if match else []
        if match is None or len(listed) != int(match[1]):
            return None
        return {uuid: name for name, uuid in listed if is_account(name)}

    return ask(f"{prefix}list uuids", read)
