"""How a tournament stands, for players and for `status`. Nothing here changes one."""

from contextlib import suppress
from typing import Any

from companion.casino.model.documents import Damaged
from companion.casino.model.facts.tournaments import Points, Standings
from companion.casino.model.messages import Button, Series, button, message
from companion.casino.model.state import Heat, Table, Tournament
from companion.casino.model.state.tournaments import Status
from companion.casino.model.step import Step
from companion.casino.tournament import entries, ranking

HEATS_LISTED = 7
WINNERS_LISTED = 4


def listeners(step: Step, tournament: Tournament) -> list[str]:
    """Returns who is on its server, less any outsider who has silenced other tables."""
    here = [each for each in step.presence.online if step.presence.server_of(each) == tournament.server]
    return [each for each in here if each in tournament.entrants or not _has_chat_off(step, each)]


def of_heat(step: Step, table: Table, heat: Heat, *, asked: bool = False) -> Standings:
    stacks = [Points(step.state.person(each), points) for each, points in _stacks(step, table).items()]
    return Standings(table.name, heat.played, heat.hands, tuple(stacks), asked)


def show_heat(step: Step, table: Table, to: str, *, in_full: bool = False) -> None:
    if table.heat:
        step.journal.show([to], of_heat(step, table, table.heat, asked=in_full))


def show_terms(step: Step, tournament: Tournament, to: str) -> None:
    has_entered = to in tournament.entrants
    enter = Button(f"enter {tournament.buy_in}", message("button.enter"), "tournament")
    first, second, third = ranking.SHARES
    step.journal.tell(
        to,
        "tournament.terms",
        table=tournament.table,
        amount=tournament.buy_in,
        added=message("tournament.added", amount=tournament.prize) if tournament.prize else "",
        hands=tournament.hands,
        points=entries.stack_of(tournament),
        split=message("tournament.split", first=first, second=second, third=third, least=ranking.ENTRANTS_FOR_SHARES),
        count=len(tournament.entrants),
        button=button("withdraw", "tournament") if has_entered else enter,
    )


def show(step: Step, tournament: Tournament, to: str, own_table: str | None) -> None:
    """Shows its terms while it is open, its tables while it runs, and then its winners."""
    if tournament.status is Status.OPEN:
        show_terms(step, tournament, to)
    elif tournament.status is Status.RUNNING:
        _show_heats(step, tournament, to, own_table)
    else:
        winners = list(tournament.paid.items())[:WINNERS_LISTED]
        paid = [message("where.bet", player=step.state.person(each), amount=chips) for each, chips in winners]
        step.journal.tell(to, "tournament.last_won", winners=Series(paid))


def _show_heats(step: Step, tournament: Tournament, to: str, own_table: str | None) -> None:
    tables = [step.state.tables[name] for name in tournament.heats]
    left = len(tournament.through) + sum(len(table.seats) for table in tables)
    step.journal.tell(to, "tournament.running", left=left, count=len(tournament.entrants), amount=tournament.pool)
    theirs = [table for table in tables if table.name == own_table or len(tables) == 1]
    for table in theirs or tables[:HEATS_LISTED]:
        show_heat(step, table, to, in_full=bool(theirs))
    if not theirs and len(tables) > HEATS_LISTED:
        step.journal.tell(to, "tables.more", count=len(tables) - HEATS_LISTED)


def invite_arrival(step: Step, player: str) -> None:
    tournament = entries.live_on(step, step.presence.server_of(player))
    if tournament is None or tournament.status is not Status.OPEN:
        return
    if player not in tournament.entrants and not _has_chat_off(step, player):
        show_terms(step, tournament, player)


def summary(step: Step, tournament: Tournament) -> dict[str, Any]:
    tables = [step.state.tables[name] for name in tournament.heats]
    return {
        "number": tournament.number,
        "state": tournament.status.value,
        "server": tournament.server or None,
        "house": tournament.house,
        "table": tournament.table,
        "buy_in": tournament.buy_in,
        "prize": tournament.prize,
        "pool": tournament.pool,
        "hands": tournament.hands,
        "entrants": [step.state.person(each).name for each in tournament.entrants],
        "through": [step.state.person(each).name for each in tournament.through],
        "heats": [
            {
                "table": table.name,
                "final": table.heat.final,
                "played": table.heat.played,
                "stacks": {step.state.person(each).name: points for each, points in _stacks(step, table).items()},
            }
            for table in tables
            if table.heat
        ],
    }


def _stacks(step: Step, table: Table) -> dict[str, int]:
    """Largest first."""
    stacks = {seat.player: step.books.worth(table.wallet(seat.player)) for seat in table.seats}
    return dict(sorted(stacks.items(), key=lambda each: -each[1]))


def _has_chat_off(step: Step, player: str) -> bool:
    with suppress(Damaged):  # a bystander's document must not break a tournament
        known = step.state.players.get(player)
        return known is not None and known.chat_off
    return True
