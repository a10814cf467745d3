"""A fair table's book: opening it, closing it, and showing its commitment."""

from companion.blackjack.book import Book
from companion.casino.model.facts.proofs import BookOpened, BookShown
from companion.casino.model.state import Table
from companion.casino.model.step import Step
from companion.casino.table import seating


def keep_a_book(step: Step, table: Table) -> None:
    """Between rounds. It is derived from the table, so whatever shuffles, empties or changes that is followed."""
    if not (table.settings.fair and table.seats):
        table.book = None
    elif table.book is None or table.book.is_spent(table.source):
        # Words given for the last book lapse with it: a house that knew them could choose this one to suit.
        earlier, table.book = table.book, Book.open(table.source, step.chance)
        step.journal.announce(table, BookOpened(table.book.commitment, earlier is not None))
        for seat in table.seats:  # a commitment must come before the bets
            seating.drop_kept_bet(step, seat)


def show_book(step: Step, table: Table, player: str) -> None:
    if table.book:
        step.journal.show([player], BookShown(table.book.commitment), table)


def welcome(step: Step, table: Table, player: str) -> None:
    """Whoever sits down sees the commitment before they can bet."""
    if table.book:
        show_book(step, table, player)
    elif table.round is None:
        keep_a_book(step, table)
