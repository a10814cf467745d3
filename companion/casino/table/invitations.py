"""Inviting players to bet, with amounts that the table would take from them."""

from companion.casino.model.facts.rounds import BetInvited
from companion.casino.model.messages import Refusal
from companion.casino.model.state import Player, Table
from companion.casino.model.step import Step
from companion.casino.table import betting, view

CHOICES = 4  # counting their last bet


def invite_the_seated(step: Step, table: Table) -> None:
    """Each of them once a round, as soon as they may bet."""
    for seat in table.seats:
        if not (seat.invited or seat.bet) and seat.player in step.presence.online:
            invite(step, table, step.state.players[seat.player], asked=False)


def invite(step: Step, table: Table, player: Player, *, asked: bool) -> bool:
    """Does nothing, and says so, if their bet would be refused."""
    if (fact := invitation(step, table, player, asked=asked)) is None:
        return False
    if seat := table.seat(player.id):
        seat.invited = True
    step.journal.show([player.id], fact, table)
    return True


def invitation(step: Step, table: Table, player: Player, *, asked: bool) -> BetInvited | None:
    if table.round:
        return None
    try:
        betting.check_taken(step, table, player)
    except Refusal:
        return None
    seat = table.seat(player.id)
    own, credit, covered = betting.means(step, table, player.id, seat.bet if seat else 0)
    least, most = table.settings.min_bet, min(player.bet_cap(table, step.now), own + credit, covered)
    if most < least:
        return None
    again = player.last_bet if least <= player.last_bet <= most else None
    amounts = _choices(least, max(least, min(most, own)), again)  # none that borrows, unless every bet would
    return BetInvited(least, most, amounts, again, seat is not None, asked, table.rotating, view.has_secrets(table))


def _choices(least: int, most: int, again: int | None) -> tuple[int, ...]:
    """The two ends, and round numbers spread between them."""
    round_numbers = (digit * 10**zeros for zeros in range(len(str(most))) for digit in (1, 2, 5))
    ladder = sorted({least, most, *(each for each in round_numbers if least < each < most)} - {again})
    count = CHOICES - bool(again)
    if len(ladder) <= count:
        return tuple(ladder)
    return tuple(ladder[round(rung * (len(ladder) - 1) / (count - 1))] for rung in range(count))
