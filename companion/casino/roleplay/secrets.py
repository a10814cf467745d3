"""The private menu of what a character could try now."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from companion.casino.model.messages import Keyword, Message, Refusal, button, message
from companion.casino.model.state import Player, Table
from companion.casino.model.step import Step
from companion.casino.roleplay import cheating, effects, penalties
from companion.casino.roleplay.think_and_count import check_may_count, check_may_think
from companion.casino.table import seating
from companion.roleplay.cheats import METHODS, Method, Need
from companion.roleplay.counting import BENEFITS


def offer(step: Step, player: Player) -> None:
    """Offers a private button for each thing that they could try at this moment, with what it does."""
    table = seating.own_table(step, player)
    parts = [part for part in ("think", "count", "cheat") if table and part in table.settings.roleplay]
    if not (table and parts):
        raise Refusal("scene.part_off", part=Keyword("roleplay"))
    paused = table.progress.paused_by and table.round
    offers = [each for each in _secrets(step, table, player) if each.part in parts and not paused and each.passes()]
    for part, command, about, _ in offers:
        click = button(command, "menu", command.split()[-1])
        step.journal.tell(player.id, f"scene.menu_{part}", buttons=[click, message("scene.menu_about", about=about)])
    if not offers:
        step.journal.tell(player.id, "scene.no_secrets")


class _Secret(NamedTuple):
    part: str
    command: str
    about: Message
    check: Callable[[], object]

    def passes(self) -> bool:
        try:
            self.check()
        except Refusal:
            return False
        return True


def _secrets(step: Step, table: Table, player: Player) -> Iterator[_Secret]:
    def may_cheat(method: Method) -> None:
        cheating.check_may_cheat(step, table, player, method)
        effects.prepare(step, table, player, method, "")
        penalties.assess(step, table, player.id, method)

    yield _Secret("think", "think", message("about.think"), partial(check_may_think, table, player, False))
    yield _Secret("think", "think deep", message("benefit.deep"), partial(check_may_think, table, player, True))
    for benefit in BENEFITS:
        check = partial(check_may_count, step, table, player.id, benefit)
        yield _Secret("count", f"count {benefit}", message(f"benefit.{benefit}"), check)
    for name, method in METHODS.items():
        if Need.PARTNERS not in method.needs:  # a button cannot name them
            yield _Secret("cheat", f"cheat {name}", message(f"method.{name}"), partial(may_cheat, method))
    check = partial(cheating.check_may_distract, step, table, player)
    yield _Secret("cheat", "distract", message("about.distract"), check)
