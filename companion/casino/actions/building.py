"""Standing a table in the world, for all to see."""

from companion.casino.actions.terms import managed_table
from companion.casino.bank import overrides
from companion.casino.model.messages import Message, Refusal
from companion.casino.model.questions import BuildingSpot
from companion.casino.model.state import Player
from companion.casino.model.step import Step
from companion.casino.table import servers


def build(step: Step, player: Player, name: str, felt: bool = True) -> None:
    table = managed_table(step, player, name)
    servers.check_here(step, player, table)
    spot = step.ask(BuildingSpot(player.id))
    if isinstance(spot, Message):
        raise Refusal(spot.key)
    if table.latest.place:  # never less than the usual radius, which reaches every seat
        spot = spot.model_copy(update={"radius": max(spot.radius, table.latest.place.radius)})
    overrides.set_table(step, table, place=spot.model_dump(mode="json"), display=True, felt=felt)
    step.journal.tell(player.id, "managed.built", table=table.name)


def unbuild(step: Step, player: Player, name: str) -> None:
    table = managed_table(step, player, name)
    if not table.latest.built:
        raise Refusal("refused.not_built", table=table.name)
    overrides.set_table(step, table, display=False)
    step.journal.tell(player.id, "managed.unbuilt", table=table.name)
