"""The next step for someone who is out of chips, which depends on what this casino offers."""

from companion.casino.model.messages import Message, Series, message
from companion.casino.model.state import Table
from companion.casino.model.step import Step


def way_to_chips(step: Step, player: str, table: Table | None = None) -> Message:
    if table and table.social and table.practice:
        return message("next.practice", amount=max(table.social.practice, table.latest.min_bet))
    cashier = step.settings.cashier
    if cashier and not step.state.casino.cashier_closed:
        here = not cashier.servers or step.presence.server_of(player) in cashier.servers
        return message("next.buy") if here else message("cashier.elsewhere", servers=Series(cashier.servers))
    return message("next.ask_or_practise" if step.settings.social.max_tables else "next.ask")
