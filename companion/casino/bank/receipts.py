"""Whoever's chips move outside a round has a receipt kept for them, until word of it is known to have arrived."""

from contextlib import suppress

from companion.casino.model.books import Account, wallet
from companion.casino.model.documents import Damaged
from companion.casino.model.messages import Signed, message
from companion.casino.model.state import Receipt
from companion.casino.model.step import Step

REMEMBERED = 20
KINDS = {  # by the posting's reason
    "pay": "pay",
    "tip": "tip",
    "grant": "grant",
    "refill": "refill",
    "take": "take",
    "forfeit": "fine",
    "refund": "refund",
    "loss refund": "loss_refund",
    "restitution": "restitution",
    "bank add": "bank",
    "bank take": "bank",
}


def keep(step: Step, player: str, kind: str, chips: int, other: str | None = None) -> None:
    known = step.state.players[player]
    known.receipts_issued += 1
    untold = [*known.receipts, Receipt(known.receipts_issued, kind, chips, other)]
    outcomes = [each for each in untold[:-REMEMBERED] if each.round]  # a run of small payments must not bury one
    known.receipts = [*outcomes[-1:], *untold[-REMEMBERED:]]
    step.journal.receipts.append((player, known.receipts_issued))


def tell_outcome(step: Step, player: str, outcome: str, round_number: int, reason: str) -> None:
    """Tells a player how their dispute ended, and keeps that like a receipt."""
    keep(step, player, outcome, 0)
    receipt = step.state.players[player].receipts[-1]
    receipt.round, receipt.reason = round_number, reason
    _tell_outcome(step, player, receipt)


def _tell_outcome(step: Step, player: str, receipt: Receipt) -> None:
    step.journal.tell(player, f"dispute.{receipt.kind}", round=receipt.round, reason=receipt.reason)


def issue(step: Step) -> None:
    """At the end of a step. Each receipt travels with the last thing that the step tells its player."""
    for posting in step.books.postings:
        if kind := KINDS.get(posting.reason):
            _keep_for(step, posting.source, kind, -posting.amount, posting.target)
            _keep_for(step, posting.target, kind, posting.amount, posting.source)
    notices = step.journal.notices
    for player, number in step.journal.receipts:
        if player in step.journal.spared:
            continue  # what they do hear is about something else
        if theirs := [index for index, notice in enumerate(notices) if player in notice.to]:
            last = notices[theirs[-1]]
            notices[theirs[-1]] = last._replace(receipts=(*last.receipts, (player, number)))


def tell_untold(step: Step, player: str) -> None:
    untold = step.state.players[player].receipts
    for receipt in untold:
        if receipt.round:
            _tell_outcome(step, player, receipt)
        else:
            what = message(f"receipt.{receipt.kind}", player=step.state.person(receipt.other or player))
            step.journal.tell(player, "receipt.missed", what=what, net=Signed(receipt.chips))
        step.journal.receipts.append((player, receipt.number))
    if any(not each.round for each in untold):
        step.journal.tell(player, "receipt.balance", chips=step.books.worth(wallet(player)))


def mark_told(step: Step, player: str, number: int) -> None:
    known = step.state.players[player]
    known.receipts = [each for each in known.receipts if each.number != number]


def _keep_for(step: Step, account: Account, kind: str, chips: int, other: Account) -> None:
    if account.kind in ("player", "debt"):
        with suppress(Damaged):  # a broken table is refunded even so
            keep(step, account.owner, kind, chips, other.owner if other.kind == "player" else None)
