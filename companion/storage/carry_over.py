"""Bringing a backup's transfers up to date from the ledger that it replaces, since their money has moved."""

import sqlite3
import time
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from companion.blackjack.chance import Chance
from companion.casino import engine
from companion.casino.bank import tallies, transfers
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

    began: int
    postings: int = 0
    last: int = 0  # the time of the latest
    through: int = 0  # chips that have left the cashier for it, less those that went back
    held: int = 0

    @property
    def buying(self) -> bool:
        return self.through > 0

    @property
    def chips(self) -> int:
        return self.held or abs(self.through)

    def is_later_than(self, other: "Outcome | None") -> bool:
        return other is None or (self.last, self.postings) > (other.last, other.postings)

    def differs_from(self, other: "Outcome | None") -> bool:
        return other is None or (self.through, self.held) != (other.through, other.held)


class History(NamedTuple):
    """All that one ledger knows of transfers."""

    outcomes: dict[Account, Outcome]
    casino: Casino
    crossings: dict[str, Crossing]

    @property
    def counted(self) -> int:
        return sum(each.count for each in self.casino.tallies.values())

    @property
    def markers(self) -> dict[Account, str]:
        """Of the transfers that are in a count."""
        return {each.transfer.held: each.transfer.marker for each in self.crossings.values() if each.transfer}

    def follows(self, earlier: "History") -> bool:
        """Says whether it has every transfer of the other's. A ledger that is put back uses their numbers again."""
        markers = self.markers
        return (
            self.counted >= max(1, earlier.counted)
            and all(held in self.outcomes for held, each in earlier.outcomes.items() if each.chips)
            and all(markers.get(held, marker) == marker for held, marker in earlier.markers.items())
        )


def carry_over(replaced: Path, ledger: Ledger, settings: CasinoSettings) -> list[Transfer] | None:
    """Applies each outcome that the replaced ledger knows. Returns those in doubt, or None if it cannot be read.

    A ledger's counts stand for its own transfers, so the two are taken together or not at all. Where the ledgers have
    gone separate ways, the backup keeps its own, and comparing them with the world's brings the rest before staff.
    """
    if ledger.peek("casino", "") is None or "postings" not in (database.table_names(replaced) or []):
        return None
    before = _history(ledger)
    try:
        with closing(Ledger.open(replaced, read_only=True)) as later:
            if later.id != ledger.id:
                return None
            now = _history(later)
            follows = now.follows(before)
            news = _changed(before, now) if follows else _uncounted(before, now)
            since = [(_transfer(held, each, later, settings), each) for held, each in news.items()]
    except (Problem, sqlite3.Error, TypeError, ValueError):  # a column can hold anything
        return None
    step = Surroundings(settings, ledger, Chance()).step(time.time())
    since = [(transfer, outcome) for transfer, outcome in since if follows or transfer.why not in tallies.ONE_SIDED]
    step.state.casino.transfers = max(step.state.casino.transfers, now.casino.transfers)
    for transfer, outcome in since:
        player = step.state.players.get(transfer.player) or register(step, transfer.player, transfer.name)
        receipts = player.receipts  # they were told at the time
        _apply(step, transfer, before.outcomes.get(transfer.held), outcome)
        player.receipts = receipts
    repay_debts(step)
    if follows:
        _go_on_counting(step, now.casino, now.crossings)
    ledger.apply(engine.changes(step))
    return [transfer for transfer, outcome in since if outcome.held]


def _changed(before: History, now: History) -> dict[Account, Outcome]:
    """Goes by no clock, which may have been wrong. An unfinished one may have changed its place in the count."""
    return {
        held: each for held, each in now.outcomes.items() if each.held or each.differs_from(before.outcomes.get(held))
    }


def _uncounted(before: History, now: History) -> dict[Account, Outcome]:
    """Returns the later outcomes that no world's count will show, as on a server with no scoreboard."""
    counted = {*before.markers, *now.markers}
    return {
        held: each
        for held, each in now.outcomes.items()
        if held not in counted and each.is_later_than(before.outcomes.get(held))
    }


def _apply(step: Step, transfer: Transfer, before: Outcome | None, now: Outcome) -> None:
    """Undoes what the backup knew of a transfer, and does what is known now."""
    stored = step.state.transfers.get(str(transfer.number))
    if stored and stored.player == transfer.player:
        transfers.settle(step, stored, 0)
    elif stored:  # the two ledgers went separate ways, and each gave this number to a transfer of its own
        transfer.number = step.state.casino.transfers + 1
    elif before and before.chips:
        undone = replace(transfer, buying=before.buying, chips=before.chips, serial=0)
        transfers.put_in_doubt(step, undone, "", booked=True)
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
        outcome = outcomes.setdefault(held, Outcome(when))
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
        if stored and stored.held == held:
            return replace(stored)
    terms, number = settings.cashier or CashierSettings(currency="scoreboard"), int(held.place)
    name, money = player.name if player else held.owner, int(outcome.chips / terms.rate)
    transfer = Transfer(
        number, f"#t{number:024x}", held.owner, name, outcome.buying, outcome.chips, money, terms, outcome.began
    )
    return replace(transfer, server=settings.first_server)


def _history(ledger: Queries) -> History:
    outcomes = _outcomes(ledger)
    with suppress(Damaged):
        crossings = {key: ledger.peek("crossing", key) for key in ledger.document_keys("crossing")}
        return History(outcomes, ledger.peek("casino", "") or Casino(), crossings)
    return History(outcomes, Casino(), {})


def _go_on_counting(step: Step, later: Casino, crossings: dict[str, Crossing]) -> None:
    """Takes the later ledger's counts, now that the backup has all that they stand for."""
    casino = step.state.casino
    for key in step.state.crossings.names():
        step.state.crossings.remove(key)
    for key, crossing in crossings.items():
        step.state.crossings.put(key, crossing)
    # The names are the backup's until it next follows the config, which knows a server by its directory.
    names = {directory: name for name, directory in casino.servers.items()}
    casino.tallies = {names.get(later.servers.get(name, ""), name): each for name, each in later.tallies.items()}
