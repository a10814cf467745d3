"""`companion carry-accounts`."""

import time
from collections.abc import Iterator
from contextlib import closing

from companion.casino.model.books import wallet
from companion.cli.asking import agreed
from companion.config.settings import Config
from companion.minecraft.reaching import files_of
from companion.problem import Problem
from companion.reports.history import printable
from companion.runtime.opening import Logins, logins_of, note_logins, open_ledger
from companion.storage import identities
from companion.storage.backup import back_up
from companion.storage.data_directory import has_ledger, locked, loss_of_ledger, reading
from companion.storage.faults import explained
from companion.storage.ledger import LEDGER_FILE
from companion.storage.queries import Queries


def carry_accounts(config: Config, *, yes: bool) -> None:
    """Moves every account to the UUID that its name has in the servers' present mode, after a backup."""
    directory = config.data_directory
    if not has_ledger(directory):
        raise Problem(loss_of_ledger(directory) or f"There is no ledger in {directory}, so there are no accounts.")
    with locked(directory):
        servers = [(each, _logins(each)) for each in config.per_server()]
        kinds = {logins.mojang for _, logins in servers}
        if len(kinds) > 1:
            raise Problem("Some of the servers are in online mode and some are not. Give them all the same mode first.")
        known = {uuid: name for each, _ in servers for uuid, name in files_of(each).direct().known_people().items()}
        with reading(directory) as before:
            plan = identities.plan(before, known, to_mojang=kinds.pop())
            if not any(plan):
                print("Every account already suits the server's online-mode, so there is nothing to carry over.")
                return
            print(*_changes(config, before, plan), sep="\n")
        if not (yes or agreed("Make a backup, and carry the accounts over?")):
            raise Problem("Nothing was changed. In a script, add --yes.", exit_code=1)
        backup = directory / "backups" / f"before-carry-{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}.db"
        backup.parent.mkdir(exist_ok=True)
        back_up(directory, backup)
        print(f"Backed up to {backup}.", flush=True)
        with closing(open_ledger(config, time.time(), any_mode=True)) as ledger, explained(directory / LEDGER_FILE):
            identities.carry(ledger, plan)
            for each, logins in servers:
                note_logins(each, ledger, logins)
            ledger.commit()
    print("Done. You can start the daemon again.")


def _logins(config: Config) -> Logins:
    if logins := logins_of(config):
        return logins
    raise Problem(f"Cannot read {files_of(config).properties_path}, so the server's online-mode is unknown.")


def _changes(config: Config, ledger: Queries, plan: identities.Plan) -> Iterator[str]:
    yield "Each account goes to whoever now plays under its name, with its chips, debts, bans, roles and history."
    yield f"Accounts that move now: {len(plan.moves):,}."
    if plan.waiting:
        yield f"Accounts that move when their player next joins: {len(plan.waiting):,}."
    for player, _ in plan.doubled:
        yield (
            f"{printable(player.name)} has played in both modes, and keeps the present account. Bans are carried over. "
            f"The other account holds {ledger.balance(wallet(player.id)):,} chips, which staff may `grant`."
        )
    for player in plan.displaced:
        yield (
            f"Someone else has since played as {printable(player.name)}, so the earlier account of that name "
            f"stays behind, with {ledger.balance(wallet(player.id)):,} chips."
        )
    for entry in config.staff:
        if new := plan.moves.get(entry.lower()):
            yield f"In the config, under `staff`, change {entry} to {new}."
        elif entry.lower() in (player.id for player in plan.waiting):
            yield f"In the config, under `staff`, change {entry} to that player's name or new UUID."
