"""state.yaml: the file's shape, and reading and replacing it."""

import logging
import os
import shutil
import time
from functools import lru_cache
from pathlib import Path
from textwrap import indent
from typing import Annotated, Any

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from companion.casino.model.settings import OneOrMore, read_chips
from companion.casino.overview import Summary
from companion.problem import Problem
from companion.storage.schema import VERSION
from companion.yaml_file import YamlFile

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


class State(Part):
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


def read_state(path: Path) -> State:
    file = YamlFile(path)
    version = str(file.data.get("version")) if isinstance(file.data, dict) else ""
    if version.isascii() and version.isdigit() and int(version[:9]) > VERSION:
        raise NewerState(f"{path} has format {version}, and this release reads up to {VERSION}. Upgrade companion.")
    return file.validate(State)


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
        if self.path.exists() and self.edited():
            aside = set_aside(self.path, "edited")
            log.warning("state.yaml was edited while running. The edit is not applied; it is kept as %s", aside)
        scratch.replace(self.path)
        self._written, self._state = content, state
