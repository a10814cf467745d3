"""Character sheets, and the game master."""

from companion.casino.model.actor import Role
from companion.casino.model.facts.scenes import GmAppointed, GmDismissed
from companion.casino.model.messages import Refusal, Signed, message
from companion.casino.model.state import Player, Table
from companion.casino.model.step import Step
from companion.casino.people.players import find_player
from companion.casino.people.roles import check_may_look_up, is_staff, lacks_role, use_role
from companion.casino.roleplay.stage import character, check, scene_of
from companion.casino.table import seating
from companion.roleplay.checks import CONDITIONS, SKILLS


def sheet(step: Step, player: Player, name: str | None = None, change: tuple[str, int] | None = None) -> None:
    owner = find_player(step, name) if name else player
    declaring = owner is player and (change is None or change[0] in CONDITIONS)
    if change and not declaring:
        use_role(step, player, {Role.STAFF}, "sheet", [owner.name, *map(str, change)])
    elif not declaring:
        _check_may_read(step, player, owner)
    own = character(step, owner.id).sheet
    if change and change[0] in SKILLS:
        own.modifiers[change[0]] = change[1]
    elif change:
        own.traits = [each for each in own.traits if each != change[0]] + ([change[0]] if change[1] else [])
    lines = [
        message("sheet.modifier", skill=message(f"skill.{skill}"), modifier=Signed(modifier))
        for skill, modifier in own.modifiers.items()
        if modifier
    ]
    lines += [message(f"trait.{trait}") for trait in own.traits]
    audience = [player.id, owner.id] if change else [player.id]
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
    sheet(step, player, None, (condition, 1) if condition else None)


def appoint(step: Step, player: Player, name: str, table_name: str | None = None) -> None:
    master = None if name.lower() in ("off", "none") else find_player(step, name)
    here = seating.own_table(step, player) or (master and seating.own_table(step, master))
    table = seating.find_table(step, table_name) if table_name else here or seating.default_table(step)
    if not (table.social and table.social.host == player.id) and not is_staff(step, player.id):
        raise lacks_role({Role.STAFF})
    step.state.wake_table(table.name)
    if master is None:
        dismiss_gm(step, table)
        step.journal.announce(table, GmDismissed(), also=[player.id])
    elif master is player or is_staff(step, player.id):
        _install(step, table, master, player)
    elif master.gm_at not in (None, table.name):
        raise Refusal("scene.gm_elsewhere", player=step.state.person(master.id))
    else:
        scene_of(table).gm_asked = master.id
        step.journal.tell(master.id, "scene.gm_offer", host=step.state.person(player.id), table=table.name)
        step.journal.tell(player.id, "scene.gm_asked", player=step.state.person(master.id))


def take_up_offer(step: Step, player: Player, table_name: str) -> None:
    table = seating.find_table(step, table_name)
    if not (table.scene and table.scene.gm_asked == player.id):
        raise Refusal("scene.gm_not_asked", table=table.name)
    _install(step, table, player, player)


def _install(step: Step, table: Table, master: Player, by: Player) -> None:
    dismiss_gm(step, table)
    if master.playing_at == table.name or master.id in scene_of(table).quick:
        raise Refusal("refused.round_in_play")
    if elsewhere := step.state.tables.get(master.gm_at):
        dismiss_gm(step, elsewhere)
    seating.return_bet(step, table, master.id)
    scene_of(table).gm, master.gm_at = master.id, table.name
    step.journal.announce(table, GmAppointed(step.state.person(master.id)), also=[by.id])


def dismiss_gm(step: Step, table: Table) -> None:
    step.state.wake_table(table.name)
    if table.scene:
        table.scene.gm_asked = None
    if table.scene and table.scene.gm:
        step.state.players[table.scene.gm].gm_at = None
        table.scene.gm = None


def step_down(step: Step, player: Player) -> None:
    table = step.state.tables[player.gm_at or ""]
    step.journal.announce(table, GmDismissed())
    dismiss_gm(step, table)


def call_for_check(step: Step, player: Player, name: str, call: tuple[str, int, str | None]) -> None:
    table, subject, (skill, dc, lean) = step.state.tables[player.gm_at or ""], find_player(step, name), call
    if subject.id not in table.audience():
        raise Refusal("refused.not_at_your_table", player=step.state.person(subject.id))
    advantage, disadvantage = lean == "adv", lean == "dis"
    check(
        step,
        table,
        subject.id,
        "check",
        [skill],
        dc,
        advantage=advantage,
        disadvantage=disadvantage,
        to=table.audience(),
        how="dealer",
    )
