"""What a table plays for, who banks it, and whether its results count."""

from dataclasses import dataclass
from enum import Enum, auto

from companion.casino.model.books import Account, bank, wallet


class Banker(Enum):
    HOUSE = auto()
    EACH_IN_TURN = auto()
    HOST = auto()  # in every round
    PILE = auto()  # the table's own chips, which belong to nobody


@dataclass(frozen=True, slots=True)
class Stakes:
    banker: Banker
    stack: int = 0  # the table's own chips that each player starts with; with none, they play for their wallets
    contested: bool = False  # the stacks are a tournament's points: every seat plays every hand, on fixed terms

    @property
    def are_real(self) -> bool:
        """Whether players risk their wallets. Only such play counts towards limits, statistics and suspicion."""
        return not self.stack

    @property
    def house_banks(self) -> bool:
        return self.banker is Banker.HOUSE

    @property
    def players_bank(self) -> bool:
        return self.banker in (Banker.EACH_IN_TURN, Banker.HOST)

    @property
    def between_players(self) -> bool:
        """Whether real chips pass from one player to another."""
        return self.are_real and self.players_bank

    @property
    def takes_dealers(self) -> bool:
        """Whether a house's dealers may work a shift there."""
        return self.house_banks or self.contested

    def purse(self, owner: str, table: str) -> Account:
        """Returns the account from which a player, or the pile, plays."""
        return wallet(owner) if self.are_real else Account("practice", owner, table)

    def bank(self, banker: str | None, house: str, table: str) -> Account:
        return bank(house) if banker is None and self.are_real else self.purse(banker or house, table)
