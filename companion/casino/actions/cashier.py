"""What players and staff ask of the cashier."""

from typing import Literal

from companion.casino.bank import limits, transfers
from companion.casino.bank.credit import check_may_leave
from companion.casino.model.books import wallet
from companion.casino.model.messages import Refusal, Series, message
from companion.casino.model.state import Daily, Player, Stage
from companion.casino.model.step import Step
from companion.config.casino import CashierSettings
from companion.odds.questions import Edge

MAX_MONEY = 2**31 - 1  # scores and command arguments are int32
STACKS_PER_GIVE = 100
GIVES_PER_CASHOUT = 20
MAX_UNFINISHED = 40  # for one player
PENDING_LISTED = 15


def buy(step: Step, player: Player, chips: int) -> None:
    terms = _open_terms(step, player)
    limits.check_not_excluded(step, player)
    limits.check_not_banned(player)
    _check_amount(step, terms, chips, _left_today(step, player.bought, terms.daily_buy_limit))
    transfers.begin(step, player, terms, chips, buying=True)


def cash_out(step: Step, player: Player, amount: int | Literal["all"]) -> None:
    terms = _open_terms(step, player)
    today, lot = _left_today(step, player.cashed_out, terms.daily_cashout_limit), terms.rate.numerator
    per_give = lot * STACKS_PER_GIVE * terms.stack_size if terms.currency == "item" else None
    most = per_give and per_give * GIVES_PER_CASHOUT
    if amount == "all":
        allowed = min(
            each for each in (step.books[wallet(player.id)], today, most, _most_chips(terms)) if each is not None
        )
        amount = max(lot, allowed // lot * lot)
    check_may_leave(step, player.id, amount)
    _check_amount(step, terms, amount, today)
    if most and amount > most:
        raise Refusal("cashier.too_much", most=most)
    for paid in range(0, amount, per_give or amount):
        transfers.begin(step, player, terms, min(per_give or amount, amount - paid), buying=False)


def pending(step: Step, player: Player) -> None:
    waiting = sorted(
        (each for each in step.state.transfers.all() if each.stage is Stage.PENDING), key=lambda each: each.number
    )
    for transfer in waiting[:PENDING_LISTED]:
        step.journal.tell(player.id, "cashier.pending_line", transfer=transfers.describe(step, transfer))
    step.journal.tell(player.id, "cashier.pending_count" if waiting else "cashier.nothing_pending", count=len(waiting))


def resolve(step: Step, player: Player, number: int, money_moved: bool) -> None:
    transfer = step.state.transfers.get(str(number))
    if transfer is None or transfer.stage is not Stage.PENDING:
        raise Refusal("cashier.not_pending", number=number)
    transfers.resolve(step, transfer, money_moved)
    key = "cashier.resolved_done" if money_moved else "cashier.resolved_undone"
    step.journal.tell_all([player.id, transfer.player], key, number=number, player=step.state.person(transfer.player))


def set_open(is_open: bool, step: Step, player: Player) -> None:
    step.state.casino.cashier_closed = not is_open
    step.journal.tell(player.id, "managed.opened" if is_open else "managed.closed", what=message("cashier.name"))


def _open_terms(step: Step, player: Player) -> CashierSettings:
    terms = step.settings.cashier
    if terms is None or step.state.casino.cashier_closed:
        raise Refusal("cashier.closed" if terms else "cashier.none")
    if terms.servers and step.presence.server_of(player.id) not in terms.servers:
        raise Refusal("cashier.elsewhere", servers=Series(terms.servers))
    if not terms.allow_player_edge:
        # Checked here too, since a reload or a table added in game can change it.
        banked = step.state.own_houses_rules()
        if banked and step.ask(Edge(tuple(banked))) < 0:
            raise Refusal("cashier.player_edge")
    mine = [step.state.transfers[str(number)] for number in player.transfers]
    if len(mine) >= MAX_UNFINISHED or any(each.stage is Stage.OPEN for each in mine):
        raise Refusal("cashier.busy")
    return terms


def _left_today(step: Step, used: Daily, limit: int | None) -> int | None:
    return None if limit is None else max(0, limit - used.today(step.local_time))


def _most_chips(terms: CashierSettings) -> int:
    return MAX_MONEY // terms.rate.denominator * terms.rate.numerator


def _check_amount(step: Step, terms: CashierSettings, chips: int, today: int | None) -> None:
    if chips % terms.rate.numerator:
        raise Refusal("cashier.in_lots", lot=terms.rate.numerator)
    if chips > _most_chips(terms):
        raise Refusal("cashier.too_much", most=_most_chips(terms))
    if today is not None and chips > today:
        raise Refusal("cashier.daily_limit", most=today, zone=step.settings.house.timezone)
