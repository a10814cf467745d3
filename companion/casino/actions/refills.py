"""Running out of chips, and a player's own guard against it."""

from math import ceil
from typing import Literal

from companion.casino.bank import limits, refills
from companion.casino.bank.credit import credit_left
from companion.casino.bank.refills import way_to_chips
from companion.casino.model.books import outside, wallet
from companion.casino.model.messages import Refusal
from companion.casino.model.state import DAY_SECONDS, LossLimit, Player
from companion.casino.model.step import Step
from companion.casino.people.roles import house_title
from companion.casino.table import seating
from companion.config.casino import MAX_CHIPS

ASK_AGAIN_SECONDS = 60


def refill(step: Step, player: Player) -> None:
    house = step.settings.house
    limits.check_not_excluded(step, player)
    limits.check_not_banned(player)
    if not house.refill:
        raise Refusal("refill.not_offered", next=way_to_chips(step, player.id, seating.table_meant(step, player, None)))
    if player.refilled.today(step.local_time):
        raise Refusal("refill.used", zone=house.timezone)
    if not (amount := refills.refill_due(step, player)):
        raise Refusal("refill.not_needed", most=house.refill, chips=refills.means(step, player))
    player.refilled.add(step.local_time, amount)
    step.books.post(outside("refill"), wallet(player.id), amount, "refill")
    step.journal.tell(player.id, "refill.done", amount=amount, chips=step.books.worth(wallet(player.id)))
    step.state.wake_table(player.table)


def borrow(step: Step, player: Player, amount: int) -> None:
    table = seating.table_meant(step, player, None)
    limits.check_not_excluded(step, player)
    limits.check_not_banned(player, table.house)
    limits.check_own_limit(step, player)
    if not table.stakes.house_banks:
        raise Refusal("borrow.not_here")
    if amount <= (left := credit_left(step, table, player.id)):
        raise Refusal("borrow.has_credit", left=left)
    if (line := refills.line_needed(step, player, table.house, amount)) > MAX_CHIPS:
        raise Refusal("refused.amount_too_big", most=MAX_CHIPS)
    if 0 <= (since := step.now - player.asked_credit_at) < ASK_AGAIN_SECONDS:
        raise Refusal("borrow.too_soon", seconds=ceil(ASK_AGAIN_SECONDS - since))
    has_staff = step.settings.staff or (step.settings.ops_are_staff and step.presence.ops())
    if not (has_staff or (step.state.houses[table.house].owner and line <= step.settings.owners.max_credit)):
        raise Refusal("borrow.nobody")
    player.asked_credit_at = step.now
    step.journal.tell(player.id, "borrow.asked", house=house_title(table.house), amount=amount)
    step.journal.tell_all(
        refills.lenders(step, player, table.house, amount),  # whether there are any would reveal a vanished op
        "borrow.request",
        player=step.state.person(player.id),
        house=house_title(table.house),
        amount=amount,
        debt=step.books.debt(player.id),
        account=player.name,
        line=str(line),
        name=table.house,
    )


def limit_losses(step: Step, player: Player, amount: int | Literal["off"] | None = None) -> None:
    """With no amount, only shows it."""
    current = player.loss_limit.in_force(step.now)
    if amount is not None:
        wanted = None if amount == "off" else amount
        tighter = current is None or (wanted is not None and wanted <= current)
        player.loss_limit = LossLimit(wanted) if tighter else LossLimit(current, wanted, step.now + DAY_SECONDS)
    own = player.loss_limit
    limit = own.in_force(step.now)
    step.journal.tell(player.id, "loss_limit.shown" if limit else "loss_limit.none", limit=limit)
    if own.loosens_at is not None and own.loosens_at > step.now:
        hours = ceil((own.loosens_at - step.now) / 3600)
        step.journal.tell(
            player.id, "loss_limit.loosens" if own.looser else "loss_limit.ends", limit=own.looser, hours=hours
        )
