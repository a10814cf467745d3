"""Rolling dice in public."""

from math import ceil

from companion.casino.model.arguments import Dice
from companion.casino.model.facts.records import DiceRolled
from companion.casino.model.journal import Notice, Overheard
from companion.casino.model.messages import Refusal
from companion.casino.model.record import Details
from companion.casino.model.state import Player
from companion.casino.model.step import Position, Step
from companion.casino.table import records, seating, servers

ROLLS, IN_SECONDS = 5, 30
EARSHOT = 16  # blocks


def roll(step: Step, player: Player, dice: Dice) -> None:
    recent = [each for each in player.rolled_at if 0 <= step.now - each < IN_SECONDS]
    if len(recent) >= ROLLS:
        raise Refusal("dice.too_soon", seconds=ceil(recent[0] + IN_SECONDS - step.now))
    table = seating.own_table(step, player)
    if table and not servers.is_here(step, player, table):
        table = None
    here = None if table else step.ask(Position(player.id))
    if not (table or here):
        raise Refusal("dice.no_position")
    player.rolled_at = [*recent, step.now]
    rolled = [step.chance.roll(dice.sides) for _ in range(dice.number)]
    fact = DiceRolled(step.state.person(player.id), str(dice), tuple(rolled), sum(rolled) + dice.bonus)
    where = f" at {table.name}" if table else ""
    step.journal.actions.append((player.id, f"roll {dice}{where}: {rolled} = {fact.total}"))
    if table:
        step.journal.announce(table, fact)
        if not table.at_rest:
            details: Details = {"dice": str(dice), "rolled": rolled, "total": fact.total}
            records.note(step, table.trail, "roll", player.id, records.how_asked(step), details)
    elif here:
        near = Overheard(here.model_copy(update={"radius": EARSHOT}), (player.id,), step.presence.server_of(player.id))
        step.journal.notices.append(Notice(fact, (player.id,), overheard=near))
