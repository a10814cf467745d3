"""A table belongs to one server, as a transfer does. Both stay with it when the config renames it."""

from companion.casino.bank import transfers
from companion.casino.model.messages import Refusal
from companion.casino.model.state import Player, Table
from companion.casino.model.step import Step
from companion.casino.table import overrides


def is_here(step: Step, player: Player, table: Table) -> bool:
    return table.server == step.presence.server_of(player.id)


def check_here(step: Step, player: Player, table: Table) -> None:
    if not is_here(step, player, table):
        raise Refusal("refused.other_server", table=table.name, server=table.server)


def configured_on(step: Step, server: str) -> list[str]:
    """The config's tables there, in its order."""
    return [name for name, configured in step.settings.tables.items() if step.settings.server_of(configured) == server]


def follow_config(step: Step) -> None:
    """Whatever belonged to a server that is gone passes to the first."""
    before, now = step.state.casino.servers, step.settings.server_directories()
    heirs = _heirs(before, now)
    for table in step.state.tables.all():
        heir = heirs.get(table.server)
        configured = overrides.configured(step, table)
        table.server = step.settings.server_of(configured) if configured else heir or step.settings.first_server
        if table.server != heir:
            _forget_place(step, table)
    if before != now:
        for number in step.state.casino.live_tournaments:
            tournament = step.state.tournaments[str(number)]
            tournament.server = heirs.get(tournament.server, step.settings.first_server)
        for transfer in step.state.transfers.all():
            if transfer.server not in heirs:
                transfers.lose_track(transfer, "server_gone")
            transfer.server = heirs.get(transfer.server, step.settings.first_server)
        # The count of a server that has left the config waits under its directory, in case it comes back.
        counts = {heirs.get(name, before.get(name, name)): each for name, each in step.state.casino.tallies.items()}
        for name, directory in now.items():
            if name not in counts and directory in counts:
                counts[name] = counts.pop(directory)
        step.state.casino.tallies = counts
        step.state.casino.servers = now


def _heirs(before: dict[str, str], now: dict[str, str]) -> dict[str, str]:
    """Returns what each server is now called. It is known by its directory, and failing that by its name."""
    named = {directory: name for name, directory in now.items()}
    stayed = {name: name for name in now if before.get(name) == now[name]}
    heirs = {old: named[directory] for old, directory in before.items() if directory in named} | stayed
    for name, heir in [*zip(now, now, strict=True), ("", next(iter(now)))]:
        if heir not in heirs.values() or (not name and name not in before):
            heirs.setdefault(name, heir)
    return heirs


def _forget_place(step: Step, table: Table) -> None:
    """One that was set in game is a spot in another world."""
    if table.terms.from_config:
        table.terms.overrides.pop("place", None)
    else:
        overrides.set_table(step, table, place=None)
