"""A rulebook is frozen data: a preset plus a table's overrides."""

import re
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    ValidationInfo,
    field_validator,
    model_validator,
)

_RATIO = re.compile(r"([0-9]{1,3}(?:\.[0-9]{1,2})?)(?: *(?::|/|to) *([1-9][0-9]{0,2}))?")


def read_ratio(value: object) -> Fraction:
    match = _RATIO.fullmatch(str(value).strip())
    ratio = Fraction(match[1]) / int(match[2] or 1) if match else 0
    if not 0 < ratio <= 100:
        raise ValueError("should be a payout such as 3:2, above 0 and at most 100:1")
    return Fraction(ratio)


def show_ratio(ratio: Fraction) -> str:
    return f"{ratio.numerator}:{ratio.denominator}"


Ratio = Annotated[Fraction, PlainValidator(read_ratio), PlainSerializer(show_ratio)]


class Frozen(BaseModel):
    """Settings that staff type: an unknown key is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


class Pays(Frozen):
    twenty_one: Ratio
    two_card_21: Ratio
    charlie: Ratio


PRESETS: dict[str, dict[str, Any]] = {
    "standard-simplified": {
        "cards": "d10",
        "aces": "all-drop",
        "dealer_stands_on": 16,
        "dealer_21_wins": True,
        "dealer_peeks": False,
        "ties": "dealer",
        "split_hands": 2,
        "double_after_split": "one",
        "two_card_21_after_split": True,
        "insurance": False,
        "charlie_cards": 7,
        "pays": {"twenty_one": "3:2", "two_card_21": "2:1", "charlie": "5:1"},
    },
    "classic": {
        "cards": "shoe",
        "aces": "one-by-one",
        "dealer_stands_on": 17,
        "dealer_21_wins": False,
        "dealer_peeks": True,
        "ties": "push",
        "split_hands": 4,
        "double_after_split": "any",
        "two_card_21_after_split": False,
        "insurance": True,
        "charlie_cards": 0,
        "pays": {"twenty_one": "1:1", "two_card_21": "3:2", "charlie": "1:1"},
    },
}
DEFAULT_PRESET = "standard-simplified"
WITH_BLACKJACKS = ("classic",)  # the presets that call a two-card 21 a blackjack
DEFAULT_DECKS = 6


class Rules(Frozen):
    preset: Literal["standard-simplified", "classic"]
    cards: Literal["d10", "d13", "shoe"]
    decks: int | None = Field(default=None, ge=1, le=8)
    aces: Literal["all-drop", "one-by-one"]
    dealer_stands_on: int = Field(ge=12, le=21)
    dealer_hits_soft: bool = False
    dealer_21_wins: bool
    dealer_peeks: bool
    ties: Literal["dealer", "push"]
    double: bool = True
    split: bool = True
    split_hands: int = Field(ge=2, le=4)
    double_after_split: Literal["none", "one", "any"]
    two_card_21_after_split: bool
    surrender: bool = False
    insurance: bool
    charlie_cards: int = Field(ge=0, le=10)
    pays: Pays

    @model_validator(mode="before")
    @classmethod
    def _fill_from_preset(cls, given: object) -> object:
        keys = {"preset": given} if isinstance(given, str) else given
        if not isinstance(keys, dict):
            return given
        name = keys.get("preset", DEFAULT_PRESET)
        if not isinstance(name, str) or name not in PRESETS:
            raise ValueError(f"the preset should be {' or '.join(PRESETS)}, not {name!r}")
        preset = PRESETS[name]
        filled = {"preset": name, **preset, **keys}
        if isinstance(filled["pays"], dict):
            filled["pays"] = preset["pays"] | filled["pays"]
        if filled["cards"] == "shoe" and filled.get("decks") is None:
            filled["decks"] = DEFAULT_DECKS
        return filled

    @field_validator("dealer_peeks", "insurance")
    @classmethod
    def _needs_classic(cls, on: bool, info: ValidationInfo) -> bool:
        if on and info.data.get("preset") != "classic":
            raise ValueError("needs `preset: classic`, where the hidden card is dealt at the start")
        return on

    @field_validator("decks")
    @classmethod
    def _needs_shoe(cls, decks: int | None, info: ValidationInfo) -> int | None:
        if decks is not None and info.data.get("cards", "shoe") != "shoe":
            raise ValueError("needs `cards: shoe`; dice have no decks")
        return decks

    @field_validator("charlie_cards")
    @classmethod
    def _more_than_the_deal(cls, cards: int) -> int:
        if cards in (1, 2):
            raise ValueError("should be 3 to 10, or 0 for no Charlie")
        return cards

    @classmethod
    def of(cls, preset: str = DEFAULT_PRESET, **overrides: object) -> Self:
        return cls.model_validate({"preset": preset, **overrides})

    def but(self, **overrides: Any) -> Self:
        """These rules with some keys changed."""
        keys = self.model_dump()
        if "cards" in overrides:
            del keys["decks"]
        return self.model_validate(keys | overrides | {"pays": keys["pays"] | overrides.get("pays", {})})

    @property
    def deals_hidden_card(self) -> bool:
        """Whether the players' cards come first, and then both of the dealer's.

        Otherwise the dealer's face-up card comes first, and the hidden one is drawn only when it is turned.
        """
        return self.preset == "classic"

    @property
    def dealer_always_plays_out(self) -> bool:
        """Whether the dealer draws even when no hand is left to beat."""
        return self.preset != "classic"

    @cached_property
    def best_payout(self) -> Fraction:
        """The most that one chip staked can win."""
        charlie = self.pays.charlie if self.charlie_cards else 0
        return Fraction(max(1, self.pays.twenty_one, self.pays.two_card_21, charlie))

    def cover(self, stake: int) -> int:
        """What a banker must hold to be sure of paying this stake."""
        best = self.best_payout
        return stake * best.numerator // best.denominator
