"""A slider in a dialog, from 1.21.6. Its amount comes back through the buttons' trigger."""

from math import gcd

from companion.minecraft.commands.queries import Errand, ask
from companion.minecraft.commands.tellraw import as_json, as_text, release
from companion.minecraft.commands.triggers import OBJECTIVE
from companion.minecraft.names import target

MOST = 9_999_999  # a slider holds a float, which is exact up to here
NOTCHES = 200  # about one a pixel


def exist_in(version: str | None) -> bool:
    return release(version) >= (1, 21, 6)


def slider(name: str, title: str, label: str, confirm: str, least: int, most: int, initial: int) -> str:
    most = min(most, MOST)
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


def show(command: str) -> Errand[bool]:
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
