"""What happened to one player's chips."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.casino.model.books import Account, players_worth
from companion.casino.model.step import Step
from companion.reports.history import as_text, printable
from companion.storage.queries import Posted, Queries

UNPROMPTED = ("starting", "settle", "wage", "restitution")  # whose command set these off is beside the point


class Entry(NamedTuple):
    time: int
    change: int
    worth: int  # after the change
    why: str


def statement(ledger: Queries, step: Step, player: str) -> Iterator[Entry]:
    """Every change to what a player is worth. Holds and loans only move chips between their own accounts."""
    worth = 0
    for posted in ledger.postings_of(player):
        posting = posted.posting
        change = players_worth({posting.source: -posting.amount, posting.target: posting.amount})[player]
        if change and posting.reason not in ("loan", "repayment"):
            worth += change
            yield Entry(posted.time, change, worth, _why(ledger, step, player, posted, incoming=change > 0))


def _why(ledger: Queries, step: Step, player: str, posted: Posted, *, incoming: bool) -> str:
    _, posting, actor = posted
    if posting.reason == "settle" and posting.round and (record := ledger.round(posting.round)):
        return as_text(record, player).replace("\n ", ";")
    other = posting.source if incoming else posting.target
    why = f"{posting.reason}, {'from' if incoming else 'to'} {_party(step, other)}"
    if posting.round and posting.reason != "wage":
        why += f", for round {posting.round}"
    if actor and actor not in (player, other.owner) and posting.reason not in UNPROMPTED:
        why += f", by {step.state.person(actor).name}"
    return f"{why}: {printable(posting.note)}" if posting.note else why


def _party(step: Step, account: Account) -> str:
    if account.kind == "pending":
        return "the cashier"
    if account.kind == "claim":
        return f"what {step.state.person(account.owner).name} is owed"
    if account.kind.startswith("player"):
        return step.state.person(account.owner).name
    return f"the bank of {account.owner}" if account.kind.startswith("house") else f"outside ({account.owner})"
