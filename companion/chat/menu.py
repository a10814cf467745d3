"""Buttons that only one player sees: a private channel on servers that have no /bj."""

from companion.casino.model.messages import Keyword, Refusal
from companion.casino.model.state import Player
from companion.casino.model.step import Step
from companion.casino.table import seating
from companion.chat.telling import button
from companion.roleplay.cheats import METHODS
from companion.roleplay.counting import BENEFITS

_MENUS = {
    "think": ["think", "think deep"],
    "count": [f"count {benefit}" for benefit in BENEFITS],
    "cheat": [*(f"cheat {method}" for method in METHODS), "distract"],
}


def secrets(step: Step, player: Player) -> None:
    table = seating.own_table(step, player)
    parts = [part for part in _MENUS if table and part in table.settings.roleplay]
    if not parts:
        raise Refusal("scene.part_off", part=Keyword("roleplay"))
    for part in parts:
        buttons = [button(command, "menu", command.split()[-1]) for command in _MENUS[part]]
        step.journal.tell(player.id, f"scene.menu_{part}", buttons=buttons)
