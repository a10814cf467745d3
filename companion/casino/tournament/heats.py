"""A heat's table: setting it up, bringing its players to it, and taking it away."""

from itertools import count, groupby

from companion.casino.model.books import OWN_HOUSE, outside
from companion.casino.model.messages import message
from companion.casino.model.state import Heat, Parting, Player, Progress, Seat, Shift, Table, Tournament
from companion.casino.model.step import Step
from companion.casino.table import between_rounds, seating, servers, shifts, turns, view
from companion.casino.table.hooks import Hooks
from companion.casino.tournament.entries import stack_of
from companion.config.casino import MAX_CHIPS, TableSettings

POINTS = outside("practice")


def set_up(step: Step, tournament: Tournament, players: list[str], places: int, *, final: bool) -> Table:
    venue = step.state.tables.get(tournament.table) if final else None
    if venue and (venue.server, venue.house, venue.social) != (tournament.server, tournament.house, None):
        venue = None  # it has moved, or another table has taken its name
    name = _free_name(step, tournament, final=final)
    table = step.state.new_table(name, _settings(tournament, venue), tournament.server)
    table.house, table.terms.from_config = tournament.house, False
    table.progress = Progress(serial=1)  # no prompt has been given for its first wait
    stack = stack_of(tournament)
    table.heat = Heat(tournament.number, stack, tournament.hands, places, final, {each: [0, stack] for each in players})
    table.chairs = {each: chair for chair, each in enumerate(players, (table.settings.seats - len(players)) // 2)}
    step.books.post(POINTS, table.banker_account, MAX_CHIPS, "practice")
    for player in players:
        restack(step, table, player)
        keep_seat(step, table, player)
    tournament.heats.append(name)
    if venue:
        _borrow(step, venue, table)
    return table


def keep_seat(step: Step, table: Table, player: str) -> None:
    """Gives them a seat, to which `gather` then calls them."""
    if player in table.dealing.shifts:
        shifts.end(step, table, player)
    table.seats.append(Seat(player, sitting_out=True, vacant=True, called=True))
    step.state.players[player].heat = table.name


def restack(step: Step, table: Table, player: str) -> None:
    account = table.wallet(player)
    step.books.post(POINTS, account, table.stakes.stack - step.books[account], "practice")


def is_barred(step: Step, player: Player) -> bool:
    """Says whether staff, or they themselves, have shut them out of every table."""
    return OWN_HOUSE in player.bans or player.excluded_until > step.now


def gather(step: Step, table: Table, heat: Heat) -> None:
    """Seats those who are called and can come, and frees those who cannot play here."""
    vacant = [seat for seat in table.seats if seat.vacant]
    for seat in table.seats:
        player = step.state.players[seat.player] if seat.called or seat.evicted else None
        if player is None:
            continue
        seat.evicted = None
        if is_barred(step, player):
            if player.playing_at == table.name:
                seat.evicted = Parting.UNSEATED  # they finish their hand
            else:
                seat.called = False
                seating.vacate(step, player, seat)
        elif player.id not in step.presence.online:
            continue
        elif not servers.is_here(step, player, table):
            seat.called = True
            seating.vacate(step, player, seat)
        elif seat.called:
            _call(step, table, player, seat)
    _welcome(step, table, heat, [seat.player for seat in vacant if not seat.vacant])


def release(step: Step, table: Table, seat: Seat, *, to_watch: bool) -> None:
    """Takes away the seat of someone whose part in the heat is over."""
    player = step.state.players[seat.player]
    if to_watch and not (seat.vacant or player.dealing_at) and player.id in step.presence.online:
        table.watchers.append(player.id)
        player.watching = table.name
    player.lost_practice_seat |= not seat.vacant  # or a bet meant for the next hand would be for chips
    seating.vacate(step, player, seat)
    table.seats.remove(seat)
    player.heat = None


def take_away(step: Step, table: Table, hooks: Hooks) -> None:
    for seat in list(table.seats):
        release(step, table, seat, to_watch=False)
    between_rounds.remove(step, table, hooks)


def return_venues(step: Step) -> None:
    """Frees each table from a final that is gone."""
    names = step.state.tables.names()
    for name in [each.name for each in step.state.read_tables() if each.final and each.final not in names]:
        step.state.tables[name].final = None
        step.state.wake_table(name)


def _call(step: Step, table: Table, player: Player, seat: Seat) -> None:
    if not seat.vacant:  # they have logged in again
        seat.called = seat.sitting_out = False
        if seat is turns.next_to_bet(table) and table.progress.prompted == table.progress.serial:
            turns.call_bet(step, table, seat)
        return
    elsewhere = step.state.tables.get(player.table)
    in_quick_game = elsewhere is not None and player.id in elsewhere.quick_games
    if in_quick_game or player.playing_at:
        theirs = elsewhere.seat(player.id) if elsewhere else None
        if theirs and not theirs.evicted:
            seating.evict(step, player, Parting.UNSEATED if in_quick_game else Parting.LEFT)
            step.journal.tell(player.id, "tournament.finish_first", table=table.name)
        return
    seating.occupy(step, player, table, seat)


def _welcome(step: Step, table: Table, heat: Heat, players: list[str]) -> None:
    """Tells those with equal stacks together, or a large start would keep its first prompts waiting."""
    goal = message("tournament.goal_final" if heat.final else "tournament.goal_heat", places=heat.places)
    terms = {"hands": heat.hands, "goal": goal, "min": table.settings.min_bet, "max": table.settings.max_bet}
    for points, alike in groupby(players, key=lambda each: step.books.worth(table.wallet(each))):
        step.journal.tell_all(alike, "tournament.seated", table=table.name, points=points, **terms)
    for player in players:
        between_rounds.show_book(step, table, player)
        if table.round:
            view.show_round(step, table, table.round, player)


def _free_name(step: Step, tournament: Tournament, *, final: bool) -> str:
    if final:
        names = ("final" if number == 1 else f"final-{number}" for number in count(1))
    else:  # numbered on, since a timer may still stand under the name of a heat that has just ended
        names = (f"heat-{number}" for number in count(tournament.heats_held + 1))
    name = next(each for each in names if not seating.table_named(step, each))
    if not final:
        tournament.heats_held = int(name.removeprefix("heat-"))
    return name


def _settings(tournament: Tournament, venue: Table | None) -> TableSettings:
    looks = {key: getattr(venue.latest, key) for key in ("place", "display", "felt")} if venue else {}
    return tournament.settings.model_copy(update=looks)


def _borrow(step: Step, venue: Table, final: Table) -> None:
    """Gives the final a built table's place, and the dealers who would have nobody left to deal to."""
    step.state.wake_table(venue.name)
    venue.final = final.name
    if not (venue.is_lent or all(final.seat(seat.player) for seat in venue.seats)):
        return
    for dealer in [each for each in venue.dealing.shifts if not final.seat(each)]:
        shifts.end(step, venue, dealer)
        final.dealing.shifts[dealer], step.state.players[dealer].dealing_at = Shift(), final.name
        final.dealing.rotation.append(dealer)
        step.journal.tell(dealer, "shift.started", table=final.name)
