"""The life of a transfer. Chips whose fate is not yet known sit in the transfer's own account."""

from companion.casino.bank import receipts
from companion.casino.model.books import FREE_CHIPS, THE_CASHIER, Account, outside, wallet
from companion.casino.model.messages import Message, message
from companion.casino.model.state import MoneyMoved, Player, Stage, Transfer
from companion.casino.model.step import Step
from companion.casino.people.roles import alert
from companion.config.casino import CashierSettings

CASHIER = outside("cashier")


def begin(step: Step, player: Player, terms: CashierSettings, chips: int, *, buying: bool) -> None:
    step.state.casino.transfers += 1
    number, marker = step.state.casino.transfers, f"#t{step.chance.random.getrandbits(96):024x}"
    transfer = Transfer(number, marker, player.id, player.name, buying, chips, int(chips / terms.rate), terms, step.now)
    transfer.server = step.presence.server_of(player.id)
    step.state.transfers.put(str(number), transfer)
    player.transfers.append(number)
    (player.bought if buying else player.cashed_out).add(step.local_time, chips)
    step.books.post(CASHIER if buying else wallet(player.id), transfer.held, chips, _reason(transfer))


def unchanged_transfer(step: Step, seen: Transfer, stage: Stage) -> Transfer | None:
    """The stored transfer, unless it has moved on since the server was asked about it."""
    stored = step.state.transfers.get(str(seen.number))
    return stored if stored and stored.marker == seen.marker and stored.stage is stage else None


def conclude(step: Step, seen: Transfer, moved: MoneyMoved) -> None:
    transfer = unchanged_transfer(step, seen, Stage.OPEN)
    if transfer is None:
        return
    if moved.money is None:
        _suspend(step, transfer, moved.why)
        return
    asked, chips = transfer.chips, int(min(moved.money, transfer.money) * transfer.terms.rate)
    _pay_out(step, transfer, chips)
    transfer.chips, transfer.money, transfer.stage = chips, moved.money, Stage.FINAL
    if not moved.marked:
        step.state.transfers.remove(str(transfer.number))
    worth = step.books.worth(wallet(transfer.player))
    if not chips:
        step.journal.tell(transfer.player, "refused.as", why=message(f"cashier.failed_{moved.why}"))
    else:
        bought = "cashier.bought" if chips == asked else "cashier.bought_part"
        key = bought if transfer.buying else "cashier.cashed_out"
        step.journal.tell(
            transfer.player, key, amount=chips, money=moved.money, currency=_currency(transfer), chips=worth
        )


def rolled_back(step: Step, seen: Transfer) -> None:
    """Its marker is gone, though we did not clear it."""
    if transfer := unchanged_transfer(step, seen, Stage.FINAL):
        _hold_again(step, transfer, from_player=transfer.buying)
        _suspend(step, transfer, "rollback")


def release_marker(step: Step, seen: Transfer) -> None:
    """Stored before the marker is cleared, so that its absence is never taken for a rollback."""
    if transfer := unchanged_transfer(step, seen, Stage.FINAL):
        transfer.stage = Stage.CLEARING


def forget(step: Step, seen: Transfer) -> None:
    """Its postings remain, under its number."""
    if unchanged_transfer(step, seen, Stage.CLEARING):
        step.state.transfers.remove(str(seen.number))


def resolve(step: Step, transfer: Transfer, money_moved: bool) -> None:
    _pay_out(step, transfer, transfer.chips if money_moved else 0)
    transfer.stage = Stage.CLEARING
    if transfer.terms.currency == "command":
        forget(step, transfer)


def after_restore(step: Step) -> None:
    """Money has moved since the backup, and the books cannot know how."""
    step.state.casino.cashier_closed = True
    for transfer in step.state.transfers.all():
        lose_track(transfer, "restore")


def lose_track(transfer: Transfer, why: str) -> None:
    """Its marker can no longer be read, and a missing one is no sign of a rollback."""
    if transfer.stage is Stage.OPEN:
        transfer.stage, transfer.why = Stage.PENDING, why
    elif transfer.stage is Stage.FINAL:
        transfer.stage = Stage.CLEARING


def reinstate(step: Step, transfer: Transfer) -> None:
    """One that a restored backup is too old to know of. Staff decide it like any other that is in doubt."""
    step.state.casino.transfers = max(step.state.casino.transfers, transfer.number)
    step.state.transfers.put(str(transfer.number), transfer)
    _hold_again(step, transfer, from_player=not transfer.buying)
    transfer.stage, transfer.why = Stage.PENDING, "since_backup"


def warn_of_free_chips(step: Step) -> None:
    terms, given = (step.settings.cashier, -sum(step.books[each] for each in FREE_CHIPS))
    if terms and given and not terms.allow_free_chips:
        alert(step, "alert.free_chips", total=given)
    if terms and step.state.casino.cashier_closed:
        alert(step, "alert.cashier_closed")


def describe(step: Step, transfer: Transfer) -> Message:
    return message(
        "cashier.purchase" if transfer.buying else "cashier.payout",
        number=str(transfer.number),
        player=step.state.person(transfer.player),
        amount=transfer.chips,
        money=transfer.money,
        currency=_currency(transfer),
        why=message(f"cashier.unknown_{transfer.why}"),
    )


def _hold_again(step: Step, transfer: Transfer, *, from_player: bool) -> None:
    source = wallet(transfer.player) if from_player else CASHIER
    chips = min(transfer.chips, step.books[source]) if from_player else transfer.chips
    step.books.post(source, transfer.held, chips, _reason(transfer))
    # Chips that are at stake or spent become a debt, so that none can be passed on or cashed out.
    debt = Account("debt", transfer.player, THE_CASHIER)
    step.books.post(debt, transfer.held, transfer.chips - chips, _reason(transfer))
    step.state.players[transfer.player].transfers.append(transfer.number)


def _currency(transfer: Transfer) -> Message | str:
    terms = transfer.terms
    if terms.currency_name:
        return terms.currency_name
    if terms.currency == "item":
        return message("cashier.items", item=terms.item_name)
    return terms.objective if terms.currency == "scoreboard" else message("cashier.server_money")


def _suspend(step: Step, transfer: Transfer, why: str) -> None:
    transfer.stage, transfer.why = Stage.PENDING, why
    receipts.keep(step, transfer.player, "held", 0)
    step.journal.tell(transfer.player, "cashier.held", transfer=describe(step, transfer))
    alert(step, "alert.pending", but=[transfer.player], transfer=describe(step, transfer))


def _pay_out(step: Step, transfer: Transfer, chips: int) -> None:
    """This many chips go through, and the rest go back where they came from."""
    player = step.state.players[transfer.player]
    back, onward = (CASHIER, wallet(player.id)) if transfer.buying else (wallet(player.id), CASHIER)
    step.books.post(transfer.held, onward, chips, _reason(transfer))
    returned = step.books[transfer.held]
    step.books.post(transfer.held, back, returned, _reason(transfer))
    used = player.bought if transfer.buying else player.cashed_out
    used.add(step.local_time, -min(returned, used.today(step.local_time)))
    player.transfers.remove(transfer.number)
    step.state.wake_table(player.table)
    if not chips:
        receipts.keep(step, player.id, "called_off", 0 if transfer.buying else returned)
    elif transfer.buying:
        receipts.keep(step, player.id, "bought", chips)
    else:
        receipts.keep(step, player.id, "cashed_out", -chips)


def _reason(transfer: Transfer) -> str:
    return f"{'buy' if transfer.buying else 'cashout'} {transfer.number}"
