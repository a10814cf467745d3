"""Finding a table, and taking and leaving a seat or a place to watch from."""

from companion.casino.bank import limits
from companion.casino.bank.holds import match_holds
from companion.casino.bank.players import by_name
from companion.casino.bank.roles import is_staff
from companion.casino.model.books import outside
from companion.casino.model.messages import Refusal
from companion.casino.model.questions import Nearest
from companion.casino.model.state import Parting, Player, Seat, Table
from companion.casino.model.step import Step
from companion.casino.scene import hooks
from companion.casino.table import rotation
from companion.casino.table.view import show_round, show_rules, surprises

BRIEFINGS_REMEMBERED = 8
MAX_WATCHERS = 16


def table_named(step: Step, name: str) -> Table | None:
    return step.state.tables.get(
        next((each for each in step.state.tables.names() if each.lower() == name.lower()), None)
    )


def default_table(step: Step) -> Table:
    return step.state.tables[next(iter(step.settings.tables))]


def find_table(step: Step, name: str) -> Table:
    """By its own name, or that of someone who sits or deals at it."""
    if table := table_named(step, name):
        return table
    friend = step.state.players.get(by_name(step, name))
    if friend is None or (theirs := friend.table or friend.dealing_at) is None:
        raise Refusal("refused.no_such_table", name=name)
    return step.state.tables[theirs]


def own_table(step: Step, player: Player) -> Table | None:
    return step.state.tables.get(player.table or player.dealing_at or player.watching or player.gm_at)


def table_meant(step: Step, player: Player, name: str | None) -> Table:
    return find_table(step, name) if name else own_table(step, player) or default_table(step)


def nearest_table(step: Step, player: Player) -> Table:
    """The table that they stand at, or else the first that stands nowhere."""
    places = step.state.casino.places
    if places and (index := step.ask(Nearest(player.id, tuple(places.values())))) >= 0:
        return step.state.tables[list(places)[index]]
    if unplaced := next((name for name in step.settings.tables if name not in places), None):
        return step.state.tables[unplaced]
    raise Refusal("refused.no_table_near")


def seated_at(step: Step, player: Player) -> Table:
    if player.table is None:
        raise Refusal("refused.not_seated")
    return step.state.tables[player.table]


def join(step: Step, player: Player, name: str | None = None) -> None:
    table = find_table(step, name) if name else step.state.tables.get(player.table) or nearest_table(step, player)
    if table.name == player.table:
        raise Refusal("refused.already_seated", table=table.name)
    if name and (place := table.latest.place) and step.ask(Nearest(player.id, (place,))) < 0:
        raise Refusal("refused.too_far", table=table.name, place=place.label)
    sit(step, player, table)
    if table.round:
        show_round(step, table, table.round, player.id)
    elif not table.rotating:
        step.journal.tell(player.id, "seat.how_to_bet", min=table.settings.min_bet)


def sit(step: Step, player: Player, table: Table) -> Seat:
    limits.check_welcome(step, player, table)
    _check_invited(player, table)
    if player.playing_at not in (None, table.name):
        raise Refusal("refused.hand_elsewhere", table=player.playing_at)
    if len(table.seats) >= table.latest.seats:
        raise Refusal("refused.table_full", table=table.name)
    if player.table:
        leave(step, player)
    stop_watching(step, player)
    step.journal.announce(table, "table.joined", player=step.state.person(player.id))
    seat = Seat(player.id)
    table.seats.append(seat)
    player.table = table.name
    if table.rotating:
        rotation.enrol(table, player.id)
        table.dealing.announced_max = 0
    if table.at_rest:
        table.move_on()
    if table.social and table.practice and not step.books.worth(table.wallet(player.id)):
        step.books.post(outside("practice"), table.wallet(player.id), table.social.practice, "practice")
    _brief(step, player, table)
    hooks.sat_down(step, table, player.id)
    return seat


def leave(step: Step, player: Player) -> None:
    if player.watching and not player.table:
        step.journal.tell(player.id, "seat.left", table=player.watching)
        stop_watching(step, player)
    else:
        unseat(step, seated_at(step, player), player.id, Parting.LEFT_IN_ROUND if player.playing_at else Parting.LEFT)


def unseat(step: Step, table: Table, player: str, why: Parting) -> None:
    """A hand in play stays on what it holds, and a dealer still banks the round."""
    return_bet(step, table, player)
    table.seats = [seat for seat in table.seats if seat.player != player]
    step.state.players[player].table = None
    step.journal.tell(player, f"seat.{why}", table=table.name)
    step.journal.announce(table, "table.left", player=step.state.person(player))
    if table.rotating and not table.seats:
        table.dealing.rotation.clear()


def evict(step: Step, player: Player, why: Parting) -> None:
    """They first finish any hand, since nobody may force a stay on someone else."""
    if (table := step.state.tables.get(player.table)) and (seat := table.seat(player.id)):
        seat.evicted = why


def return_bet(step: Step, table: Table, player: str) -> None:
    """Give back their undealt bet or, if they were to bank the round, everyone's."""
    for seat in table.seats:
        if seat.bet and player in (seat.player, table.dealing.banker):
            step.journal.tell(seat.player, "bet.returned", amount=seat.bet)
            seat.bet = 0
        if seat.player == player:
            seat.next_bet = 0
    match_holds(step, table)


def watch(step: Step, player: Player, name: str | None = None) -> None:
    if player.table:
        raise Refusal("refused.watch_seated")
    table = find_table(step, name) if name else nearest_table(step, player)
    if not is_staff(step, player.id):
        _check_invited(player, table)
    stop_watching(step, player)
    if len(table.watchers) >= MAX_WATCHERS:
        raise Refusal("refused.table_full", table=table.name)
    table.watchers.append(player.id)
    player.watching = table.name
    step.journal.tell(player.id, "seat.watching", table=table.name)
    if table.round:
        show_round(step, table, table.round, player.id)


def stop_watching(step: Step, player: Player) -> None:
    if table := step.state.tables.get(player.watching):
        table.watchers = [each for each in table.watchers if each != player.id]
    player.watching = None


def _check_invited(player: Player, table: Table) -> None:
    if table.social and table.social.private and player.id not in (table.social.host, *table.social.invited):
        raise Refusal("refused.private", table=table.name)


def _brief(step: Step, player: Player, table: Table) -> None:
    settings = table.settings
    chips = step.books.worth(table.wallet(player.id))
    step.journal.tell(
        player.id, "seat.taken", table=table.name, chips=chips, min=settings.min_bet, max=settings.max_bet
    )
    if table.social:
        show_rules(step, table, player.id)
    elif table.name not in player.briefed:
        player.briefed = [*player.briefed, table.name][-BRIEFINGS_REMEMBERED:]
        if odd := surprises(settings.rules):
            step.journal.tell(player.id, "seat.surprises", surprises=odd)
        step.journal.tell(player.id, "seat.how_to_play")
