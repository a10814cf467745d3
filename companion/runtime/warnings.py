"""What staff are warned of at start and on reload. Play does not wait for the solver."""

from functools import partial

from companion.casino.bank.limits import watch_bank
from companion.casino.bank.roles import alert
from companion.casino.bank.transfers import warn_of_free_chips
from companion.casino.model.books import OWN_HOUSE
from companion.casino.model.messages import Percent, Series
from companion.casino.model.step import Step
from companion.odds.questions import Edge
from companion.runtime.answers import Answers
from companion.runtime.committer import Committer


def warn_staff(committer: Committer, answers: Answers) -> None:
    def solved(names: list[str], edge: object) -> None:
        if isinstance(edge, float) and edge < 0:
            committer.run(partial(_alert, tables=Series(names), edge=Percent(-edge)))

    committer.run(warn_of_free_chips)
    committer.run(partial(watch_bank, house=OWN_HOUSE))
    for rules, names in committer.around.settings.house_tables().items():
        answers.find_out(Edge((rules,)), partial(solved, names))


def _alert(step: Step, tables: Series, edge: Percent) -> None:
    alert(step, "alert.losing", tables=tables, edge=edge)
