"""Runs one action and gathers what it changed."""

from dataclasses import dataclass

from companion.casino.bank.credit import repay_debts
from companion.casino.model.books import Posting
from companion.casino.model.documents import Damaged
from companion.casino.model.facts import Event
from companion.casino.model.state import Table
from companion.casino.model.step import Action, Record, Step
from companion.casino.table import flow


@dataclass(frozen=True, slots=True)
class Change:
    time: float
    documents: list[tuple[str, str, bytes | None]]
    postings: list[Posting]
    records: list[Record]
    events: list[Event]
    actor: str | None
    actions: list[tuple[str, str, str]]  # UUID, account name, and what they did
    reload: bool
    tables: dict[str, Table | None]  # those that the step looked at; None for one that is gone


def run(step: Step, action: Action) -> Change:
    """Raises `Refusal` if the action may not be done, and then there is nothing to store."""
    action(step)
    for table in step.tables.touched().values():
        if table:
            flow.advance(step, table)
    step.stepping = None
    repay_debts(step)
    return changes(step)


def table_at_fault(step: Step, error: Exception) -> str | None:
    return error.key if isinstance(error, Damaged) and error.kind == "table" else step.stepping


def changes(step: Step) -> Change:
    documents = [change for shelf in step.shelves if shelf.used for change in shelf.changes()]
    actions = [(player, step.name(player).account, action) for player, action in step.actions]
    tables = step.tables.touched()
    return Change(
        step.now, documents, step.books.postings, step.records, step.events, step.actor, actions, step.reload, tables
    )
