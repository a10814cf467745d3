"""The action bar, boss bars as clocks, and a slider in a dialog, whose amount comes back through the buttons' trigger.

Boss bars are saved with the world, and the server lists them by title, not by id. So ours are numbered from 0 with
no gaps, and the count of all bars bounds the ids that a crash can have left behind.
"""

import re
from math import gcd

from companion.minecraft import versions
from companion.minecraft.commands import tellraw
from companion.minecraft.commands.queries import Errand, ask
from companion.minecraft.commands.tellraw import as_json, as_text
from companion.minecraft.commands.triggers import OBJECTIVE
from companion.minecraft.names import target
from companion.minecraft.versions import release
from companion.text import Line, Span

FULL = 100  # a boss bar's maximum, unless it is set
SLIDER_MOST = 9_999_999  # a slider holds a float, which is exact up to here
NOTCHES = 200  # about one a pixel


def action_bar(name: str, line: Line, most: int) -> list[str]:
    """It shows for three seconds, and has no use for clicks or hovers."""
    plain = [Span(span.text, span.colour) for span in line]
    return tellraw.commands(f"title {target(name)} actionbar ", [plain], versions.Spelling.NEW, most)[:1]


def was_shown(reply: str) -> bool:
    return reply.startswith("Showing new actionbar title")


def was_filled(reply: str) -> bool:
    return reply.startswith(("Custom bossbar", "Nothing changed"))


def add_bar(number: int, title: str) -> str:
    return tellraw.commands(f"bossbar add {_id(number)} ", [[Span(title[:60] or " ")]], versions.Spelling.NEW)[0]


def show_bar(number: int, name: str | None) -> str:
    return f"bossbar set {_id(number)} players {target(name) if name else ''}".rstrip()


def fill_bar(number: int, share: float) -> str:
    return f"bossbar set {_id(number)} value {round(FULL * min(max(share, 0), 1))}"


def bar_removals(count: int) -> list[str]:
    """From the top, so that stopping halfway leaves no gap."""
    return [f"bossbar remove {_id(number)}" for number in reversed(range(count))]


def clean_up_bars() -> Errand[bool]:
    """Removes ours, and says whether the server has boss bars at all."""

    def read(reply: str) -> int | None:
        listed = re.match(r"There (?:are|is) (no|[0-9]{1,4}) custom bossbar", reply)
        return None if listed is None else 0 if listed[1] == "no" else int(listed[1])

    count = yield from ask("bossbar list", read)
    for command in bar_removals(count or 0):  # noqa: UP028 (a list cannot be sent the replies)
        yield command
    return count is not None


def _id(number: int) -> str:
    return f"bj:turn{number}"


def has_dialogs(version: str | None) -> bool:
    return release(version) >= (1, 21, 6)


def slider(name: str, title: str, label: str, confirm: str, least: int, most: int, initial: int) -> str:
    most = min(most, SLIDER_MOST)
    step = _step(least, most)
    initial = min(initial, most)
    initial -= (initial - least) % step  # the notches are counted from it
    amount: dict[str, object] = {"type": "minecraft:number_range", "key": "n", "label": _words(label)}
    amount |= {"start": least, "end": most, "step": step, "initial": initial}
    action = {"type": "minecraft:dynamic/run_command", "template": f"trigger {OBJECTIVE} set $(n)"}
    dialog = {
        "type": "minecraft:confirmation",
        "title": _words(title),
        "inputs": [amount],
        "yes": {"label": _words(confirm), "action": action},
        "no": {"label": {"translate": "gui.cancel"}},
    }
    return f"dialog show {target(name)} {as_json(dialog)}"


def show_dialog(command: str) -> Errand[bool]:
    """Sends a dialog, and says whether the server knew how. Showing one twice does no harm."""
    known = ("Displayed dialog to", "No player was found")
    return bool((yield from ask(command, lambda reply: reply.startswith(known) or None)))


def _step(least: int, most: int) -> int:
    step = gcd(least, 10) if most - least >= 100 else 1
    while (most - least) // step > NOTCHES:
        step *= 10
    return step


def _words(text: str) -> str:
    return as_text(text)[:60]
