"""Chips at stake. What a table holds is worked out from its bets, so it cannot drift from them."""

from collections import Counter

from companion.blackjack.round import Funds, Round
from companion.casino.bank.credit import credit_left, lend, repay
from companion.casino.bank.limits import may_lose
from companion.casino.model.books import Account
from companion.casino.model.state import Table
from companion.casino.model.step import Step


def needed(table: Table) -> Counter[Account]:
    """Each player's stakes, and the banker's worst payout on them."""
    need: Counter[Account] = Counter()
    for seat in table.bets:
        need[table.wallet(seat.player)] += seat.bet
        need[table.banker_account] += table.settings.rules.cover(seat.bet)
    if table.round:
        for hand in table.round.hands:
            need[table.wallet(hand.player)] += hand.stake + hand.insurance
        need[table.banker_account] += table.round.cover()
    for player, game in table.quick_games.items():
        need[table.wallet(player)] += game.amount
        need[game.banker] += game.amount
    return need


def may_hold(table: Table, account: Account, chips: int) -> bool:
    """During a round its banker's hold has a reserve on top, as far as they could afford one."""
    need = needed(table)[account]
    return chips >= need if table.round and account == table.banker_account else chips == need


def match_holds(step: Step, table: Table) -> None:
    need = {account.hold(table.name): chips for account, chips in needed(table).items()}
    held, cover = step.books.holds_at(table.name), table.banker_account.hold(table.name)
    if table.round:
        need[cover] += _reserve(step, table, table.round, need)
    for hold in sorted(held | need, key=lambda each: each != cover):  # a loan may have to come out of the reserve
        if not (more := need.get(hold, 0) - held.get(hold, 0)):
            continue
        account = hold.origin()
        if account.kind == "player" and (short := more - step.books[account]) > 0:
            if short > credit_left(step, table, account.owner):
                raise ValueError(f"{account} cannot hold {more}")
            lend(step, table.house, account.owner, short)
            step.journal.tell(account.owner, "credit.borrowed", amount=short, debt=step.books.debt(account.owner))
        step.books.post(account, hold, more, "hold" if more > 0 else "release")
        if account.kind == "player" and more < 0 and table.stakes.house_banks:
            repay(step, account.owner, first=table.house)


def funds(step: Step, table: Table, player: str) -> Funds:
    """For their next move. What the player would have to borrow is not there for the banker to hold."""
    own, credit = step.books[table.wallet(player)], credit_left(step, table, player)
    hand = table.round.awaited_of(player) if table.round else None
    stake = hand.stake if hand else 0
    if table.round and (most := may_lose(step, table, step.state.players[player])) is not None:
        left = max(0, most - table.round.staked_by(player))
        own, credit = min(own, left), min(credit, max(0, left - own))
    return Funds(own + credit, spare_cover(step, table) - min(credit, max(0, stake - own)))


def spare_cover(step: Step, table: Table) -> int:
    """What the banker has beyond the bets as they stand."""
    banker = table.banker_account
    return step.books[banker] + step.books[banker.hold(table.name)] - needed(table)[banker]


def _reserve(step: Step, table: Table, round_: Round, need: dict[Account, int]) -> int:
    """For the moves that may yet be made, so that no banker can take one off the table by moving chips away."""
    wanted = lending_now = 0
    for player in dict.fromkeys(hand.player for hand in round_.hands):
        further = [round_.further(hand) for hand in round_.hands_of(player)]
        wallet = table.wallet(player)
        left = step.books[wallet] + step.books[wallet.hold(table.name)] - need[wallet.hold(table.name)]
        to_borrow = max(0, sum(each.player for each in further) - max(0, left))
        wanted += sum(each.banker for each in further) + min(to_borrow, credit_left(step, table, player))
        lending_now += max(0, -left)
    return max(0, min(wanted, spare_cover(step, table) - lending_now))
