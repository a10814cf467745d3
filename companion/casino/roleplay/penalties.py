"""What being caught costs. It is known before the attempt, and whoever could not pay it may not try."""

from typing import NamedTuple

from companion.casino.bank.holds import match_holds
from companion.casino.bank.limits import count_winnings, may_lose
from companion.casino.model.books import Account
from companion.casino.model.facts.scenes import Caught, Fined, HandForfeited
from companion.casino.model.messages import Refusal
from companion.casino.model.state import Table
from companion.casino.model.step import Step
from companion.casino.roleplay import effects, stage
from companion.roleplay.cheats import Effect, Method, Moment


class Penalty(NamedTuple):
    """On top of any hand in play, which is forfeit."""

    bet: int  # undealt, and taken from its hold, since it may be borrowed
    fine: int  # from the wallet
    payee: Account


def assess(step: Step, table: Table, player: str, method: Method) -> Penalty:
    seat, least = table.seat(player), table.settings.min_bet
    bet = seat.bet if seat else 0
    if table.round and table.in_round(player):
        # A stake that is already lost is no penalty, and would make the attempt a free try.
        lost = effects.stake_lost(table.round, player)
        due = lost if method.effect is Effect.STAKE else min(lost, least)
    elif method.moment is Moment.BETWEEN_ROUNDS:  # they would choose their stake knowing that it had worked
        due = max(least, table.settings.max_bet * step.settings.roleplay.fine_percent // 100)
    else:
        due = least
    fine = max(0, due - bet)
    if fine > step.books[table.wallet(player)]:
        raise Refusal("scene.cannot_pay_fine", fine=fine)
    staked = bet + (table.round.staked_by(player) if table.round else 0)
    if (most := may_lose(step, table, step.state.players[player])) is not None and staked + fine > most:
        raise Refusal("refused.passed_enough", zone=step.settings.house.timezone)
    return Penalty(bet, fine, _payee(table, player))


def catch(step: Step, table: Table, player: str, method: str, penalty: Penalty) -> None:
    stage.character(step, player).watched_until = step.now + 60 * step.settings.roleplay.watched_minutes
    person, account = step.state.person(player), table.wallet(player)
    step.journal.announce(table, Caught(person, step.state.dealer(table), method))
    if table.in_round(player):
        stage.scene_of(table).round.forfeit.append(player)
        step.journal.announce(table, HandForfeited(person))
    step.books.post(account, penalty.payee, penalty.fine, "forfeit")
    if seat := table.seat(player):
        step.books.post(account.hold(table.name), penalty.payee, penalty.bet, "forfeit")
        seat.bet = 0
        match_holds(step, table)
    if chips := penalty.bet + penalty.fine:
        step.journal.announce(table, Fined(person, chips))
        count_winnings(step, table, player, -chips, from_house=table.stakes.house_banks)


def _payee(table: Table, player: str) -> Account:
    if not table.stakes.players_bank or table.dealing.banker not in (None, player):
        return table.banker_account
    others = [seat.player for seat in table.seats if seat.player != player]
    if not others:
        raise Refusal("scene.nobody_to_cheat")
    return table.wallet(others[0])  # a cheating banker pays the next seat
