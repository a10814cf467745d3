"""Runs one action and gathers what it changed."""

from collections.abc import Set
from dataclasses import dataclass
from datetime import tzinfo

from companion.casino.bank import receipts
from companion.casino.bank.credit import repay_debts
from companion.casino.model.books import Posting
from companion.casino.model.days import zone_of
from companion.casino.model.documents import Address, Damaged
from companion.casino.model.journal import Notice
from companion.casino.model.record import Record
from companion.casino.model.state import Table
from companion.casino.model.step import Action, Step
from companion.casino.roleplay import hooks
from companion.casino.table import flow
from companion.casino.tournament import director


@dataclass(frozen=True, slots=True)
class Change:
    time: float
    zone: tzinfo
    documents: dict[Address, object]  # those that the step looked at; None for one that is gone
    postings: list[Posting]
    records: list[Record]
    notices: list[Notice]
    actor: str | None
    actions: list[tuple[str, str, str]]  # UUID, account name, and what they did
    reload: bool
    tables: dict[str, Table | None]  # likewise
    played_on: Set[str]  # the tables that it woke


def run(step: Step, action: Action) -> Change:
    """Does an action, and returns what to store. Raises `Refusal` if it may not be done."""
    action(step)
    play_on(step)
    return changes(step)


def play_on(step: Step) -> None:
    """Lets each table that was woken go on until it has to wait."""
    woken = step.state.woken
    while woken:
        name = next(iter(woken))
        if table := step.state.tables.get(name):
            advance = director.advance if table.heat else flow.advance
            advance(step, table, hooks)
        del woken[name]
        step.state.played_on.add(name)
    step.journal.stepping = None
    repay_debts(step)


def table_at_fault(step: Step, error: Exception) -> str | None:
    return error.key if isinstance(error, Damaged) and error.kind == "table" else step.journal.stepping


def changes(step: Step) -> Change:
    receipts.issue(step)
    documents = step.state.touched()
    actions = [(player, step.state.person(player).name, action) for player, action in step.journal.actions]
    tables = step.state.tables.touched
    return Change(
        step.now,
        zone_of(step.settings),
        documents,
        step.books.postings,
        step.journal.records,
        step.journal.notices,
        step.actor.id or None,
        actions,
        step.journal.reload,
        tables,
        step.state.played_on,
    )
