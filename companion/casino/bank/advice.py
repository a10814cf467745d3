"""The next step for someone who is out of chips, which depends on what this casino offers."""

from companion.casino.bank import relief
from companion.casino.model.messages import Message, Series, message
from companion.casino.model.state import Table
from companion.casino.model.step import Step


def way_to_chips(step: Step, player: str, table: Table | None = None) -> Message:
    if table and table.social and table.practice:
        return message("next.practice", amount=max(table.social.practice, table.latest.min_bet))
    known = step.state.players[player]
    if relief.refill_helps(step, known, table.latest.min_bet if table else 1):
        return message("next.refill")
    cashier = step.settings.cashier
    if cashier and not step.state.casino.cashier_closed:
        here = not cashier.servers or step.presence.server_of(player) in cashier.servers
        return message("next.buy") if here else message("cashier.elsewhere", servers=Series(cashier.servers))
    if table and table.house_banks and relief.lenders(step, known, table.house, table.latest.min_bet):
        return message("next.borrow", amount=table.latest.min_bet)
    return message("next.ask_or_practise" if step.settings.social.max_tables else "next.ask")
