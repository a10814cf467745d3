"""ODDS_RULEBOOKS=20 makes the long run: every deal of both presets, and that many random rule sets."""

from itertools import combinations_with_replacement, islice, permutations
from math import sqrt
from random import Random
from statistics import fmean, variance

import pytest

from companion.blackjack.chance import Chance
from companion.blackjack.round import Move, Phase
from companion.odds.openings import openings
from companion.odds.situation import Situation
from companion.odds.solver import house_edge_percent, move_values
from companion.odds.spread import spread
from companion.odds.stock import copies, full, without
from companion.odds.strategy import Strategy, gains
from tests.odds.engine_tree import BET, Tree, after, dealt
from tests.odds.rulebooks import CLASSIC, D13, LONG, STANDARD, random_rules

DEALS = list(combinations_with_replacement(range(1, 11), 2))


def check_deals(rules, up, deals):
    tree, solved = Tree(rules, up), {each.cards: each for each in openings(rules) if each.up == up}
    for cards in deals:
        assert solved[cards].worth == pytest.approx(tree.worth(cards), abs=1e-9), cards
        assert solved[cards].chance == pytest.approx(
            len(set(cards)) * tree.die[up] * tree.die[cards[0]] * tree.die[cards[1]]
        )
    return tree


def check_every_decision(tree, round_, random):
    """Down one random line of play, splitting whenever possible."""
    strategy = Strategy(tree.rules)
    while round_.hand:
        true = tree.values(round_)
        solved = move_values(Situation.of(round_, true))
        for move in true:
            assert solved[move] - solved[Move.STAY] == pytest.approx(true[move] - true[Move.STAY], abs=1e-9), round_
        assert true[strategy.move(round_, list(true))] == pytest.approx(max(true.values()), abs=1e-9)
        move = Move.SPLIT if Move.SPLIT in true else random.choice(list(true))
        pair = round_.hand.cards[0]
        round_ = after(round_, move, [random.choice([pair, random.randint(1, 10)]) for _ in range(2)])


@pytest.mark.parametrize("up", range(1, 11) if LONG else [1])
@pytest.mark.parametrize("rules", [STANDARD, D13.but(split_hands=2)], ids=["standard", "classic"])
def test_every_deal_is_worth_what_the_engine_pays(rules, up):
    check_deals(rules, up, DEALS)


@pytest.mark.parametrize("seed", range(LONG or 6))
def test_random_rules(seed):
    random = Random(seed)
    rules = random_rules(seed) if LONG else random_rules(seed, split_hands=2 + seed % 2)
    up, pair = random.choice([1, 10, random.randint(2, 9)]), random.randint(1, 10)
    tree = check_deals(rules, up, [each for each in DEALS if each[0] != each[1] or each[0] == pair])
    for cards in [(pair, pair), (pair, pair), (1, 2)]:
        check_every_decision(tree, dealt(rules, cards, up), random)


@pytest.mark.skipif(not LONG, reason="slow; set ODDS_RULEBOOKS")
def test_four_hands_share_one_double():
    tree = check_deals(D13.but(double_after_split="one", charlie_cards=4), 6, [(4, 4)])
    for seed in range(3):
        check_every_decision(tree, dealt(tree.rules, (4, 4), 6), Random(seed))


def over_orders(rules, cards, up, played, orders):
    """The total gain on each move, over every order of the shoe that looks the same to the player."""
    rounds = []
    for order in orders:
        round_, rest = dealt(rules, cards, up, order[0]), iter(order[rules.preset == "classic" :])
        for move in played:
            round_.play("Mira", move, rest.__next__)
        rounds.append((order, round_, rest))
    if rounds[0][1].hand:
        totals = {}
        for move in rounds[0][1].moves("Mira"):
            place, seen = len(played) + (rules.preset == "classic"), {}
            for order in orders:
                seen.setdefault(order[place] if move is Move.HIT else None, []).append(order)
            totals[move] = sum(
                max(over_orders(rules, cards, up, [*played, move], each).values()) for each in seen.values()
            )
        return totals
    for _, round_, rest in rounds:
        while round_.phase is Phase.DEALER:
            round_.dealer_step(rest.__next__)
    return {None: sum(round_.results()[0].net for _, round_, _ in rounds) / BET}


@pytest.mark.parametrize("up", [1, 7, 10])
@pytest.mark.parametrize(
    "rules", [CLASSIC, CLASSIC.but(dealer_peeks=False, surrender=True), STANDARD.but(cards="shoe", charlie_cards=4)]
)
def test_the_end_of_a_shoe_played_in_every_order(rules, up):
    cards, left = (7, 6), (1, 4, 9, 10, 10, 10)
    seen = [card for card, n in enumerate(copies(without(full(rules), (up, *cards, *left))), 1) for _ in range(n)]
    orders = [order for order in sorted(set(permutations(left))) if dealt(rules, cards, up, order[0]).hand]
    totals = over_orders(rules, cards, up, [], orders)
    solved = move_values(Situation(rules, cards, up, tuple(totals), seen=tuple(seen)))
    assert solved == pytest.approx({move: gain / len(orders) for move, gain in totals.items()})


@pytest.mark.parametrize(("rules", "seats"), [(STANDARD, 4), (D13, 1), (random_rules(3), 2)])
def test_simulated_rounds_have_the_predicted_mean_and_spread(rules, seats):
    played = list(islice(gains(rules, Chance(Random(1)), seats), 2000))
    predicted = spread(rules).of_round([1] * seats)
    assert fmean(played) == pytest.approx(-house_edge_percent(rules) / 100 * seats, abs=3 * sqrt(predicted / 2000))
    assert variance(played) == pytest.approx(predicted, rel=0.15)


def test_a_shoe_is_played_through_its_shuffles():
    played = list(islice(gains(CLASSIC.but(decks=1, split=False), Chance(Random(1)), 7), 60))
    assert abs(fmean(played)) < 3 * sqrt(spread(D13).of_round([1] * 7) / 60)
