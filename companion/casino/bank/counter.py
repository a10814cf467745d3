"""When the cashier is open, where, and which chips it will take."""

from companion.blackjack.rules import show_ratio
from companion.casino.bank import tallies
from companion.casino.model.books import FREE_CHIPS
from companion.casino.model.messages import Message, Series, message
from companion.casino.model.state import Player
from companion.casino.model.step import Step
from companion.casino.people.roles import alert
from companion.config.casino import CashierSettings


def why_closed(step: Step, terms: CashierSettings, player: str) -> Message | None:
    if step.state.casino.cashier_closed or _rate_has_changed(step, terms):
        return message("cashier.closed")
    if tallies.is_unsettled(step):
        return message("cashier.failed_unsettled")
    if not step.settings.has_cashier_on(step.presence.server_of(player)):
        return (
            message("cashier.elsewhere", servers=Series(terms.servers)) if terms.servers else message("cashier.closed")
        )
    return None


def note_rate(step: Step, *, agreed: bool = False) -> None:
    """Remembers the cashier's rate. A new one revalues every chip, so it waits until staff have agreed to it."""
    casino, terms = step.state.casino, step.settings.cashier
    if terms and (agreed or not (casino.rate and casino.transfers)):
        casino.rate = show_ratio(terms.rate)


def free_chips(step: Step) -> int:
    """Returns how many chips were given for nothing, and may still be about."""
    return -sum(step.books[each] for each in FREE_CHIPS) - step.state.casino.free_chips_gone


def write_off_free_chips(step: Step, most: int | None = None) -> None:
    step.state.casino.free_chips_gone += free_chips(step) if most is None else min(most, free_chips(step))


def may_cash_out(step: Step, terms: CashierSettings, player: Player) -> int | None:
    """Free chips cannot be told from others, so while any are about, nobody takes out more than they paid in."""
    if terms.allow_free_chips or not free_chips(step):
        return None
    mine = (step.state.transfers[str(number)] for number in player.transfers)
    return max(0, player.paid_in - sum(each.chips for each in mine if not each.buying))


def tell_staff(step: Step) -> None:
    """Tells staff what is holding the cashier back, at each start and reload."""
    terms = step.settings.cashier
    if terms is None:
        return
    if (given := free_chips(step)) and not terms.allow_free_chips:
        alert(step, "alert.free_chips", total=given)
    if not any(map(step.settings.has_cashier_on, step.settings.server_directories())):
        alert(step, "alert.cashier_nowhere")
    if _rate_has_changed(step, terms):
        alert(step, "alert.rate_changed", old=step.state.casino.rate, new=show_ratio(terms.rate))
    elif step.state.casino.cashier_closed:
        alert(step, "alert.cashier_closed")
    if tallies.is_unsettled(step):
        alert(step, "alert.unsettled")


def _rate_has_changed(step: Step, terms: CashierSettings) -> bool:
    return step.state.casino.rate != show_ratio(terms.rate)
