"""Whose disputes a manager answers, and reminding them that some wait."""

from companion.casino.model.state.disputes import dispute_prefix
from companion.casino.model.step import Step
from companion.casino.people.roles import is_staff


def prefix_for(step: Step, player: str) -> str | None:
    """Returns how the keys of the disputes that they may see begin, or None if they manage no house."""
    if is_staff(step, player):
        return dispute_prefix(None)
    known = step.state.players.get(player)
    return dispute_prefix(known.owns) if known and known.owns else None


def remind_manager(step: Step, player: str) -> None:
    """Tells someone who arrives that disputes wait for them, since they may have missed the alert."""
    if (prefix := prefix_for(step, player)) is not None and step.past.keys_from("dispute", prefix, prefix, 1):
        step.journal.tell(player, "dispute.waiting")
