"""A table belongs to one server, and only those who are on that server come to it."""

from companion.casino.model.messages import Refusal
from companion.casino.model.state import Player, Table
from companion.casino.model.step import Step


def is_here(step: Step, player: Player, table: Table) -> bool:
    return table.server == step.presence.server_of(player.id)


def check_here(step: Step, player: Player, table: Table) -> None:
    if not is_here(step, player, table):
        raise Refusal("refused.other_server", table=table.name, server=table.server)


def filed_on(step: Step, server: str) -> list[str]:
    """The config's tables there, in its order."""
    return [name for name, filed in step.settings.tables.items() if step.settings.server_of(filed) == server]
