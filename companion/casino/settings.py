"""The part of config.yaml that the casino reads."""

from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    StringConstraints,
    ValidationInfo,
    field_validator,
    model_validator,
)

from companion.blackjack.rules import DEFAULT_PRESET, Frozen, Rules
from companion.casino.amounts import Chips, SomeChips
from companion.casino.cashier.settings import CashierSettings
from companion.roleplay.settings import Part, RoleplaySettings

MAX_SEATS = 12


def is_short_name(name: str) -> bool:
    return 0 < len(name) <= 24 and all(each.isalnum() or each in "-_" for each in name)


def _short_name(name: str) -> str:
    if not is_short_name(name):
        raise ValueError("should be one word of at most 24 letters, digits, - and _, as players must type it")
    return name


def _check_order(min_bet: int, max_bet: int) -> None:
    if min_bet > max_bet:
        raise ValueError(f"min_bet ({min_bet}) should not be above max_bet ({max_bet})")


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


Seconds = Annotated[float, Field(gt=0, le=86_400)]
ShortName = Annotated[str, AfterValidator(_short_name)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
OneOrMore = BeforeValidator(_listed)


Coordinate = Annotated[float, Field(ge=-30_000_000, le=30_000_000)]


class Place(Frozen):
    x: Coordinate
    y: Coordinate
    z: Coordinate
    dimension: str = Field(default="minecraft:overworld", pattern=r"^([a-z0-9_.-]+:)?[a-z0-9_./-]+$", max_length=100)
    radius: float = Field(default=8, ge=1, le=64)

    @model_validator(mode="before")
    @classmethod
    def _from_three_numbers(cls, given: object) -> object:
        numbers = given.replace(",", " ").split() if isinstance(given, str) else given
        if isinstance(numbers, list) and len(numbers) != 3:
            raise ValueError("should be x, y and z, such as [10, 64, -3]")
        return dict(zip("xyz", numbers, strict=True)) if isinstance(numbers, list) else given

    @property
    def label(self) -> str:
        return f"{self.x:.0f} {self.y:.0f} {self.z:.0f}"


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
    pause_seconds: Seconds = 180
    dealer_seconds: Seconds = 60
    dealer_rounds: int = Field(default=5, ge=1, le=10_000)
    require_dealer: bool = False
    wage: Chips = 0
    place: Place | None = None
    roleplay: Annotated[tuple[Part, ...], OneOrMore] = ()
    security: int | None = Field(default=None, ge=-20, le=20)
    pay_seconds: Seconds = 5
    quick_final: Literal["cards", "d20"] = "cards"
    open: bool = True

    def timers(self, stretch: int = 1) -> dict[str, Any]:
        """For a table opened in game, which keeps the same time as this one."""
        waits = ("bet_seconds", "turn_seconds", "idle_seconds", "pause_seconds", "dealer_seconds", "pay_seconds")
        return {key: min(86_400, getattr(self, key) * stretch) for key in waits} | {"pace_seconds": self.pace_seconds}

    @model_validator(mode="after")
    def _playable(self) -> Self:
        _check_order(self.min_bet, self.max_bet)
        if self.dealer == "rotating" and self.seats < 2:
            raise ValueError("seats should be at least 2 at a rotating table, since the dealer takes one")
        return self


class HouseSettings(Frozen):
    bank: Chips = 100_000
    starting_chips: Chips = 1000
    dealer_name: str = Field(default="Franz", min_length=1, max_length=32)
    open: bool = True
    pay: bool = True
    floor: Chips | None = None
    daily_loss_limit: SomeChips | None = None
    player_daily_win_limit: SomeChips | None = None
    player_daily_loss_limit: SomeChips | None = None


class Bounds(Frozen):
    min_bet: SomeChips = 1
    max_bet: SomeChips = 1000

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        _check_order(self.min_bet, self.max_bet)
        return self

    def nearest_to(self, least: int, most: int) -> tuple[int, int]:
        return min(max(least, self.min_bet), self.max_bet), min(max(most, self.min_bet), self.max_bet)


class SocialSettings(Bounds):
    max_tables: int = Field(default=20, ge=0, le=1000)
    roleplay: Annotated[tuple[Part, ...], OneOrMore] = ()


class OwnerSettings(Bounds):
    max_tables: int = Field(default=5, ge=1, le=100)
    max_credit: Chips = 5000
    max_wage: Chips = 50


class CasinoSettings(Frozen):
    staff: Annotated[tuple[Text, ...], OneOrMore] = ()
    ops_are_staff: bool = True
    cashier: CashierSettings | None = None
    house: HouseSettings = Field(default_factory=HouseSettings, validate_default=True)
    social: SocialSettings = Field(default_factory=SocialSettings)
    owners: OwnerSettings = Field(default_factory=OwnerSettings)
    roleplay: RoleplaySettings = Field(default_factory=RoleplaySettings)
    tables: dict[ShortName, TableSettings] = Field(default_factory=lambda: {"main": TableSettings()})

    @field_validator("house")
    @classmethod
    def _no_free_money(cls, house: HouseSettings, info: ValidationInfo) -> HouseSettings:
        if (cashier := info.data.get("cashier")) is None:
            return house
        if "starting_chips" not in house.model_fields_set:
            return house.model_copy(update={"starting_chips": 0})
        if house.starting_chips and not cashier.allow_free_chips:
            raise ValueError(
                "starting_chips should be 0 with a cashier, since free chips could be cashed out as real money. "
                "To allow that, set cashier.allow_free_chips: true"
            )
        return house

    @field_validator("tables")
    @classmethod
    def _distinct(cls, tables: dict[str, TableSettings]) -> dict[str, TableSettings]:
        if not tables:
            raise ValueError("should name at least one table, such as `main:`")
        if len({name.lower() for name in tables}) < len(tables):
            raise ValueError("two tables differ only by capitals, and players could not tell them apart")
        return tables

    def house_tables(self) -> dict[Rules, list[str]]:
        """The names of the tables that the house banks, by their rules."""
        names: dict[Rules, list[str]] = {}
        for name, table in self.tables.items():
            if table.dealer == "house":
                names.setdefault(table.rules, []).append(name)
        return names
