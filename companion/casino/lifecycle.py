"""Opening the casino, following its config, and players coming and going."""

from companion.blackjack.cards import CardSource
from companion.casino import seating, settlement
from companion.casino.accounts import bank, outside
from companion.casino.people import account_of
from companion.casino.settings import TableSettings
from companion.casino.state import Table
from companion.casino.step import Step
from companion.casino.views import show_round


def new_table(step: Step, name: str, settings: TableSettings) -> Table:
    return step.tables.put(name, Table(name, settings, CardSource.for_rules(settings.rules)))


def follow_config(step: Step) -> None:
    """Bring the stored tables in line with the config. Rounds under way keep their rules."""
    if not step.casino.opened:
        step.casino.opened = True
        step.books.post(outside("opening"), bank(), step.settings.house.bank, "opening")
    for name, filed in step.settings.tables.items():
        table = step.tables.get(name) or new_table(step, name, filed)
        table.upcoming = None if filed == table.settings else filed
    for table in step.tables.all():
        if table.from_config:
            table.retired = table.name not in step.settings.tables


def resume(step: Step) -> None:
    """After a restart or an outage, show everyone where they stand."""
    for table in step.tables.all():
        table.warned = False
        table.prompted = 0  # the new prompt starts the turn's clock, even if its player is not here for it
    for player in step.online:
        arrived(step, player)


def arrived(step: Step, player: str) -> None:
    if step.players.get(player) is None:
        return
    known = account_of(step, player)
    settlement.tell_untold(step, player)
    table = step.tables.get(known.table)
    if table and table.round:
        step.tell(player, "round.resumed", table=table.name)
        show_round(step, table, table.round, player)
    elif table and (seat := table.seat(player)) and seat.bet:
        step.tell(player, "bet.standing", amount=seat.bet)


def departed(step: Step, player: str) -> None:
    """They keep the seat, and any hand, until their time runs out."""
    known = step.players.get(player)
    if known and known.table:
        seating.return_bet(step, step.tables[known.table], player)
