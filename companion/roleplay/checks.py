"""Character sheets and d20 checks."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from companion.blackjack.chance import Chance

SKILLS = ("intelligence", "wisdom", "charisma", "dexterity", "sleight", "deception", "perception", "insight", "tools")
CONDITIONS = ("distracted", "intoxicated")
TRAITS = ("gambler", "device", "contact", *CONDITIONS)


@dataclass(slots=True)
class Sheet:
    modifiers: dict[str, int] = field(default_factory=dict)
    traits: list[str] = field(default_factory=list)

    def modifier(self, *skills: str) -> int:
        return sum(self.modifiers.get(skill, 0) for skill in skills)

    @property
    def impaired(self) -> bool:
        return any(condition in self.traits for condition in CONDITIONS)


@dataclass(frozen=True, slots=True)
class Roll:
    dice: tuple[int, ...]
    die: int  # the one that counts
    modifier: int

    @property
    def total(self) -> int:
        return self.die + self.modifier


def roll(chance: Chance, modifier: int, *, advantage: bool = False, disadvantage: bool = False) -> Roll:
    dice = tuple(chance.roll(20) for _ in range(1 if advantage == disadvantage else 2))
    return Roll(dice, max(dice) if advantage else min(dice), modifier)


def dc_against(observer: Roll) -> int:
    """In an opposed check, a tie goes to the observer."""
    return observer.total + 1


def group_succeeds(successes: Sequence[bool]) -> bool:
    return 2 * sum(successes) >= len(successes)


def chance_of_success(modifier: int, dc: int) -> float:
    return min(1, max(0, (21 + modifier - dc) / 20))
