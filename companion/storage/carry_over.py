"""Bringing a backup's transfers up to date from the ledger that it replaces, since their money has moved."""

import sqlite3
import time
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from companion.blackjack.chance import Chance
from companion.casino import engine
from companion.casino.bank import transfers
from companion.casino.bank.credit import repay_debts
from companion.casino.model.books import Account
from companion.casino.model.documents import Damaged
from companion.casino.model.state import Casino, Crossing, Stage, Transfer
from companion.casino.model.step import Step, Surroundings
from companion.casino.people.players import register
from companion.config.casino import CashierSettings, CasinoSettings
from companion.problem import Problem
from companion.storage import database
from companion.storage.ledger import Ledger
from companion.storage.queries import Queries


@dataclass
class Outcome:
    """What a ledger's postings say of one transfer, since a finished one has no document."""

    buying: bool
    began: int
    postings: int = 0
    last: int = 0  # the time of the latest
    through: int = 0  # chips that have left the cashier for it, less those that went back
    held: int = 0

    @property
    def chips(self) -> int:
        return self.held or abs(self.through)

    def is_later_than(self, other: "Outcome | None") -> bool:
        return other is None or (self.last, self.postings) > (other.last, other.postings)


def carry_over(replaced: Path, ledger: Ledger, settings: CasinoSettings) -> list[Transfer] | None:
    """Applies each outcome that the replaced ledger knows. Returns those in doubt, or None if it cannot be read."""
    if ledger.peek("casino", "") is None or "postings" not in (database.table_names(replaced) or []):
        return None
    before = _outcomes(ledger)
    try:
        with closing(Ledger.open(replaced, read_only=True)) as later:
            if later.id != ledger.id:
                return None
            news = {held: each for held, each in _outcomes(later).items() if each.is_later_than(before.get(held))}
            since = [(_transfer(held, each, later, settings), each) for held, each in news.items()]
            casino, crossings = _counts(later)
    except (Problem, sqlite3.Error, TypeError, ValueError):  # a column can hold anything
        return None
    step = Surroundings(settings, ledger, Chance()).step(time.time())
    for transfer, outcome in since:
        player = step.state.players.get(transfer.player) or register(step, transfer.player, transfer.name)
        receipts = player.receipts  # they were told at the time
        _apply(step, transfer, before.get(transfer.held), outcome)
        player.receipts = receipts
    repay_debts(step)
    _go_on_counting(step, casino, crossings)
    ledger.apply(engine.changes(step))
    return [transfer for transfer, outcome in since if outcome.held]


def _apply(step: Step, transfer: Transfer, before: Outcome | None, now: Outcome) -> None:
    """Undoes what the backup knew of a transfer, and does what is known now."""
    if stored := step.state.transfers.get(str(transfer.number)):
        if stored.player != transfer.player:
            return  # the two ledgers went separate ways, which the world's count will show
        transfers.settle(step, stored, 0)
    elif before and before.chips:
        transfers.put_in_doubt(step, undone := replace(transfer, chips=before.chips, serial=0), "", booked=True)
        transfers.settle(step, undone, 0)
    step.state.casino.transfers = max(step.state.casino.transfers, transfer.number)
    if now.chips:
        why = transfer.why if transfer.stage is Stage.PENDING else "since_backup"
        transfers.put_in_doubt(step, transfer, why, booked=False)
        if not now.held:
            transfers.settle(step, transfer, now.chips)


def _outcomes(ledger: Queries) -> dict[Account, Outcome]:
    outcomes: dict[Account, Outcome] = {}
    for when, posting, _ in ledger.transfer_postings():
        held = posting.target if posting.target.kind == "pending" else posting.source
        outcome = outcomes.setdefault(held, Outcome(posting.source == transfers.CASHIER, when))
        entering = posting.amount if posting.target == held else -posting.amount
        outcome.postings, outcome.last, outcome.held = outcome.postings + 1, when, outcome.held + entering
        if transfers.CASHIER in (posting.source, posting.target):
            outcome.through += entering
    return outcomes


def _transfer(held: Account, outcome: Outcome, ledger: Queries, settings: CasinoSettings) -> Transfer:
    player = None
    with suppress(Damaged):
        player = ledger.peek("player", held.owner)
        stored: Transfer | None = ledger.peek("transfer", held.place)
        if stored:
            return replace(stored)
    terms, number = settings.cashier or CashierSettings(currency="scoreboard"), int(held.place)
    name, money = player.name if player else held.owner, int(outcome.chips / terms.rate)
    transfer = Transfer(
        number, f"#t{number:024x}", held.owner, name, outcome.buying, outcome.chips, money, terms, outcome.began
    )
    return replace(transfer, server=settings.first_server)


def _counts(ledger: Queries) -> tuple[Casino, dict[str, Crossing]]:
    with suppress(Damaged):
        crossings = {key: ledger.peek("crossing", key) for key in ledger.document_keys("crossing")}
        return ledger.peek("casino", "") or Casino(), crossings
    return Casino(), {}


def _go_on_counting(step: Step, later: Casino, crossings: dict[str, Crossing]) -> None:
    """Takes the later ledger's counts, now that the backup has all that they stand for."""
    casino = step.state.casino
    if sum(each.count for each in later.tallies.values()) >= max(
        1, sum(each.count for each in casino.tallies.values())
    ):
        for key in step.state.crossings.names():
            step.state.crossings.remove(key)
        for key, crossing in crossings.items():
            step.state.crossings.put(key, crossing)
        # The names are the backup's until it next follows the config, which knows a server by its directory.
        names = {directory: name for name, directory in casino.servers.items()}
        casino.tallies = {names.get(later.servers.get(name, ""), name): each for name, each in later.tallies.items()}
