"""House dealers: their shifts, their turns at a table, wages and tips."""

from companion.casino.bank.credit import check_may_leave
from companion.casino.bank.limits import check_not_banned
from companion.casino.model.books import bank, wallet
from companion.casino.model.messages import Refusal, Signed
from companion.casino.model.record import Record
from companion.casino.model.state import Player, Shift, Table
from companion.casino.model.step import Step
from companion.casino.table import seating
from companion.casino.table.records import net_of

MAX_DEALERS = 6  # at one table
ROUNDS_IDLE = 2


def start(step: Step, player: Player, name: str | None = None) -> None:
    if player.dealing_at:
        raise Refusal("refused.on_shift", table=player.dealing_at)
    table = seating.find_table(step, name) if name else _usual_table(step, player)
    if not table.house_banks or table.house not in player.hired_by or table.terms.retired:
        raise Refusal("refused.not_hired_there", table=table.name)
    check_not_banned(player, table.house)
    if player.playing_at:
        raise Refusal("refused.hand_elsewhere", table=player.playing_at)
    if len(table.dealing.shifts) >= MAX_DEALERS:
        raise Refusal("refused.table_full", table=table.name)
    if player.table == table.name:
        seating.leave(step, player)
    seating.stop_watching(step, player)
    waits = bool(table.dealing.shifts or not table.at_rest)
    table.dealing.shifts[player.id], player.dealing_at = Shift(), table.name
    table.dealing.rotation.append(player.id)
    step.journal.tell(player.id, "shift.queued" if waits else "shift.started", table=table.name)


def end_own(step: Step, player: Player) -> None:
    if player.dealing_at is None:
        raise Refusal("refused.off_shift")
    end(step, step.state.tables[player.dealing_at], player.id)


def end(step: Step, table: Table, dealer: str) -> None:
    shift = table.dealing.shifts.pop(dealer)
    table.dealing.rotation.remove(dealer)
    step.state.players[dealer].dealing_at = None
    if table.dealing.dealer == dealer:
        _stand_down(step, table)
    figures = {"rounds": shift.rounds, "turnover": shift.turnover, "tips": shift.tips, "wages": shift.wages}
    step.journal.tell(dealer, "shift.summary", table=table.name, net=Signed(shift.house_net), **figures)
    summary = ", ".join(f"{name} {figure}" for name, figure in {**figures, "house": shift.house_net}.items())
    step.journal.actions.append((dealer, f"shift over at {table.name}: {summary}"))


def idled(step: Step, table: Table, dealer: str) -> None:
    """The house's own dealer finishes the round."""
    table.dealing.shifts[dealer].idled += 1
    _stand_down(step, table)
    if table.dealing.shifts[dealer].idled >= ROUNDS_IDLE:
        end(step, table, dealer)


def choose_dealer(step: Step, table: Table) -> None:
    present = [
        each
        for each in table.dealing.rotation
        if each in step.presence.online and not (table.scene and each == table.scene.relieved)
    ]
    if len(present) > 1 and table.dealing.shifts[present[0]].stint >= table.settings.dealer_rounds:
        table.dealing.shifts[present[0]].stint = 0
        table.dealing.rotation.remove(present[0])
        table.dealing.rotation.append(present.pop(0))
    if (dealer := next(iter(present), None)) != table.dealing.dealer:
        table.dealing.dealer = dealer
        table.progress.prompted = 0
        step.journal.announce(table, "shift.takes_over", dealer=step.state.dealer(table))


def book_round(step: Step, table: Table, record: Record) -> None:
    """Called once the holds are released, so that a wage cannot eat into a payout."""
    if table.dealing.dealer is None:
        return
    shift = table.dealing.shifts[table.dealing.dealer]
    wage = min(table.settings.wage, step.books[bank(table.house)])
    step.books.post(bank(table.house), wallet(table.dealing.dealer), wage, "wage", table.number)
    shift.rounds, shift.stint, shift.idled = shift.rounds + 1, shift.stint + 1, 0
    shift.turnover += sum(hand["stake"] for hand in record["hands"])
    shift.house_net -= sum(net_of(hand) for hand in record["hands"])
    shift.wages += wage


def tip(step: Step, player: Player, amount: int) -> None:
    table = step.state.tables.get(player.table or player.watching)
    if table is None or table.dealing.dealer is None:
        raise Refusal("refused.nobody_to_tip")
    if table.dealing.dealer == player.id:
        raise Refusal("refused.pay_yourself")
    check_may_leave(step, player.id, amount)
    step.books.post(wallet(player.id), wallet(table.dealing.dealer), amount, "tip")
    table.dealing.shifts[table.dealing.dealer].tips += amount
    step.journal.announce(
        table, "shift.tipped", player=step.state.person(player.id), dealer=step.state.dealer(table), amount=amount
    )


def _stand_down(step: Step, table: Table) -> None:
    away, table.dealing.dealer = step.state.dealer(table), None
    key = "shift.leaves" if table.at_rest else "shift.stands_in"
    step.journal.announce(table, key, away=away, dealer=step.state.dealer(table))


def _usual_table(step: Step, player: Player) -> Table:
    names = [*filter(None, [player.table]), *step.state.table_names()]
    tables = (step.state.tables[name] for name in names)
    usual = next((each for each in tables if each.house_banks and each.house in player.hired_by), None)
    return usual or seating.default_table(step)
