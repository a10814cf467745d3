"""Opening the data directory at start: the ledger, the config's tables, and staff's edits to state.yaml."""

import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path

from companion.blackjack.chance import Chance
from companion.casino import engine
from companion.casino.bank.transfers import after_restore
from companion.casino.model.documents import Damaged
from companion.casino.model.messages import Refusal
from companion.casino.model.step import Action, Step, Surroundings
from companion.casino.table import configuring
from companion.casino.table.quarantine import quarantine
from companion.chat.catalogue import Languages
from companion.chat.render import Renderer
from companion.config.settings import Config
from companion.problem import Problem
from companion.storage.data_directory import has_ledger, loss_of_ledger
from companion.storage.database import check_format
from companion.storage.faults import explain
from companion.storage.ledger import LEDGER_FILE, Ledger, StorageError
from companion.storage.state_file import STATE_FILE, honour_edits, read_state, set_aside, stored_state

log = logging.getLogger(__name__)


def apply_quietly(ledger: Ledger, config: Config, now: float, action: Action) -> None:
    """For use while nobody can be told anything. Tables take up the change when play resumes."""
    step = Surroundings(config, ledger, Chance()).step(now)
    action(step)
    ledger.apply(engine.changes(step))


def open_ledger(config: Config, now: float, *, from_state: bool = False) -> Ledger:
    """The caller holds the directory's lock."""
    directory = config.data_directory
    state_path, fresh = directory / STATE_FILE, not has_ledger(directory)
    if not fresh:
        check_format(directory / LEDGER_FILE)  # a newer format is refused untouched
    if not from_state and (loss := loss_of_ledger(directory)):
        raise Problem(loss)
    if fresh and state_path.exists():
        config, state = _start_from(state_path, config), None
    else:
        state = stored_state(state_path)
    ledger = Ledger.open(directory / LEDGER_FILE)
    try:
        apply = partial(apply_quietly, ledger, config, now)
        _close_damaged_tables(ledger, apply)
        apply(configuring.follow_config)
        apply(_read_owners)
        if ledger.noted("restored"):
            apply(after_restore)
            ledger.note("restored", "")
        if state:
            honour_edits(ledger, state_path, state, apply)
        ledger.commit()
        if fresh and state_path.exists():
            set_aside(state_path, "old")
            state_path.unlink()
    except BaseException as error:
        ledger.close()
        if isinstance(error, Refusal):
            raise Problem(Renderer(Languages(config.chat)["en"], config.chat.prefix[0]).plain(error.why)) from None
        if isinstance(error, Damaged):
            raise Problem(f"In the ledger, {error}. Bring back a backup: companion restore FILE") from None
        if isinstance(error, StorageError):
            raise Problem(explain(directory / LEDGER_FILE, error)) from None
        raise
    return ledger


def _close_damaged_tables(ledger: Ledger, apply: Callable[[Action], None]) -> None:
    for name in ledger.document_keys("table"):
        try:
            ledger.peek("table", name)
        except Damaged as damaged:
            log.error("In the ledger, %s. Its stakes are returned, and it is closed until staff open it.", damaged)
            apply(partial(quarantine, name=name))


def _read_owners(step: Step) -> None:
    """state.yaml cannot be written without them."""
    for house in step.state.houses.all():
        if house.owner and step.state.players.get(house.owner) is None:
            raise Damaged("player", house.owner)


def _start_from(path: Path, config: Config) -> Config:
    return config.model_copy(update={"house": config.house.model_copy(update={"bank": read_state(path).house_bank})})
