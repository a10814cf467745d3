"""Nobody banks with their own chips on terms that they have not accepted.

Opening a table or changing its terms accepts them, and so does sitting down on an invitation that showed them, or at a
table that staff set up. Anyone else accepts with `agree`, or by betting once they have been shown them.
"""

from hashlib import sha256

from companion.blackjack.rules import Rules
from companion.casino.model.books import OWN_HOUSE
from companion.casino.model.facts.tables import AgreementAsked, EdgeShown, RulesShown
from companion.casino.model.messages import Refusal
from companion.casino.model.state import Player, Seat, Table
from companion.casino.model.step import Step
from companion.casino.table import view

BRIEFINGS_REMEMBERED = 8


def check_may_seat_unasked(player: Player, table: Table) -> None:
    """Refuses a bet that may be meant for practice, or for other rules than an owner chose.

    Only someone who has sat at no house's table, and so expects none, is dealt in on an owner's plain preset.
    """
    unseen = _is_guest(player, table) and _briefing(player, table) not in player.briefed
    strange = unseen and (bool(player.briefed) or has_owners_rules(player, table))
    if table.stakes.are_real and (strange or player.lost_practice_seat):
        raise Refusal("refused.join_first", table=table.name)


def has_owners_rules(player: Player, table: Table) -> bool:
    """Says whether this is another player's table, and departs from its preset."""
    return _is_guest(player, table) and table.latest.rules != Rules.of(table.latest.rules.preset)


def note_briefing(player: Player, table: Table) -> bool:
    """Remembers that a player is being told how a house's table plays. Says whether that is news to them."""
    briefing = _briefing(player, table)
    if table.social or briefing in player.briefed:
        return False
    player.briefed = [*player.briefed, briefing][-BRIEFINGS_REMEMBERED:]
    return True


def catch_up(step: Step, table: Table, player: Player) -> None:
    """Shows a seated guest the terms, if an owner changed the game while they were logged off."""
    if table.stakes.house_banks and _is_guest(player, table) and note_briefing(player, table):
        show_terms(step, table, player.id)


def _is_guest(player: Player, table: Table) -> bool:
    return table.house not in (OWN_HOUSE, player.owns)


def _briefing(player: Player, table: Table) -> str:
    """Names what a player is told on sitting down. An owner's table counts as new whenever its game is."""
    if not _is_guest(player, table):
        return table.name
    game = f"{table.house} {table.latest.dealer} {table.latest.rules.model_dump_json()}"
    return f"{table.name} {sha256(game.encode()).hexdigest()[:12]}"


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
