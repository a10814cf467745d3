"""The ways to cheat, as data."""

from enum import Enum, StrEnum
from typing import NamedTuple

from companion.roleplay.suspicion import Sign


class Need(StrEnum):
    SHOE = "shoe"
    DEVICE = "device"
    CONTACT = "contact"
    INSIDER = "insider"  # a human dealer who accepts, or a contact
    THE_DECK = "the_deck"  # being the dealer, or a contact
    PARTNERS = "partners"


class Moment(StrEnum):
    ANY = "any"
    BETWEEN_ROUNDS = "between_rounds"
    CARDS_OUT = "cards_out"  # they have a hand, and the hidden card is still down
    OWN_TURN = "own_turn"
    BEFORE_PAYING = "before_paying"


class Effect(Enum):
    MARK = 1
    HIDDEN_CARD = 2
    NEXT_CARDS = 3
    SWITCH = 4
    STACK = 5
    READ = 6
    STAKE = 7


class Method(NamedTuple):
    needs: tuple[Need, ...]
    moment: Moment
    skills: tuple[str, ...]
    against: str | None  # the observer's skill, or "security"; None for a group check
    effect: Effect
    sign: Sign
    cards: int = 0


_SLEIGHT, _TOOLS = ("sleight",), ("intelligence", "tools")

METHODS = {
    "mark": Method((Need.SHOE,), Moment.CARDS_OUT, _SLEIGHT, "perception", Effect.MARK, Sign.HANDLING),
    "collude": Method((Need.INSIDER,), Moment.CARDS_OUT, ("deception",), "insight", Effect.HIDDEN_CARD, Sign.EMPLOYEE),
    "device": Method((Need.DEVICE,), Moment.CARDS_OUT, _TOOLS, "security", Effect.NEXT_CARDS, Sign.ELECTRONICS, 1),
    "switch": Method((), Moment.OWN_TURN, _SLEIGHT, "perception", Effect.SWITCH, Sign.HANDLING),
    "shuffle": Method((Need.THE_DECK,), Moment.BETWEEN_ROUNDS, _SLEIGHT, "perception", Effect.STACK, Sign.EMPLOYEE),
    "team": Method((Need.SHOE, Need.PARTNERS), Moment.ANY, ("intelligence",), None, Effect.READ, Sign.SIGNALS),
    "chips": Method((), Moment.BEFORE_PAYING, _SLEIGHT, "perception", Effect.STAKE, Sign.HANDLING),
    "peek": Method((), Moment.CARDS_OUT, _SLEIGHT, "perception", Effect.HIDDEN_CARD, Sign.HANDLING),
    "shuffler": Method(
        (Need.SHOE, Need.CONTACT), Moment.BETWEEN_ROUNDS, _TOOLS, "security", Effect.NEXT_CARDS, Sign.ELECTRONICS, 5
    ),
}


def band(value: int) -> str:
    """What a marked back gives away."""
    return "high" if value in (1, 10) else "middle" if value >= 7 else "low"
