"""The life of a transfer. Chips whose fate is not yet known sit in the transfer's own account."""

from dataclasses import replace

from companion.casino.bank import receipts
from companion.casino.model.books import THE_CASHIER, Account, outside, wallet
from companion.casino.model.messages import Message, message
from companion.casino.model.state import Crossing, MoneyMoved, Player, Stage, Transfer
from companion.casino.model.step import Step
from companion.casino.people.roles import alert
from companion.config.casino import CashierSettings

CASHIER = outside("cashier")


def begin(step: Step, player: Player, terms: CashierSettings, chips: int, *, buying: bool) -> None:
    transfer = numbered(step, player, terms, chips, buying=buying)
    transfer.server = step.presence.server_of(player.id)
    step.state.transfers.put(str(transfer.number), transfer)
    player.transfers.append(transfer.number)
    (player.bought if buying else player.cashed_out).add(step.local_time, chips)
    step.books.post(CASHIER if buying else wallet(player.id), transfer.held, chips, _reason(transfer))


def numbered(step: Step, player: Player, terms: CashierSettings, chips: int, *, buying: bool) -> Transfer:
    """Makes a transfer under the next number. It holds no chips yet."""
    step.state.casino.transfers += 1
    number, marker = step.state.casino.transfers, f"#t{step.chance.random.getrandbits(96):024x}"
    return Transfer(number, marker, player.id, player.name, buying, chips, int(chips / terms.rate), terms, step.now)


def still_open(step: Step, seen: Transfer) -> Transfer | None:
    """Returns the stored transfer, unless it has moved on since the server was asked about it."""
    stored = step.state.transfers.get(str(seen.number))
    return stored if stored and stored.marker == seen.marker and stored.stage is Stage.OPEN else None


def conclude(step: Step, seen: Transfer, moved: MoneyMoved) -> None:
    transfer = still_open(step, seen)
    if transfer is None:
        return
    if moved.money is None and transfer.sent:
        suspend(step, transfer, moved.why)
        return
    chips = int(min(moved.money or 0, transfer.money) * transfer.terms.rate)
    settle(step, transfer, chips, witnessed=chips > 0)
    if not chips:
        step.journal.tell(transfer.player, "refused.as", why=message(f"cashier.failed_{moved.why}"))
        return
    key = ("cashier.bought" if transfer.buying else "cashier.cashed_out") + ("" if chips == transfer.chips else "_part")
    worth = step.books.worth(wallet(transfer.player))
    step.journal.tell(transfer.player, key, amount=chips, money=moved.money, currency=_currency(transfer), chips=worth)


def suspend(step: Step, transfer: Transfer, why: str) -> None:
    """Leaves a transfer for staff to decide, and says so."""
    transfer.stage, transfer.why = Stage.PENDING, why
    tell_held(step, transfer)
    alert(step, "alert.pending", but=[transfer.player], transfer=describe(step, transfer))


def tell_held(step: Step, transfer: Transfer) -> None:
    receipts.keep(step, transfer.player, "held", 0)
    step.journal.tell(transfer.player, "cashier.held", transfer=describe(step, transfer))


def settle(step: Step, transfer: Transfer, chips: int, *, witnessed: bool = False) -> None:
    """Ends a transfer: this many chips go through, and the rest go back. Its postings remain, under its number."""
    player = step.state.players[transfer.player]
    back, onward = (CASHIER, wallet(player.id)) if transfer.buying else (wallet(player.id), CASHIER)
    step.books.post(transfer.held, onward, chips, _reason(transfer))
    returned = step.books[transfer.held]
    step.books.post(transfer.held, back, returned, _reason(transfer))
    used = player.bought if transfer.buying else player.cashed_out
    used.add(step.local_time, -min(returned, used.today(step.local_time)))
    player.paid_in += chips if transfer.buying else -chips
    player.transfers.remove(transfer.number)
    step.state.transfers.remove(str(transfer.number))
    if crossing := _crossing(step, transfer):
        crossing.chips, crossing.witnessed = chips, witnessed
    elif chips and transfer.sent and (tally := step.state.casino.tallies.get(transfer.server)):
        # The world has lost its place. Without a new one, it would be missed when either side is next put back.
        step.state.crossings.put(tally.key(-transfer.number), Crossing(transfer.tag, replace(transfer), chips))
    step.state.wake_table(player.table)
    if not chips:
        receipts.keep(step, player.id, "called_off", 0 if transfer.buying else returned)
    elif transfer.buying:
        receipts.keep(step, player.id, "bought", chips)
    else:
        receipts.keep(step, player.id, "cashed_out", -chips)


def put_in_doubt(step: Step, transfer: Transfer, why: str, *, booked: bool) -> None:
    """Holds the chips of a transfer that is not under way, for staff to decide. `booked` if they had gone through."""
    player, from_player = step.state.players[transfer.player], transfer.buying == booked
    source = wallet(player.id) if from_player else CASHIER
    chips = min(transfer.chips, step.books[source]) if from_player else transfer.chips
    step.books.post(source, transfer.held, chips, _reason(transfer))
    # Chips that are at stake or spent become a debt, so that none can be passed on or cashed out.
    step.books.post(Account("debt", player.id, THE_CASHIER), transfer.held, transfer.chips - chips, _reason(transfer))
    if booked:
        player.paid_in -= transfer.chips if transfer.buying else -transfer.chips
    player.transfers.append(transfer.number)
    transfer.stage, transfer.why = Stage.PENDING, why
    step.state.casino.transfers = max(step.state.casino.transfers, transfer.number)
    step.state.transfers.put(str(transfer.number), transfer)


def after_restore(step: Step) -> None:
    """Money has moved since the backup, and the books may not know how."""
    step.state.casino.cashier_closed = True
    for transfer in step.state.transfers.all():
        lose_track(transfer, "restore")


def lose_track(transfer: Transfer, why: str) -> None:
    """The server can no longer be asked about it."""
    if transfer.stage is Stage.OPEN:
        transfer.stage, transfer.why = Stage.PENDING, why


def describe(step: Step, transfer: Transfer) -> Message:
    return message(
        "cashier.purchase" if transfer.buying else "cashier.payout",
        number=str(transfer.number),
        player=step.state.person(transfer.player),
        amount=transfer.due,
        money=transfer.money,
        currency=_currency(transfer),
        why=message(f"cashier.unknown_{transfer.why}"),
    )


def _crossing(step: Step, transfer: Transfer) -> Crossing | None:
    tally = step.state.casino.tallies.get(transfer.server)
    crossing = step.state.crossings.get(tally.key(transfer.serial) if tally else None)
    return crossing if crossing and crossing.transfer and crossing.transfer.marker == transfer.marker else None


def _currency(transfer: Transfer) -> Message | str:
    terms = transfer.terms
    if terms.currency_name:
        return terms.currency_name
    if terms.currency == "item":
        return message("cashier.items", item=terms.item_name)
    return terms.objective if terms.currency == "scoreboard" else message("cashier.server_money")


def _reason(transfer: Transfer) -> str:
    return f"{'buy' if transfer.buying else 'cashout'} {transfer.number}"
