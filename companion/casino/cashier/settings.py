"""`cashier` in config.yaml."""

import re
from fractions import Fraction
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, PlainSerializer, PlainValidator, model_validator

from companion.blackjack.rules import Frozen, show_ratio
from companion.casino.amounts import SomeChips

ESSENTIALS = {
    "currency": "command",
    "balance": "balance {uuid}",
    "take": "eco take {uuid} {amount}",
    "give": "eco give {uuid} {amount}",
    "balance_reply": "Balance of {name}: {amount}",
}


def _rate(value: object) -> Fraction:
    match = re.fullmatch(r"([1-9][0-9]{0,6})(?: *[:/] *([1-9][0-9]{0,6}))?", str(value).strip())
    if match is None:
        raise ValueError("should be the chips for one unit of money, such as 10, or chips:money, such as 1:100")
    return Fraction(int(match[1]), int(match[2] or 1))


def _one_line(text: str) -> str:
    if not text.isprintable() or not 0 < len(text.encode()) <= 800:
        raise ValueError("should be one line of at most 800 bytes")
    return text.strip()


def _template(text: str) -> str:
    if "{uuid}" not in text and "{player}" not in text:
        raise ValueError("should name the player with {uuid}, or {player} if the plugin takes no UUID")
    return text.removeprefix("/")


Line = Annotated[str, AfterValidator(_one_line)]
Template = Annotated[Line, AfterValidator(_template)]


class CashierSettings(Frozen):
    currency: Literal["scoreboard", "item", "command"]
    rate: Annotated[Fraction, PlainValidator(_rate), PlainSerializer(show_ratio)] = Fraction(1)
    daily_buy_limit: SomeChips | None = None
    daily_cashout_limit: SomeChips | None = None
    allow_free_chips: bool = False
    allow_player_edge: bool = False
    objective: str = Field(default="money", pattern=r"^[A-Za-z0-9_.+-]{1,64}$")
    marker_minutes: float = Field(default=15, gt=0, le=10_080)
    item: Line = "minecraft:emerald"
    give_item: Line | None = None
    stack_size: int = Field(default=64, ge=1, le=99)
    preset: Literal["essentialsx"] | None = None
    balance: Template | None = None
    take: Template | None = None
    give: Template | None = None
    balance_reply: Line | None = None
    decimal_mark: Literal[".", ","] = "."

    @model_validator(mode="before")
    @classmethod
    def _fill_from_preset(cls, given: object) -> object:
        if isinstance(given, dict) and str(given.get("preset")).lower() in ("essentialsx", "essentials"):
            return ESSENTIALS | given | {"preset": "essentialsx"}
        return given

    @model_validator(mode="after")
    def _usable(self) -> Self:
        if self.currency == "item" and self.rate.denominator != 1:
            raise ValueError("rate should be a whole number of chips for one item")
        if self.currency == "scoreboard" and self.objective in ("bj", "bj_tx"):
            raise ValueError(f"the objective {self.objective} is companion's own; name the one that holds money")
        if self.currency == "command" and not (self.balance and self.take and self.give):
            raise ValueError("needs `preset: essentialsx`, or commands under balance, take and give")
        if any(text and text.count("{amount}") != 1 for text in (self.take, self.give, self.balance_reply)):
            raise ValueError("take, give and balance_reply should each hold {amount} once")
        return self
