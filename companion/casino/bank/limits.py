"""Whether a table is open, and whether a house will take this player's bet."""

from datetime import datetime
from math import ceil

from companion.casino.bank.credit import check_may_leave
from companion.casino.model.books import OWN_HOUSE, bank
from companion.casino.model.messages import Message, Refusal, message
from companion.casino.model.record import Record, house_of
from companion.casino.model.state import DAY_SECONDS, Daily, Player, Table
from companion.casino.model.step import Step
from companion.casino.people.roles import alert
from companion.config.casino import HouseSettings, TableSettings

DAILY_WITHOUT_PAY = 100  # or tips and lost bets would be a way round `pay off`


def configured_settings(step: Step, house: str) -> HouseSettings:
    """The limits that guard the server's own bank are not sized for an owner's."""
    own = step.settings.house
    return own if house == OWN_HOUSE else own.model_copy(update={"floor": None, "daily_loss_limit": None, "open": True})


def house_settings(step: Step, house: str = OWN_HOUSE) -> HouseSettings:
    configured, changed = configured_settings(step, house), step.state.houses[house].overrides
    return (
        configured.model_copy(update={key: change.value for key, change in changed.items()}) if changed else configured
    )


def is_open(step: Step, table: Table) -> bool:
    houses = {OWN_HOUSE, table.house}
    in_use = table.latest.open and not (table.terms.retired or table.is_lent)
    return in_use and all(house_settings(step, each).open for each in houses)


def check_welcome(step: Step, player: Player, table: Table) -> None:
    if table.stakes.contested:
        _check_contender(step, player, table)
        return
    if not is_open(step, table):
        raise Refusal("refused.closed", table=table.name)
    check_not_excluded(step, player)
    check_not_banned(player, table.house)
    if table.stakes.house_banks:
        check_served(step, player, table.house)
    if player.id in table.dealing.shifts:
        raise Refusal("refused.own_table")


def _check_contender(step: Step, player: Player, table: Table) -> None:
    """An owner's ban or closure counts for nothing once play has begun, or it could pick the winner."""
    if not table.seat(player.id):
        raise Refusal("tournament.not_your_table", table=table.name)
    check_not_excluded(step, player)
    check_not_banned(player)


def check_served(step: Step, player: Player, house: str) -> None:
    sanction = player.sanctions.get(house)
    if sanction and sanction.refused_until > step.now:
        raise Refusal("refused.no_service", minutes=ceil((sanction.refused_until - step.now) / 60))


def check_not_banned(player: Player, house: str = OWN_HOUSE) -> None:
    if OWN_HOUSE in player.bans or house in player.bans:
        raise Refusal("refused.banned")


def check_not_excluded(step: Step, player: Player) -> None:
    if player.excluded_until > step.now:
        raise Refusal("refused.excluded", days=ceil((player.excluded_until - step.now) / DAY_SECONDS))


def check_house_takes_bet(step: Step, player: Player, table: Table) -> None:
    if why := halt(step, table.house):
        raise Refusal("refused.house_halted", why=why, next=message("next.elsewhere"))
    if cashier_bars(step, table.terms.edge):
        raise Refusal("terms.barred", table=table.name)
    win, loss = player_limits(house_settings(step), table.settings)
    today, zone = player.winnings.get(tally(table), Daily()).today(step.local_time), step.settings.house.timezone
    own = table.settings.has_own_limits
    if win is not None and today >= win:
        raise Refusal("refused.table_win_limit" if own else "refused.daily_win_limit", limit=win, zone=zone)
    if loss is not None and -today >= loss:
        raise Refusal("refused.table_loss_limit" if own else "refused.daily_loss_limit", limit=loss, zone=zone)


def player_limits(house: HouseSettings, table: TableSettings) -> tuple[int | None, int | None]:
    """The most that one player may win, and lose, in a day."""
    return (
        table.player_daily_win_limit or house.player_daily_win_limit,
        table.player_daily_loss_limit or house.player_daily_loss_limit,
    )


def tally(table: Table) -> str:
    """Which of a player's daily totals this table's play counts towards. No house has a slash in its name."""
    return f"{table.house}/{table.name}" if table.settings.has_own_limits else table.house


def at_own_limit(step: Step, player: Player) -> bool:
    limit = player.loss_limit.in_force(step.now)
    return limit is not None and -player.net.today(step.local_time) >= limit


def check_own_limit(step: Step, player: Player) -> None:
    if at_own_limit(step, player):
        raise Refusal(
            "loss_limit.reached", limit=player.loss_limit.in_force(step.now), zone=step.settings.house.timezone
        )


def check_may_stake(step: Step, table: Table, player: Player) -> None:
    """Refuses someone who may not put chips at risk here, whether by betting or by banking."""
    if table.stakes.are_real:
        check_own_limit(step, player)
    if table.stakes.between_players:
        check_may_leave(step, player.id, 0)
    if (most := may_lose(step, table, player)) is not None and most < table.settings.min_bet:
        raise Refusal("refused.passed_enough", zone=step.settings.house.timezone)


def may_pass(step: Step, player: Player) -> int | None:
    """Returns how many more chips may go from a player to others today, by tips or, with `pay` off, by losing."""
    house = house_settings(step)
    if not (limit := house.daily_tip_limit or (None if house.pay else DAILY_WITHOUT_PAY)):
        return None
    lost = 0 if house.pay else max(0, player.lost_to_players.today(step.local_time))
    return max(0, limit - player.tipped.today(step.local_time) - lost)


def may_lose(step: Step, table: Table, player: Player) -> int | None:
    """Returns the most that a player may stake here, if losing it could be a way round `pay off`."""
    return may_pass(step, player) if _passes_chips(table, player) and not house_settings(step).pay else None


def _passes_chips(table: Table, player: Player) -> bool:
    """Whether what they lose here goes to another player."""
    return table.enriches_a_player and not (table.stakes.house_banks and player.owns == table.house)


def cashier_bars(step: Step, edge: float | None) -> bool:
    """Whether a house may not bank at this edge, since the cashier would turn it into real money."""
    cashier = step.settings.cashier
    return cashier is not None and not cashier.allow_player_edge and edge is not None and edge < 0


def halt(step: Step, house: str) -> Message | None:
    """Why the house takes no bets, if it does not."""
    limits = house_settings(step, house)
    if limits.floor is not None and step.books.worth(bank(house)) <= limits.floor:
        return message("halt.floor")
    if (
        limits.daily_loss_limit is not None
        and -step.state.houses[house].winnings.today(step.local_time) >= limits.daily_loss_limit
    ):
        return message("halt.daily_loss")
    return None


def count_winnings(step: Step, table: Table, player: str, net: int, *, from_house: bool) -> None:
    if not table.stakes.are_real:
        return
    known, now = step.state.players[player], step.local_time
    known.net.add(now, net)
    if from_house:
        known.winnings.setdefault(tally(table), Daily()).add(now, net)
        step.state.houses[table.house].winnings.add(now, -net)
    if not from_house or _passes_chips(table, known):
        known.lost_to_players.add(now, -net)


def recount(step: Step, record: Record, player: str, chips: int) -> None:
    """Chips that put one of today's rounds right. Those for an earlier day's must not move today's limits."""
    zone, table = step.settings.house.zone, step.state.tables.get(record["table"])
    played = datetime.fromisoformat(record["time"]).astimezone(zone).date()
    if table and table.house == house_of(record) and played == datetime.fromtimestamp(step.now, zone).date():
        count_winnings(step, table, player, chips, from_house=record["banker"]["kind"] == "house")


def wake_house(step: Step, house: str) -> None:
    """Wakes the tables that a house's limits bear on. The server's own bear on every table."""
    step.state.wake_table(*(each.name for each in step.state.read_tables() if house in (OWN_HOUSE, each.house)))


def _is_empty(step: Step, house: str) -> bool:
    """Says whether a bank cannot cover the least bet at any of the config's tables that it banks."""
    least = [each.rules.cover(each.min_bet) for each in step.settings.tables.values() if each.dealer == "house"]
    return step.books.worth(bank(house)) < min(least, default=0)


def watch_bank(step: Step, house: str) -> None:
    why, known = halt(step, house), step.state.houses[house]
    if why is None and house == OWN_HOUSE and _is_empty(step, house):
        why = message("halt.empty")
    if why and not known.halted:
        alert(step, "alert.halted", house=house, why=why, bank=step.books.worth(bank(house)))
    known.halted = why is not None
