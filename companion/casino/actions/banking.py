"""What staff and owners do with chips. Staff's come from outside; an owner's are always their own."""

from companion.casino.bank import counter, limits, passing
from companion.casino.bank.credit import check_may_leave, check_not_at_stake
from companion.casino.model.books import OWN_HOUSE, Account, bank, outside, wallet
from companion.casino.model.messages import Refusal, Signed, message
from companion.casino.model.state import House, Player
from companion.casino.model.step import Step
from companion.casino.people.players import find_player
from companion.casino.people.roles import house_title, is_staff, managed_house

DEBTS_LISTED = 15
STAFF = outside("staff")


def show_bank(step: Step, player: Player, name: str | None = None) -> None:
    house = managed_house(step, player, name)
    account = bank(house.name)
    step.journal.tell(
        player.id,
        "bank.shown",
        house=house_title(house.name),
        bank=step.books.worth(account),
        held=step.books.held(account),
        lent=step.books[Account("house-lent", house.name)],
        today=Signed(house.winnings.today(step.local_time)),
    )
    if why := limits.halt(step, house.name):
        step.journal.tell(player.id, "refused.house_halted", why=why, next=message("next.banking"))


def add_to_bank(step: Step, player: Player, amount: int, name: str | None = None) -> None:
    house = managed_house(step, player, name)
    source = _counterpart(player, house)
    if source != STAFF:
        check_may_leave(step, player.id, amount)
    step.books.post(source, bank(house.name), amount, "bank add")
    _bank_changed(step, player, house)


def take_from_bank(step: Step, player: Player, amount: int, name: str | None = None) -> None:
    house = managed_house(step, player, name)
    check_not_at_stake(step, bank(house.name), amount)
    step.books.post(bank(house.name), _counterpart(player, house), amount, "bank take")
    _bank_changed(step, player, house)


def grant(step: Step, player: Player, name: str, asked: tuple[int, str]) -> None:
    amount, reason = asked
    guest = find_player(step, name)
    if is_staff(step, player.id):
        step.books.post(STAFF, wallet(guest.id), amount, "grant", note=reason)
        step.state.wake_table(guest.table)
    else:
        passing.hand_over(step, player, guest, amount, "grant", bank(managed_house(step, player).name), reason)
    fields = {"by": step.state.person(player.id), "player": step.state.person(guest.id), "amount": amount}
    step.journal.tell_all([player.id, guest.id], "bank.granted", **fields)
    _give_reason(step, player, guest, reason)


def take(step: Step, player: Player, name: str, asked: tuple[int, str]) -> None:
    amount, reason = asked
    guest = find_player(step, name)
    check_not_at_stake(step, wallet(guest.id), amount)
    step.books.post(wallet(guest.id), STAFF, amount, "take", note=reason)
    counter.write_off_free_chips(step, amount)
    step.journal.tell_all(
        [player.id, guest.id],
        "bank.taken",
        by=step.state.person(player.id),
        player=step.state.person(guest.id),
        amount=amount,
    )
    _give_reason(step, player, guest, reason)


def credit(step: Step, player: Player, name: str, amount: int, house_name: str | None = None) -> None:
    house, guest = managed_house(step, player, house_name), find_player(step, name)
    if amount > (most := step.settings.owners.max_credit) and not is_staff(step, player.id):
        raise Refusal("refused.credit_range", most=most)
    guest.credit = {each: line for each, line in (guest.credit | {house.name: amount}).items() if line}
    others = [each for each in guest.credit_by_staff if each != house.name]
    guest.credit_by_staff = [*others, house.name] if is_staff(step, player.id) else others
    fields = {"player": step.state.person(guest.id), "house": house_title(house.name), "amount": amount}
    step.journal.tell_all([player.id, guest.id], "credit.approved", **fields)
    step.state.wake_table(guest.table)


def debts(step: Step, player: Player) -> None:
    staff = is_staff(step, player.id)
    owed = [each for each in step.books.of_kind("debt").items() if staff or each[0].place == player.owns]
    for account, balance in sorted(owed, key=lambda each: each[1])[:DEBTS_LISTED]:
        debtor, banker = step.state.person(account.owner), step.state.players.get(account.place)
        house = step.state.person(banker.id) if banker else house_title(account.place)
        step.journal.tell(player.id, "credit.debt_line", player=debtor, debt=-balance, house=house)
    step.journal.tell(player.id, "credit.debts", count=len(owed), total=-sum(balance for _, balance in owed))


def _give_reason(step: Step, player: Player, guest: Player, reason: str) -> None:
    if reason:
        step.journal.tell_all([player.id, guest.id], "bank.reason", reason=reason)


def _counterpart(player: Player, house: House) -> Account:
    """Even an owner who is also staff funds their own house from their own pocket."""
    return wallet(player.id) if house.owner == player.id and house.name != OWN_HOUSE else STAFF


def _bank_changed(step: Step, player: Player, house: House) -> None:
    show_bank(step, player, house.name)
    limits.watch_bank(step, house.name)
    limits.wake_house(step, house.name)
