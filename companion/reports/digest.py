"""The daily digest: rounds, players, each bank's change, the cashier's totals and what awaits staff."""

import textwrap
import time
from collections.abc import Iterator
from datetime import date, timedelta

from companion.blackjack.chance import Chance
from companion.casino.model.books import OWN_HOUSE
from companion.casino.model.days import start_of
from companion.casino.model.record import counts, players_of
from companion.casino.model.state import Stage
from companion.casino.model.step import Step, Surroundings
from companion.config.settings import Config
from companion.problem import Problem
from companion.reports.flows import Flows
from companion.storage.data_directory import reading
from companion.storage.queries import Period, Queries

MESSAGE_CHARACTERS = 850  # within what the webhook takes at once
PENDING_LISTED = 10


def write_digest(config: Config, first: date, last: date) -> list[str] | str:
    """Returns the digest of these days as messages, or why the ledger could not be read."""
    zone = config.house.zone
    period = Period(start_of(first, zone), start_of(last + timedelta(days=1), zone))
    days = last if first == last else f"{first} to {last}"
    try:
        with reading(config.data_directory) as ledger:
            step = Surroundings(config, ledger, Chance()).look(time.time())
            sentences = [
                f"Digest for {days} ({config.house.timezone}).",
                _play(ledger, period),
                *_money(ledger, period, has_cashier=config.cashier is not None),
                f"Awaiting staff now: {'; '.join(_awaiting_staff(step)) or 'nothing'}.",
            ]
    except (Problem, OSError) as error:
        return str(error)
    return textwrap.wrap(" ".join(sentences), MESSAGE_CHARACTERS, break_on_hyphens=False)


def _play(ledger: Queries, period: Period) -> str:
    rounds, players = 0, set[str]()
    for record in ledger.rounds(period=period):
        if counts(record) and any(hand["outcome"] != "void" for hand in record["hands"]):
            rounds += 1
            players.update(players_of(record))
    return f"Rounds: {rounds:,}. Players: {len(players):,}."


def _money(ledger: Queries, period: Period, *, has_cashier: bool) -> Iterator[str]:
    flows = Flows()
    for number, (when, posting, _) in ledger.changes_of_hands():
        if not period.is_before(number, when):
            flows.add(posting, earlier=period.is_after(number, when))
    for house, bank in flows.banks.items():
        title = "House bank" if house == OWN_HOUSE else f"Bank of {house}"
        causes = ", ".join(f"{label.lower()} {chips:+,}" for label, chips in bank.lines)
        change = f"{bank.end - bank.start:+,} ({causes}), to" if causes else "unchanged at"
        yield f"{title}: {change} {bank.end:,}."
    bought, cashed_out = flows.moved["buy"], flows.moved["cashout"]
    if has_cashier or bought or cashed_out:
        yield f"Cashier: {bought:,} chips bought, and {cashed_out:,} cashed out."


def _awaiting_staff(step: Step) -> Iterator[str]:
    pending = [each for each in step.state.transfers.all() if each.stage is Stage.PENDING]
    for each in pending[:PENDING_LISTED]:
        yield f"transfer {each.number}, of {each.chips:,} chips for {each.name}, is pending"
    if len(pending) > PENDING_LISTED:
        yield f"{len(pending) - PENDING_LISTED:,} more transfers are pending"
    if step.settings.cashier and step.state.casino.cashier_closed:
        yield "the cashier is closed"
    for table in step.state.casino.broken:
        yield f"the table {table} broke, and is closed"
    for house in step.state.houses.all():
        if house.halted:
            yield f"bets have stopped for {'the house' if house.name == OWN_HOUSE else house.name}"
