"""Hiring, firing and shutting people out."""

from companion.casino import seating, shifts
from companion.casino.accounts import OWN_HOUSE
from companion.casino.events import Refusal
from companion.casino.people import find_player
from companion.casino.roles import managed_house
from companion.casino.scene import responses
from companion.casino.state import DAY_SECONDS, Player
from companion.casino.step import Step


def hire(step: Step, player: Player, name: str, house_name: str | None = None) -> None:
    house, dealer = managed_house(step, player, house_name).name, find_player(step, name)
    if house in dealer.hired_by:
        raise Refusal("refused.already_hired", player=step.name(dealer.id))
    dealer.hired_by.append(house)
    step.tell_all([player.id, dealer.id], "personnel.hired", player=step.name(dealer.id), house=step.house_name(house))
    step.tell(dealer.id, "personnel.how_to_deal")


def fire(step: Step, player: Player, name: str, house_name: str | None = None) -> None:
    house, dealer = managed_house(step, player, house_name).name, find_player(step, name)
    if house not in dealer.hired_by:
        raise Refusal("refused.not_hired", player=step.name(dealer.id))
    dealer.hired_by.remove(house)
    if (table := step.tables.get(dealer.dealing_at)) and table.house == house:
        shifts.end(step, table, dealer.id)
    step.tell_all([player.id, dealer.id], "personnel.fired", player=step.name(dealer.id), house=step.house_name(house))


def ban(step: Step, player: Player, name: str, reason: str = "") -> None:
    house, guest = managed_house(step, player).name, find_player(step, name)
    if house in guest.bans:
        raise Refusal("refused.already_banned", player=step.name(guest.id))
    guest.bans.append(house)
    if (table := step.tables.get(guest.table)) and house in (OWN_HOUSE, table.house):
        seating.evict(step, guest, "seat.unseated")
    if (table := step.tables.get(guest.dealing_at)) and house in (OWN_HOUSE, table.house):
        shifts.end(step, table, guest.id)
    fields = {"player": step.name(guest.id), "house": step.house_name(house), "reason": reason}
    step.tell_all([player.id, guest.id], "personnel.banned", **fields)
    responses.cite_grounds(step, player, guest, responses.visible_evidence(step, player, guest.id))


def unban(step: Step, player: Player, name: str, house_name: str | None = None) -> None:
    house, guest = managed_house(step, player, house_name).name, find_player(step, name)
    if house not in guest.bans:
        raise Refusal("refused.not_banned", player=step.name(guest.id))
    guest.bans.remove(house)
    step.tell_all([player.id, guest.id], "personnel.unbanned", player=step.name(guest.id), house=step.house_name(house))


def exclude(step: Step, player: Player, days: int) -> None:
    until = step.now + days * DAY_SECONDS
    if until < player.excluded_until:
        raise Refusal("refused.exclusion_stands")
    player.excluded_until = until
    seating.evict(step, player, "seat.left")
    step.tell(player.id, "personnel.excluded", days=days)
