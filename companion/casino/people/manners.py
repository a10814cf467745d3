"""How much one player can make the casino say to others. Every command passes here."""

from math import ceil

from companion.casino.model.messages import Refusal
from companion.casino.model.state import Player
from companion.casino.model.step import Step
from companion.casino.people.roles import is_staff

SECONDS = 60
TO_COMPANY = 20  # commands that those at their table hear of, between two deals
TO_A_STRANGER = 3
COMPANY = ""  # stands in `Player.addressed` for all at their table


def company_of(step: Step, player: Player) -> set[str]:
    """Returns those who have chosen to be at a table where this player sits or works."""
    tables = map(step.state.tables.get, (player.table, player.playing_at, player.dealing_at, player.gm_at))
    return {each for table in tables if table for each in table.audience()}


def lately(step: Step, player: Player, listener: str) -> list[float]:
    return [at for at in player.addressed.get(listener, ()) if 0 <= step.now - at < SECONDS]


def dealt_in(player: Player) -> None:
    """Play is no chatter, however fast it goes."""
    player.addressed.pop(COMPANY, None)


def moderate(step: Step, player: Player, company: set[str], *, urgent: bool) -> None:
    """Refuses a command that is too much for a table, and keeps it from anyone else who has heard enough.

    `company` is as it was before the command. A receipt that is kept from someone is told when they next arrive.
    """
    notices = step.journal.notices
    at_table = any(each.overheard or (each.table and set(each.to) - {player.id}) for each in notices)
    apart = {listener for each in notices if not (each.table or each.alert) for listener in each.to} - {player.id}
    if not (at_table or apart) or is_staff(step, player.id):
        return
    company = company | company_of(step, player)
    player.addressed = {each: times for each in player.addressed if (times := lately(step, player, each))}
    if (at_table or apart & company) and not urgent:
        if len(times := player.addressed.setdefault(COMPANY, [])) >= TO_COMPANY:
            raise Refusal("refused.slow_down", seconds=ceil(times[0] + SECONDS - step.now))
        times.append(step.now)
    spared = {each for each in sorted(apart - company) if not _may_address(step, player, each)}
    for at, notice in enumerate(notices):
        if not (notice.table or notice.alert):
            notices[at] = notice._replace(to=tuple(each for each in notice.to if each not in spared))


def _may_address(step: Step, player: Player, listener: str) -> bool:
    known = step.state.players.get(listener)
    if (known and known.chat_off) or len(lately(step, player, listener)) >= TO_A_STRANGER:
        return False
    player.addressed.setdefault(listener, []).append(step.now)
    return True
