"""`companion season`."""

import time
from collections.abc import Iterator

from companion.casino.model.books import OWN_HOUSE
from companion.cli.asking import agreed
from companion.config.settings import Config
from companion.problem import Problem
from companion.reports.preview import previewing
from companion.runtime.new_season import Plan, back_up_season, begin, rehearse
from companion.storage.data_directory import has_ledger, locked, loss_of_ledger


def start_season(config: Config, name: str, *, yes: bool, keep_chips: bool) -> None:
    directory, name = config.data_directory, name.strip()
    if not has_ledger(directory):
        raise Problem(loss_of_ledger(directory) or f"There is no ledger in {directory}, so there is no season to end.")
    with locked(directory):
        with previewing(config) as (step, _):
            plan, number = rehearse(step, name, keep_chips=keep_chips), len(step.state.casino.seasons) + 1
        print(f"The season {name} would begin like this:")
        for line in _changes(config, plan):
            print(f"  {line}")
        if not (yes or agreed("Make a backup, and begin it?")):
            raise Problem("Nothing was changed. In a script, add --yes.", exit_code=1)
        print(f"Backed up to {back_up_season(directory, number)}.", flush=True)
        begin(config, name, time.time(), keep_chips=keep_chips)
    print(f"The season {name} has begun.")


def _changes(config: Config, plan: Plan) -> Iterator[str]:
    yield "Statistics and leaderboards go to nothing."
    if plan.reset is None:
        yield "Chips, banks, debts, daily totals and rounds in play stay as they are."
    else:
        starting = config.house.starting_chips
        yield f"Wallets: {plan.players:,}, with {plan.reset.wallets:,} chips in all. Each goes to {starting:,}."
        for house, chips in plan.reset.banks.items():
            if house == OWN_HOUSE:
                yield f"The house bank goes from {chips:,} to {config.house.bank:,}."
            else:
                yield f"The bank of {house} goes from {chips:,} to 0."
        yield f"Debts written off: {plan.reset.debts:,}. Rounds in play that are void: {plan.rounds_in_play:,}."
        yield "Undealt bets are withdrawn, shifts end, and practice chips and the day's winnings start again."
    yield "History, bans, exclusions, roles, credit lines, names, sheets and tables stay."
