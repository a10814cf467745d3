"""Questions put to the server.

Each is an errand: a generator that yields commands and is sent their replies. The daemon runs errands between
its other work, and `doctor` runs the same ones directly.
"""

import re
from collections.abc import Callable, Generator
from typing import NamedTuple, TypeVar

from companion.minecraft.log.lines import without_colour
from companion.minecraft.names import UUID, is_account

T = TypeVar("T")
Errand = Generator[str, str, T]

ATTEMPTS = 3
ANYONE = "entity @a"
PROBE = "#probe"  # a score holder that is no player
NOBODY = "00000000-0000-0000-0000-000000000000"
_ONLINE = re.compile(r"There are ([0-9]{1,10}) of a max(?: of)? [0-9]+ players online:(.*)", re.DOTALL)
_LISTED = re.compile(rf"\s*+([^,]{{1,100}}?) \(({UUID})\)")


class Namespace(NamedTuple):
    """What goes before a command to get it past a plugin that has taken over its name.

    Spigot, and Paper before 1.20.6, refuse it after `execute … run`, where they let no plugin in.
    """

    first: str = ""
    after_run: str = ""


def send(command: str) -> Errand[str]:
    return (yield command)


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


def test(condition: str, start: str = "execute") -> Errand[bool | None]:
    """Tests a condition. `start` may hold no other, since after one a failure is silent."""
    verdicts = {"Test passed": True, "Test failed": False}
    holds = yield from ask(f"{start} if {condition}", lambda reply: verdicts.get(reply[:11]))
    if holds is None and (yield f"{start} unless {condition}").startswith("Test passed"):
        return False  # on a server that hides its failures
    return holds


def probe(command: str, *good: str) -> Errand[bool | None]:
    """Says whether a command gets a reply that starts as a good one does. None if the server answers nothing.

    No error can be relied on. A plugin may reword one, and Paper may leave it blank: in 1.20 to 1.20.2, every failure.
    """
    if (yield from ask(command, lambda reply: reply.startswith(good) or None)):
        return True
    return None if (yield from test(ANYONE)) is None else False


def is_silent(command: str) -> Errand[bool]:
    """Says whether a command always gets a blank reply, as a hidden failure does."""
    return (yield from ask(command, lambda reply: bool(reply) or None)) is None


def is_syntax_error(reply: str) -> bool:
    """Recognises one, to name a cause. A reply that this does not recognise may still be one."""
    return "<--[HERE]" in reply or reply.startswith("Unknown command")


def has_scoreboard() -> Errand[bool | None]:
    return probe("scoreboard objectives list", "There are", "There is")


def has_objective(name: str, criterion: str) -> Errand[bool | None]:
    """Creates an objective if need be. False on a server with no scoreboard."""
    reply = yield f"scoreboard objectives add {name} {criterion}"
    if reply.startswith(("Created new objective", "An objective already exists")):
        return True
    return (yield from probe(f"scoreboard players reset {PROBE} {name}", "Reset ["))


def has_data() -> Errand[bool | None]:
    """Says whether the server has the `data` command, by asking it about nobody."""
    command = f"data get entity {NOBODY}"
    found = yield from probe(command, "No entity was found")
    if found is False and (yield from is_silent(command)):
        return (yield from has_scoreboard())  # only Folia lacks `data`, and it lacks that too
    return found


def namespace() -> Errand[Namespace]:
    """Finds where the server takes `minecraft:` before a command."""
    if not (yield from ask("minecraft:list uuids", _ONLINE.match)):
        return Namespace()
    after_run = yield from ask("execute run minecraft:list uuids", _ONLINE.match)
    return Namespace("minecraft:", "minecraft:" if after_run else "")


def who_is_online(namespace: Namespace) -> Errand[dict[str, str] | None]:
    """Account names by UUID."""

    def read(reply: str) -> dict[str, str] | None:
        match = _ONLINE.match(reply)
        listed = _LISTED.findall(match[2]) if match else []
        if match is None or len(listed) != int(match[1]):
            return None
        return {uuid: name for name, uuid in listed if is_account(name)}

    return ask(f"{namespace.first}list uuids", read)
