"""What staff, and owners within their own house, do to tables and limits."""

from companion.blackjack.rules import Rules
from companion.casino import live, seating, settlement
from companion.casino.accounts import OWN_HOUSE
from companion.casino.amounts import MAX_CHIPS
from companion.casino.events import Refusal, phrase
from companion.casino.people import find_player
from companion.casino.questions import Position
from companion.casino.roles import alert, house_named, is_staff, managed_house, manages
from companion.casino.settings import TableSettings, is_short_name
from companion.casino.state import House, Player, Table
from companion.casino.step import Step

OWNERS_LIMITS = ("floor", "daily_loss_limit")


def managed_table(step: Step, player: Player, name: str) -> Table:
    table = seating.find_table(step, name)
    if not manages(step, player, table):
        raise Refusal("refused.not_your_house")
    return table


def limit(step: Step, player: Player, name: str, least: int, most: int) -> None:
    table, bounds = managed_table(step, player, name), step.settings.owners
    lowest, highest = (1, MAX_CHIPS) if is_staff(step, player.id) else (bounds.min_bet, bounds.max_bet)
    if not lowest <= least <= most <= highest:
        raise Refusal("refused.limits_range", min=lowest, max=highest)
    live.set_table(step, table, min_bet=least, max_bet=most)
    table.limits_by_staff = is_staff(step, player.id)
    step.announce(table, "managed.limit", also=[player.id], table=table.name, min=least, max=most)


def wage(step: Step, player: Player, name: str, amount: int) -> None:
    table = managed_table(step, player, name)
    if amount > (most := step.settings.owners.max_wage) and not is_staff(step, player.id):
        raise Refusal("refused.wage_range", most=most)
    live.set_table(step, table, wage=amount)
    step.tell(player.id, "managed.wage", table=table.name, amount=amount)


def place(step: Step, player: Player, name: str, radius: int | None = None) -> None:
    table = managed_table(step, player, name)
    here = step.ask(Position(player.id))
    here = here.model_copy(update={"radius": radius or here.radius})
    live.set_table(step, table, place=here.model_dump(mode="json"))
    step.tell(player.id, "managed.placed", table=table.name, place=here.label, radius=here.radius)


def unplace(step: Step, player: Player, name: str) -> None:
    table = managed_table(step, player, name)
    live.set_table(step, table, place=None)
    step.tell(player.id, "managed.unplaced", table=table.name)


def set_open(step: Step, player: Player, name: str | None = None, *, is_open: bool) -> None:
    """A house, or else a table. The server's own house stands for the whole casino."""
    what: object
    if name and not house_named(step, name):
        what = _set_table_open(step, player, managed_table(step, player, name), is_open)
    else:
        house = managed_house(step, player, name)
        _check_staff_lock(step, player, house, is_open)
        live.set_house(step, house, "open", is_open)
        for table in step.tables.all():  # a table that is looked at acts on the change
            if is_open and (table.name, table.house) == (house.name, house.name):  # it has no name of its own
                _set_table_open(step, player, table, is_open)
        what = phrase("managed.casino") if house.name == OWN_HOUSE else house.name
    step.tell(player.id, "managed.opened" if is_open else "managed.closed", what=what)


def _set_table_open(step: Step, player: Player, table: Table, is_open: bool) -> str:
    _check_staff_lock(step, player, table, is_open)
    live.set_table(step, table, open=is_open)
    step.casino.broken = [each for each in step.casino.broken if each != table.name]
    return table.name


def _check_staff_lock(step: Step, player: Player, what: Table | House, is_open: bool) -> None:
    if is_staff(step, player.id):
        what.closed_by_staff = not is_open
    elif what.closed_by_staff:
        raise Refusal("refused.closed_by_staff")


def set_limit(step: Step, player: Player, key: str, amount: int | None) -> None:
    house = managed_house(step, player)
    if house.name != OWN_HOUSE and key not in OWNERS_LIMITS:
        raise Refusal("refused.role")
    live.set_house(step, house, key, amount)
    step.tell(player.id, "managed.set", key=key, value=phrase("managed.off") if amount is None else amount)


def switch_pay(step: Step, player: Player, *, on: bool) -> None:
    live.set_house(step, step.houses[OWN_HOUSE], "pay", on)
    step.tell(player.id, "managed.pay_on" if on else "managed.pay_off")


def void(step: Step, player: Player, words: str) -> None:
    """The table's name may be left out by someone who manages only one."""
    first, _, rest = words.partition(" ")
    if seating.table_named(step, first):
        table, reason = managed_table(step, player, first), rest
    else:
        theirs = [each for each in step.tables.all() if manages(step, player, each)]
        if len(theirs) != 1:
            raise Refusal("refused.no_such_table", name=first[:24])
        table, reason = theirs[0], words
    if not reason:
        raise Refusal("refused.usage", usage="void TABLE REASON")
    if table.round is None:
        raise Refusal("refused.no_round")
    step.announce(table, "managed.voided", also=[player.id], player=step.name(player.id), reason=reason)
    if not is_staff(step, player.id):  # an owner has a stake in the round
        alert(step, "alert.voided", player=step.name(player.id), round=table.number, reason=reason)
    settlement.void(step, table, table.round, reason, player.name)


def reload(step: Step, player: Player) -> None:
    step.reload = True


def found(step: Step, player: Player, name: str, owner_name: str) -> None:
    if house_named(step, name):
        raise Refusal("refused.name_taken", name=name)
    _check_new_name(step, name)
    house = step.houses.put(name, House(name))
    _hand_over(step, player, house, owner_name)
    _add_table(step, player, house, name, Rules.of("classic"))


def change_owner(step: Step, player: Player, name: str, owner_name: str) -> None:
    house = managed_house(step, player, name)
    if house.name == OWN_HOUSE:
        raise Refusal("refused.no_such_house", name=name)
    if house.owner:
        step.players[house.owner].owns = None
    _hand_over(step, player, house, owner_name)


def add_table(step: Step, player: Player, name: str, preset: str = "classic", house_name: str | None = None) -> None:
    house, most = managed_house(step, player, house_name), step.settings.owners.max_tables
    _check_new_name(step, name)
    if not is_staff(step, player.id) and sum(table.house == house.name for table in step.tables.all()) >= most:
        raise Refusal("refused.too_many_tables", most=most)
    _add_table(step, player, house, name, Rules.of(preset))


def remove_table(step: Step, player: Player, name: str) -> None:
    table = managed_table(step, player, name)
    if table.from_config:
        raise Refusal("refused.table_in_config", table=table.name)
    _check_staff_lock(step, player, table, is_open=False)
    table.retired = True
    step.tell(player.id, "managed.closed", what=table.name)


def _check_new_name(step: Step, name: str) -> None:
    if not is_short_name(name):
        raise Refusal("refused.bad_table_name")
    if seating.table_named(step, name):
        raise Refusal("refused.name_taken", name=name)


def _hand_over(step: Step, player: Player, house: House, owner_name: str) -> None:
    owner = find_player(step, owner_name)
    if owner.owns:
        raise Refusal("refused.owns_one", player=step.name(owner.id), house=owner.owns)
    house.owner, owner.owns = owner.id, house.name
    step.tell_all([player.id, owner.id], "managed.owner", player=step.name(owner.id), house=house.name)


def _add_table(step: Step, player: Player, house: House, name: str, rules: Rules) -> None:
    bounds, usual = step.settings.owners, seating.default_table(step).latest
    least, most = bounds.nearest_to(usual.min_bet, usual.max_bet)
    table = step.new_table(name, TableSettings(rules=rules, min_bet=least, max_bet=most, **usual.timers()))
    table.house, table.from_config = house.name, False
    step.tell(player.id, "managed.table_added", table=name, min=least, max=most)
