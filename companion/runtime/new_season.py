"""Starting a season, with the daemon stopped: a rehearsal to show, a backup, and then one transaction."""

import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from companion.blackjack.chance import Chance
from companion.casino import overview, seasons
from companion.casino.bank.refills import holdings
from companion.casino.model.state import Season
from companion.casino.model.step import Step, Surroundings
from companion.config.settings import Config
from companion.problem import Problem
from companion.runtime.opening import apply_quietly, open_ledger
from companion.storage.backup import back_up
from companion.storage.faults import explained
from companion.storage.ledger import LEDGER_FILE
from companion.storage.queries import CURRENT, ORIGINAL
from companion.storage.state_file import STATE_FILE, StateWriter, new_revision

MAX_NAME = 40
LISTED = 10


class Plan(NamedTuple):
    players: int
    rounds_in_play: int
    reset: seasons.Reset | None  # None if the chips are kept


def rehearse(step: Step, name: str, *, keep_chips: bool) -> Plan:
    """On a step that is thrown away."""
    _check_name(step, name)
    in_play = sum(bool(table.round) + len(table.quick_games) for table in step.state.tables.all())
    plan = Plan(len(step.state.players.names()), in_play, None)
    if keep_chips:
        return plan
    _check_chips_are_not_money(step)
    seasons.stop_play(step)
    return plan._replace(reset=seasons.reset_chips(step))


def back_up_season(directory: Path, number: int) -> Path:
    """Under a name that the daily backups never clear away."""
    target = directory / "backups" / f"before-season-{number}-{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}.db"
    target.parent.mkdir(exist_ok=True)
    back_up(directory, target)
    return target


def begin(config: Config, name: str, now: float, *, keep_chips: bool) -> None:
    """The caller holds the directory's lock, and has rehearsed."""
    directory = config.data_directory
    with closing(open_ledger(config, now)) as ledger, explained(directory / LEDGER_FILE):
        apply_quietly(ledger, config, now, seasons.cancel_tournaments if keep_chips else seasons.stop_play)
        before_reset = ledger.newest_posting()
        if not keep_chips:
            apply_quietly(ledger, config, now, seasons.reset_chips)

        def mark(step: Step) -> None:
            casino, in_play = step.state.casino, [table.number for table in step.state.tables.all() if table.round]
            after_reset = ledger.newest_posting()
            casino.seasons.append(Season(name, now, casino.rounds, in_play, before_reset, after_reset, keep_chips))
            seasons.reset_statistics(step)

        apply_quietly(ledger, config, now, mark)
        ledger.clear_leaders()
        state = new_revision(ledger, _summary(Surroundings(config, ledger, Chance()).look(now)))
        ledger.commit()
    try:
        StateWriter(directory / STATE_FILE).keep(state)
    except OSError as error:
        raise Problem(f"The season has begun, but {STATE_FILE} is left behind ({error.strerror}).", 1) from None


def _summary(step: Step) -> overview.Summary:
    tables = {name: overview.table_summary(step, step.state.tables[name]) for name in step.state.tables.names()}
    return {**overview.banks_summary(step), "tables": tables}


def _check_name(step: Step, name: str) -> None:
    if not (0 < len(name) <= MAX_NAME and name.isprintable()):
        raise Problem(f"A season's name should be 1 to {MAX_NAME} printable characters.")
    if name.casefold() in (ORIGINAL, CURRENT):
        raise Problem(f"`--season {name}` already has a meaning. Choose another name.")
    if name.casefold() in (each.name.casefold() for each in step.state.casino.seasons):
        raise Problem(f"There has already been a season called {name}. Choose another name.")


def _check_chips_are_not_money(step: Step) -> None:
    if step.settings.cashier:
        raise Problem(
            "With a cashier, chips are money, so a season cannot reset them. "
            "Add --keep-chips to reset only the statistics and leaderboards."
        )
    unsettled = [f"#{each.number}" for each in step.state.transfers.all()]
    if unsettled:
        raise Problem(
            f"These transfers still hold chips that stand for money: {', '.join(unsettled)}. "
            "Start the daemon and `resolve` them in game, or add --keep-chips."
        )
    stakeholders = (each for each in step.state.players.all() if each.paid_in > 0)
    if bought := {each.name: chips for each in stakeholders if (chips := min(each.paid_in, holdings(step, each))) > 0}:
        raise Problem(
            f"Players still hold {sum(bought.values()):,} chips that they paid money for: "
            f"{', '.join(f'{name} {chips:,}' for name, chips in list(bought.items())[:LISTED])}. "
            "Let them cash out, or repay them and `take` the chips in game; or add --keep-chips."
        )
