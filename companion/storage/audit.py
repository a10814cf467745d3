"""Replays the postings against the balances, the finished rounds and the rounds in play."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from companion.casino.bank.holds import may_hold, needed
from companion.casino.model.books import MAY_BE_NEGATIVE, THE_CASHIER, Account, players_worth
from companion.casino.model.documents import Damaged, Documents
from companion.casino.model.record import net_of
from companion.casino.model.state import Stage, Table, Transfer
from companion.storage.queries import Queries


def audit(ledger: Queries) -> list[str]:
    """Every difference found; none means that the books balance."""
    return [
        *ledger.corruption(),
        *_balances(ledger),
        *_rounds(ledger),
        *_holds(ledger),
        *_loans(ledger),
        *_transfers(ledger),
    ]


def _label(account: Account) -> str:
    return " ".join(filter(None, account))


def _balances(ledger: Queries) -> Iterator[str]:
    replayed: Counter[Account] = Counter()
    overdrawn = set()
    for _, posting, _ in ledger.postings():
        replayed[posting.source] -= posting.amount
        replayed[posting.target] += posting.amount
        if replayed[posting.source] < 0 and posting.source.kind not in MAY_BE_NEGATIVE:
            overdrawn.add(posting.source)
    yield from (f"{_label(account)} went below zero" for account in sorted(overdrawn))
    if players_worth(replayed) != Counter(ledger.richest(-1)):
        yield "the standings that `top` shows differ from the postings"
    stored = ledger.accounts()
    for account in sorted({*stored, *replayed}):
        if stored.get(account, 0) != replayed[account]:
            yield f"{_label(account)} holds {stored.get(account, 0)}, but its postings come to {replayed[account]}"


def _rounds(ledger: Queries) -> Iterator[str]:
    paid: defaultdict[int | None, Counter[str]] = defaultdict(Counter)
    for _, posting, _ in ledger.settlements():
        paid[posting.round][posting.source.owner] -= posting.amount
        paid[posting.round][posting.target.owner] += posting.amount
    try:
        for record in ledger.rounds():
            owed: Counter[str] = Counter()
            for hand in record["hands"]:
                owed[hand["uuid"]] += net_of(hand)
                owed[record["banker"]["id"]] -= net_of(hand)
            if owed != paid.pop(record["round"], Counter()):
                yield f"round {record['round']} was not paid as its record says"
    except (ValueError, KeyError, TypeError):
        yield "a round's record cannot be read"
        return
    yield from (f"round {number} was paid but has no record" for number in paid)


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
    for account, debt in ledger.balances("debt").items():
        unmatched[account.place] += debt if account.place != THE_CASHIER else 0
    yield from (f"the loans of {house} and its debtors differ by {gap}" for house, gap in unmatched.items() if gap)


def _transfers(ledger: Queries) -> Iterator[str]:
    held = ledger.balances("pending")
    try:
        for transfer in Documents[Transfer]("transfer", ledger.peek, ledger.document_keys).all():
            if transfer.stage in (Stage.OPEN, Stage.PENDING) and held.pop(transfer.held, 0) != transfer.chips:
                yield f"transfer {transfer.number} does not hold its {transfer.chips} chips"
    except Damaged as damaged:
        yield str(damaged)
    yield from (f"{_label(account)} holds {chips} for no transfer" for account, chips in held.items())
