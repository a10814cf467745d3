"""Bringing a backup back, without forgetting the money that has moved since."""

import sqlite3
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from companion.blackjack.chance import Chance
from companion.casino import engine, lifecycle
from companion.casino.bank import transfers
from companion.casino.bank.players import register
from companion.casino.model.books import Account
from companion.casino.model.documents import Damaged
from companion.casino.model.settings import CashierSettings, CasinoSettings
from companion.casino.model.state import Transfer
from companion.casino.model.step import Presence, Surroundings
from companion.problem import Problem
from companion.storage import database
from companion.storage.backup import LIVE_FILES, first_finding, is_ledger
from companion.storage.data_directory import RESCUED, locked
from companion.storage.ledger import LEDGER_FILE, Ledger
from companion.storage.queries import Queries


class Restored(NamedTuple):
    aside: Path | None  # where the files that it replaced were put, if there were any
    pending: list[Transfer] | None  # those made since the backup; None if the replaced ledger cannot tell


def restore(
    directory: Path, backup: Path, settings: CasinoSettings, despite: Callable[[str], bool] = lambda _: False
) -> Restored:
    """`despite` says whether to go on after the audit's first finding."""
    if not is_ledger(backup):
        raise Problem(f"{backup} is not a backup made by `companion backup`.")
    database.check_format(backup)
    with locked(directory), tempfile.TemporaryDirectory(dir=directory) as scratch:
        try:
            copy = database.copy(backup, Path(scratch, "copy"))
            if (finding := first_finding(copy)) and not despite(finding):
                raise Problem(f"{backup} does not balance, so nothing was changed: {finding}", exit_code=1)
            with closing(Ledger.open(copy)) as ledger:
                pending = _carry_over(directory / LEDGER_FILE, ledger, settings)
                _replace_books(ledger, settings)
                ledger.note("restored", str(time.time_ns()))
                ledger.commit()
            # Should this be cut short, the next start finds it under this name, and does not open an empty casino.
            ready = copy.replace(directory / RESCUED.replace("*", f"restoring-{time.time_ns()}"))
            present = [directory / name for name in LIVE_FILES if (directory / name).exists()]
            prefix = time.strftime("before-restore-%Y%m%d-%H%M%S-", time.gmtime())
            aside = Path(tempfile.mkdtemp(prefix=prefix, dir=directory)) if present else None
            for path in present:
                path.replace((aside or directory) / path.name)
            ready.replace(directory / LEDGER_FILE)
        except (OSError, sqlite3.Error, Damaged) as error:
            raise Problem(f"Cannot restore {backup} ({error}).") from None
    return Restored(aside, pending)


def _replace_books(ledger: Ledger, settings: CasinoSettings) -> None:
    step = Surroundings(settings, ledger, Chance()).step(time.time())
    lifecycle.replace_books(step)
    ledger.apply(engine.changes(step))


def _carry_over(replaced: Path, ledger: Ledger, settings: CasinoSettings) -> list[Transfer] | None:
    casino = ledger.peek("casino", "")
    if casino is None or not is_ledger(replaced):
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
