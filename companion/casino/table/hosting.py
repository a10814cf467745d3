"""What a social table does by itself: keep a host, and leave no practice chip behind."""

from companion.casino.model.books import outside
from companion.casino.model.facts.tables import HostChanged
from companion.casino.model.state import Social, Table
from companion.casino.model.step import Step

MAX_INVITED = 50


def keep_a_host(step: Step, table: Table, social: Social) -> None:
    here = [seat.player for seat in table.seats if seat.player in step.presence.online]
    if social.host not in here and (heir := next(iter(here), None)):
        social.invited = [*social.invited, social.host][-MAX_INVITED:]
        social.founder, social.host = social.banker, heir
        step.journal.announce(table, HostChanged(step.state.person(heir)))


def sweep_practice_chips(step: Step, table: str) -> None:
    for account, chips in step.books.of_kind("practice").items():
        if account.place == table:
            step.books.post(account, outside("practice"), chips, "practice")
