"""Double-entry books. Chips enter and leave only through `outside` accounts."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple, Protocol

from companion.casino.model.messages import Refusal

# No outside account passes this, which keeps every sum far inside SQLite's 64-bit integers.
MAX_ISSUED = 10**15
OWN_HOUSE = "house"
THE_CASHIER = "the cashier"  # a creditor that is not a house, and so has no bank
MAY_BE_NEGATIVE = ("outside", "debt")


class Account(NamedTuple):
    kind: str
    owner: str
    place: str = ""

    def hold(self, table: str) -> "Account":
        """Where this account's chips sit while they are at stake."""
        return Account(f"{self.kind}-hold", self.owner, table)

    def origin(self) -> "Account":
        """The account that this hold was taken from."""
        kind = self.kind.removesuffix("-hold")
        return Account(kind, self.owner, self.place if kind == "practice" else "")


def wallet(player: str) -> Account:
    return Account("player", player)


def bank(house: str = OWN_HOUSE) -> Account:
    return Account("house", house)


def claim(player: str) -> Account:
    """What cheats owe a player who banked. It is not theirs to count until it is paid."""
    return Account("claim", player)


def outside(source: str) -> Account:
    return Account("outside", source)


SEASON_CHIPS = outside("new seasons")  # the starting chips, given again
FREE_CHIPS = (outside("starting"), SEASON_CHIPS, outside("refill"))


def players_worth(balances: Mapping[Account, int]) -> Counter[str]:
    worth: Counter[str] = Counter()
    for account, chips in balances.items():
        if account.kind in ("player", "player-hold", "debt"):
            worth[account.owner] += chips
    return worth


class Posting(NamedTuple):
    source: Account
    target: Account
    amount: int
    reason: str
    round: int | None = None
    note: str = ""  # the reason that a person gave


class Balances(Protocol):
    def balance(self, account: Account) -> int: ...

    def balances(self, kind: str, owner: str | None = None) -> dict[Account, int]: ...

    def holds_at(self, table: str) -> dict[Account, int]: ...


class Books:
    """The stored balances plus one step's postings."""

    def __init__(self, stored: Balances) -> None:
        self._stored = stored
        self._known: dict[Account, int] = {}
        self._moved: defaultdict[Account, int] = defaultdict(int)
        self.postings: list[Posting] = []

    def __getitem__(self, account: Account) -> int:
        if account not in self._known:
            self._known[account] = self._stored.balance(account)
        return self._known[account] + self._moved.get(account, 0)

    def post(
        self, source: Account, target: Account, amount: int, reason: str, round: int | None = None, note: str = ""
    ) -> None:
        """A negative amount goes the other way."""
        if amount < 0:
            source, target, amount = target, source, -amount
        if amount == 0:
            return
        if self[source] < amount and source.kind not in MAY_BE_NEGATIVE:
            raise ValueError(f"{source} cannot pay {amount} for {reason}")
        if source.kind == "outside" and self[source] - amount < -MAX_ISSUED:
            raise Refusal("refused.too_many_in_play", most=MAX_ISSUED)
        self._moved[source] -= amount
        self._moved[target] += amount
        self.postings.append(Posting(source, target, amount, reason, round, note))

    def of_kind(self, kind: str, owner: str | None = None) -> dict[Account, int]:
        fresh = [each for each in self._moved if each.kind == kind and owner in (None, each.owner)]
        return self._current(self._stored.balances(kind, owner), fresh)

    def holds_at(self, table: str) -> dict[Account, int]:
        fresh = [each for each in self._moved if each.kind.endswith("-hold") and each.place == table]
        return self._current(self._stored.holds_at(table), fresh)

    def held(self, account: Account) -> int:
        if account.place:
            return self[account.hold(account.place)]
        return sum(self.of_kind(f"{account.kind}-hold", account.owner).values())

    def debt(self, player: str) -> int:
        return -sum(self.of_kind("debt", player).values())

    def worth(self, account: Account) -> int:
        """Chips on the table count as their owner's until settled, and lent chips as the lender's."""
        chips = self[account] + self.held(account)
        if account.kind == "house":
            return chips + self[Account("house-lent", account.owner)]
        return chips - self.debt(account.owner) if account.kind == "player" else chips

    def _current(self, stored: dict[Account, int], fresh: list[Account]) -> dict[Account, int]:
        self._known.update(stored)
        return {each: self[each] for each in (*stored, *fresh) if self[each]}
