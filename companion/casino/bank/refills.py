"""What is on offer to a player who has run out of chips, and which of it to suggest."""

from companion.casino.bank import counter
from companion.casino.model.books import Account, bank, wallet
from companion.casino.model.messages import Message, message
from companion.casino.model.state import DAY_SECONDS, Player, Table
from companion.casino.model.step import Step
from companion.casino.people.roles import is_staff

PARKED_DAYS = 30  # since they last gave any


def holdings(step: Step, player: Player) -> int:
    """Returns a player's chips, with those at stake and in their own house's bank."""
    in_bank = step.books.worth(bank(player.owns)) if player.owns else 0
    return step.books[wallet(player.id)] + step.books.held(wallet(player.id)) + in_bank


def means(step: Step, player: Player) -> int:
    """What a refill counts as theirs, so that putting chips aside earns none. A debt does not make it larger."""
    today = sum(max(0, each.today(step.local_time)) for each in (player.cashed_out, player.lost_to_players))
    return holdings(step, player) + given_away(step, player) + today


def given_away(step: Step, player: Player) -> int:
    """Returns the chips that a player may only have left with friends."""
    return player.given_away if step.now - player.gave_at < PARKED_DAYS * DAY_SECONDS else 0


def refill_due(step: Step, player: Player) -> int:
    most = step.settings.house.refill
    if not most or player.refilled.today(step.local_time):
        return 0
    return max(0, most - means(step, player))


def refill_helps(step: Step, player: Player, bet: int) -> bool:
    due = refill_due(step, player)
    return due > 0 and due + step.books.worth(wallet(player.id)) >= bet


def line_needed(step: Step, player: Player, house: str, amount: int) -> int:
    """The credit line under which they could borrow this much more."""
    return amount - step.books[Account("debt", player.id, house)]


def lenders(step: Step, player: Player, house: str, amount: int) -> list[str]:
    """Those online who could grant it."""
    within_bounds = line_needed(step, player, house, amount) <= step.settings.owners.max_credit
    owner = step.state.houses[house].owner if within_bounds else None
    return [each for each in step.presence.online if each == owner or is_staff(step, each)]


def way_to_chips(step: Step, player: str, table: Table | None = None) -> Message:
    if table and table.stakes.stack:
        return message("next.practice", amount=max(table.stakes.stack, table.latest.min_bet))
    known = step.state.players[player]
    if refill_helps(step, known, table.latest.min_bet if table else 1):
        return message("next.refill")
    cashier = step.settings.cashier
    closed = counter.why_closed(step, cashier, player) if cashier else None
    if cashier and (closed is None or closed.key == "cashier.elsewhere"):
        return closed or message("next.buy")
    could_lend = lenders(step, known, table.house, table.latest.min_bet) if table and table.stakes.house_banks else []
    if table and not set(could_lend).isdisjoint(table.audience()):  # any other may have vanished
        return message("next.borrow", amount=table.latest.min_bet)
    return message("next.ask_or_practise" if step.settings.social.max_tables else "next.ask")
