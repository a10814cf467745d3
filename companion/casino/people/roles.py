"""Who may do what, and where."""

from collections.abc import Container, Iterable, Set

from companion.casino.model.actor import CONSOLE, Role
from companion.casino.model.books import OWN_HOUSE, THE_CASHIER
from companion.casino.model.journal import Notice
from companion.casino.model.messages import Message, Refusal, Series, message
from companion.casino.model.state import House, Player, Table
from companion.casino.model.step import Step
from companion.casino.people.players import by_name, check_sender

HOUSES_LISTED = 8


def pin_staff(step: Step) -> None:
    """A name can later pass to a stranger, so it stands for the account first seen under it."""
    old = step.state.casino.pinned
    names = [entry.lower() for entry in step.settings.staff]
    step.state.casino.pinned = {name: player for name in names if (player := old.get(name) or by_name(step, name))}


def is_staff(step: Step, player: str) -> bool:
    listed = player.replace("-", "") in (entry.lower().replace("-", "") for entry in step.settings.staff)
    return (
        listed
        or player == CONSOLE
        or player in step.state.casino.pinned.values()
        or (step.settings.ops_are_staff and player in step.presence.ops())
    )


def roles_of(step: Step, player: Player) -> set[Role]:
    table = step.state.tables.get(player.table)
    held = {
        Role.HOST: table and table.social and table.social.host == player.id,
        Role.BANKER: table and table.dealing.banker == player.id,
        Role.GM: player.gm_at,
        Role.DEALER: player.hired_by,
        Role.OWNER: player.owns,
        Role.OP: _op_on(step, player),
        Role.STAFF: is_staff(step, player.id),
    }
    return {role for role, has in held.items() if has}


def use_role(step: Step, player: Player, roles: Set[Role], command: str, words: list[str]) -> None:
    """Refuse unless they have one of these roles for certain, and put what they do with it on record."""
    if not roles & roles_of(step, player):
        raise lacks_role(roles)
    check_sender(step)
    step.journal.actions.append((player.id, " ".join([command, *words])))


def lacks_role(roles: Set[Role]) -> Refusal:
    return Refusal(
        "refused.role", roles=Series([message(f"role.{role}") for role in Role if role in roles - {Role.OP}])
    )


def no_such_house(step: Step, name: str | None) -> Refusal:
    return Refusal("refused.no_such_house", name=name, names=Series(sorted(step.state.houses.names())[:HOUSES_LISTED]))


def check_may_look_up(step: Step, player: Player, guest: Player, command: str) -> None:
    """An owner may look up only those who have come to their house of their own accord."""
    use_role(step, player, {Role.STAFF, Role.OWNER}, command, [guest.name])
    if is_staff(step, player.id):
        return
    tables = map(step.state.tables.get, (guest.table, guest.watching, guest.dealing_at))
    houses = {tally.partition("/")[0] for tally in guest.winnings} | {each.house for each in tables if each}
    houses |= {debt.place for debt in step.books.of_kind("debt", guest.id)}
    if player.owns not in houses:
        raise Refusal("lookup.not_your_guest", player=step.state.person(guest.id))


def house_named(step: Step, name: str) -> House | None:
    return step.state.houses.get(
        next((each for each in step.state.houses.names() if each.lower() == name.lower()), None)
    )


def managed_house(step: Step, player: Player, name: str | None = None) -> House:
    """Staff mean the server's own house unless they name another. An owner has only theirs."""
    staff = is_staff(step, player.id)
    house = house_named(step, name or (OWN_HOUSE if staff else player.owns or ""))
    if house is None:
        raise no_such_house(step, name)
    if not staff and house.owner != player.id:
        raise Refusal("refused.not_your_house")
    return house


def manages(step: Step, player: Player, table: Table) -> bool:
    return player.owns == table.house or is_staff(step, player.id) or table.server in _op_on(step, player)


def _op_on(step: Step, player: Player) -> frozenset[str]:
    return step.presence.op_on(player.id) if step.settings.ops_are_staff else frozenset()


def alert(step: Step, key: str, /, house: str = OWN_HOUSE, but: Container[str | None] = (), **fields: object) -> None:
    """Tell the staff who are on, the house's owner and the daemon's log."""
    owner = step.state.houses[house].owner
    audience = tuple(
        player for player in step.presence.online if player not in but and (player == owner or is_staff(step, player))
    )
    step.journal.notices.append(Notice(Message(key, {"house": house_title(house), **fields}), audience, alert=True))


def tell_staff_among(step: Step, players: Iterable[str], alert: Message) -> None:
    step.journal.notices += [Notice(alert, (player,)) for player in players if is_staff(step, player)]


def house_title(house: str) -> Message | str:
    return {OWN_HOUSE: message("managed.own_house"), THE_CASHIER: message("cashier.creditor")}.get(house, house)
