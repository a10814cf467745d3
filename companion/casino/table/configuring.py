"""Bringing the stored casino in line with the config, at start and on a reload."""

from companion.casino.bank import counter
from companion.casino.model.books import OWN_HOUSE, bank, outside
from companion.casino.model.documents import Damaged
from companion.casino.model.messages import Refusal
from companion.casino.model.step import Step
from companion.casino.people.roles import pin_staff
from companion.casino.table import overrides, servers


def follow_config(step: Step) -> None:
    """Bring the stored tables in line with the config. Rounds under way keep their rules."""
    if not step.state.casino.opened:
        if step.books[outside("opening")] or step.past.document("house", OWN_HOUSE):
            raise Damaged("casino", "")  # it has opened before, and must not be given its bank again
        step.state.casino.opened = True
        step.books.post(outside("opening"), bank(), step.settings.house.bank, "opening")
    overrides.follow_own_house(step)
    pin_staff(step)
    counter.note_rate(step)
    servers.follow_config(step)
    for table in step.state.tables.all():
        step.state.note_terms(table)
        step.state.wake_table(table.name)
        if table.terms.from_config:
            table.terms.retired = table.name not in step.settings.tables
        elif table.name.lower() in map(str.lower, step.settings.tables):
            raise Refusal("refused.table_opened_in_game", table=table.name)
        else:
            overrides.keep_within_bounds(step, table)
    for name, configured in step.settings.tables.items():
        overrides.follow_table(step, step.state.tables.get(name) or step.state.new_table(name, configured), configured)
