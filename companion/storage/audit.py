"""Reads the whole ledger: the file, its documents, and the postings against the balances and the rounds."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import suppress
from typing import TypeVar

from companion.casino.bank.holds import may_hold, needed
from companion.casino.model.books import MAY_BE_NEGATIVE, THE_CASHIER, Account, players_worth
from companion.casino.model.documents import Damaged, Documents
from companion.casino.model.state import Sequel, Stage, Table, Transfer
from companion.storage.document_audit import audit_documents
from companion.storage.queries import Queries
from companion.storage.round_audit import audit_rounds

Key = TypeVar("Key")


def audit(ledger: Queries) -> list[str]:
    """Every difference found; none means that the books balance."""
    return list(findings(ledger))


def findings(ledger: Queries, on_round: Callable[[], None] = lambda: None) -> Generator[str, None, None]:
    """Each as it is found. A part that cannot be read is a finding, and hides nothing in the others."""
    parts = {
        "file": _file(ledger),
        "documents": audit_documents(ledger),
        "balances": _balances(ledger),
        "rounds": audit_rounds(ledger, on_round),
        "holds": _holds(ledger),
        "loans": _loans(ledger),
        "refunds": _refunds(ledger),
        "transfers": _transfers(ledger),
        "uses of roles": _role_uses(ledger),
    }
    for name, part in parts.items():
        try:
            yield from part
        except (sqlite3.DatabaseError, TypeError, ValueError, LookupError) as error:  # a column can hold anything
            yield f"the {name} cannot be read to the end ({error})"


def _file(ledger: Queries) -> Iterator[str]:
    yield from (f"the file is damaged: {line}" for line in ledger.corruption())
    if ledger.id is None:
        yield "the ledger's id is missing"
    yield from (f"revision {number} of state.yaml cannot be read" for number in ledger.unreadable_revisions())


def _role_uses(ledger: Queries) -> Iterator[str]:
    yield from (f"a use of a role has the time {use.time!r}" for use in ledger.role_uses() if type(use.time) is not int)


def _label(account: Account) -> str:
    return " ".join(filter(None, account))


def _balances(ledger: Queries) -> Iterator[str]:
    replayed: Counter[Account] = Counter()
    overdrawn = set()
    for time, posting, _ in ledger.postings():
        if type(time) is not int:
            yield f"a posting has the time {time!r}"
        replayed[posting.source] -= posting.amount
        replayed[posting.target] += posting.amount
        if replayed[posting.source] < 0 and posting.source.kind not in MAY_BE_NEGATIVE:
            overdrawn.add(posting.source)
        if not replayed[posting.source]:
            del replayed[posting.source]  # or every hold and transfer there ever was would stay in memory
    yield from (f"{_label(account)} went below zero" for account in sorted(overdrawn))
    if any(_differences(ledger.standings(), players_worth(replayed))):
        yield "the standings that `top` shows differ from the postings"
    for account, stored, posted in sorted(_differences(ledger.stored_accounts(), replayed)):
        yield f"{_label(account)} holds {stored}, but its postings come to {posted}"


def _differences(stored: Iterable[tuple[Key, int]], replayed: Counter[Key]) -> Iterator[tuple[Key, int, int]]:
    """Empties `replayed` as it goes, so that no balance is in memory twice."""
    for key, chips in stored:
        if chips != (posted := replayed.pop(key, 0)):
            yield key, chips, posted
    yield from ((key, 0, posted) for key, posted in replayed.items() if posted)


def _holds(ledger: Queries) -> Iterator[str]:
    held = ledger.holds()
    tables = Documents[Table]("table", ledger.peek, ledger.document_keys)
    for name in tables.names():
        try:
            need = needed(tables[name])
        except Damaged as damaged:
            yield str(damaged)
            continue
        for account, chips in need.items():
            if not may_hold(tables[name], account, has := held.pop(account.hold(name), 0)):
                yield f"table {name} holds {has} from {_label(account)}, but its bets need {chips}"
    yield from (f"{_label(account)} holds {chips} for no bet" for account, chips in held.items())


def _loans(ledger: Queries) -> Iterator[str]:
    unmatched = Counter({account.owner: lent for account, lent in ledger.balances("house-lent").items()})
    unmatched.update({account.owner: owed for account, owed in ledger.balances("claim").items()})
    for account, debt in ledger.balances("debt").items():
        unmatched[account.place] += debt if account.place != THE_CASHIER else 0
    yield from (f"the loans of {house} and its debtors differ by {gap}" for house, gap in unmatched.items() if gap)


def _refunds(ledger: Queries) -> Iterator[str]:
    """A round's sequel is what keeps its refund from being made twice."""
    unmatched: Counter[tuple[str, str]] = Counter()
    for _, posting, _ in ledger.refund_postings():
        unmatched[str(posting.round), posting.target.owner] += posting.amount
    sequels = Documents[Sequel]("sequel", ledger.peek, ledger.document_keys)
    for number in sequels.names():
        with suppress(Damaged):  # a finding of its own
            unmatched.subtract({(number, player): each.amount for player, each in sequels[number].refunds.items()})
    for (number, player), gap in unmatched.items():
        if gap:
            yield f"round {number}: the refund paid to {player} and the one on record differ by {gap}"


def _transfers(ledger: Queries) -> Iterator[str]:
    held = ledger.balances("pending")
    transfers = Documents[Transfer]("transfer", ledger.peek, ledger.document_keys)
    for key in transfers.names():
        try:
            transfer = transfers[key]
        except Damaged as damaged:
            yield str(damaged)
            continue
        if transfer.stage in (Stage.OPEN, Stage.PENDING) and held.pop(transfer.held, 0) != transfer.chips:
            yield f"transfer {transfer.number} does not hold its {transfer.chips} chips"
    yield from (f"{_label(account)} holds {chips} for no transfer" for account, chips in held.items())
