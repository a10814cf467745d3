"""Placing bets."""

from typing import Literal

from companion.casino import rotation, seating
from companion.casino.events import Refusal
from companion.casino.holds import funds, match_holds
from companion.casino.state import Player, Seat, Table
from companion.casino.step import Step

Amount = int | Literal["max", "min"]


def bet(step: Step, player: Player, amount: Amount) -> None:
    table = step.tables.get(player.table) or seating.default_table(step)
    newcomer = player.table is None
    seat = table.seat(player.id) or seating.sit(step, player, table)
    if table.round is None:
        if table.rotating:
            rotation.choose_dealer(step, table)
        if newcomer and table.banker == player.id:
            return  # it is their deal; refusing the bet would also take back the seat
        place(step, table, seat, amount)
    elif table.in_round(player.id):
        raise Refusal("refused.bet_in_round")
    else:
        seating.check_open(step, table)
        limits = table.latest
        seat.next_bet = _within(amount, limits.min_bet, limits.max_bet, funds(step, table, player.id).player)
        step.tell(player.id, "bet.kept", amount=seat.next_bet)


def again(step: Step, player: Player) -> None:
    if not player.last_bet:
        raise Refusal("refused.no_last_bet")
    bet(step, player, player.last_bet)


def place(step: Step, table: Table, seat: Seat, amount: Amount) -> None:
    """Hold a bet in place of any earlier one. A refusal comes before anything changes."""
    seating.check_open(step, table)
    _check_someone_banks(step, table, seat.player)
    settings, free = table.settings, funds(step, table, seat.player)
    covered = int((free.banker + settings.rules.cover(seat.bet)) / settings.rules.best_payout)
    covered = min(covered, rotation.max_bet(step, table))
    chips = _within(amount, settings.min_bet, settings.max_bet, free.player + seat.bet, covered)
    first = not table.bets
    seat.bet = step.players[seat.player].last_bet = chips
    match_holds(step, table)
    if len(table.seats) > 1 or not all_in(step, table):
        key = "bet.first" if first and not all_in(step, table) else "bet.placed"
        step.announce(table, key, player=step.name(seat.player), amount=chips, seconds=settings.bet_seconds)


def place_kept_bets(step: Step, table: Table) -> None:
    for seat in table.seats:
        amount, seat.next_bet = seat.next_bet, 0
        if amount:
            try:
                place(step, table, seat, amount)
            except Refusal as refusal:
                step.tell(seat.player, "bet.not_kept", amount=amount, why=refusal.text)


def expected_to_bet(step: Step, table: Table, player: str) -> bool:
    return player in step.online and player != table.banker and not rotation.is_due(step, table, player)


def all_in(step: Step, table: Table) -> bool:
    """Whether everyone who could bet has."""
    return all(seat.bet or not expected_to_bet(step, table, seat.player) for seat in table.seats)


def _check_someone_banks(step: Step, table: Table, player: str) -> None:
    if not table.rotating:
        return
    if table.banker is None:
        raise Refusal("refused.nobody_can_deal", cover=table.settings.rules.cover(table.settings.min_bet))
    if table.banker == player:
        raise Refusal("refused.you_deal")
    if rotation.is_due(step, table, player):
        raise Refusal("refused.you_deal_next")


def _within(amount: Amount, least: int, most: int, chips: int, covered: int | None = None) -> int:
    ceiling = min(most, chips, most if covered is None else covered)
    wanted = {"max": max(ceiling, least), "min": least}[amount] if isinstance(amount, str) else amount
    if wanted < least:
        raise Refusal("refused.under_min", min=least)
    if wanted <= ceiling:
        return wanted
    if ceiling == chips:
        raise Refusal("refused.short" if chips >= least else "refused.broke", most=chips, min=least)
    if ceiling == most:
        raise Refusal("refused.over_max", most=most)
    raise Refusal("refused.over_cover" if ceiling >= least else "refused.no_cover", most=ceiling, min=least)
