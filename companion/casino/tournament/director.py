"""Runs a tournament: counts each hand as `flow` finishes it, and decides what follows.

    open --begin_stage--> heats --the best go on--> ... --> the final --> `prizes.award`

A heat ends after its hands, or once no more stacks are left than go on. A tie that matters then gets extra hands.
"""

from companion.casino.model.facts import tournaments as facts
from companion.casino.model.state import Heat, Table, Tournament
from companion.casino.model.state.tournaments import Ranking, Status
from companion.casino.model.step import Step
from companion.casino.table import flow
from companion.casino.table.hooks import Hooks
from companion.casino.tournament import ending, heats, prizes, ranking, standings

EXTRA_HANDS = 3


def start(step: Step, tournament: Tournament, hooks: Hooks) -> None:
    tournament.status, tournament.through = Status.RUNNING, list(tournament.entrants)
    _begin_stage(step, tournament, hooks)


def advance(step: Step, table: Table, hooks: Hooks) -> None:
    """Lets a heat go on until it has to wait, or is over."""
    heat = table.heat
    assert heat
    step.journal.stepping = table.name
    while True:
        heats.gather(step, table, heat)
        flow.advance(step, table, hooks)
        if table.round or heat.judged == table.number:
            return
        _count_hand(step, table, heat)
        if not _call_next_hand(step, table, heat):
            _end_heat(step, table, heat, hooks)
            return


def _begin_stage(step: Step, tournament: Tournament, hooks: Hooks) -> None:
    players = [each for each in tournament.through if not heats.is_barred(step, step.state.players[each])]
    tournament.through = []
    if len(players) < 2:
        _finish(step, tournament, [players], hooks)
        return
    step.chance.random.shuffle(players)  # so that nobody chooses their company, or their place in the last hand
    drawn, seats = ranking.even_heats(players, tournament.settings.seats), tournament.settings.seats
    tournament.out.append([])
    if len(drawn) == 1:
        places = len(ranking.shares_for(len(tournament.entrants)))
        final = heats.set_up(step, tournament, players, places, final=True)
        others = [each for each in standings.listeners(step, tournament) if each not in players]
        step.journal.tell_all(others, "tournament.final_begins", table=final.name)
        return
    for each in drawn:
        if len(each) > 1:
            heats.set_up(step, tournament, each, ranking.places_to_go_on(drawn, seats), final=False)
        else:
            tournament.through += each
            step.journal.tell(each[0], "tournament.bye")


def _count_hand(step: Step, table: Table, heat: Heat) -> None:
    heat.judged = table.number
    heat.played += not heat.extra
    table.seats.append(table.seats.pop(0))
    step.journal.announce(table, standings.of_heat(step, table, heat))
    for seat in list(table.seats):
        points, barred = step.books[table.wallet(seat.player)], heats.is_barred(step, step.state.players[seat.player])
        is_broke = points < table.settings.min_bet
        if barred:
            del heat.scores[seat.player]
        elif heat.extra:
            heat.scores[seat.player].append(points)
        else:
            heat.scores[seat.player] = [heat.played - is_broke, points]
        if barred or (is_broke and not heat.extra):
            step.journal.announce(table, facts.KnockedOut(step.state.person(seat.player), barred), also=[seat.player])
    # The broke keep their seats if the heat is now decided, since a tie among them may matter.
    staying = [seat for seat in table.seats if seat.player in heat.scores]
    if not _is_decided(step, table, heat):
        staying = [seat for seat in staying if step.books[table.wallet(seat.player)] >= table.settings.min_bet]
    _keep_only(step, table, [seat.player for seat in staying])


def _is_decided(step: Step, table: Table, heat: Heat) -> bool:
    """Says whether its ordinary hands are over."""
    stacks = [step.books[table.wallet(seat.player)] for seat in table.seats if seat.player in heat.scores]
    left = sum(each >= table.settings.min_bet for each in stacks)
    return bool(heat.extra) or heat.played >= heat.hands or left <= (1 if heat.final else heat.places)


def _call_next_hand(step: Step, table: Table, heat: Heat) -> bool:
    """Says whether there is one."""
    if not _is_decided(step, table, heat):
        if heat.played + 1 == heat.hands:
            step.journal.announce(table, facts.LastHandCalled())
        return True
    level = ranking.tied(ranking.rank(heat.scores), heat.places, final=heat.final)
    if not level or heat.extra >= EXTRA_HANDS:
        return False
    heat.extra += 1
    _keep_only(step, table, level)
    for player in level:
        if not table.seat(player):  # they went out together, on an earlier hand
            heats.keep_seat(step, table, player)
        if step.books[table.wallet(player)] < table.settings.min_bet:
            heats.restack(step, table, player)
    step.journal.announce(table, facts.ExtraHandCalled(tuple(map(step.state.person, level)), heat.extra, EXTRA_HANDS))
    return True


def _keep_only(step: Step, table: Table, players: list[str]) -> None:
    for seat in [each for each in table.seats if each.player not in players]:
        heats.release(step, table, seat, to_watch=True)


def _end_heat(step: Step, table: Table, heat: Heat, hooks: Hooks) -> None:
    tournament, order = step.state.tournaments[str(heat.tournament)], ranking.rank(heat.scores)
    for level in order:
        step.chance.random.shuffle(level)
    tournament.heats.remove(table.name)
    if heat.final:
        heats.take_away(step, table, hooks)
        _finish(step, tournament, order, hooks)
        return
    through, out = ranking.cut(order, heat.places)
    tournament.through += through
    tournament.out[-1] = ranking.side_by_side(tournament.out[-1], out)
    by_lot = bool(ranking.tied(order, heat.places, final=False))
    if through:
        step.journal.announce(table, facts.HeatWon(tuple(map(step.state.person, through)), by_lot), also=heat.scores)
    heats.take_away(step, table, hooks)
    if tournament.heats:
        step.journal.tell_all(through, "tournament.wait_for_others", table=tournament.heats[0])
    else:
        _begin_stage(step, tournament, hooks)


def _finish(step: Step, tournament: Tournament, finalists: Ranking, hooks: Hooks) -> None:
    levels = [*finalists, *(level for stage in reversed(tournament.out) for level in stage)]
    barred = {each for each in tournament.entrants if heats.is_barred(step, step.state.players[each])}
    if order := [left for level in levels if (left := [each for each in level if each not in barred])]:
        prizes.award(step, tournament, order)
        ending.close(step, tournament.number)
    else:
        ending.cancel(step, tournament.number, "nobody was left", hooks)
