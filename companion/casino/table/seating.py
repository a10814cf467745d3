"""Finding a table, and taking and leaving a seat or a place to watch from."""

from companion.casino.bank import limits
from companion.casino.bank.holds import match_holds
from companion.casino.model.books import OWN_HOUSE, outside
from companion.casino.model.facts.rounds import BetReturned
from companion.casino.model.facts.tables import EdgeShown, Left, SatDown, Unseated, Welcomed
from companion.casino.model.messages import Button, Refusal, Series, message
from companion.casino.model.record import How
from companion.casino.model.state import Parting, Player, Seat, Table
from companion.casino.model.step import Nearest, Step
from companion.casino.model.titles import is_part_of_title, title_words
from companion.casino.people.players import by_name
from companion.casino.table import chairs, consent, records, rotation, servers, view

TABLES_SUGGESTED = 4


def table_named(step: Step, name: str) -> Table | None:
    """Finds a table by its whole name, or else its whole title."""
    named = next((each for each in step.state.tables.names() if each.lower() == name.lower()), None)
    titled = (each for each, title in step.state.titles().items() if title_words(title) == title_words(name))
    return step.state.tables.get(named or next(titled, None))


def default_table(step: Step) -> Table:
    """The first on the asker's server, if it has one."""
    here = servers.configured_on(step, step.presence.server_of(step.actor.id))
    return step.state.tables[next(iter(here or step.settings.tables))]


def find_table(step: Step, name: str, *, loosely: bool = False) -> Table:
    """Finds a table by its name, a clear part of its title, or someone who sits or deals at it.

    Failing those, `loosely` takes part of a name.
    """
    if table := table_named(step, name):
        return table
    meant = {each for each, title in step.state.titles().items() if is_part_of_title(name, title)}
    if meant and loosely:  # or an owner's title could catch those who shorten another table's name
        meant.update(each for each in step.state.tables.names() if each.lower().startswith(name.lower()))
    friend = step.state.players.get(by_name(step, name))
    if friend and (theirs := friend.table or friend.dealing_at):
        meant.add(theirs)
    if len(meant) > 1:
        raise Refusal("refused.which_table", name=name, names=Series(sorted(meant)[:TABLES_SUGGESTED]))
    if meant:
        return step.state.tables[meant.pop()]
    like = [each for each in step.state.tables.names() if name.lower() in each.lower()]
    like = [each for each in like if each.lower().startswith(name.lower())] or like
    if not like:
        raise Refusal("refused.no_such_table", name=name)
    if len(like) > 1 or not loosely:
        raise Refusal("refused.which_table", name=name, names=Series(sorted(like)[:TABLES_SUGGESTED]))
    return step.state.tables[like[0]]


def own_table(step: Step, player: Player) -> Table | None:
    return step.state.tables.get(player.table or player.dealing_at or player.watching or player.gm_at)


def table_meant(step: Step, player: Player, name: str | None) -> Table:
    return find_table(step, name, loosely=True) if name else own_table(step, player) or default_table(step)


def nearest_table(step: Step, player: Player) -> Table:
    """On their server: the table that they stand at, or else the first that stands nowhere."""
    places, server = step.state.casino.places, step.presence.server_of(player.id)
    if server:
        places = {name: place for name, place in places.items() if step.state.tables[name].server == server}
    if places and (index := step.ask(Nearest(player.id, tuple(places.values())))) >= 0:
        return step.state.tables[list(places)[index]]
    if unplaced := next((name for name in servers.configured_on(step, server) if name not in places), None):
        return step.state.tables[unplaced]
    raise Refusal("refused.no_table_near")


def table_to_play(step: Step, player: Player) -> Table:
    """A seat on another server counts only until its hand is over."""
    table = step.state.tables.get(player.table or player.heat)
    if table and (player.playing_at or servers.is_here(step, player, table)):
        return table
    return nearest_table(step, player)


def seated_at(step: Step, player: Player) -> Table:
    if player.table is None:
        raise Refusal("refused.not_seated")
    return step.state.tables[player.table]


def sit(step: Step, player: Player, table: Table, chair: int | None = None) -> Seat:
    limits.check_welcome(step, player, table)
    check_invited(player, table)
    if player.playing_at not in (None, table.name):
        raise Refusal("refused.hand_elsewhere", table=player.playing_at)
    if kept := table.seat(player.id):
        return occupy(step, player, table, kept)
    if len(table.seats) >= table.latest.seats:
        raise Refusal("refused.table_full", table=table.name)
    if player.table:
        leave(step, player)
    stop_watching(step, player)
    step.journal.announce(table, SatDown(step.state.person(player.id)))
    seat = Seat(player.id, active_at=step.now)
    consent.on_sitting(table, seat)
    if table.latest.built:
        chairs.take(table, seat, chair)
    else:
        table.seats.append(seat)
    player.table, player.lost_practice_seat = table.name, False
    if table.stakes.players_bank:
        rotation.enrol(table, player.id)
        table.dealing.announced_max = 0
    if table.stakes.stack and not step.books.worth(table.wallet(player.id)):
        step.books.post(outside("practice"), table.wallet(player.id), table.stakes.stack, "practice")
    _welcome(step, player, table)
    return seat


def occupy(step: Step, player: Player, table: Table, seat: Seat) -> Seat:
    """Brings a player to the contested seat that is kept for them, and to any hand that it holds."""
    if player.table:
        leave(step, player)
    stop_watching(step, player)
    seat.vacant = seat.sitting_out = seat.called = False
    player.table, player.playing_at = table.name, table.name if table.in_round(player.id) else None
    player.last_bet = 0  # chips and points must never repeat each other's bets
    return seat


def vacate(step: Step, player: Player, seat: Seat) -> None:
    """Frees a player from their contested seat, whose stack plays on."""
    if not seat.vacant:
        player.table, player.playing_at, player.last_bet = None, None, 0
    seat.vacant = seat.sitting_out = True
    seat.next_bet = 0


def tell_played_for(step: Step, table: Table, player: str) -> None:
    back = Button(f"join {table.name}", message("button.join"), "tournament")
    step.journal.tell(player, "tournament.played_for", min=table.settings.min_bet, button=back)


def in_its_place(step: Step, table: Table) -> Table:
    """Returns a table's final, if that is all there is to see there, or else the table."""
    final = step.state.tables.get(table.final)
    return final if final and (table.is_lent or not table.seats) else table


def leave(step: Step, player: Player) -> None:
    if player.watching and not player.table:
        step.journal.tell(player.id, "seat.left", table=player.watching)
        stop_watching(step, player)
    else:
        unseat(step, seated_at(step, player), player.id, Parting.LEFT_IN_ROUND if player.playing_at else Parting.LEFT)


def unseat(step: Step, table: Table, player: str, why: Parting) -> None:
    """A hand in play stays on what it holds, and a dealer still banks the round."""
    step.state.wake_table(table.name, step.state.players[player].heat)
    if table.stakes.contested and (kept := table.seat(player)):
        vacate(step, step.state.players[player], kept)
        tell_played_for(step, table, player)
        return
    return_bet(step, table, player)
    table.seats = [seat for seat in table.seats if seat.player != player]
    known = step.state.players[player]
    known.table = None
    if not table.stakes.are_real:
        known.last_bet, known.lost_practice_seat = 0, why not in (Parting.LEFT, Parting.LEFT_IN_ROUND)
    step.journal.show([player], Unseated(table.name, why))
    step.journal.announce(table, Left(step.state.person(player)))
    if table.stakes.players_bank and not table.seats:
        table.dealing.rotation.clear()
        table.dealing.covered.clear()
        table.dealing.walked_out.clear()


def evict(step: Step, player: Player, why: Parting) -> None:
    """Takes their seat once the round is over. They finish any hand first, since nobody may force a stay on them."""
    if (table := step.state.tables.get(player.table)) and (seat := table.seat(player.id)):
        seat.evicted = why
        step.state.wake_table(table.name)


def return_bet(step: Step, table: Table, player: str) -> None:
    """Give back their undealt bet or, if they were to bank the round, everyone's. A contested one stands."""
    if player == table.dealing.banker and table.round is None and (table.bets or consent.awaited(table)):
        rotation.note_walkout(table, player)
    for seat in () if table.stakes.contested else table.seats:
        if seat.player == player:
            _hand_back(step, table, seat, "left")
            seat.next_bet = 0
        elif player == table.dealing.banker:
            _hand_back(step, table, seat, "dealer")
    match_holds(step, table)


def return_all_bets(step: Step, table: Table) -> None:
    for seat in table.seats:
        _hand_back(step, table, seat, "dealer")
        drop_kept_bet(step, seat)
    match_holds(step, table)


def drop_kept_bet(step: Step, seat: Seat) -> None:
    if seat.next_bet:
        step.journal.show([seat.player], BetReturned(seat.next_bet))
        seat.next_bet = 0


def _hand_back(step: Step, table: Table, seat: Seat, how: How) -> None:
    if seat.bet:
        step.journal.show([seat.player], BetReturned(seat.bet))
        records.note(step, table.trail, "cancel", seat.player, how, {"amount": seat.bet})
        seat.bet = 0


def stop_watching(step: Step, player: Player) -> None:
    if table := step.state.tables.get(player.watching):
        table.watchers = [each for each in table.watchers if each != player.id]
    player.watching = None


def check_invited(player: Player, table: Table) -> None:
    if (
        table.social
        and table.social.private
        and player.id not in (table.social.host, table.social.banker, *table.social.invited)
    ):
        raise Refusal("refused.private", table=table.name)


def _welcome(step: Step, player: Player, table: Table) -> None:
    new_here = consent.note_briefing(player, table)
    chips = step.books.worth(table.wallet(player.id))
    players_own = table.social is not None or (table.stakes.players_bank and table.house != OWN_HOUSE)
    in_full = players_own or (new_here and consent.has_owners_rules(player, table))
    step.journal.show([player.id], Welcomed(view.of_table(step, table), chips, in_full, new_here))
    if table.stakes.players_bank and table.terms.edge is not None:
        step.journal.show([player.id], EdgeShown(table.name, table.terms.edge))
