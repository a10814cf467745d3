"""House dealers: their shifts, their spells at a table, and wages."""

from companion.casino.bank import passing, receipts
from companion.casino.model.books import bank, wallet
from companion.casino.model.facts.tables import DealerStoodDown, DealerTookOver
from companion.casino.model.messages import Signed
from companion.casino.model.record import Record, counts, net_of
from companion.casino.model.state import Shift, Table
from companion.casino.model.step import Step

ROUNDS_IDLE = 2


def figures_of(shift: Shift) -> dict[str, int]:
    return {"rounds": shift.rounds, "turnover": shift.turnover, "tips": shift.tips, "wages": shift.wages}


def end(step: Step, table: Table, dealer: str) -> None:
    step.state.wake_table(table.name)
    shift = table.dealing.shifts.pop(dealer)
    table.dealing.rotation.remove(dealer)
    step.state.players[dealer].dealing_at = None
    if table.dealing.dealer == dealer:
        _stand_down(step, table)
    if shift.wages:
        receipts.keep(step, dealer, "wages", shift.wages)
    figures = figures_of(shift)
    step.journal.tell(dealer, "shift.summary", table=table.name, net=Signed(shift.house_net), **figures)
    summary = ", ".join(f"{name} {figure}" for name, figure in {**figures, "house": shift.house_net}.items())
    step.journal.actions.append((dealer, f"shift over at {table.name}: {summary}"))


def idled(step: Step, table: Table, dealer: str) -> None:
    """The house's own dealer finishes the round."""
    table.dealing.shifts[dealer].idled += 1
    _stand_down(step, table)
    if table.dealing.shifts[dealer].idled >= ROUNDS_IDLE:
        end(step, table, dealer)


def change_dealer(step: Step, table: Table) -> bool:
    """If a change is due. Says whether it was."""
    present = [
        each
        for each in table.dealing.rotation
        if each in step.presence.online and not (table.scene and each == table.scene.relieved)
    ]
    if len(present) > 1 and table.dealing.shifts[present[0]].stint >= table.settings.dealer_rounds:
        table.dealing.shifts[present[0]].stint = 0
        table.dealing.rotation.remove(present[0])
        table.dealing.rotation.append(present.pop(0))
    if (dealer := next(iter(present), None)) == table.dealing.dealer:
        return False
    table.dealing.dealer = dealer
    step.journal.announce(table, DealerTookOver(step.state.dealer(table)))
    return True


def book_round(step: Step, table: Table, record: Record) -> None:
    """Called once the holds are released, so that a wage cannot eat into a payout."""
    if table.dealing.dealer is None:
        return
    shift = table.dealing.shifts[table.dealing.dealer]
    wage = passing.allow_wage(
        step, table, table.dealing.dealer, min(table.settings.wage, step.books[bank(table.house)])
    )
    step.books.post(bank(table.house), wallet(table.dealing.dealer), wage, "wage", table.number)
    shift.rounds, shift.stint, shift.idled = shift.rounds + 1, shift.stint + 1, 0
    if counts(record):
        shift.turnover += sum(hand["stake"] for hand in record["hands"])
        shift.house_net -= sum(net_of(hand) for hand in record["hands"])
    shift.wages += wage


def _stand_down(step: Step, table: Table) -> None:
    away, table.dealing.dealer = step.state.dealer(table), None
    step.journal.announce(table, DealerStoodDown(away, step.state.dealer(table), table.at_rest))
