"""The house notices things. Unattended, it goes no further than restricting bets and alerting staff."""

from collections.abc import Sequence

from companion.casino.model.messages import Message, message
from companion.casino.model.state import Rank, Table
from companion.casino.model.step import Step
from companion.casino.people import sanctions
from companion.casino.people.roles import alert
from companion.casino.roleplay.stage import character
from companion.roleplay.suspicion import MAX_EVIDENCE, Evidence, Sign, heat

SUSPECTS_REMEMBERED = 100
CITED = 3


def watches(table: Table) -> bool:
    return "count" in table.settings.roleplay or "cheat" in table.settings.roleplay


def notice(
    step: Step,
    table: Table,
    player: str,
    sign: Sign,
    method: str | None = None,
    accomplice: str | None = None,
    *,
    caught: bool = False,
    share: float = 1,
) -> None:
    if not table.stakes.are_real:
        return
    settings, suspect = step.settings.roleplay, character(step, player)
    before = heat(suspect.evidence, step.now, settings.half_life_minutes)
    weight = share * getattr(settings.heat, sign) + (settings.heat.caught if caught else 0)
    piece = Evidence(sign, weight, step.now, table.house, table.name, table.number, method, caught, accomplice)
    strongest = sorted(suspect.evidence, key=lambda each: each.heat(step.now, settings.half_life_minutes))
    suspect.evidence = [*strongest[1 - MAX_EVIDENCE :], piece]
    house = step.state.houses[table.house]
    house.suspects = [*(each for each in house.suspects if each != player), player][-SUSPECTS_REMEMBERED:]
    if before < settings.flag_at / 2 <= before + weight and not caught:
        step.journal.tell(player, "suspicion.remark", dealer=step.state.dealer(table))
    # One house's restriction is no reason for another to hold back.
    sanction = step.state.players[player].sanctions.get(table.house)
    dealt_with = sanction and min(sanction.restricted_until, suspect.flagged_until) > step.now
    if before + weight >= settings.flag_at and table.stakes.house_banks and not dealt_with:
        suspect.flagged_until = step.now + 60 * settings.restrict_minutes
        most = min(table.settings.min_bet, sanctions.max_bet(step, player, table.house) or table.settings.min_bet)
        sanctions.restrict(step, player, table.house, most, Rank.HOUSE)
        step.journal.tell(player, "suspicion.restricted", dealer=step.state.dealer(table), max=table.settings.min_bet)
        # An alert must not tip off a suspect or an accomplice who is also staff.
        involved = [player, *(each.accomplice for each in suspect.evidence)]
        evidence = cite(step, [each for each in suspect.evidence if each.house == table.house])
        alert(
            step, "alert.suspect", house=table.house, but=involved, player=step.state.person(player), evidence=evidence
        )


def cite(step: Step, evidence: Sequence[Evidence]) -> list[Message]:
    """The strongest piece of each kind."""
    half_life = step.settings.roleplay.half_life_minutes
    weakest_first = sorted(evidence, key=lambda each: each.heat(step.now, half_life))
    kinds = {(each.sign, each.proven and each.method): each for each in weakest_first}
    return [describe(each) for each in sorted(kinds.values(), key=lambda each: -each.weight)[:CITED]]


def describe(piece: Evidence) -> Message:
    what = (
        message("suspicion.proven", doing=message(f"method.{piece.method}"))
        if piece.proven
        else message(f"sign.{piece.sign}")
    )
    return message("suspicion.piece", what=what, table=piece.table, round=piece.round)
