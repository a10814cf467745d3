"""Opening the data directory at start: the ledger, the config's tables, and staff's edits to state.yaml."""

import logging
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from companion.blackjack.chance import Chance
from companion.casino import engine, lifecycle
from companion.casino.bank.transfers import after_restore
from companion.casino.model.documents import Damaged
from companion.casino.model.messages import Refusal
from companion.casino.model.step import Action, Step, Surroundings
from companion.casino.table import configuring
from companion.casino.table.quarantine import quarantine
from companion.chat.catalogue import default_catalogue
from companion.chat.render import Renderer
from companion.config.settings import Config
from companion.minecraft.proxy import has_mojang_uuids
from companion.minecraft.reaching import files_of
from companion.problem import Problem
from companion.storage.data_directory import has_ledger, loss_of_ledger
from companion.storage.database import check_format
from companion.storage.faults import LedgerProblem
from companion.storage.identities import accounts_with
from companion.storage.ledger import LEDGER_FILE, Ledger, StorageError
from companion.storage.private import make_private
from companion.storage.state_file import STATE_FILE, honour_edits, read_state, set_aside, stored_state
from companion.yaml_file import shortened

RETRY_SECONDS = 2.0
log = logging.getLogger(__name__)


class Logins(NamedTuple):
    """How a server tells who its players are. Behind a proxy, the two differ."""

    online_mode: bool
    mojang: bool  # its players get their Mojang UUIDs


def apply_quietly(ledger: Ledger, config: Config, now: float, action: Action) -> None:
    """For use while nobody can be told anything. Tables take up the change when play resumes."""
    step = Surroundings(config, ledger, Chance()).step(now)
    action(step)
    ledger.apply(engine.changes(step))


def open_ledger(config: Config, now: float, *, from_state: bool = False, any_mode: bool = False) -> Ledger:
    """Opens the ledger for play, and waits out a fault that may pass. The caller holds the directory's lock.

    Any other fault exits with 2, on which a service is not restarted. `any_mode` lets a changed online-mode by.
    """
    told = ""
    while True:
        try:
            return _open(config, now, from_state=from_state, any_mode=any_mode)
        except LedgerProblem as problem:
            if not problem.worth_waiting:
                raise Problem(str(problem)) from None
            if told != str(problem):
                told = str(problem)
                log.warning("%s Waiting until then.", told)
        time.sleep(RETRY_SECONDS)


def logins_of(config: Config) -> Logins | None:
    """Reads them from one server's files, if it has written those yet. It may wait on a network."""
    files = files_of(config).direct()
    return Logins(files.setting("online-mode", default=True), has_mojang_uuids(files)) if files.properties() else None


def check_logins(config: Config, ledger: Ledger, logins: Logins) -> None:
    """Refuses a server that now gives its players other UUIDs than their accounts have. Otherwise notes its mode."""
    if _had_mojang_uuids(config, ledger, logins) != logins.mojang and accounts_with(ledger, mojang=not logins.mojang):
        raise Problem(
            f"{config.server_name or 'The server'} is now in {'online' if logins.mojang else 'offline'} mode, since "
            "online-mode or its proxy's forwarding has changed. Every player would get a new, empty account, and "
            "their bans and roles would be gone. Change the setting back, or carry the accounts over by name with: "
            "companion carry-accounts"
        )
    note_logins(config, ledger, logins)


def note_logins(config: Config, ledger: Ledger, logins: Logins) -> None:
    for subject, value in (("online_mode", logins.online_mode), ("mojang_uuids", logins.mojang)):
        ledger.note(config.note_key(subject), str(value).lower())


def _had_mojang_uuids(config: Config, ledger: Ledger, now: Logins) -> bool:
    if noted := config.recall("mojang_uuids", ledger.noted):
        return noted == "true"
    if (online_mode := config.recall("online_mode", ledger.noted)) != "false":
        return True if online_mode else now.mojang
    # Older releases noted only online-mode, which is false behind any proxy, so the accounts must tell.
    online, offline = (bool(accounts_with(ledger, mojang=each)) for each in (True, False))
    return online if online != offline else now.mojang and not now.online_mode


def _open(config: Config, now: float, *, from_state: bool, any_mode: bool) -> Ledger:
    directory = config.data_directory
    make_private(directory)
    if loss := loss_of_ledger(directory, from_state=from_state):
        raise Problem(loss)
    state_path, fresh = directory / STATE_FILE, not has_ledger(directory)
    if not fresh:
        check_format(directory / LEDGER_FILE)  # a newer format is refused untouched
    if fresh and state_path.exists():
        config, state = _start_from(state_path, config), None
    else:
        state = stored_state(state_path)
    ledger = Ledger.open(directory / LEDGER_FILE)
    try:
        for each in config.per_server():
            # A remote server's files may be out of reach. Every server is checked again whenever it connects.
            if not any_mode and not each.access and (logins := logins_of(each)):
                check_logins(each, ledger, logins)
        apply = partial(apply_quietly, ledger, config, now)
        _close_damaged_tables(ledger, apply)
        if ledger.document_keys("tournament"):
            apply(lifecycle.cancel_broken_tournaments)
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
            raise Problem(Renderer(default_catalogue(), config.chat.prefix[0]).plain(error.why)) from None
        if isinstance(error, Damaged):
            raise Problem(shortened(f"In the ledger, {error}. Bring back a backup: companion restore FILE")) from None
        if isinstance(error, StorageError):
            raise LedgerProblem(directory / LEDGER_FILE, error) from None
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
