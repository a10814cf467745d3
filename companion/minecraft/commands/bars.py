"""The action bar, and boss bars as clocks.

Boss bars are saved with the world, and the server lists them by title, not by id. So ours are numbered from 0 with
no gaps, and the count of all bars bounds the ids that a crash can have left behind.
"""

import re

from companion.minecraft.commands import tellraw
from companion.minecraft.commands.queries import Errand, ask
from companion.minecraft.names import target
from companion.spans import Line, Span

FULL = 100  # a boss bar's maximum, unless it is set


def action_bar(name: str, line: Line, most: int) -> list[str]:
    """It shows for three seconds, and has no use for clicks or hovers."""
    plain = [Span(span.text, span.colour) for span in line]
    return tellraw.commands(f"title {target(name)} actionbar ", [plain], tellraw.Spelling.NEW, most)[:1]


def was_shown(reply: str) -> bool:
    return reply.startswith("Showing new actionbar title")


def was_filled(reply: str) -> bool:
    return reply.startswith(("Custom bossbar", "Nothing changed"))


def add(number: int, title: str) -> str:
    return tellraw.commands(f"bossbar add {_id(number)} ", [[Span(title[:60] or " ")]], tellraw.Spelling.NEW)[0]


def show(number: int, name: str | None) -> str:
    return f"bossbar set {_id(number)} players {target(name) if name else ''}".rstrip()


def fill(number: int, share: float) -> str:
    return f"bossbar set {_id(number)} value {round(FULL * min(max(share, 0), 1))}"


def removals(count: int) -> list[str]:
    """From the top, so that stopping halfway leaves no gap."""
    return [f"bossbar remove {_id(number)}" for number in reversed(range(count))]


def clean_up() -> Errand[bool]:
    """Removes ours, and says whether the server has boss bars at all."""

    def read(reply: str) -> int | None:
        listed = re.match(r"There (?:are|is) (no|[0-9]{1,4}) custom bossbar", reply)
        return None if listed is None else 0 if listed[1] == "no" else int(listed[1])

    count = yield from ask("bossbar list", read)
    for command in removals(count or 0):  # noqa: UP028 (a list cannot be sent the replies)
        yield command
    return count is not None


def _id(number: int) -> str:
    return f"bj:turn{number}"
