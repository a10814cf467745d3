"""The part of config.yaml that the casino reads, and amounts of chips as people type them."""

import re
from collections.abc import Iterable
from datetime import UTC, tzinfo
from fractions import Fraction
from typing import Annotated, Any, Literal, Self, get_args
from zoneinfo import ZoneInfo

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainSerializer,
    PlainValidator,
    StringConstraints,
    ValidationInfo,
    field_validator,
    model_validator,
)

from companion.blackjack.rules import DEFAULT_PRESET, Frozen, Rules, show_ratio
from companion.config.flavour import Currency, ThemeName, Title
from companion.config.stacks import stack_size_of
from companion.roleplay.settings import Part, RoleplaySettings

MAX_CHIPS = 10**12  # in any one amount

MONEY_SIGN = r"R?\$|[€£₽]"
_AMOUNT = re.compile(
    rf"(?:{MONEY_SIGN})?"
    r"(?:(?P<grouped>[0-9]{1,3}(?P<mark>[,_])[0-9]{3}(?:(?P=mark)[0-9]{3})*)"
    r"|(?P<plain>[0-9]+)"
    r"|(?P<short>[0-9]+(?:\.[0-9]{1,2})?) ?(?P<unit>[km]))"
    rf"(?: ?(?:{MONEY_SIGN}|chips?))?",
    re.ASCII | re.IGNORECASE,
)


class TooManyChips(ValueError):
    pass


def read_chips(text: str) -> int:
    """`1000`, `1,000`, `1k`, `1.5k` or `$50`. `1.000` is refused: it is one or a thousand, by country."""
    match = _AMOUNT.fullmatch(text.strip())
    if not match:
        raise ValueError("should be a whole number of chips, such as 500, 1,000 or 2k")
    if len(text) > 30:
        chips = MAX_CHIPS + 1
    elif match["short"]:
        chips = int(Fraction(match["short"]) * (1000 if match["unit"] in "kK" else 1_000_000))
    else:
        chips = int(match["plain"] or match["grouped"].replace(match["mark"], ""))
    if chips > MAX_CHIPS:
        raise TooManyChips(f"should be at most {MAX_CHIPS:,}")
    return chips


def _chips(value: object) -> object:
    return read_chips(value) if isinstance(value, str) else value


Chips = Annotated[int, Field(ge=0, le=MAX_CHIPS), BeforeValidator(_chips)]
SomeChips = Annotated[int, Field(ge=1, le=MAX_CHIPS), BeforeValidator(_chips)]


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


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


OneOrMore = BeforeValidator(_listed)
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
    currency_name: Line | None = None
    stack_size: int = Field(default=64, ge=1, le=99)
    preset: Literal["essentialsx"] | None = None
    balance: Template | None = None
    take: Template | None = None
    give: Template | None = None
    balance_reply: Line | None = None
    decimal_mark: Literal[".", ","] = "."
    servers: Annotated[tuple[str, ...], OneOrMore] = ()  # on a network, none means nowhere

    @property
    def item_name(self) -> str:
        """The item in words, without its namespace, components or NBT."""
        return re.split(r"[\[{]", self.item)[0].rpartition(":")[2].replace("_", " ")

    @model_validator(mode="before")
    @classmethod
    def _fill_in(cls, given: object) -> object:
        if not isinstance(given, dict):
            return given
        if str(given.get("preset")).lower() in ("essentialsx", "essentials"):
            return ESSENTIALS | given | {"preset": "essentialsx"}
        item = given.get("give_item") or given.get("item")
        return {"stack_size": stack_size_of(item)} | given if isinstance(item, str) else given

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


Detail = Literal["brief", "full"]  # how much of a round is told in chat
Seconds = Annotated[float, Field(gt=0, le=86_400)]
ShortName = Annotated[str, AfterValidator(_short_name)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]


Coordinate = Annotated[float, Field(ge=-30_000_000, le=30_000_000)]


Facing = Literal["south", "west", "north", "east"]
FACINGS: tuple[Facing, ...] = get_args(Facing)  # a quarter turn apart, from a yaw of 0


class Place(Frozen):
    x: Coordinate
    y: Coordinate
    z: Coordinate
    dimension: str = Field(default="minecraft:overworld", pattern=r"^([a-z0-9_.-]+:)?[a-z0-9_./-]+$", max_length=100)
    radius: float = Field(default=8, ge=1, le=64)
    # The default is not stored, so that a place still equals the one that an older override was filed against.
    facing: Facing = Field(default="south", exclude_if=lambda facing: facing == "south")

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


_UNPROVABLE = {"cheat": "stacks cards", "count": "hides what a proof gives away", "quick": "deals no cards"}


def unprovable(parts: Iterable[Part]) -> Part | None:
    """The first of these that a fair table cannot have."""
    return next((part for part in parts if part in _UNPROVABLE), None)


SLOW = 5  # how many times longer a slow table waits
_WAITS = ("bet_seconds", "turn_seconds", "idle_seconds", "pause_seconds", "dealer_seconds", "pay_seconds")


class TableSettings(Frozen):
    title: Title | None = None
    dealer: Literal["house", "rotating"] = "house"
    dealer_name: str | None = Field(default=None, min_length=1, max_length=32)
    rules: Rules = Field(default_factory=lambda: Rules.of(DEFAULT_PRESET))
    min_bet: SomeChips = 10
    max_bet: SomeChips = 500
    player_daily_win_limit: SomeChips | None = None
    player_daily_loss_limit: SomeChips | None = None
    seats: int = Field(default=7, ge=1, le=MAX_SEATS)
    bet_seconds: Seconds = 30
    turn_seconds: Seconds = 60
    pace_seconds: float = Field(default=0.7, ge=0, le=10)
    idle_seconds: Seconds = 300
    pause_seconds: Seconds = 180
    dealer_seconds: Seconds = 60
    slow: bool = False
    narration: Literal["hands", "rolls"] = "hands"
    dealer_rounds: int = Field(default=5, ge=1, le=10_000)
    require_dealer: bool = False
    wage: Chips = 0
    server: ShortName | None = None
    place: Place | None = None
    display: bool = False
    felt: bool = True
    roleplay: Annotated[tuple[Part, ...], OneOrMore] = ()
    security: int | None = Field(default=None, ge=-20, le=20)
    trust_gm: bool = False
    pay_seconds: Seconds = 5
    quick_final: Literal["cards", "d20"] = "cards"
    fair: bool = False
    open: bool = True

    @property
    def built(self) -> bool:
        return self.display and self.place is not None

    @property
    def has_own_limits(self) -> bool:
        return bool(self.player_daily_win_limit or self.player_daily_loss_limit)

    @property
    def stretch(self) -> int:
        """How many times as long as its settings say each wait lasts."""
        return SLOW if self.slow else 1

    def timers(self) -> dict[str, Any]:
        """Returns the settings with which a table opened in game keeps the same time as this one."""
        return {key: getattr(self, key) for key in (*_WAITS, "pace_seconds")}

    @model_validator(mode="after")
    def _playable(self) -> Self:
        _check_order(self.min_bet, self.max_bet)
        if self.dealer == "rotating" and self.seats < 2:
            raise ValueError("seats should be at least 2 at a rotating table, since the dealer takes one")
        if self.fair and (part := unprovable(self.roleplay)):
            raise ValueError(f"fair cannot go with {part} in roleplay, which {_UNPROVABLE[part]}")
        return self


def _known_zone(name: str) -> str:
    try:
        _zone(name)
    except (KeyError, ValueError, OSError):
        raise ValueError("should be a time zone's name, such as Europe/Berlin, America/New_York or UTC") from None
    return name


def _zone(name: str) -> tzinfo:
    return UTC if name == "UTC" else ZoneInfo(name)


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
    daily_tip_limit: SomeChips | None = None
    refill: Chips | None = None
    timezone: Annotated[str, AfterValidator(_known_zone)] = "UTC"
    currency: Currency | None = None
    theme: ThemeName = "casino"
    remarks: bool = True

    @property
    def zone(self) -> tzinfo:
        return _zone(self.timezone)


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
    roleplay: Annotated[tuple[Part, ...], OneOrMore] = ()


class CasinoSettings(Frozen):
    staff: Annotated[tuple[Text, ...], OneOrMore] = ()
    ops_are_staff: bool = True
    cashier: CashierSettings | None = None
    house: HouseSettings = Field(default_factory=HouseSettings, validate_default=True)
    social: SocialSettings = Field(default_factory=SocialSettings)
    owners: OwnerSettings = Field(default_factory=OwnerSettings)
    roleplay: RoleplaySettings = Field(default_factory=RoleplaySettings)
    tables: dict[ShortName, TableSettings] = Field(default_factory=lambda: {"main": TableSettings()})

    def has_cashier_on(self, server: str) -> bool:
        """On a network, one server's money may be free to make, so the cashier works only where staff say."""
        if self.cashier is None:
            return False
        return server in self.cashier.servers if self.cashier.servers else len(self.server_directories()) == 1

    @field_validator("house")
    @classmethod
    def _no_free_money(cls, house: HouseSettings, info: ValidationInfo) -> HouseSettings:
        if (cashier := info.data.get("cashier")) is None:
            return house
        if "starting_chips" not in house.model_fields_set:
            house = house.model_copy(update={"starting_chips": 0})
        if (house.starting_chips or house.refill) and not cashier.allow_free_chips:
            key = "starting_chips" if house.starting_chips else "refill"
            raise ValueError(
                f"{key} should be 0 with a cashier, since free chips could be cashed out as real money. "
                "To allow that, set cashier.allow_free_chips: true"
            )
        return house

    @field_validator("tables")
    @classmethod
    def _distinct(cls, tables: dict[str, TableSettings]) -> dict[str, TableSettings]:
        if not tables:
            raise ValueError("should name at least one table, such as `main:`")
        if nowhere := [name for name, table in tables.items() if table.display and not table.place]:
            raise ValueError(f"{nowhere[0]} has `display: true`, so it needs a place, such as `place: [10, 64, -3]`")
        if len({name.lower() for name in tables}) < len(tables):
            raise ValueError("two tables differ only by capitals, and players could not tell them apart")
        owners = {name.casefold(): name for name in tables}
        for name, table in tables.items():
            if table.title and (owner := owners.setdefault(table.title.casefold(), name)) != name:
                raise ValueError(f"{name}.title already means the table {owner}. Choose another title")
        return tables

    def server_directories(self) -> dict[str, str]:
        """By name. A lone `server` has the empty name."""
        return {"": ""}

    @property
    def first_server(self) -> str:
        return next(iter(self.server_directories()))

    def server_of(self, table: TableSettings) -> str:
        return table.server or self.first_server

    def house_tables(self) -> dict[Rules, list[str]]:
        """The names of the tables that the house banks, by their rules."""
        names: dict[Rules, list[str]] = {}
        for name, table in self.tables.items():
            if table.dealer == "house":
                names.setdefault(table.rules, []).append(name)
        return names
