"""state.yaml: the file's shape, and reading and replacing it."""

import logging
import os
import shutil
import time
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from textwrap import indent
from typing import Annotated, Any

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from companion.casino import overview
from companion.casino.model.books import OWN_HOUSE
from companion.casino.model.messages import Refusal
from companion.casino.model.step import Action, Step
from companion.casino.overview import Summary
from companion.config.casino import OneOrMore, read_chips
from companion.problem import Problem
from companion.storage.faults import restore_command
from companion.storage.ledger import LEDGER_FILE, Ledger
from companion.storage.queries import Queries
from companion.storage.schema import VERSION
from companion.yaml_file import YamlFile, shortened

STATE_FILE = "state.yaml"
HEADER = """\
# Staff may change a bank or a rotation here while companion is stopped.
# Leave version, ledger and revision as they are.
"""
log = logging.getLogger(__name__)


def _balance(value: object) -> object:
    # A bank can outgrow the largest single amount.
    return read_chips(value) if isinstance(value, str) and not value.isdigit() else value


Balance = Annotated[int, BeforeValidator(_balance)]


class Part(BaseModel):
    model_config = ConfigDict(defer_build=True)


class TableEntry(Part):
    dealer: str | None = None
    rotation: Annotated[list[str], OneOrMore] = []


class HouseEntry(Part):
    owner: str
    bank: Balance


class StateFile(Part):
    version: int
    ledger: str
    revision: int = Field(ge=0)
    house_bank: Balance
    houses: dict[str, HouseEntry] = {}
    tables: dict[str, TableEntry]  # it is written last, so a file without it was cut short, perhaps within a figure

    def summary(self) -> Summary:
        return self.model_dump(exclude={"version", "ledger", "revision"})


class NewerState(Problem):
    pass


def read_state(path: Path) -> StateFile:
    file = YamlFile(path)
    version = str(file.data.get("version")) if isinstance(file.data, dict) else ""
    if version.isascii() and version.isdigit() and int(version[:9]) > VERSION:
        raise NewerState(f"{path} has format {version[:9]}, and this release reads up to {VERSION}. Upgrade companion.")
    return file.validate(StateFile)


def set_aside(path: Path, why: str) -> Path:
    stem = f"{path.name}.{why}-{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}"
    aside, copies = path.with_name(stem), 1
    while aside.exists():
        copies += 1
        aside = path.with_name(f"{stem}-{copies}")
    shutil.copy2(path, aside)
    return aside


def _read(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None


def _dump(data: dict[str, Any]) -> str:
    return yaml.dump(data, Dumper=getattr(yaml, "CSafeDumper", yaml.SafeDumper), sort_keys=False, allow_unicode=True)


@lru_cache(4096)
def _table_text(name: str, dealer: str | None, *rotation: str) -> str:
    """Few tables change between writes, and dumping them all would hold up the casino's thread."""
    return indent(_dump({name: {"dealer": dealer, "rotation": list(rotation)}}), "  ")


class StateWriter:
    """Replaces the file atomically, first keeping aside any edit made since it last wrote."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._written = _read(path)
        self._state: dict[str, Any] | None = None
        self._kept: bytes | None = None  # an edit that was set aside, though the file could not then be replaced

    def edited(self) -> bool:
        return _read(self.path) != self._written

    def keep(self, state: dict[str, Any]) -> None:
        """Make the file hold this state, if it does not already."""
        if state is self._state and not self.edited():
            return
        top = _dump({"version": VERSION} | {key: value for key, value in state.items() if key != "tables"})
        tables = (_table_text(name, each["dealer"], *each["rotation"]) for name, each in state["tables"].items())
        content = f"{HEADER}{top}tables:\n{''.join(tables)}".encode()
        scratch = self.path.with_name(f"{self.path.name}.tmp")
        with scratch.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if (found := _read(self.path)) not in (None, self._written, self._kept):
            aside, self._kept = set_aside(self.path, "edited"), found
            log.warning("state.yaml was edited while running. The edit is not applied; it is kept as %s", aside)
        scratch.replace(self.path)
        self._written, self._state, self._kept = content, state, None


def new_revision(ledger: Ledger, summary: Summary) -> dict[str, Any]:
    """The file's next content. Commit before writing it, so that the file is never ahead of the ledger."""
    return {"ledger": ledger.id, "revision": ledger.add_revision(summary), **summary}


def stored_state(path: Path) -> StateFile | None:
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


def mismatch(ledger: Queries, path: Path, state: StateFile) -> str | None:
    go_on = f"To go on from this one safely, run: {restore_command(path.with_name(LEDGER_FILE))}"
    if state.ledger != ledger.id:
        return f"{path} belongs to another ledger. Put the matching ledger.db back, if you have it. {go_on}"
    if state.revision > ledger.newest_revision():
        return f"{path} is newer than ledger.db, so the ledger was replaced by an older copy. {go_on}"
    return None


def honour_edits(ledger: Ledger, path: Path, state: StateFile, apply: Callable[[Action], None]) -> None:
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
            why = f"was not under `{part}`, and cannot be added there, so it is ignored"
            log.warning("state.yaml: %s %s", shortened(name), why)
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
                log.warning("state.yaml: %s is not in the rotation at %s, and was left out", shortened(stranger), name)
