"""What staff are warned of at start and on reload. Play does not wait for the solver."""

from functools import partial

from companion.casino.bank.limits import watch_bank
from companion.casino.bank.roles import alert
from companion.casino.bank.transfers import warn_of_free_chips
from companion.casino.model.books import OWN_HOUSE
from companion.casino.model.messages import Percent, Series
from companion.casino.model.settings import CasinoSettings
from companion.casino.model.step import Step
from companion.odds.questions import Edge
from companion.runtime.connection.gateway import FindOut, Submit


def warn_staff(settings: CasinoSettings, submit: Submit, solve: FindOut) -> None:
    def solved(names: list[str], edge: object) -> None:
        if isinstance(edge, float) and edge < 0:
            submit(partial(_alert, tables=Series(names), edge=Percent(-edge)))

    submit(warn_of_free_chips)
    submit(partial(watch_bank, house=OWN_HOUSE))
    for rules, names in settings.house_tables().items():
        solve(Edge((rules,)), partial(solved, names))


def _alert(step: Step, tables: Series, edge: Percent) -> None:
    alert(step, "alert.losing", tables=tables, edge=edge)
