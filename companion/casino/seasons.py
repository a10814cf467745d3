"""What a new season does to the casino. Every chip that it makes or destroys is booked."""

from dataclasses import dataclass

from companion.casino.bank import counter, receipts
from companion.casino.model.books import OWN_HOUSE, SEASON_CHIPS, THE_CASHIER, Account, bank, claim, outside, wallet
from companion.casino.model.state import Daily, Stats, Table
from companion.casino.model.step import Step
from companion.casino.roleplay import hooks
from companion.casino.table import flow, seating, shifts
from companion.casino.tournament import ending, titles

PAST_SEASONS = outside("past seasons")


@dataclass(frozen=True)
class Reset:
    """How things stood before it."""

    wallets: int
    debts: int
    banks: dict[str, int]


def cancel_tournaments(step: Step) -> None:
    """Even a season that keeps the chips does this."""
    ending.cancel_all(step, "a new season began", hooks)


def stop_play(step: Step) -> None:
    """Every stake goes back to its owner. Nobody loses a seat."""
    cancel_tournaments(step)
    for table in step.state.tables.all():
        if table.round:
            flow.void(step, table, table.round, {"reason": "a new season began", "by": "companion"}, hooks)
        table.quick_games.clear()
        seating.return_all_bets(step, table)
        for dealer in list(table.dealing.shifts):
            shifts.end(step, table, dealer)


def reset_chips(step: Step) -> Reset:
    """Only once play is stopped."""
    books = step.books
    wallets, debts = books.of_kind("player"), books.of_kind("debt")
    before = {player: books.worth(wallet(player)) for player in step.state.players.names()}
    banks = {house: books.worth(bank(house)) for house in step.state.houses.names()}
    counter.write_off_free_chips(step)
    for debt, balance in debts.items():
        books.post(_lender(step, debt.place), debt, -balance, "write-off")
    for player in step.state.players.all():
        starting = 0 if player.awaits_start else step.settings.house.starting_chips  # they go on waiting their turn
        books.post(wallet(player.id), PAST_SEASONS, books[wallet(player.id)], "season")
        books.post(SEASON_CHIPS, wallet(player.id), starting, "season")
        player.winnings, player.tipped, player.lost_to_players = {}, Daily(), Daily()
        player.paid_in, player.given_away = 0, 0
        if change := starting - before[player.id]:
            receipts.keep(step, player.id, "season", change)
    for house in step.state.houses.all():
        opening = step.settings.house.bank if house.name == OWN_HOUSE else 0
        books.post(bank(house.name), PAST_SEASONS, books[bank(house.name)] - opening, "season")
        house.winnings, house.halted = Daily(), False
    for table in step.state.tables.all():
        _restack(step, table)
    return Reset(sum(wallets.values()), -sum(debts.values()), banks)


def reset_statistics(step: Step) -> None:
    titles.clear(step)
    for player in step.state.players.all():
        player.stats = Stats()


def _lender(step: Step, creditor: str) -> Account:
    if creditor == THE_CASHIER:
        return PAST_SEASONS
    return claim(creditor) if step.books[claim(creditor)] else Account("house-lent", creditor)


def _restack(step: Step, table: Table) -> None:
    """Those seated get the table's practice stack again, and the others get it when they next sit down."""
    if not (table.stakes.stack):
        return
    holders = [each.owner for each in step.books.of_kind("practice") if each.place == table.name]
    for player in dict.fromkeys([*holders, *(seat.player for seat in table.seats)]):
        if player != table.house:  # which banks a solo table
            stack, account = table.stakes.stack if table.seat(player) else 0, table.wallet(player)
            step.books.post(outside("practice"), account, stack - step.books[account], "practice")
