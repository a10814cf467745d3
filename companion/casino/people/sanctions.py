"""A house's restrictions on a player. Anyone who may impose one can tighten it, but not soften a greater rank's."""

from companion.casino.model.messages import Refusal
from companion.casino.model.state import Player, Rank, Sanction
from companion.casino.model.step import Step
from companion.casino.people.roles import is_staff

MAX_REFUSED_MINUTES = 1440


def rank_of(step: Step, player: Player, house: str) -> Rank:
    if is_staff(step, player.id):
        return Rank.STAFF
    return Rank.OWNER if player.owns == house else Rank.DEALER


def max_bet(step: Step, player: str, house: str) -> int | None:
    sanction = step.state.players[player].sanctions.get(house)
    return sanction.max_bet if sanction and sanction.restricted_until > step.now else None


def restrict(step: Step, player: str, house: str, most: int, by: Rank) -> None:
    sanction = step.state.players[player].sanctions.setdefault(house, Sanction())
    if sanction.restricted_until <= step.now or by >= sanction.restricted_by:
        sanction.restricted_by = by
    elif most > sanction.max_bet:
        raise Refusal("scene.outranked")
    sanction.max_bet, sanction.restricted_until = most, step.now + 60 * step.settings.roleplay.restrict_minutes


def refuse_service(step: Step, player: str, house: str, minutes: int, by: Rank) -> None:
    sanction, until = step.state.players[player].sanctions.setdefault(house, Sanction()), step.now + 60 * minutes
    if sanction.refused_until <= step.now or by >= sanction.refused_by:
        sanction.refused_by = by
    elif until < sanction.refused_until:
        raise Refusal("scene.outranked")
    sanction.refused_until = until


def lift(step: Step, player: str, house: str, by: Rank) -> None:
    sanction = step.state.players[player].sanctions.pop(house, Sanction())
    parts = (sanction.restricted_until, sanction.restricted_by), (sanction.refused_until, sanction.refused_by)
    if any(until > step.now and rank > by for until, rank in parts):
        raise Refusal("scene.outranked")


def bring_within_reach(step: Step, player: Player) -> None:
    """A time set while the clock was far ahead lasts no longer than it could from now. Self-exclusion stands."""
    settings, now = step.settings.roleplay, step.now
    restricted = now + 60 * settings.restrict_minutes
    for sanction in player.sanctions.values():
        sanction.restricted_until = min(sanction.restricted_until, restricted)
        sanction.refused_until = min(sanction.refused_until, now + 60 * MAX_REFUSED_MINUTES)
    if character := step.state.characters.get(player.id):
        character.flagged_until = min(character.flagged_until, restricted)
        character.watched_until = min(character.watched_until, now + 60 * settings.watched_minutes)
        character.quick_at = character.quick_at and min(character.quick_at, now)
        for piece in character.evidence:
            piece.time = min(piece.time, now)


REFUSED_MINUTES = 30
