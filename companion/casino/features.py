"""Whether a command is of any use to someone, where they are. Help lists only those that are."""

from collections.abc import Callable

from companion.casino.bank.limits import house_settings
from companion.casino.model.state import Player
from companion.casino.model.step import Step
from companion.casino.table import seating
from companion.config.casino import TableSettings

IsOn = Callable[[Step, Player], object]


def always(step: Step, player: Player) -> bool:
    return True


def _at_a_table(has: Callable[[TableSettings], object]) -> IsOn:
    """Asks of their own table. For someone who is at none, any of the config's will do."""

    def is_on(step: Step, player: Player) -> bool:
        table = seating.own_table(step, player)
        tables = [table] if table else map(step.state.tables.get, step.settings.tables)
        return any(each and has(each.latest) for each in tables)

    return is_on


def part(*parts: str) -> IsOn:
    return _at_a_table(lambda settings: any(each in settings.roleplay for each in parts))


def rule(name: str) -> IsOn:
    return _at_a_table(lambda settings: getattr(settings.rules, name))


fair = _at_a_table(lambda settings: settings.fair)
any_part = _at_a_table(lambda settings: settings.roleplay)


def security(step: Step, player: Player) -> bool:
    """Asks of every table, since a suspect can be dealt with from anywhere."""
    return any({"count", "cheat"} & set(table.latest.roleplay) for table in step.state.read_tables())


def sheets(step: Step, player: Player) -> object:
    table = seating.own_table(step, player)
    return any_part(step, player) or (table and table.gm)


def cashier(step: Step, player: Player) -> bool:
    return step.settings.cashier is not None


def refills(step: Step, player: Player) -> bool:
    return bool(step.settings.house.refill)


def paying(step: Step, player: Player) -> bool:
    return house_settings(step).pay


def tips(step: Step, player: Player) -> object:
    table = seating.own_table(step, player)
    return table and table.dealing.dealer


def hosting(step: Step, player: Player) -> bool:
    return step.settings.social.max_tables > 0


def own_game(step: Step, player: Player) -> object:
    table = step.state.tables.get(player.table)
    return table and table.social and player.id in (table.social.host, table.social.banker)


def agreeing(step: Step, player: Player) -> object:
    table = step.state.tables.get(player.table)
    return table and table.stakes.between_players


def practice(step: Step, player: Player) -> object:
    table = step.state.tables.get(player.table)
    return table and table.social and table.stakes.stack
