"""Who sits where at a built table, and what each of them may do there."""

from typing import Literal

from companion.blackjack.round import Phase
from companion.casino.bank import limits
from companion.casino.bank.holds import funds
from companion.casino.model.messages import Refusal
from companion.casino.model.state import Seat, Table
from companion.casino.model.step import Step
from companion.casino.model.view import BuiltView, ChairView
from companion.casino.table import betting, turns, view


def occupants(table: Table) -> list[str | None]:
    """By chair. Someone who leaves during a round keeps theirs until it ends, and others fill up from the middle."""
    count = max(table.settings.seats, len(table.seats))
    playing = [hand.player for hand in table.round.hands] if table.round else []
    present = dict.fromkeys([*playing, *(seat.player for seat in table.seats)])
    chosen = {chair: player for player, chair in table.chairs.items() if player in present and chair < count}
    free = sorted(set(range(count)) - set(chosen), key=lambda chair: (abs(2 * chair - count + 1), chair))
    chosen |= zip(free, [player for player in present if player not in chosen.values()], strict=False)
    return [chosen.get(chair) for chair in range(count)]


def take(table: Table, seat: Seat, number: int | None) -> None:
    """Chairs are numbered from 1. Seats are kept in their order, so that play goes round the table."""
    sitting = _pin(table)
    if number and seat.player not in table.chairs:
        if number > len(sitting) or sitting[number - 1]:
            raise Refusal("refused.chair_taken", number=number)
        table.chairs[seat.player] = number - 1
    table.seats.append(seat)
    _pin(table)
    table.seats.sort(key=lambda each: table.chairs.get(each.player, len(sitting)))


def _pin(table: Table) -> list[str | None]:
    sitting = occupants(table)
    table.chairs = {player: chair for chair, player in enumerate(sitting) if player}
    return sitting


def view_of(step: Step, table: Table) -> BuiltView | None:
    if table.is_lent or not (table.latest.display and table.latest.place):
        return None
    return BuiltView(
        table=view.of_table(step, table),
        place=table.latest.place,
        felt=table.latest.felt,
        chairs=tuple(_chair(step, table, player) if player else None for player in occupants(table)),
        open=limits.is_open(step, table),
        cue=_cue(table),
        turn=table.progress.serial,
        last_round=table.number,
    )


def _chair(step: Step, table: Table, player: str) -> ChairView:
    seat, round_ = table.seat(player), table.round
    playing = round_ and seat and table.in_round(player) and not (table.progress.paused_by or table.progress.asked_for)
    moves = round_.moves(player, funds(step, table, player)) if round_ and playing else []
    amounts = _amounts(step, table, player) if seat and not seat.bet else ()
    return ChairView(step.state.person(player), seat is not None, seat.bet if seat else 0, tuple(moves), amounts)


def _amounts(step: Step, table: Table, player: str) -> tuple[int, ...]:
    offer = betting.invitation(step, table, step.state.players[player], asked=False)
    return tuple(sorted(filter(None, [offer.again, *offer.amounts]))) if offer else ()


def _cue(table: Table) -> Literal["deal", "reveal"] | None:
    if table.dealing.dealer is None or table.progress.revealing:
        return None
    if table.round and not table.progress.asked_for:
        return "reveal" if table.round.phase is Phase.DEALER else None
    return "deal" if (table.bets or table.round) and not turns.next_to_bet(table) else None
