"""How much one player can make the casino say to others. Every command passes here."""

from math import ceil

from companion.casino.model.messages import Refusal
from companion.casino.model.state import Player, Table
from companion.casino.model.step import Step
from companion.casino.people.roles import is_staff

SECONDS = 60
TO_COMPANY = 20  # commands that those at one table hear of, between two of its deals
TO_A_STRANGER = 3
COMPANY = "@"  # with a table's name, stands in `Player.addressed` for all who are there


def company_of(step: Step, player: Player) -> dict[str, str]:
    """Returns those who have chosen to be at a table where this player sits or works, each with that table."""
    tables = map(step.state.tables.get, (player.table, player.playing_at, player.dealing_at, player.gm_at))
    return {each: table.name for table in tables if table for each in table.audience()}


def lately(step: Step, player: Player, listener: str) -> list[float]:
    return [at for at in player.addressed.get(listener, ()) if 0 <= step.now - at < SECONDS]


def dealt_in(player: Player, table: Table) -> None:
    """Play is no chatter, however fast it goes."""
    player.addressed.pop(COMPANY + table.name, None)


def moderate(step: Step, player: Player, company: dict[str, str], *, urgent: bool) -> None:
    """Refuses a command that is too much for a table, and keeps it from anyone else who has heard enough.

    `company` is as it was before the command. A receipt that is kept from someone is told when they next arrive.
    """
    notices = step.journal.notices
    heard_at = {each.table or "" for each in notices if each.overheard or (each.table and set(each.to) - {player.id})}
    apart = {listener for each in notices if not (each.table or each.alert) for listener in each.to} - {player.id}
    if not (heard_at or apart) or is_staff(step, player.id):
        return
    company = company | company_of(step, player)
    player.addressed = {each: times for each in player.addressed if (times := lately(step, player, each))}
    heard_at |= {company[each] for each in apart if each in company}
    for table in () if urgent else sorted(heard_at):
        if len(times := player.addressed.setdefault(COMPANY + table, [])) >= TO_COMPANY:
            raise Refusal("refused.slow_down", seconds=ceil(times[0] + SECONDS - step.now))
        times.append(step.now)
    spared = {each for each in sorted(apart - company.keys()) if not _may_address(step, player, each)}
    step.journal.spared |= spared
    for at, notice in enumerate(notices):
        if not (notice.table or notice.alert):
            notices[at] = notice._replace(to=tuple(each for each in notice.to if each not in spared))


def _may_address(step: Step, player: Player, listener: str) -> bool:
    known = step.state.players.get(listener)
    if (known and known.chat_off) or len(lately(step, player, listener)) >= TO_A_STRANGER:
        return False
    player.addressed.setdefault(listener, []).append(step.now)
    return True
