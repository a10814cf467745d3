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


def unplaced(step: Step, server: str) -> list[Crossing]:
    """Returns what staff have said went through, and the world's count does not yet show."""
    tally = step.state.casino.tallies.get(server)
    return [step.state.crossings[key] for key in _unplaced_keys(step, tally)] if tally else []


def entry_for(crossing: Crossing) -> Entry:
    """Returns what the world would hold, had it seen the transfer go through."""
    assert crossing.transfer
    money = int(crossing.chips / crossing.transfer.terms.rate)
    return Entry(
        crossing.tag, as_score(crossing.transfer.player), money if crossing.transfer.buying else -money, max(1, money)
    )


def place(step: Step, server: str, serial: int, crossing: Crossing) -> None:
    """Stores that the world's count now shows an unplaced transfer."""
    assert crossing.transfer
    tally = _tally(step, server)
    step.state.crossings.remove(tally.key(-crossing.transfer.number))
    step.state.crossings.put(tally.key(serial), replace(crossing, transfer=replace(crossing.transfer, serial=serial)))
    tally.count = max(tally.count, serial)


def reconcile(step: Step, server: str, world: Mismatch) -> None:
    """Puts every transfer that is on one side only before staff, and goes on counting from the world's place.

    One that both sides have, at different places or with different outcomes, is still one transfer.
    """
    tally = _tally(step, server)
    for transfer in step.state.transfers.all():
        if transfer.server == server and transfer.stage is Stage.OPEN:
            transfers.conclude(step, transfer, MoneyMoved(None, "interrupted" if transfer.sent else "unsettled"))
    shared = max(
        (at for at, entry in world.entries.items() if entry.agrees_with(crossing_at(step, server, at))), default=0
    )
    agreed = shared - 1 if shared and _has_moved_after_all(step, server, shared, world.entries[shared]) else shared
    theirs = {at: entry for at, entry in sorted(world.entries.items()) if at > agreed}
    moved = {(entry.tag, entry.who): at for at, entry in theirs.items() if entry.outcome > 0}
    lost = 0
    for crossing in _take_out(step, tally, agreed):
        if crossing.transfer and crossing.chips:
            if at := moved.pop((crossing.tag, as_score(crossing.transfer.player)), 0):
                place(step, server, at, crossing)
                del theirs[at]
            else:
                _lost(step, server, crossing.transfer, crossing.chips)
                lost += 1
    pending = {(each.tag, as_score(each.player)): each for each in step.state.transfers.all() if each.server == server}
    for at, entry in list(theirs.items()):
        if known := pending.pop((entry.tag, entry.who), None):
            known.serial, known.sent = at, True
            step.state.crossings.put(tally.key(at), Crossing(entry.tag, replace(known)))
            del theirs[at]
    found = sum(_found(step, server, at, entry) for at, entry in theirs.items())
    strangers = sum(bool(entry.outcome and entry.money) for entry in theirs.values()) - found
    tally.count = world.serial
    step.state.crossings.put(tally.key(world.serial), Crossing(world.tag))
    if lost or found:
        alert(step, "alert.one_sided", lost=lost, found=found)
    if strangers or (not shared and max(tally.oldest, world.serial - COUNTS_KEPT) > 1):
        step.state.casino.cashier_closed = True
        alert(step, "alert.uncounted")


def is_unsettled(step: Step) -> bool:
    return any(each.why in ONE_SIDED for each in step.state.transfers.all())


def forget_counts(step: Step, server: str) -> None:
    """For when the count has been taken off a server on purpose."""
    if tally := step.state.casino.tallies.pop(server, None):
        _take_out(step, tally, 0)


def _tally(step: Step, server: str) -> Tally:
    tallies = step.state.casino.tallies
    return tallies.setdefault(server, Tally(max((each.id for each in tallies.values()), default=0) + 1))


def _unplaced_keys(step: Step, tally: Tally) -> list[str]:
    """Each waits under its transfer's number, below zero."""
    return sorted(key for key in step.state.crossings.names() if key.startswith(f"{tally.id}:-"))


def _take_out(step: Step, tally: Tally, above: int) -> list[Crossing]:
    """Removes the places above that one, and all that wait for a place. Returns them, with the latest first."""
    keys = [*_unplaced_keys(step, tally), *map(tally.key, range(tally.count, max(above, tally.oldest - 1), -1))]
    crossings = [crossing for key in keys if (crossing := step.state.crossings.get(key))]
    for key in keys:
        step.state.crossings.remove(key)
    return crossings


def _has_moved_after_all(step: Step, server: str, serial: int, entry: Entry) -> bool:
    """A world that was copied in mid-transfer shares that place with a later copy, in which the money has moved."""
    crossing = crossing_at(step, server, serial)
    if not (crossing and crossing.transfer) or crossing.chips or entry.outcome <= 0:
        return False
    stored = step.state.transfers.get(str(crossing.transfer.number))
    return stored is None or stored.marker != crossing.transfer.marker


def _lost(step: Step, server: str, booked: Transfer, chips: int) -> None:
    """Puts before staff a transfer that has gone through only in the ledger."""
    transfer = replace(booked, chips=chips, money=int(chips / booked.terms.rate), no_room=0, serial=0, server=server)
    transfers.put_in_doubt(step, transfer, "rollback", booked=True)
    transfers.tell_held(step, transfer)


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
    transfer.marker = f"{transfer.marker[:-7]}{entry.tag % 16**7:07x}"  # so that its tag stays the world's
    crossing.transfer = replace(transfer)
    transfers.put_in_doubt(step, transfer, "world_only", booked=False)
    transfers.tell_held(step, transfer)
    return True
