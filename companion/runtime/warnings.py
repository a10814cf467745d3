"""What staff are warned of at start and on reload. Play does not wait for the solver."""

from functools import partial

from companion.casino.accounts import OWN_HOUSE
from companion.casino.cashier.transfers import warn_of_free_chips
from companion.casino.limits import watch_bank
from companion.casino.roles import alert
from companion.casino.step import Step
from companion.odds.questions import Edge
from companion.runtime.answers import Answers
from companion.runtime.desk import Desk


def warn_staff(desk: Desk, answers: Answers) -> None:
    def solved(names: list[str], edge: object) -> None:
        if isinstance(edge, float) and edge < 0:
            desk.run(partial(_alert, tables=", ".join(names), edge=f"{-edge:.2f}"))

    desk.run(warn_of_free_chips)
    desk.run(partial(watch_bank, house=OWN_HOUSE))
    for rules, names in desk.around.settings.house_tables().items():
        answers.find_out(Edge((rules,)), partial(solved, names))


def _alert(step: Step, tables: str, edge: str) -> None:
    alert(step, "alert.losing", tables=tables, edge=edge)
