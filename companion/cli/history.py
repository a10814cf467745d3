"""`companion history`, `round`, `statement` and `actions`."""

import csv
import json
import sys

from companion.casino.model.books import Account
from companion.casino.model.record import timestamp
from companion.config.settings import Config
from companion.problem import Problem
from companion.reports.history import (
    COLUMNS,
    Filters,
    as_rows,
    as_text,
    matching,
    printable,
    retold,
    statement,
    uuid_of,
)
from companion.reports.preview import previewing
from companion.reports.when import When
from companion.storage.data_directory import reading


def show_history(config: Config, filters: Filters, as_json: bool, as_csv: bool) -> None:
    if as_json and as_csv:
        raise Problem("Choose one of --json and --csv.")
    record, sheet = None, csv.writer(sys.stdout, lineterminator="\n")
    with previewing(config) as (step, ledger):
        records = matching(ledger, step, filters)
        if as_csv:
            sheet.writerow(COLUMNS)
        for record in records:
            if as_csv:
                sheet.writerows(as_rows(record))
            else:
                print(json.dumps(record) if as_json else as_text(record))
    if record is None and not (as_json or as_csv):
        print("No rounds.")


def show_round(config: Config, number: int) -> None:
    with previewing(config) as (step, _):
        print("\n".join(retold(step, number)))


def show_statement(config: Config, name: str, since: str | None = None, until: str | None = None) -> None:
    """The running total counts the days that are not shown."""
    with previewing(config) as (step, ledger):
        player, worth, period = uuid_of(step, name), 0, When(since, until).period(step)
        for time, change, worth, why in statement(ledger, step, player):
            if period.has_time(time):
                print(f"{timestamp(time)} {change:>+10,} {worth:>11,}  {why}")
        held, debt = step.books.held(Account("player", player)), step.books.debt(player)
        print(
            f"{step.state.person(player).name} ({player}) has {worth:,}, counting {held:,} at stake and {debt:,} owed."
        )


def show_actions(config: Config, as_json: bool) -> None:
    with reading(config.data_directory) as ledger:
        for time, actor, name, action in ledger.role_uses():
            entry = {"time": timestamp(time), "player": name, "uuid": actor, "action": action}
            print(json.dumps(entry) if as_json else f"{timestamp(time)} {name}: {printable(action)}")
