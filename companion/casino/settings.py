"""The part of config.yaml that the casino reads."""

from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    StringConstraints,
    field_validator,
    model_validator,
)

from companion.blackjack.rules import DEFAULT_PRESET, Frozen, Rules
from companion.casino.amounts import MAX_CHIPS, read_chips

MAX_SEATS = 12


def is_short_name(name: str) -> bool:
    return 0 < len(name) <= 24 and all(each.isalnum() or each in "-_" for each in name)


def _short_name(name: str) -> str:
    if not is_short_name(name):
        raise ValueError("should be one word of at most 24 letters, digits, - and _, as players must type it")
    return name


def _chips(value: object) -> object:
    return read_chips(value) if isinstance(value, str) else value


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


Chips = Annotated[int, Field(ge=0, le=MAX_CHIPS), BeforeValidator(_chips)]
SomeChips = Annotated[int, Field(ge=1, le=MAX_CHIPS), BeforeValidator(_chips)]
Seconds = Annotated[float, Field(gt=0, le=86_400)]
ShortName = Annotated[str, AfterValidator(_short_name)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
OneOrMore = BeforeValidator(_listed)


class TableSettings(Frozen):
    dealer: Literal["house", "rotating"] = "house"
    dealer_name: str | None = Field(default=None, min_length=1, max_length=32)
    rules: Rules = Field(default_factory=lambda: Rules.of(DEFAULT_PRESET))
    min_bet: SomeChips = 10
    max_bet: SomeChips = 500
    seats: int = Field(default=7, ge=1, le=MAX_SEATS)
    bet_seconds: Seconds = 30
    turn_seconds: Seconds = 60
    pace_seconds: float = Field(default=0.7, ge=0, le=10)
    idle_seconds: Seconds = 300
    open: bool = True

    @model_validator(mode="after")
    def _playable(self) -> Self:
        if self.min_bet > self.max_bet:
            raise ValueError(f"min_bet ({self.min_bet}) should not be above max_bet ({self.max_bet})")
        if self.dealer == "rotating" and self.seats < 2:
            raise ValueError("seats should be at least 2 at a rotating table, since the dealer takes one")
        return self


class HouseSettings(Frozen):
    bank: Chips = 100_000
    starting_chips: Chips = 1000
    dealer_name: str = Field(default="Franz", min_length=1, max_length=32)


class CasinoSettings(Frozen):
    staff: Annotated[tuple[Text, ...], OneOrMore] = ()
    ops_are_staff: bool = True
    house: HouseSettings = Field(default_factory=HouseSettings)
    tables: dict[ShortName, TableSettings] = Field(default_factory=lambda: {"main": TableSettings()})

    @field_validator("tables")
    @classmethod
    def _distinct(cls, tables: dict[str, TableSettings]) -> dict[str, TableSettings]:
        if not tables:
            raise ValueError("should name at least one table, such as `main:`")
        if len({name.lower() for name in tables}) < len(tables):
            raise ValueError("two tables differ only by capitals, and players could not tell them apart")
        return tables
