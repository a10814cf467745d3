"""The numbers behind the roleplay layer, under `roleplay` in config.yaml."""

from typing import Annotated, Literal

from pydantic import Field

from companion.blackjack.rules import Frozen

Part = Literal["think", "count", "cheat", "quick"]
Trait = Literal["gambler", "device", "contact", "distracted", "intoxicated"]
DC = Annotated[int, Field(ge=1, le=40)]
Weight = Annotated[float, Field(ge=0, le=1000)]
Minutes = Annotated[float, Field(gt=0, le=525_600)]


class Difficulties(Frozen):
    think_obvious: DC = 10
    think_ordinary: DC = 12
    think_unusual: DC = 15
    think_deep: DC = 18
    count: DC = 15
    quick: DC = 12
    review: DC = 12


class Heat(Frozen):
    """What each sign adds, and being caught on top of it."""

    spread: Weight = 13
    winning: Weight = 25
    signals: Weight = 15
    handling: Weight = 12
    distracting: Weight = 8
    lingering: Weight = 6
    electronics: Weight = 15
    employee: Weight = 15
    caught: Weight = 25


class RoleplaySettings(Frozen):
    dc: Difficulties = Field(default_factory=Difficulties)
    heat: Heat = Field(default_factory=Heat)
    security: int = Field(default=3, ge=-20, le=20)
    gambler: Literal["advantage", "lower-dc"] = "advantage"
    gambler_dc_drop: int = Field(default=3, ge=1, le=20)
    count_seen: float = Field(default=0.75, ge=0, le=1)
    count_misread_chance: float = Field(default=1 / 3, ge=0, le=1)
    count_missed_rounds: int = Field(default=3, ge=1, le=100)
    fine_percent: int = Field(default=100, ge=1, le=1000)
    watched_minutes: Minutes = 10
    half_life_minutes: Minutes = 90
    flag_at: float = Field(default=50, gt=0, le=100_000)
    restrict_minutes: Minutes = 120
    lingering_rounds: int = Field(default=150, ge=1)
    relief_dealer: str = Field(default="Greta", min_length=1, max_length=32)
    relief_rounds: int = Field(default=10, ge=1, le=1000)
    gm_modifier: int = Field(default=5, ge=0, le=20)
    gm_traits: tuple[Trait, ...] = ("gambler", "distracted", "intoxicated")
    quick_max: int = Field(default=200, ge=2, le=10**12)
    quick_cooldown_minutes: float = Field(default=1440, ge=0, le=525_600)
