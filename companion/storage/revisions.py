"""What each revision of state.yaml held. This is how an edit is told from a file that is merely behind."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any

from companion.casino import overview
from companion.casino.model.books import OWN_HOUSE
from companion.casino.model.messages import Refusal
from companion.casino.model.step import Action, Step
from companion.casino.overview import Summary
from companion.problem import Problem
from companion.storage.ledger import Ledger
from companion.storage.queries import Queries
from companion.storage.state_file import NewerState, State, read_state, set_aside

log = logging.getLogger(__name__)


def new_revision(ledger: Ledger, summary: Summary) -> dict[str, Any]:
    """The file's next content. Commit before writing it, so that the file is never ahead of the ledger."""
    return {"ledger": ledger.id, "revision": ledger.add_revision(summary), **summary}


def stored_state(path: Path) -> State | None:
    """None for a missing file, or a broken one, which is kept aside."""
    if not path.exists():
        return None
    try:
        return read_state(path)
    except NewerState:
        raise
    except Problem as problem:
        log.warning("%s\nIt is rebuilt from the ledger, and kept as %s", problem, set_aside(path, "broken"))
        return None


def mismatch(ledger: Queries, path: Path, state: State) -> str | None:
    if state.ledger != ledger.id:
        return f"{path} belongs to another ledger. Put the matching ledger.db back, or move this file away."
    if state.revision > ledger.newest_revision():
        return (
            f"{path} is newer than ledger.db, so the ledger was replaced by an older copy. "
            "Use companion restore FILE for that, or move this file away to accept the older ledger."
        )
    return None


def honour_edits(ledger: Ledger, path: Path, state: State, apply: Callable[[Action], None]) -> None:
    if why := mismatch(ledger, path, state):
        raise Problem(why)
    revision = ledger.revision(state.revision)
    if revision is None:
        log.warning("%s is too old to check for edits. It is kept as %s", path, set_aside(path, "old"))
        return
    edited = state.summary()
    if edited != revision.booked:
        apply(lambda step: _book(step, path, revision.booked, edited))
        ledger.note_booked(state.revision, edited)


def _banks(summary: Summary) -> dict[str, int]:
    return {OWN_HOUSE: summary["house_bank"]} | {name: house["bank"] for name, house in summary["houses"].items()}


def _book(step: Step, path: Path, before: Summary, after: Summary) -> None:
    for part in ("houses", "tables"):
        for name in after[part].keys() - before[part].keys():
            log.warning("state.yaml: %s was not under `%s`, and cannot be added there, so it is ignored", name, part)
    for house, chips in _banks(before).items():
        if difference := _banks(after).get(house, chips) - chips:
            try:
                overview.book_bank_edit(step, house, difference)
            except Refusal as refusal:
                why = f"can change by at most {refusal.why.fields['most']:,}; the rest is at stake or lent"
                raise Problem(f"{path}: the bank of {house} {why}.") from None
            log.info("state.yaml: the bank of %s was edited, and %+d is booked", house, difference)
    for name, entry in after["tables"].items():
        old, table = before["tables"].get(name), step.state.tables.get(name)
        if table and old and entry != old:
            dealer = [entry["dealer"]] if entry["dealer"] not in (None, old["dealer"]) else []
            for stranger in overview.reorder(step, table, dealer + entry["rotation"]):
                log.warning("state.yaml: %s is not in the rotation at %s, and was left out", stranger, name)
