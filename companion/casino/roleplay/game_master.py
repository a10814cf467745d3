"""The game master: taking up and leaving the role, calling for checks, and speaking as the dealer."""

from companion.casino.bank.limits import check_not_banned
from companion.casino.model.actor import Role
from companion.casino.model.arguments import Call
from companion.casino.model.facts.scenes import ContestWon, GmAppointed, GmDismissed, RivalRolled, SpokeAsDealer
from companion.casino.model.messages import Keyword, Refusal
from companion.casino.model.state import Player, Table
from companion.casino.model.step import Step
from companion.casino.people.players import find_player
from companion.casino.people.roles import is_staff, lacks_role
from companion.casino.roleplay.stage import check, scene_of, sheet_for
from companion.casino.table import seating
from companion.roleplay.checks import Roll, roll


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
    check_not_banned(player)
    _install(step, table, player, player)


def _install(step: Step, table: Table, master: Player, by: Player) -> None:
    if table.stakes.contested:
        raise Refusal("tournament.terms_fixed", table=table.name)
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
        table.scene.sheets.clear()
    if table.scene and table.scene.gm:
        step.state.players[table.scene.gm].gm_at = None
        table.scene.gm = None


def step_down(step: Step, player: Player) -> None:
    table = step.state.tables[player.gm_at or ""]
    step.journal.announce(table, GmDismissed())
    dismiss_gm(step, table)


def call_for_check(step: Step, player: Player, name: str, call: Call) -> None:
    """Has a character roll against a number, or against a rival, who wins a tie."""
    table = step.state.tables[player.gm_at or ""]
    subject, everyone = _present(step, table, name), table.audience()
    against: int | Roll
    if isinstance(call.against, int):
        against, rival = call.against, None
    else:
        rival, skill = _present(step, table, call.against.name), call.against.skill
        if rival is subject:
            raise Refusal("scene.own_rival")
        against = roll(step.chance, sheet_for(step, table, rival.id, "check").modifier(skill))
        step.journal.show(everyone, RivalRolled(step.state.person(rival.id), skill, against))
    rolled = check(
        step,
        table,
        subject.id,
        "check",
        [call.skill],
        against,
        advantage=call.lean == "adv",
        disadvantage=call.lean == "dis",
        to=everyone,
        how="dealer",
    )
    if rival:
        winner, loser = (subject, rival) if rolled["success"] else (rival, subject)
        step.journal.show(everyone, ContestWon(step.state.person(winner.id), step.state.person(loser.id)))


def _present(step: Step, table: Table, name: str) -> Player:
    found = find_player(step, name)
    if found.id not in table.audience():
        raise Refusal("refused.not_at_your_table", player=step.state.person(found.id))
    return found


def speak_as_dealer(step: Step, player: Player, words: str) -> None:
    """Puts words in the mouth of the house's dealer, and never in a player's."""
    table = step.state.tables[player.gm_at or ""]
    if not words.strip():
        raise Refusal("refused.usage", usage=Keyword("say WORDS"))
    dealer = step.state.dealer(table)
    name = dealer.shown if dealer.id is None else table.settings.dealer_name or step.settings.house.dealer_name
    step.journal.announce(table, SpokeAsDealer(name, step.state.person(player.id), words))
