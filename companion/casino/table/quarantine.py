"""A table that will not load or step is refunded and closed, so that the others can play on.

The refund is read from the books, not from the table, and it empties the holds, so it can happen only once.
"""

from contextlib import suppress
from dataclasses import replace

from companion.casino.bank.credit import repay_debts
from companion.casino.model.documents import Damaged
from companion.casino.model.state import Table
from companion.casino.model.step import Step
from companion.casino.people.roles import alert, is_staff
from companion.casino.table import between_rounds, overrides
from companion.casino.table.records import write_record


def quarantine(step: Step, name: str) -> None:
    old = _salvage(step, name)
    refunded = []
    for hold, chips in step.books.holds_at(name).items():
        step.books.post(hold, hold.origin(), chips, "refund")
        refunded.append(hold.owner)
    between_rounds.sweep_practice_chips(step, name)
    step.journal.tell_all([*refunded, *_turn_out(step, name)], "trouble.table_broken", table=name)
    configured = step.settings.tables.get(name)
    lasting = old if old and not (old.social or old.heat or old.terms.from_config) else None
    if settings := configured or (lasting.latest if lasting else None):
        table = step.state.new_table(name, settings, old.server if old else "")
        if old:  # staff's locks, and the edge that the cashier goes by, still hold
            table.house, table.terms = old.house, replace(old.terms, settings=settings, upcoming=None)
        table.terms.from_config = configured is not None
        if configured:
            overrides.follow_table(step, table, configured)
        overrides.set_table(step, table, open=False)
        step.state.casino.broken = list(dict.fromkeys([*step.state.casino.broken, name]))
    else:
        step.state.remove_table(name)
    alert(step, "alert.table_broken", table=name)
    repay_debts(step)


def remind_staff(step: Step, player: str) -> None:
    """Nobody may have been on to hear the alert."""
    if step.state.casino.broken and is_staff(step, player):
        for name in step.state.casino.broken:
            step.journal.tell(player, "alert.table_broken", table=name)


def _salvage(step: Step, name: str) -> Table | None:
    """Keep the stored form for whoever investigates, and put the round on record if it can be read."""
    stored = step.past.document("table", name) or b""
    step.state.wrecks.put(name, stored if isinstance(stored, str) else stored.decode(errors="replace"))
    table = None
    with suppress(Damaged):
        table = step.state.tables.get(name)
    if table and table.round and step.past.round(table.number) is None:
        with suppress(Damaged, LookupError):
            write_record(step, table, table.round, None)["void"] = {"reason": "the table broke", "by": "companion"}
    return table


def _turn_out(step: Step, name: str) -> list[str]:
    present = []
    for key in step.past.keys_mentioning("player", name):
        with suppress(Damaged):
            player = step.state.players[key]
            for link in ("table", "playing_at", "watching", "dealing_at", "gm_at", "heat"):
                if getattr(player, link) == name:
                    setattr(player, link, None)
                    present.append(key)
    return present
