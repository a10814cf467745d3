"""Whether a table is open, and whether a house will take this player's bet."""

from math import ceil

from companion.casino.bank.roles import alert
from companion.casino.model.books import OWN_HOUSE, bank
from companion.casino.model.messages import Message, Refusal, message
from companion.casino.model.settings import HouseSettings
from companion.casino.model.state import DAY_SECONDS, Daily, Player, Table
from companion.casino.model.step import Step


def filed_settings(step: Step, house: str) -> HouseSettings:
    """The limits that guard the server's own bank are not sized for an owner's."""
    own = step.settings.house
    return own if house == OWN_HOUSE else own.model_copy(update={"floor": None, "daily_loss_limit": None, "open": True})


def house_settings(step: Step, house: str = OWN_HOUSE) -> HouseSettings:
    filed, changed = filed_settings(step, house), step.state.houses[house].overrides
    return filed.model_copy(update={key: change.value for key, change in changed.items()}) if changed else filed


def is_open(step: Step, table: Table) -> bool:
    houses = {OWN_HOUSE, table.house}
    return table.latest.open and not table.terms.retired and all(house_settings(step, each).open for each in houses)


def check_welcome(step: Step, player: Player, table: Table) -> None:
    if not is_open(step, table):
        raise Refusal("refused.closed", table=table.name)
    check_not_excluded(step, player)
    check_not_banned(player, table.house)
    sanction = player.sanctions.get(table.house) if table.house_banks else None
    if sanction and sanction.refused_until > step.now:
        raise Refusal("refused.no_service", minutes=ceil((sanction.refused_until - step.now) / 60))
    if player.id in table.dealing.shifts:
        raise Refusal("refused.own_table")


def check_not_banned(player: Player, house: str = OWN_HOUSE) -> None:
    if OWN_HOUSE in player.bans or house in player.bans:
        raise Refusal("refused.banned")


def check_not_excluded(step: Step, player: Player) -> None:
    if player.excluded_until > step.now:
        raise Refusal("refused.excluded", days=ceil((player.excluded_until - step.now) / DAY_SECONDS))


def check_house_takes_bet(step: Step, player: Player, house: str) -> None:
    if why := halt(step, house):
        raise Refusal("refused.house_halted", why=why, next=message("next.elsewhere"))
    limits, today = house_settings(step), player.winnings.get(house, Daily()).today(step.now)
    if limits.player_daily_win_limit is not None and today >= limits.player_daily_win_limit:
        raise Refusal("refused.daily_win_limit", limit=limits.player_daily_win_limit)
    if limits.player_daily_loss_limit is not None and -today >= limits.player_daily_loss_limit:
        raise Refusal("refused.daily_loss_limit", limit=limits.player_daily_loss_limit)


def halt(step: Step, house: str) -> Message | None:
    """Why the house takes no bets, if it does not."""
    limits = house_settings(step, house)
    if limits.floor is not None and step.books.worth(bank(house)) <= limits.floor:
        return message("halt.floor")
    if (
        limits.daily_loss_limit is not None
        and -step.state.houses[house].winnings.today(step.now) >= limits.daily_loss_limit
    ):
        return message("halt.daily_loss")
    return None


def count_winnings(step: Step, house: str, player: str, net: int) -> None:
    step.state.players[player].winnings.setdefault(house, Daily()).add(step.now, net)
    step.state.houses[house].winnings.add(step.now, -net)


def watch_bank(step: Step, house: str) -> None:
    why, known = halt(step, house), step.state.houses[house]
    if why and not known.halted:
        alert(step, "alert.halted", house=house, why=why, bank=step.books.worth(bank(house)))
    known.halted = why is not None
