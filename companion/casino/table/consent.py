"""Nobody banks with their own chips on terms that they have not accepted.

Opening a table or changing its terms accepts them, and so does sitting down on an invitation that showed them, or at a
table that staff set up. Anyone else accepts with `agree`, or by betting once they have been shown them.
"""

from companion.blackjack.rules import Rules
from companion.casino.model.books import OWN_HOUSE
from companion.casino.model.facts.tables import AgreementAsked, EdgeShown, RulesShown
from companion.casino.model.messages import Refusal
from companion.casino.model.state import Player, Seat, Table
from companion.casino.model.step import Step
from companion.casino.table import view


def check_may_seat_unasked(player: Player, table: Table) -> None:
    """A bet seats nobody who may have meant it for practice, or who has not seen the rules that an owner chose."""
    unusual = table.latest.rules != Rules.of(table.latest.rules.preset)
    strange = unusual and table.house not in (OWN_HOUSE, player.owns) and table.name not in player.briefed
    if table.stakes.are_real and (strange or player.lost_practice_seat):
        raise Refusal("refused.join_first", table=table.name)


def on_sitting(table: Table, seat: Seat) -> None:
    accepted = seat.player in table.social.shown_terms if table.social else table.house == OWN_HOUSE
    seat.yet_to_agree = table.stakes.between_players and not accepted


def on_new_terms(table: Table) -> None:
    """A banker has nothing to type, so they could otherwise be played against before they had read a word."""
    if table.social:
        table.social.shown_terms.clear()
    for seat in table.seats:
        seat.yet_to_agree = table.stakes.between_players
        seat.asked_to_agree = False


def awaited(table: Table) -> Seat | None:
    """Returns the seat that is to bank, if it has yet to agree."""
    seat = table.seat(table.dealing.banker or "")
    return seat if seat and seat.yet_to_agree else None


def ask(step: Step, table: Table, seat: Seat) -> None:
    if not seat.asked_to_agree:
        seat.asked_to_agree = True
        step.journal.show([seat.player], AgreementAsked(), table)


def show_terms(step: Step, table: Table, player: str) -> None:
    step.journal.show([player], RulesShown(view.of_table(step, table), as_terms=True))
    if table.terms.edge is not None:
        step.journal.show([player], EdgeShown(table.name, table.terms.edge))
