"""Taking and leaving seats."""

from companion.casino import rotation
from companion.casino.accounts import wallet
from companion.casino.events import Refusal
from companion.casino.holds import match_holds
from companion.casino.people import by_name
from companion.casino.state import Player, Seat, Table
from companion.casino.step import Step
from companion.casino.views import show_round, surprises

BRIEFINGS_REMEMBERED = 8


def table_named(step: Step, name: str) -> Table | None:
    return step.tables.get(next((each for each in step.tables.names() if each.lower() == name.lower()), None))


def default_table(step: Step) -> Table:
    return step.tables[next(iter(step.settings.tables))]


def find_table(step: Step, name: str) -> Table:
    """By its own name, or that of someone who sits at it."""
    if table := table_named(step, name):
        return table
    friend = step.players.get(by_name(step, name))
    if friend is None or friend.table is None:
        raise Refusal("refused.no_such_table", name=name)
    return step.tables[friend.table]


def table_meant(step: Step, player: Player, name: str | None) -> Table:
    """The one named, else the player's own, else the default."""
    return find_table(step, name) if name else step.tables.get(player.table) or default_table(step)


def seated_at(step: Step, player: Player) -> Table:
    if player.table is None:
        raise Refusal("refused.not_seated")
    return step.tables[player.table]


def check_open(step: Step, table: Table) -> None:
    if table.retired or not table.latest.open:
        raise Refusal("refused.closed", table=table.name)


def join(step: Step, player: Player, name: str | None = None) -> None:
    table = table_meant(step, player, name)
    if table.name == player.table:
        raise Refusal("refused.already_seated", table=table.name)
    sit(step, player, table)
    if table.round:
        show_round(step, table, table.round, player.id)
    elif not table.rotating:
        step.tell(player.id, "seat.how_to_bet", min=table.settings.min_bet)


def sit(step: Step, player: Player, table: Table) -> Seat:
    check_open(step, table)
    if player.playing_at not in (None, table.name):
        raise Refusal("refused.hand_elsewhere", table=player.playing_at)
    if len(table.seats) >= table.latest.seats:
        raise Refusal("refused.table_full", table=table.name)
    if player.table:
        leave(step, player)
    step.announce(table, "table.joined", player=step.name(player.id))
    seat = Seat(player.id)
    table.seats.append(seat)
    player.table = table.name
    if table.rotating:
        rotation.enrol(table, player.id)
        table.announced_max = 0
    if table.at_rest:
        table.move_on()
    _brief(step, player, table)
    return seat


def leave(step: Step, player: Player) -> None:
    table = seated_at(step, player)
    unseat(step, table, player.id, "seat.left_in_round" if player.playing_at else "seat.left")


def unseat(step: Step, table: Table, player: str, why: str) -> None:
    """A hand in play stays on what it holds, and a dealer still banks the round."""
    return_bet(step, table, player)
    table.seats = [seat for seat in table.seats if seat.player != player]
    step.players[player].table = None
    step.tell(player, why, table=table.name)
    step.announce(table, "table.left", player=step.name(player))
    if table.rotating and not table.seats:
        table.rotation.clear()


def return_bet(step: Step, table: Table, player: str) -> None:
    """Give back their undealt bet or, if they were to bank the round, everyone's."""
    for seat in table.seats:
        if seat.bet and player in (seat.player, table.banker):
            step.tell(seat.player, "bet.returned", amount=seat.bet)
            seat.bet = 0
        if seat.player == player:
            seat.next_bet = 0
    match_holds(step, table)


def _brief(step: Step, player: Player, table: Table) -> None:
    settings = table.settings
    chips = step.books.worth(wallet(player.id))
    step.tell(player.id, "seat.taken", table=table.name, chips=chips, min=settings.min_bet, max=settings.max_bet)
    if table.name not in player.briefed:
        player.briefed = [*player.briefed, table.name][-BRIEFINGS_REMEMBERED:]
        if odd := surprises(settings.rules):
            step.tell(player.id, "seat.surprises", surprises=odd)
        step.tell(player.id, "seat.how_to_play")
