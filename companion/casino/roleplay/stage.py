"""What every part of the layer shares: is it on, has this chance been used, and rolling a check."""

from collections.abc import Sequence

from companion.blackjack.cards import value
from companion.casino.model.facts.scenes import CheckRolled
from companion.casino.model.messages import Keyword, Refusal
from companion.casino.model.record import Check, Details, How
from companion.casino.model.state import Character, Player, Quick, RoleplayState, Table, ThisShoe
from companion.casino.model.step import Step
from companion.casino.table import records
from companion.roleplay.checks import Roll, Sheet, dc_against, roll
from companion.roleplay.counting import PRO_BONUS, Tally, tally

MAX_CHECKS_KEPT = 300  # in one round's record
HARMLESS = ("check", "think")  # the purposes of checks that cannot cost a bank more than good play does


def character(step: Step, player: str) -> Character:
    return step.state.characters.setdefault(player, Character())


def bank_trusts_gm(table: Table) -> bool:
    """Says whether whoever stands to lose here has agreed that a game master may change the odds."""
    return not table.stakes.are_real or (table.settings.trust_gm and table.stakes.house_banks)


def sheet_for(step: Step, table: Table, player: str, purpose: str) -> Sheet:
    """Returns a character's sheet, with a game master's changes if they count for this purpose here."""
    own, changed = character(step, player).sheet, table.scene.sheets.get(player) if table.scene else None
    if changed is None or not (purpose in HARMLESS or bank_trusts_gm(table)):
        return own
    traits = dict.fromkeys(own.traits, True) | changed.traits
    return Sheet(own.modifiers | changed.modifiers, [trait for trait, has in traits.items() if has])


def scene_of(table: Table) -> RoleplayState:
    table.scene = table.scene or RoleplayState()
    return table.scene


def shoe_of(table: Table) -> ThisShoe:
    """A shuffle, whenever it came, has ended every count."""
    scene = scene_of(table)
    if scene.shoe.shuffles != table.source.shuffles:
        scene.shoe = ThisShoe(table.source.shuffles)
    return scene.shoe


def face_up(table: Table) -> list[int]:
    round_ = table.round
    cards = [*round_.dealer, *(card for hand in round_.hands for card in hand.cards)] if round_ else []
    return [value(card) for card in cards]


def shown(table: Table) -> Tally:
    return tally(face_up(table), shoe_of(table).shown)


def remember(table: Table, values: list[int], witnesses: Sequence[str]) -> None:
    """For face-up cards as they leave the felt."""
    shoe = shoe_of(table)
    shoe.shown = tally(values, shoe.shown)
    for player in witnesses:
        shoe.seen[player] = tally(values, shoe.seen.get(player))


def present(step: Step, table: Table) -> list[str]:
    return [each for each in table.audience() if each in step.presence.online]


def end_count_elsewhere(step: Step, table: Table, player: str) -> None:
    known = step.state.characters.get(player)
    if known and known.counting_at not in (None, table.name):
        if before := step.state.tables.get(known.counting_at):
            step.state.wake_table(before.name)
            shoe_of(before).counts.pop(player, None)
        known.counting_at = None


def table_with(step: Step, player: Player, part: str) -> Table:
    table = step.state.tables.get(player.table or player.dealing_at or player.watching)
    if table is None:
        raise Refusal("refused.not_seated")
    if part not in table.settings.roleplay:
        raise Refusal("scene.part_off", part=Keyword(part))
    if table.progress.paused_by and table.round:
        raise Refusal("refused.paused")
    step.journal.stepping = table.name
    return table


def check_unused(table: Table, attempt: str) -> None:
    if attempt in scene_of(table).round.attempts:
        raise Refusal("scene.already_tried")


def use_attempt(table: Table, attempt: str) -> None:
    """Kept with the table, so leaving, relogging or a restart gives no second one."""
    check_unused(table, attempt)
    scene_of(table).round.attempts.append(attempt)


def security(step: Step, table: Table) -> int:
    own = table.settings.security
    return step.settings.roleplay.security if own is None else own


def observe(step: Step, table: Table, skill: str, in_on_it: Sequence[str], *, distracted: bool = False) -> Roll:
    dealer, modifier = table.dealing.dealer or table.dealing.banker, security(step, table)
    if dealer and dealer not in in_on_it and skill != "security":
        modifier = max(modifier, sheet_for(step, table, dealer, "observe").modifier(skill))
    return roll(step.chance, modifier, disadvantage=distracted)


def check(
    step: Step,
    table: Table,
    player: str,
    purpose: str,
    skills: Sequence[str],
    against: int | Roll,
    *,
    advantage: bool = False,
    disadvantage: bool = False,
    to: Sequence[str] | None = None,
    how: How | None = None,
    game: Quick | None = None,
) -> Check:
    """Roll, record it with the round or `game`, and show it to the game master and to `to`, by default the player."""
    modifier, scene = sheet_for(step, table, player, purpose).modifier(*skills), scene_of(table)
    if (count := shoe_of(table).counts.get(player)) and count.pro:
        count.pro -= 1
        modifier += PRO_BONUS
    rolled = roll(step.chance, modifier, advantage=advantage, disadvantage=disadvantage)
    dc = against if isinstance(against, int) else dc_against(against)
    person, success = step.state.person(player), rolled.total >= dc
    result: Check = {
        "player": person.name,
        "uuid": player,
        "for": purpose,
        "skills": list(skills),
        "dice": list(rolled.dice),
        "modifier": modifier,
        "total": rolled.total,
        "dc": dc,
        "success": success,
    }
    kept = game or scene.round
    kept.checks = [*kept.checks, result][-MAX_CHECKS_KEPT:]
    details: Details = {"for": purpose, "total": rolled.total, "dc": dc, "success": success}
    records.note(step, (game or table).trail, "check", player, how or records.how_asked(step), details)
    audience = [player] if to is None else to
    gm = None if scene.gm in (player, *audience) else scene.gm
    step.journal.show(audience, CheckRolled(person, purpose, tuple(skills), rolled, modifier, dc, success, gm))
    return result
