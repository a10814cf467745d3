"""Where the chips were at each end of a period, and what moved them in between.

Every posting is counted under its own reason, known here or not, so a change is always the sum of its lines.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from companion.casino.bank.transfers import CASHIER
from companion.casino.model.books import Account, Posting
from companion.storage.queries import BANK_KINDS
from companion.storage.takings import UNCOUNTED

REASONS = {
    "opening": "Opening balance",
    "starting": "Starting chips",
    "refill": "Refills",
    "settle": "Rounds",
    "wage": "Wages",
    "loss refund": "Refunds",
    "forfeit": "Fines",
    "restitution": "Winnings given back by cheats",
    "grant": "Grants",
    "take": "Taken by staff",
    "bank add": "Added to a bank",
    "bank take": "Taken from a bank",
    "state.yaml edited": "Edits of state.yaml",
    "write-off": "Debts written off",
    "season": "New seasons",
    "buy": "Bought at the cashier",
    "cashout": "Cashed out",
}


def label(reason: str) -> str:
    return REASONS.get(reason, reason.capitalize())


@dataclass(slots=True)
class Movement:
    start: int = 0
    by_reason: Counter[str] = field(default_factory=Counter)

    @property
    def end(self) -> int:
        return self.start + self.by_reason.total()

    @property
    def profit(self) -> int:
        """The change, less capital put in or taken out. It is what `books` counts in the game."""
        return sum(chips for reason, chips in self.by_reason.items() if reason == "settle" or reason not in UNCOUNTED)

    @property
    def lines(self) -> list[tuple[str, int]]:
        return [(label(reason), chips) for reason, chips in self.by_reason.items() if chips]


class Flows:
    def __init__(self) -> None:
        self.banks: defaultdict[str, Movement] = defaultdict(Movement)
        self.outstanding = Movement()  # every chip that has come in and not gone out
        self.held: Counter[str] = Counter()  # at the end, by kind of account
        self.debts: Counter[Account] = Counter()  # at the end
        self.moved: Counter[str] = Counter()  # by reason; for the cashier, only what went through

    def add(self, posting: Posting, *, earlier: bool) -> None:
        """`earlier` is for a posting from before the period."""
        if "practice" in (posting.source.origin().kind, posting.target.origin().kind):
            return
        at_cashier = "pending" in (posting.source.kind, posting.target.kind)
        reason = posting.reason.partition(" ")[0] if at_cashier else posting.reason  # less the transfer's number
        for account, chips in ((posting.source, -posting.amount), (posting.target, posting.amount)):
            self.held[account.origin().kind] += chips
            if account.kind == "debt":
                self.debts[account] -= chips
            if account.kind in BANK_KINDS:
                _book(self.banks[account.owner], reason, chips, earlier)
            if account.kind == "outside":
                _book(self.outstanding, reason, -chips, earlier)
            if at_cashier and not earlier and account.kind != "pending" and (account == CASHIER) != (reason == "buy"):
                self.moved[reason] += chips  # at the far end of the transfer
        if not (earlier or at_cashier):
            self.moved[reason] += posting.amount


def _book(change: Movement, reason: str, chips: int, earlier: bool) -> None:
    if earlier:
        change.start += chips
    else:
        change.by_reason[reason] += chips
