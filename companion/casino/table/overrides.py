"""Settings changed in game. Each lasts, through restarts, until that key's value in the file changes."""

from typing import Any

from companion.casino.bank.limits import configured_settings, watch_bank
from companion.casino.model.books import OWN_HOUSE
from companion.casino.model.state import House, Override, Table
from companion.casino.model.step import Step
from companion.config.casino import TableSettings, unprovable


def configured(step: Step, table: Table) -> TableSettings | None:
    """Returns what the config says of a table, or None for one that was opened in game."""
    return step.settings.tables.get(table.name) if table.terms.from_config else None


def set_table(step: Step, table: Table, **values: Any) -> None:
    if in_config := configured(step, table):
        on_file = in_config.model_dump(mode="json")
        table.terms.overrides |= {key: Override(value, on_file[key]) for key, value in values.items()}
    _change(step, table, TableSettings.model_validate(table.latest.model_dump(mode="json") | values))


def set_house(step: Step, house: House, key: str, value: object) -> None:
    house.overrides[key] = Override(value, getattr(configured_settings(step, house.name), key))
    watch_bank(step, house.name)


def follow_table(step: Step, table: Table, in_config: TableSettings) -> None:
    on_file = in_config.model_dump(mode="json")
    table.terms.overrides = {
        key: each for key, each in table.terms.overrides.items() if key in on_file and each.filed == on_file[key]
    }
    values = on_file | {key: change.value for key, change in table.terms.overrides.items()}
    if values["min_bet"] > values["max_bet"]:  # the file's new limit contradicts the override
        _give_way(table, values, on_file, "min_bet", "max_bet")
    no_seat = values["dealer"] == "rotating" and values["seats"] < 2
    if no_seat or "rules" not in table.terms.overrides:  # a dealer is chosen for rules whose edge was shown
        _give_way(table, values, on_file, "dealer")
    if values["fair"] and unprovable(values["roleplay"]):
        _give_way(table, values, on_file, "fair", "roleplay")
    _change(step, table, TableSettings.model_validate(values, extra="ignore") if table.terms.overrides else in_config)


def _give_way(table: Table, values: dict[str, Any], on_file: dict[str, Any], *keys: str) -> None:
    for key in keys:
        table.terms.overrides.pop(key, None)
        values[key] = on_file[key]


def keep_within_bounds(step: Step, table: Table) -> None:
    """What an owner or a host has set gives way when staff narrow what they may set."""
    settings, terms = table.latest, table.terms
    if not table.stakes.are_real or (table.house == OWN_HOUSE and not table.social):
        return
    bounds = step.settings.social if table.social else step.settings.owners
    set_table(
        step, table, roleplay=[part for part in settings.roleplay if part in (*bounds.roleplay, *terms.parts_by_staff)]
    )
    if not terms.limits_by_staff:
        least, most = bounds.nearest_to(settings.min_bet, settings.max_bet)
        set_table(step, table, min_bet=least, max_bet=most)
    if not terms.wage_by_staff:
        set_table(step, table, wage=min(settings.wage, step.settings.owners.max_wage))


def follow_own_house(step: Step) -> None:
    house = step.state.houses.setdefault(OWN_HOUSE, House(OWN_HOUSE))
    on_file = step.settings.house.model_dump()
    house.overrides = {
        key: each for key, each in house.overrides.items() if key in on_file and each.filed == on_file[key]
    }


def _change(step: Step, table: Table, settings: TableSettings) -> None:
    table.terms.change(settings)
    step.state.note_terms(table)
    step.state.wake_table(table.name)
    if settings.place:
        step.state.casino.places[table.name] = settings.place
    else:
        step.state.casino.places.pop(table.name, None)
