"""Each house, and the casino as a whole."""

from dataclasses import dataclass, field
from typing import Any

from companion.casino.model.days import Daily
from companion.casino.model.state.transfers import Tally
from companion.config.casino import Place


@dataclass(slots=True)
class Override:
    """A setting changed in game. It lapses when the file no longer says `filed`."""

    value: Any
    filed: Any


@dataclass(slots=True)
class House:
    name: str
    owner: str | None = None
    overrides: dict[str, Override] = field(default_factory=dict)
    winnings: Daily = field(default_factory=Daily)
    suspects: list[str] = field(default_factory=list)
    closed_by_staff: bool = False
    halted: bool = False  # staff have been alerted that it takes no bets


@dataclass(slots=True)
class Season:
    """Where in the ledger it began."""

    name: str
    time: float
    rounds: int  # those dealt before it
    in_play: list[int]  # those of them that went on into it
    before_reset: int  # the last posting of the season before
    after_reset: int  # the last one of the reset, which belongs to neither
    kept_chips: bool


@dataclass(slots=True)
class Casino:
    """The one document that belongs to no table, house or player."""

    rounds: int = 0
    transfers: int = 0
    cashier_closed: bool = False
    broken: list[str] = field(default_factory=list)  # tables closed by a fault, until staff reopen them
    opened: bool = False
    seasons: list[Season] = field(default_factory=list)  # oldest first
    pinned: dict[str, str] = field(default_factory=dict)  # the UUID first seen under each name in `staff`
    places: dict[str, Place] = field(default_factory=dict)  # so that `bet` need not load every table
    titles: dict[str, str] = field(default_factory=dict)  # by table; one outlasts its table, to tell of its end
    servers: dict[str, str] = field(default_factory=dict)  # directories by name, as the config last had them
    tallies: dict[str, Tally] = field(default_factory=dict)  # by server
    rate: str = ""  # the cashier's, as staff last agreed to it
    free_chips_gone: int = 0  # of those ever given, how many a season has wiped or staff have taken back
    tournaments: int = 0
    live_tournaments: list[int] = field(default_factory=list)  # those that are open or running

    def was_reset_after(self, round_number: int) -> bool:
        """If so, nothing that the round won or lost is left to put right."""
        return any(round_number <= each.rounds and not each.kept_chips for each in self.seasons)
