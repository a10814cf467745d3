"""Evenings by the thousand. Cards do not depend on bets, so each evening is dealt once and every bettor replays it.

Only the house's statistics are consulted. A test holds the result to that of the real table on the same seed.
"""

from functools import cache
from random import Random
from typing import NamedTuple

from companion.blackjack.cards import CardSource, value
from companion.blackjack.chance import Chance
from companion.blackjack.hands import Hand
from companion.blackjack.round import Move, Phase, Round
from companion.roleplay.counting import tally, true_count
from companion.roleplay.suspicion import Habits
from tests.bench.roleplay_evening import LEAST, ROUNDS, SECONDS_A_ROUND, settings_for, values_for

UNIT = 10  # a stake on which no payout is rounded


class Dealt(NamedTuple):
    count: float
    staked: int
    net: int


@cache
def deal(preset, seed):
    rules = settings_for(preset).tables["main"].rules
    values, chance, source = values_for(rules), Chance(Random(seed)), CardSource.for_rules(rules)
    shown, rounds = tally([]), []

    def draw():
        return source.draw(chance)

    for _ in range(ROUNDS):
        round_ = Round(rules, [Hand("", UNIT)])
        round_.deal(draw)
        while round_.hand:
            round_.play("", Move.DECLINE if round_.phase is Phase.INSURANCE else values.best_move(round_), draw)
        while round_.phase is Phase.DEALER:
            round_.dealer_step(draw)
        staked, net = sum(hand.stake for hand in round_.hands), sum(result.net for result in round_.results())
        rounds.append(Dealt(true_count(shown, source.decks) if source.decks else 0, staked, net))
        shown = tally(map(value, source.in_play), shown)
        shown = tally([]) if source.end_round() else shown
    return rounds


def flagged_after(preset, seed, bettor):
    """How many rounds the bettor plays before the house steps in, or None."""
    settings, habits, random = settings_for(preset).roleplay, Habits(), Random(f"player {seed}")
    heat, bet, net = 0, LEAST, 0
    for played, dealt in enumerate(deal(preset, seed), 1):
        bet = bettor(bet, net, dealt.count, random)
        net = bet * dealt.net // UNIT
        heat += settings.heat.spread * habits.bet_follows_count(bet, dealt.count)
        heat += settings.heat.lingering * habits.lingers(played * SECONDS_A_ROUND, settings.lingering_rounds)
        heat += settings.heat.winning * habits.wins_beyond_the_odds(bet * dealt.staked // UNIT, net)
        if heat >= settings.flag_at:
            return played
        heat *= 0.5 ** (SECONDS_A_ROUND / 60 / settings.half_life_minutes)
    return None
