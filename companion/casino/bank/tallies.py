"""The count of transfers that a ledger and a world both keep, so that neither can be put back unnoticed."""

from dataclasses import replace

from companion.casino.bank import transfers
from companion.casino.model.state import Crossing, Entry, Mismatch, MoneyMoved, Slot, Stage, Tally, Transfer
from companion.casino.model.state.transfers import COUNTS_KEPT, as_score
from companion.casino.model.step import Step
from companion.casino.people.players import register
from companion.casino.people.roles import alert

ONE_SIDED = ("rollback", "world_only")  # while such a transfer is pending, the cashier is closed


def count_of(step: Step, server: str) -> int:
    return tally.count if (tally := step.state.casino.tallies.get(server)) else 0


def crossing_at(step: Step, server: str, serial: int) -> Crossing | None:
    tally = step.state.casino.tallies.get(server)
    return step.state.crossings.get(tally.key(serial) if tally else None)


def is_under_way(step: Step, crossing: Crossing | None) -> bool:
    """Says whether the world may not have heard of it yet."""
    return bool(crossing and crossing.transfer and transfers.still_open(step, crossing.transfer))


def slot_of(step: Step, transfer: Transfer) -> Slot:
    """Returns the place that a transfer has in its server's count, or will have."""
    serial = transfer.serial or count_of(step, transfer.server) + 1
    before, tally = crossing_at(step, transfer.server, serial - 1), step.state.casino.tallies.get(transfer.server)
    forgets = None
    if tally and serial - tally.oldest >= COUNTS_KEPT and not transfer.serial:
        oldest = step.state.crossings.get(tally.key(tally.oldest))
        if not (oldest and oldest.transfer) or step.now - oldest.transfer.time > 60 * transfer.terms.marker_minutes:
            forgets = tally.oldest
    return Slot(serial, before.tag if before else None, forgets)


def mark_sent(step: Step, seen: Transfer, slot: Slot | None, money: int) -> bool:
    """Stores that this much money is about to move. Says whether it still may."""
    transfer = transfers.still_open(step, seen)
    if transfer is None or transfer.sent:
        return False
    transfer.sent, transfer.money = True, money
    transfer.no_room = transfer.chips - int(money * transfer.terms.rate)
    if slot:
        tally = _tally(step, transfer.server)
        tally.count = transfer.serial = slot.serial
        step.state.crossings.put(tally.key(slot.serial), Crossing(transfer.tag, replace(transfer)))
        if slot.forgets:
            step.state.crossings.remove(tally.key(slot.forgets))
            tally.oldest = slot.forgets + 1
    return True


def reconcile(step: Step, server: str, world: Mismatch) -> None:
    """Puts every transfer that is on one side only before staff, and goes on counting from the world's place."""
    tally = _tally(step, server)
    for transfer in step.state.transfers.all():
        if transfer.server == server and transfer.stage is Stage.OPEN:
            transfers.conclude(step, transfer, MoneyMoved(None, "interrupted" if transfer.sent else "unsettled"))
    agreed = max(
        (at for at, entry in world.entries.items() if entry.agrees_with(crossing_at(step, server, at))), default=0
    )
    lost = [_lost(step, tally, serial) for serial in range(tally.count, max(agreed, tally.oldest - 1), -1)]
    found = [_found(step, server, at, entry) for at, entry in sorted(world.entries.items()) if at > agreed]
    strangers = sum(bool(entry.outcome and entry.money) for at, entry in world.entries.items() if at > agreed) - sum(
        found
    )
    tally.count = world.serial
    step.state.crossings.put(tally.key(world.serial), Crossing(world.tag))
    if any(lost) or any(found):
        alert(step, "alert.one_sided", lost=sum(lost), found=sum(found))
    if strangers or (not agreed and max(tally.oldest, world.serial - COUNTS_KEPT) > 1):
        step.state.casino.cashier_closed = True
        alert(step, "alert.uncounted")


def is_unsettled(step: Step) -> bool:
    return any(each.why in ONE_SIDED for each in step.state.transfers.all())


def forget_counts(step: Step, server: str) -> None:
    """For when the count has been taken off a server on purpose."""
    if tally := step.state.casino.tallies.pop(server, None):
        for serial in range(tally.oldest, tally.count + 1):
            step.state.crossings.remove(tally.key(serial))


def _tally(step: Step, server: str) -> Tally:
    tallies = step.state.casino.tallies
    return tallies.setdefault(server, Tally(max((each.id for each in tallies.values()), default=0) + 1))


def _lost(step: Step, tally: Tally, serial: int) -> bool:
    """Deals with a place that only the ledger has. Says whether staff must decide it."""
    crossing = step.state.crossings.get(tally.key(serial))
    step.state.crossings.remove(tally.key(serial))
    if not (crossing and crossing.transfer and crossing.chips):
        return False
    money = int(crossing.chips / crossing.transfer.terms.rate)
    server = next(name for name, each in step.state.casino.tallies.items() if each is tally)
    transfer = replace(crossing.transfer, chips=crossing.chips, money=money, no_room=0, serial=0, server=server)
    transfers.put_in_doubt(step, transfer, "rollback", booked=True)
    transfers.tell_held(step, transfer)
    return True


def _found(step: Step, server: str, serial: int, entry: Entry) -> bool:
    """Deals with a place that only the world has. Says whether it could be put before staff."""
    terms, crossing = step.settings.cashier, Crossing(entry.tag)
    step.state.crossings.put(_tally(step, server).key(serial), crossing)
    if not (terms and entry.outcome and entry.money):
        return False
    names = {**step.presence.known_people(), **step.presence.online}
    fitting = [each for each in {*step.state.players.names(), *names} if as_score(each) == entry.who]
    counted = terms.currency == "item" and entry.money > 0 and entry.outcome > 0  # `clear` may have taken fewer
    chips = int((min(entry.money, entry.outcome) if counted else abs(entry.money)) * terms.rate)
    if len(fitting) != 1 or not chips:
        return False
    player = step.state.players.get(fitting[0]) or register(step, fitting[0], names[fitting[0]])
    transfer = transfers.numbered(step, player, terms, chips, buying=entry.money > 0)
    transfer.server, transfer.serial, transfer.sent = server, serial, True
    crossing.transfer = replace(transfer)
    transfers.put_in_doubt(step, transfer, "world_only", booked=False)
    transfers.tell_held(step, transfer)
    return True
