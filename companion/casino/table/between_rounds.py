"""What a table sees to between rounds: lost seats, new settings, its host, its sealed shoe, and its own end."""

from companion.blackjack.book import SealedShoe
from companion.blackjack.cards import CardSource
from companion.casino.bank import limits
from companion.casino.model.books import outside
from companion.casino.model.facts import tables
from companion.casino.model.facts.proofs import BookOpened, BookShown
from companion.casino.model.facts.tables import HostChanged
from companion.casino.model.state import Parting, Seat, Social, Table
from companion.casino.model.step import Step
from companion.casino.table import consent, rotation, seating, shifts
from companion.casino.table.hooks import Hooks

ROUNDS_MISSED = 2
ROUNDS_SAT_OUT = 5
TIMEOUTS = 2
_THE_GAME = ("rules", "dealer", "min_bet", "max_bet", "roleplay", "fair", "slow")
MAX_INVITED = 50


def clear_lost_seats(step: Step, table: Table) -> None:
    closed = not limits.is_open(step, table)
    for seat in list(table.seats):
        why = Parting.CLOSED if closed else _why_lost(seat)
        if why and not (why is Parting.UNSEATED and seat.player in table.quick_games):  # it would be played for them
            seating.unseat(step, table, seat.player, why)


def take_up_new_settings(step: Step, table: Table, hooks: Hooks) -> None:
    changed = {key for key in _THE_GAME if getattr(table.latest, key) != getattr(table.settings, key)}
    if changed:
        hooks.before_new_game(table)
    for seat in table.seats if changed - {"min_bet", "max_bet"} else ():
        seating.drop_kept_bet(step, seat)
    if table.latest.dealer != table.settings.dealer:
        for dealer in list(table.dealing.shifts):
            shifts.end(step, table, dealer)
        rotation.switch(table)
    table.terms.settings, table.terms.upcoming = table.latest, None
    if changed:
        consent.on_new_terms(table)
    if not table.source.suits(table.settings.rules):
        shuffles, table.source = table.source.shuffles, CardSource.for_rules(table.settings.rules)
        table.source.shuffles = shuffles + 1


def remove(step: Step, table: Table, hooks: Hooks) -> None:
    for dealer in list(table.dealing.shifts):
        shifts.end(step, table, dealer)
    step.journal.announce(table, tables.Closed(table.name))
    for watcher in list(table.watchers):
        seating.stop_watching(step, step.state.players[watcher])
    hooks.before_removal(step, table)
    sweep_practice_chips(step, table.name)
    step.state.remove_table(table.name)


def _why_lost(seat: Seat) -> Parting | None:
    if seat.missed >= (ROUNDS_SAT_OUT if seat.sitting_out else ROUNDS_MISSED):
        return Parting.SAT_OUT if seat.sitting_out else Parting.NO_BETS
    return Parting.TIMEOUTS if seat.timeouts >= TIMEOUTS else seat.evicted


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


def keep_a_book(step: Step, table: Table) -> None:
    """Between rounds. It is derived from the table, so whatever shuffles, empties or changes that is followed."""
    if not (table.settings.fair and table.seats):
        table.book = None
    elif table.book is None or table.book.is_spent(table.source):
        # Words given for the last book lapse with it: a house that knew them could choose this one to suit.
        earlier, table.book = table.book, SealedShoe.open(table.source, step.chance)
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
