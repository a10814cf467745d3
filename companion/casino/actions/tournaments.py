"""Opening, entering, starting and cancelling a tournament, and asking how it stands."""

from companion.casino.model.actor import CONSOLE
from companion.casino.model.arguments import TournamentAsked
from companion.casino.model.messages import Refusal, Series, button
from companion.casino.model.state import Player, Table, Tournament
from companion.casino.model.state.tournaments import Status
from companion.casino.model.step import Step
from companion.casino.people.roles import alert, is_staff
from companion.casino.roleplay import hooks
from companion.casino.table import seating, servers
from companion.casino.tournament import director, ending, entries, standings


def announce(step: Step, player: Player, asked: TournamentAsked) -> None:
    table = seating.find_table(step, asked.table) if asked.table else _usual_table(step, player)
    _check_manages(step, player, table.house)
    tournament = entries.open_for_entries(step, player, table, asked)
    for listener in dict.fromkeys([player.id, *standings.listeners(step, tournament)]):
        standings.show_terms(step, tournament, listener)  # one by one, since a button is one player's
    step.journal.tell(player.id, "tournament.opened")


def enter(step: Step, player: Player, buy_in: int | None) -> None:
    """A button names the buy-in, so that it cannot enter them for a later tournament at another price."""
    if entries.entered_by(step, player.id):
        raise Refusal("tournament.already_in")
    tournament = entries.live_on(step, step.presence.server_of(player.id))
    if tournament is None:
        raise Refusal("tournament.none")
    _check_not_begun(tournament)
    if buy_in != tournament.buy_in and (buy_in is not None or tournament.asks_twice):
        raise Refusal("tournament.name_buy_in", amount=tournament.buy_in)
    entries.admit(step, tournament, player)
    count, back = len(tournament.entrants), button("withdraw", "tournament")
    step.journal.tell(player.id, "tournament.entered", amount=tournament.buy_in, count=count, button=back)
    if tournament.opened_by not in (player.id, CONSOLE):
        step.journal.tell(
            tournament.opened_by, "tournament.new_entrant", player=step.state.person(player.id), count=count
        )


def withdraw(step: Step, player: Player) -> None:
    tournament = entries.entered_by(step, player.id)
    if tournament is None:
        raise Refusal("tournament.not_in")
    _check_not_begun(tournament)
    entries.let_go(step, tournament, player.id)
    step.journal.tell(player.id, "tournament.withdrawn", amount=tournament.buy_in)


def start(step: Step, player: Player, name: str | None) -> None:
    tournament = _managed(step, player, name)
    _check_not_begun(tournament)
    entries.check_may_run(step, tournament)
    entries.drop_ineligible(step, tournament)
    if len(tournament.entrants) < 2:
        raise Refusal("tournament.too_few", count=len(tournament.entrants))
    told = [player.id, *standings.listeners(step, tournament)]
    step.journal.tell_all(told, "tournament.begins", count=len(tournament.entrants), amount=tournament.pool)
    director.start(step, tournament, hooks)


def cancel(step: Step, player: Player, name: str | None) -> None:
    tournament = _managed(step, player, name)
    if tournament.status is Status.RUNNING and not is_staff(step, player.id):
        if player.id in tournament.entrants:  # or they would never lose
            raise Refusal("tournament.contending")
        alert(step, "tournament.owner_cancelled", player=step.state.person(player.id), number=tournament.number)
    if player.id not in (*standings.listeners(step, tournament), *tournament.entrants):
        step.journal.tell(player.id, "tournament.cancelled")
    ending.cancel(step, tournament.number, "the tournament was cancelled", hooks, by=player.name)


def show(step: Step, player: Player) -> None:
    """Shows the one on their server, or else the last result. The console sees every server's."""
    own = entries.entered_by(step, player.id) or entries.live_on(step, step.presence.server_of(player.id))
    live = entries.live(step) if player.id == CONSOLE else [own] if own else []
    for tournament in live:
        standings.show(step, tournament, player.id, player.heat or player.watching or player.dealing_at)
    if live:
        return
    step.journal.tell(player.id, "tournament.none")
    if (last := entries.latest(step)) and last.status is Status.FINISHED:
        standings.show(step, last, player.id, None)


def _usual_table(step: Step, player: Player) -> Table:
    """Returns the default table or, for an owner, the first of their own that is here."""
    if not is_staff(step, player.id):
        for table in step.state.read_tables():
            if table.house == player.owns and servers.is_here(step, player, table):
                return step.state.tables[table.name]
    return seating.default_table(step)


def _managed(step: Step, player: Player, name: str | None) -> Tournament:
    """Finds the tournament that they mean: by a table on its server, or else by where they are."""
    live = entries.live(step)
    if name or player.id != CONSOLE:
        server = seating.find_table(step, name).server if name else step.presence.server_of(player.id)
        live = [each for each in live if each.server == server][:1]
    if not live:
        raise Refusal("tournament.none")
    if len(live) > 1:
        raise Refusal("tournament.which", names=Series([each.table for each in live]))
    _check_manages(step, player, live[0].house)
    return live[0]


def _check_manages(step: Step, player: Player, house: str) -> None:
    if player.owns != house and not is_staff(step, player.id):
        raise Refusal("refused.not_your_house")


def _check_not_begun(tournament: Tournament) -> None:
    if tournament.status is not Status.OPEN:
        raise Refusal("tournament.has_begun")
