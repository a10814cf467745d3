"""Carrying the transfers that were made since a backup over into it, since their money has moved."""

import sqlite3
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from companion.blackjack.chance import Chance
from companion.casino import engine
from companion.casino.bank import transfers
from companion.casino.model.books import Account
from companion.casino.model.documents import Damaged
from companion.casino.model.state import Transfer
from companion.casino.model.step import Presence, Surroundings
from companion.casino.people.players import register
from companion.config.casino import CashierSettings, CasinoSettings
from companion.problem import Problem
from companion.storage import database
from companion.storage.ledger import Ledger
from companion.storage.queries import Queries


def carry_over(replaced: Path, ledger: Ledger, settings: CasinoSettings) -> list[Transfer] | None:
    casino = ledger.peek("casino", "")
    if casino is None or "postings" not in (database.table_names(replaced) or []):
        return None
    try:
        with closing(Ledger.open(replaced, read_only=True)) as later:
            if later.id != ledger.id:
                return None
            since = list(_transfers_after(casino.transfers, later, settings))
    except (Problem, sqlite3.Error, TypeError, ValueError):  # a column can hold anything
        return None
    names = {transfer.player: transfer.name for transfer in since}
    step = Surroundings(settings, ledger, Chance(), Presence(names)).step(time.time())
    for transfer in since:
        if step.state.players.get(transfer.player) is None:
            register(step, transfer.player)
        transfers.reinstate(step, transfer)
    ledger.apply(engine.changes(step))
    return since


def _transfers_after(last: int, ledger: Queries, settings: CasinoSettings) -> Iterator[Transfer]:
    """From their postings, since a finished transfer has no document. One that moved nothing is left out."""
    begun: dict[Account, tuple[int, bool]] = {}
    through: Counter[Account] = Counter()
    for when, posting, _ in ledger.transfer_postings():
        held = posting.target if posting.target.kind == "pending" else posting.source
        if int(held.place) > last:
            begun.setdefault(held, (when, posting.source == transfers.CASHIER))
            if transfers.CASHIER in (posting.source, posting.target):
                through[held] += posting.amount if posting.target == held else -posting.amount
    for held, (when, buying) in begun.items():
        if chips := ledger.balance(held) or abs(through[held]):
            try:
                stored, player = ledger.peek("transfer", held.place), ledger.peek("player", held.owner)
            except Damaged:
                stored = player = None
            terms = stored.terms if stored else settings.cashier or CashierSettings(currency="scoreboard")
            marker = stored.marker if stored else f"#cleared{held.place}"
            name, money = player.name if player else held.owner, int(chips / terms.rate)
            transfer = Transfer(int(held.place), marker, held.owner, name, buying, chips, money, terms, when)
            transfer.server = stored.server if stored else settings.first_server
            yield transfer
