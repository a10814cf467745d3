"""Settings changed in game. Each lasts, through restarts, until that key's value in the file changes."""

from typing import Any

from companion.casino.bank.limits import filed_settings, watch_bank
from companion.casino.model.books import OWN_HOUSE
from companion.casino.model.settings import TableSettings
from companion.casino.model.state import House, Override, Table
from companion.casino.model.step import Step


def set_table(step: Step, table: Table, **values: Any) -> None:
    if filed := step.settings.tables.get(table.name) if table.from_config else None:
        on_file = filed.model_dump(mode="json")
        table.live |= {key: Override(value, on_file[key]) for key, value in values.items()}
    _change(step, table, TableSettings.model_validate(table.latest.model_dump(mode="json") | values))


def set_house(step: Step, house: House, key: str, value: object) -> None:
    house.live[key] = Override(value, getattr(filed_settings(step, house.name), key))
    watch_bank(step, house.name)


def follow_table(step: Step, table: Table, filed: TableSettings) -> None:
    on_file = filed.model_dump(mode="json")
    table.live = {key: change for key, change in table.live.items() if change.filed == on_file[key]}
    values = on_file | {key: change.value for key, change in table.live.items()}
    if values["min_bet"] > values["max_bet"]:  # the file's new limit contradicts the live one
        for key in ("min_bet", "max_bet"):
            table.live.pop(key, None)
            values[key] = on_file[key]
    _change(step, table, TableSettings.model_validate(values) if table.live else filed)


def follow_own_house(step: Step) -> None:
    house = step.houses.setdefault(OWN_HOUSE, House(OWN_HOUSE))
    house.live = {key: each for key, each in house.live.items() if each.filed == getattr(step.settings.house, key)}


def _change(step: Step, table: Table, settings: TableSettings) -> None:
    table.change(settings)
    if settings.place:
        step.casino.places[table.name] = settings.place
    else:
        step.casino.places.pop(table.name, None)
