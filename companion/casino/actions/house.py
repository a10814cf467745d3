"""What staff, and owners within their own house, do to tables, limits and people."""

from companion.blackjack.rules import Rules
from companion.casino.actions import terms
from companion.casino.actions.terms import managed_table
from companion.casino.bank import limits
from companion.casino.model import arguments
from companion.casino.model.actor import Role
from companion.casino.model.books import OWN_HOUSE
from companion.casino.model.facts.rounds import Voided
from companion.casino.model.facts.tables import EdgeShown, LimitsChanged
from companion.casino.model.messages import Keyword, Message, Refusal, message
from companion.casino.model.state import DAY_SECONDS, House, Parting, Player, Table, Terms
from companion.casino.model.step import BuildingSpot, Position, Step
from companion.casino.model.titles import is_part_of_title
from companion.casino.people.names import has_blanks, look_alike
from companion.casino.people.players import find_player, is_taken
from companion.casino.people.roles import (
    alert,
    house_named,
    house_title,
    is_staff,
    lacks_role,
    managed_house,
    manages,
    no_such_house,
)
from companion.casino.roleplay import game_master, hooks, responses
from companion.casino.table import flow, overrides, seating, servers, shifts
from companion.config.casino import TableSettings, is_short_name

OWNERS_LIMITS = ("floor", "daily_loss_limit")


def limit(step: Step, player: Player, name: str, least: int, most: int) -> None:
    table = managed_table(step, player, name)
    if table.latest.dealer == "rotating" and not is_staff(step, player.id):  # they may mean to bet against its banker
        terms.change(step, player, table.name, arguments.Options(limits=(least, most)))
        return
    terms.check_not_advertised(step, player, table)
    terms.check_limits(least, most, terms.bounds_on(step, player, table))
    overrides.set_table(step, table, min_bet=least, max_bet=most)
    table.terms.limits_by_staff = is_staff(step, player.id)
    step.journal.announce(table, LimitsChanged(table.name, least, most), also=[player.id])


def wage(step: Step, player: Player, name: str, amount: int) -> None:
    table = managed_table(step, player, name)
    if amount > (most := step.settings.owners.max_wage) and not is_staff(step, player.id):
        raise Refusal("refused.wage_range", most=most)
    overrides.set_table(step, table, wage=amount)
    table.terms.wage_by_staff = is_staff(step, player.id)
    step.journal.tell(player.id, "managed.wage", table=table.name, amount=amount)


def place(step: Step, player: Player, name: str, radius: int | None = None) -> None:
    table = managed_table(step, player, name)
    servers.check_here(step, player, table)
    here = step.ask(Position(player.id))
    if not here:
        raise Refusal("refused.no_position")
    facing = (table.latest.place or here).facing
    here = here.model_copy(update={"radius": radius or here.radius, "facing": facing})
    overrides.set_table(step, table, place=here.model_dump(mode="json"))
    step.journal.tell(player.id, "managed.placed", table=table.name, place=here, radius=here.radius)


def unplace(step: Step, player: Player, name: str) -> None:
    table = managed_table(step, player, name)
    overrides.set_table(step, table, place=None)
    step.journal.tell(player.id, "managed.unplaced", table=table.name)


def set_open(is_open: bool, step: Step, player: Player, name: str | None) -> None:
    """A house, or else a table. The server's own house stands for the whole casino."""
    what: object
    if name and not house_named(step, name):
        what = _set_table_open(step, player, managed_table(step, player, name), is_open)
    else:
        house = managed_house(step, player, name)
        _check_staff_lock(step, player, house, is_open)
        overrides.set_house(step, house, "open", is_open)
        limits.wake_house(step, house.name)
        namesake = step.state.tables.get(house.name)
        if is_open and namesake and namesake.house == house.name:  # it has no name of its own
            _set_table_open(step, player, namesake, is_open)
        what = message("managed.casino") if house.name == OWN_HOUSE else house.name
    step.journal.tell(player.id, "managed.opened" if is_open else "managed.closed", what=what)


def _set_table_open(step: Step, player: Player, table: Table, is_open: bool) -> str:
    _check_staff_lock(step, player, table.terms, is_open)
    overrides.set_table(step, table, open=is_open)
    step.state.casino.broken = [each for each in step.state.casino.broken if each != table.name]
    return table.name


def _check_staff_lock(step: Step, player: Player, what: Terms | House, is_open: bool) -> None:
    if is_staff(step, player.id):
        what.closed_by_staff = not is_open
    elif what.closed_by_staff:
        raise Refusal("refused.closed_by_staff")


def set_limit(step: Step, player: Player, key: str, amount: int | None) -> None:
    house = managed_house(step, player)
    if house.name != OWN_HOUSE and key not in OWNERS_LIMITS:
        raise lacks_role({Role.STAFF})
    overrides.set_house(step, house, key, amount)
    limits.wake_house(step, house.name)
    step.journal.tell(
        player.id, "managed.set", key=Keyword(key), value=message("managed.off") if amount is None else amount
    )


def switch_pay(on: bool, step: Step, player: Player) -> None:
    overrides.set_house(step, step.state.houses[OWN_HOUSE], "pay", on)
    step.journal.tell(player.id, "managed.pay_on" if on else "managed.pay_off")


def void(step: Step, player: Player, first: str, rest: str) -> None:
    """The table's name may be left out by someone who manages only one."""
    titles = step.state.titles().values()
    if seating.table_named(step, first) or (rest and any(is_part_of_title(first, each) for each in titles)):
        table, reason = managed_table(step, player, first), rest
    else:
        theirs = [each.name for each in step.state.read_tables() if manages(step, player, each)]
        if len(theirs) != 1:
            raise Refusal("refused.no_such_table", name=first[:24])
        table, reason = managed_table(step, player, theirs[0]), f"{first} {rest}".strip()
    if not reason:
        raise Refusal("refused.usage", usage=Keyword("void TABLE REASON"))
    if table.round is None:
        raise Refusal("refused.no_round")
    if table.stakes.players_bank and not is_staff(step, player.id):  # the chips at stake are not their house's
        raise lacks_role({Role.STAFF})
    step.journal.announce(table, Voided(step.state.person(player.id), reason), also=[player.id])
    if not is_staff(step, player.id):  # an owner has a stake in the round
        alert(step, "alert.voided", player=step.state.person(player.id), round=table.number, reason=reason)
    step.state.wake_table(table.name)
    flow.void(step, table, table.round, {"reason": reason, "by": player.name}, hooks)


def reload(step: Step, player: Player) -> None:
    step.journal.reload = True


def found(step: Step, player: Player, name: str, owner_name: str) -> None:
    if house_named(step, name):
        raise Refusal("refused.name_taken", name=name)
    _check_new_name(step, name)
    house = step.state.houses.put(name, House(name))
    _hand_over(step, player, house, owner_name)
    _add_table(step, player, house, name, Rules.of("classic"))


def change_owner(step: Step, player: Player, name: str, owner_name: str) -> None:
    house = managed_house(step, player, name)
    if house.name == OWN_HOUSE:
        raise no_such_house(step, name)
    if house.owner:
        step.state.players[house.owner].owns = None
    _hand_over(step, player, house, owner_name)


def add_table(step: Step, player: Player, name: str, preset: str, house_name: str | None) -> None:
    house, most = managed_house(step, player, house_name), step.settings.owners.max_tables
    _check_new_name(step, name)
    if not is_staff(step, player.id) and is_taken(step, player, name):  # `join NAME` would come here instead
        raise Refusal("refused.name_taken", name=name)
    if not is_staff(step, player.id) and sum(table.house == house.name for table in step.state.read_tables()) >= most:
        raise Refusal("refused.too_many_tables", most=most)
    _add_table(step, player, house, name, Rules.of(preset))


def remove_table(step: Step, player: Player, name: str) -> None:
    table = managed_table(step, player, name)
    if table.terms.from_config:
        raise Refusal("refused.table_in_config", table=table.name)
    terms.check_not_advertised(step, player, table)
    _check_staff_lock(step, player, table.terms, is_open=False)
    table.terms.retired = True
    step.journal.tell(player.id, "managed.closed", what=table.name)


def _check_new_name(step: Step, name: str) -> None:
    if not is_short_name(name) or has_blanks(name):
        raise Refusal("refused.bad_table_name")
    if any(look_alike(name, each) for each in (*step.state.tables.names(), *step.state.titles().values())):
        raise Refusal("refused.name_taken", name=name)


def _hand_over(step: Step, player: Player, house: House, owner_name: str) -> None:
    owner = find_player(step, owner_name)
    if owner.owns:
        raise Refusal("refused.owns_one", player=step.state.person(owner.id), house=owner.owns)
    told = [player.id, owner.id, *filter(None, [house.owner])]
    house.owner, owner.owns = owner.id, house.name
    step.journal.tell_all(told, "managed.owner", player=step.state.person(owner.id), house=house.name)


def _add_table(step: Step, player: Player, house: House, name: str, rules: Rules) -> None:
    bounds, usual = step.settings.owners, seating.default_table(step).latest
    least, most = bounds.nearest_to(usual.min_bet, usual.max_bet)
    settings = TableSettings(rules=rules, min_bet=least, max_bet=most, **usual.timers())
    table = step.state.new_table(name, settings, step.presence.server_of(player.id))
    table.house, table.terms.from_config = house.name, False
    step.state.note_terms(table)
    edge = terms.learn_edge(step, table)
    step.journal.show([player.id, *filter(None, [house.owner])], EdgeShown(name, edge))
    step.journal.tell(player.id, "managed.table_added", table=name, min=least, max=most)


def hire(step: Step, player: Player, name: str, house_name: str | None = None) -> None:
    house, dealer = managed_house(step, player, house_name).name, find_player(step, name)
    if house in dealer.hired_by:
        raise Refusal("refused.already_hired", player=step.state.person(dealer.id))
    dealer.hired_by.append(house)
    step.journal.tell_all(
        [player.id, dealer.id], "personnel.hired", player=step.state.person(dealer.id), house=house_title(house)
    )
    step.journal.tell(dealer.id, "personnel.how_to_deal")


def fire(step: Step, player: Player, name: str, house_name: str | None = None) -> None:
    house, dealer = managed_house(step, player, house_name).name, find_player(step, name)
    if house not in dealer.hired_by:
        raise Refusal("refused.not_hired", player=step.state.person(dealer.id))
    dealer.hired_by.remove(house)
    if (table := step.state.tables.get(dealer.dealing_at)) and table.house == house:
        shifts.end(step, table, dealer.id)
    step.journal.tell_all(
        [player.id, dealer.id], "personnel.fired", player=step.state.person(dealer.id), house=house_title(house)
    )


def ban(step: Step, player: Player, name: str, reason: str) -> None:
    house, guest = managed_house(step, player).name, find_player(step, name)
    if house in guest.bans:
        raise Refusal("refused.already_banned", player=step.state.person(guest.id))
    guest.bans.append(house)
    if (table := step.state.tables.get(guest.table)) and house in (OWN_HOUSE, table.house):
        seating.evict(step, guest, Parting.UNSEATED)
    if (table := step.state.tables.get(guest.dealing_at)) and house in (OWN_HOUSE, table.house):
        shifts.end(step, table, guest.id)
    if guest.gm_at and house == OWN_HOUSE:  # an owner may not dismiss one whom staff appointed
        game_master.step_down(step, guest)
    fields = {"player": step.state.person(guest.id), "house": house_title(house), "reason": reason}
    step.journal.tell_all([player.id, guest.id], "personnel.banned", **fields)
    responses.cite_grounds(step, player, guest, responses.visible_evidence(step, player, guest.id))


def unban(step: Step, player: Player, name: str, house_name: str | None = None) -> None:
    house, guest = managed_house(step, player, house_name).name, find_player(step, name)
    if house not in guest.bans:
        raise Refusal("refused.not_banned", player=step.state.person(guest.id))
    guest.bans.remove(house)
    step.journal.tell_all(
        [player.id, guest.id], "personnel.unbanned", player=step.state.person(guest.id), house=house_title(house)
    )


def exclude(step: Step, player: Player, days: int) -> None:
    until = step.now + days * DAY_SECONDS
    if until < player.excluded_until:
        raise Refusal("refused.exclusion_stands")
    player.excluded_until = until
    seating.evict(step, player, Parting.LEFT)
    step.journal.tell(player.id, "personnel.excluded", days=days)


def build(step: Step, player: Player, name: str, felt: bool) -> None:
    table = managed_table(step, player, name, only_looks=True)
    servers.check_here(step, player, table)
    spot = step.ask(BuildingSpot(player.id))
    if isinstance(spot, Message):
        raise Refusal(spot.key)
    if table.latest.place:  # never less than the usual radius, which reaches every seat
        spot = spot.model_copy(update={"radius": max(spot.radius, table.latest.place.radius)})
    overrides.set_table(step, table, place=spot.model_dump(mode="json"), display=True, felt=felt)
    step.journal.tell(player.id, "managed.built", table=table.name)


def unbuild(step: Step, player: Player, name: str) -> None:
    table = managed_table(step, player, name, only_looks=True)
    if not table.latest.built:
        raise Refusal("refused.not_built", table=table.name)
    overrides.set_table(step, table, display=False)
    step.journal.tell(player.id, "managed.unbuilt", table=table.name)
