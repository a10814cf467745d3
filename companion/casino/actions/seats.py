"""Coming to a table, to play or to watch."""

from companion.casino.bank.roles import is_staff
from companion.casino.model.facts.tables import SatIn
from companion.casino.model.messages import Refusal
from companion.casino.model.questions import Nearest
from companion.casino.model.state import Player, Seat, Table
from companion.casino.model.step import Step
from companion.casino.scene import hooks
from companion.casino.table import betting, fairness, flow, seating, servers, upkeep, view

MAX_WATCHERS = 16


def sit(step: Step, player: Player, table: Table, chair: int | None = None) -> Seat:
    seat = seating.sit(step, player, table, chair)
    flow.keep_awake(table)
    fairness.welcome(step, table, player.id)
    hooks.sat_down(step, table, player.id)
    return seat


def sit_in(step: Step, table: Table, seat: Seat) -> None:
    seat.sitting_out, seat.missed = False, min(seat.missed, upkeep.ROUNDS_MISSED - 1)
    step.journal.announce(table, SatIn(step.state.person(seat.player)))


def join(step: Step, player: Player, name: str | None = None, chair: int | None = None) -> None:
    table = seating.find_table(step, name, loosely=True) if name else seating.table_to_play(step, player)
    if seat := table.seat(player.id):
        if not seat.sitting_out:
            raise Refusal("refused.already_seated", table=table.name)
        sit_in(step, table, seat)
        return
    servers.check_here(step, player, table)
    if name and (place := table.latest.place) and step.ask(Nearest(player.id, (place,))) < 0:
        raise Refusal("refused.too_far", table=table.name, place=place)
    sit(step, player, table, chair)
    if table.round:
        view.show_round(step, table, table.round, player.id)
    elif broke := betting.broke(step, table, player.id):
        step.journal.tell(player.id, broke.key, **broke.fields)
    elif not table.rotating:
        step.journal.tell(player.id, "seat.how_to_bet", min=table.settings.min_bet)


def watch(step: Step, player: Player, name: str | None = None) -> None:
    if player.table:
        raise Refusal("refused.watch_seated")
    table = seating.find_table(step, name, loosely=True) if name else seating.nearest_table(step, player)
    servers.check_here(step, player, table)
    if not is_staff(step, player.id):
        seating.check_invited(player, table)
    seating.stop_watching(step, player)
    if len(table.watchers) >= MAX_WATCHERS:
        raise Refusal("refused.table_full", table=table.name)
    table.watchers.append(player.id)
    player.watching = table.name
    step.journal.tell(player.id, "seat.watching", table=table.name)
    fairness.show_book(step, table, player.id)
    if player.chat_off:
        step.journal.tell(player.id, "name.chat_off")
    if table.round:
        view.show_round(step, table, table.round, player.id)
