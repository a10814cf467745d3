"""Questions that players ask. None of them moves a chip."""

from companion.casino import rotation, seating, views
from companion.casino.accounts import wallet
from companion.casino.events import phrase
from companion.casino.state import Player
from companion.casino.step import Step

TABLES_LISTED = 40


def where_am_i(step: Step, player: Player) -> None:
    table = step.tables.get(player.table)
    if table is None:
        least = seating.default_table(step).settings.min_bet
        step.tell(player.id, "where.unseated", chips=step.books.worth(wallet(player.id)), min=least)
        return
    step.tell(player.id, "where.seated", table=table.name, chips=step.books.worth(table.purse(player.id)))
    hand(step, player)


def hand(step: Step, player: Player) -> None:
    table = step.tables.get(player.playing_at) or seating.seated_at(step, player)
    seat = table.seat(player.id)
    if table.round:
        views.show_round(step, table, table.round, player.id)
    elif seat and seat.bet:
        step.tell(player.id, "bet.standing", amount=seat.bet)
    elif table.banker == player.id:
        step.tell(player.id, "where.dealing")
    else:
        step.tell(player.id, "where.may_bet", min=table.settings.min_bet, max=rotation.max_bet(step, table))


def balance(step: Step, player: Player) -> None:
    purse = wallet(player.id)
    held = step.books.held(purse)
    step.tell(player.id, "balance.held" if held else "balance.free", chips=step.books.worth(purse), held=held)


def rules(step: Step, player: Player, name: str | None = None) -> None:
    table = seating.table_meant(step, player, name)
    settings = table.settings
    title = phrase(f"rules.{settings.rules.preset.replace('-', '_')}")
    step.tell(player.id, "rules.title", table=table.name, rules=title, min=settings.min_bet, max=settings.max_bet)
    for line in views.rulebook(settings.rules):
        step.tell(player.id, line.key, **line.fields)


def tables(step: Step, player: Player) -> None:
    names = list(dict.fromkeys([*step.settings.tables, *step.tables.names()]))
    for name in names[:TABLES_LISTED]:
        table = step.tables[name]
        step.tell(
            player.id,
            "tables.line" if table.latest.open else "tables.closed",
            table=name,
            dealer=phrase("tables.rotating") if table.rotating else step.dealer_name(table),
            min=table.latest.min_bet,
            max=table.latest.max_bet,
            seated=len(table.seats),
            seats=table.latest.seats,
        )
    if len(names) > TABLES_LISTED:
        step.tell(player.id, "tables.more", count=len(names) - TABLES_LISTED)
