"""A player's complaint about a round, while it waits for an answer."""

from dataclasses import dataclass


@dataclass(slots=True)
class Dispute:
    player: str
    round: int
    reason: str


def dispute_key(house: str, round_number: int, place: int) -> str:
    """Returns a key that sorts by house and then by round. `place` is among the disputes of that round."""
    return f"{dispute_prefix(house)}{round_number:010}/{place}"


def dispute_prefix(house: str | None) -> str:
    """Returns how the keys of a house's disputes begin, or with no house, those of every one."""
    return f"{house}/" if house else ""
