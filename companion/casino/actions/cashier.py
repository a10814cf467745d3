"""What players and staff ask of the cashier."""

from typing import Literal

from companion.casino.bank import counter, limits, tallies, transfers
from companion.casino.bank.credit import check_may_leave
from companion.casino.model.books import wallet
from companion.casino.model.messages import Refusal, message
from companion.casino.model.state import Daily, Player, Stage, Transfer
from companion.casino.model.step import Step
from companion.config.casino import CashierSettings
from companion.odds.questions import Edge

MAX_MONEY = 2**31 - 1  # scores and command arguments are int32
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
    paid_in = counter.may_cash_out(step, terms, player)
    if amount == "all":
        bounds = step.books[wallet(player.id)], today, paid_in, _most_chips(terms)
        amount = max(lot, min(each for each in bounds if each is not None) // lot * lot)
    check_may_leave(step, player.id, amount)
    _check_amount(step, terms, amount, today)
    if paid_in is not None and amount > paid_in:
        raise Refusal("cashier.only_paid_in", most=paid_in)
    transfers.begin(step, player, terms, amount, buying=False)


def pending(step: Step, player: Player) -> None:
    waiting = _pending(step)
    for transfer in waiting[:PENDING_LISTED]:
        step.journal.tell(player.id, "cashier.pending_line", transfer=transfers.describe(step, transfer))
    step.journal.tell(player.id, "cashier.pending_count" if waiting else "cashier.nothing_pending", count=len(waiting))


def resolve(step: Step, player: Player, number: int | Literal["all"], money_moved: bool) -> None:
    chosen = [each for each in _pending(step) if number in ("all", each.number)]
    if not chosen:
        raise Refusal("cashier.nothing_pending" if number == "all" else "cashier.not_pending", number=number)
    key = "cashier.resolved_done" if money_moved else "cashier.resolved_undone"
    for at, transfer in enumerate(chosen):
        transfers.settle(step, transfer, transfer.due if money_moved else 0)
        told = [transfer.player, player.id] if at < PENDING_LISTED else [transfer.player]
        step.journal.tell_all(told, key, number=transfer.number, player=step.state.person(transfer.player))
    if number == "all":
        step.journal.tell(player.id, "cashier.nothing_pending")


def set_open(is_open: bool, step: Step, player: Player) -> None:
    if is_open and tallies.is_unsettled(step):
        raise Refusal("alert.unsettled")
    step.state.casino.cashier_closed = not is_open
    counter.note_rate(step, agreed=is_open)
    step.journal.tell(player.id, "managed.opened" if is_open else "managed.closed", what=message("cashier.name"))


def _open_terms(step: Step, player: Player) -> CashierSettings:
    terms = step.settings.cashier
    if terms is None:
        raise Refusal("cashier.none")
    if why := counter.why_closed(step, terms, player.id):
        raise Refusal(why.key, **why.fields)
    if not terms.allow_player_edge:
        # Checked here too, since a reload or a table added in game can change it.
        banked = step.state.own_houses_rules()
        if banked and step.ask(Edge(tuple(banked))) < 0:
            raise Refusal("cashier.player_edge")
    mine = [step.state.transfers[str(number)] for number in player.transfers]
    if len(mine) >= MAX_UNFINISHED or any(each.stage is Stage.OPEN for each in mine):
        raise Refusal("cashier.busy")
    return terms


def _pending(step: Step) -> list[Transfer]:
    waiting = (each for each in step.state.transfers.all() if each.stage is Stage.PENDING)
    return sorted(waiting, key=lambda each: each.number)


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
