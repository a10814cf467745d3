"""Character sheets: staff set them for good, and a game master for one scene."""

from collections.abc import Sequence

from companion.casino.model.actor import Role
from companion.casino.model.arguments import SheetChange
from companion.casino.model.messages import Refusal, Signed, message
from companion.casino.model.state import Player, SceneSheet, Table
from companion.casino.model.step import Step
from companion.casino.people.players import find_player
from companion.casino.people.roles import check_may_look_up, is_staff, use_role
from companion.casino.roleplay.stage import bank_trusts_gm, character, scene_of, sheet_for
from companion.casino.table import seating
from companion.roleplay.checks import CONDITIONS, SKILLS, Sheet


def sheet(step: Step, player: Player, name: str | None = None, changes: Sequence[SheetChange] = ()) -> None:
    """Shows a sheet, after any changes. A player may change only their own conditions."""
    owner = find_player(step, name) if name else player
    words = [owner.name, *(str(each) for change in changes for each in change)]
    if owner is player and all(entry in CONDITIONS for entry, _ in changes):
        _change(character(step, owner.id).sheet, changes)
    elif not changes:
        _check_may_read(step, player, owner)
    elif player.gm_at and not is_staff(step, player.id):
        use_role(step, player, {Role.GM}, "sheet", words)
        _change_for_scene(step, step.state.tables[player.gm_at], player, owner, changes)
    else:
        use_role(step, player, {Role.STAFF}, "sheet", words)
        _change(character(step, owner.id).sheet, changes)
    _show(step, owner, [player.id, owner.id] if changes else [player.id])


def _change(own: Sheet, changes: Sequence[SheetChange]) -> None:
    for entry, value in changes:
        if entry in SKILLS:
            own.modifiers[entry] = value
        else:
            own.traits = [each for each in own.traits if each != entry] + ([entry] if value else [])


def _change_for_scene(step: Step, table: Table, gm: Player, owner: Player, changes: Sequence[SheetChange]) -> None:
    bounds = step.settings.roleplay
    if owner.id not in table.audience():
        raise Refusal("refused.not_at_your_table", player=step.state.person(owner.id))
    changed = scene_of(table).sheets.setdefault(owner.id, SceneSheet())
    for entry, value in changes:
        if entry in SKILLS and abs(value) > bounds.gm_modifier:
            raise Refusal("scene.modifier_bound", most=bounds.gm_modifier)
        if entry in SKILLS:
            changed.modifiers[entry] = value
        elif entry in bounds.gm_traits:
            changed.traits[entry] = bool(value)
        else:
            raise Refusal("scene.trait_bound", trait=message(f"trait.{entry}"))
    step.journal.tell_all([gm.id, owner.id], "sheet.for_scene" if bank_trusts_gm(table) else "sheet.for_checks")


def _show(step: Step, owner: Player, audience: list[str]) -> None:
    table = seating.own_table(step, owner)
    own = sheet_for(step, table, owner.id, "check") if table else character(step, owner.id).sheet
    lines = [
        message("sheet.modifier", skill=message(f"skill.{skill}"), modifier=Signed(modifier))
        for skill, modifier in own.modifiers.items()
        if modifier
    ]
    lines += [message(f"trait.{trait}") for trait in own.traits]
    step.journal.tell_all(
        audience, "sheet.shown" if lines else "sheet.blank", player=step.state.person(owner.id), entries=lines
    )


def _check_may_read(step: Step, player: Player, owner: Player) -> None:
    table = step.state.tables.get(player.gm_at)
    if table and owner.id in table.audience():
        use_role(step, player, {Role.GM}, "sheet", [owner.name])
    elif table and not (player.owns or is_staff(step, player.id)):
        raise Refusal("refused.not_at_your_table", player=step.state.person(owner.id))
    else:
        check_may_look_up(step, player, owner, "sheet")


def declare(step: Step, player: Player, condition: str | None) -> None:
    if condition is None:
        own = character(step, player.id).sheet
        own.traits = [each for each in own.traits if each not in CONDITIONS]
    sheet(step, player, None, [(condition, 1)] if condition else [])
