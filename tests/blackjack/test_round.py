from random import Random

import pytest

from companion.blackjack.cards import DECK, CardSource
from companion.blackjack.chance import Chance
from companion.blackjack.hands import Hand, total
from companion.blackjack.round import Funds, IllegalMove, Move, Phase, Round, Why
from companion.blackjack.rules import Rules
from tests.cases import cases

SIMPLE = Rules.of()
D13 = Rules.of("classic", cards="d13", surrender=True)


def dealt(rules, rolls, bets=None, moves=()):
    left = list(rolls)
    draw = lambda: left.pop(0)  # noqa: E731
    round_ = Round(rules, [Hand(*bet) for bet in (bets or {"Mira": 500}).items()])
    round_.deal(draw)
    for player, move in moves:
        round_.play(player, Move(move.replace("stand", "stay")), draw)
    while round_.phase is Phase.DEALER:
        round_.dealer_step(draw)
    assert not left
    return round_


def solo(rules, rolls, moves="", stake=500):
    return dealt(rules, rolls, {"Mira": stake}, [("Mira", move) for move in moves.split()])


@pytest.mark.parametrize(("name", "rules"), [("standard-simplified", SIMPLE), ("classic-d13", D13)])
def test_every_listed_round_settles_as_listed(name, rules):
    for case in cases(name):
        round_ = dealt(rules, case["rolls"], case["bets"], case["moves"])
        settled = list(zip(round_.hands, round_.results(), strict=True))
        assert round_.dealer == case["dealer"]
        assert [
            {"player": hand.player, "cards": hand.cards, "stake": hand.stake, "net": result.net}
            for hand, result in settled
        ] == case["hands"]
        insured = {hand.player: result.insurance_net for hand, result in settled if hand.insurance}
        assert insured == case.get("insurance_net", {})


@pytest.mark.parametrize(
    ("rules", "cards", "points", "soft"),
    [
        (SIMPLE, [1, 1], 2, False),
        (SIMPLE, [1, 1, 9], 11, False),
        (SIMPLE, [1, 5], 16, True),
        (SIMPLE, [1, 5, 9], 15, False),
        (D13, [1, 1], 12, True),
        (D13, [1, 1, 9], 21, True),
    ],
)
def test_aces(rules, cards, points, soft):
    assert total(cards, rules) == (points, soft)


FIVE_HITS = "hit hit hit hit hit"


@pytest.mark.parametrize(
    ("rules", "rolls", "moves", "stake", "outcome", "net"),
    [
        (SIMPLE, [6, 10, 9, 5, 9, 10], "hit", 500, "bust", -500),
        (SIMPLE, [5, 1, 10, 6, 10], "", 500, "dealer-21", -500),
        (SIMPLE, [10, 2, 3, 2, 2, 2, 2, 2, 1], FIVE_HITS, 500, "dealer-21", -500),
        (SIMPLE, [10, 2, 3, 2, 2, 2, 2, 2, 10], FIVE_HITS, 500, "charlie", 2500),
        (SIMPLE, [10, 2, 3, 2, 2, 2, 2, 8, 10], FIVE_HITS, 500, "charlie", 2500),
        (SIMPLE, [10, 2, 3, 2, 2, 2, 2, 9, 10], FIVE_HITS, 500, "bust", -500),
        (SIMPLE, [9, 1, 10, 8], "", 500, "two-card-21", 1000),
        (SIMPLE, [9, 5, 6, 10, 8], "hit", 500, "twenty-one", 750),
        (SIMPLE, [9, 5, 6, 10, 8], "hit", 15, "twenty-one", 22),
        (SIMPLE, [9, 5, 6, 10, 8], "double", 500, "twenty-one", 1500),
        (SIMPLE, [9, 10, 8, 8], "stay", 500, "win", 500),
        (SIMPLE, [9, 2, 3, 6, 10], "stay", 500, "win", 500),
        (SIMPLE, [9, 10, 7, 8], "stay", 500, "tie", -500),
        (SIMPLE, [1, 10, 5, 5], "stay", 500, "lose", -500),
        (D13, [10, 6, 10, 7], "surrender", 15, "surrender", -8),
        (D13, [1, 13, 10, 1], "", 500, "push", 0),
        (D13.but(pays={"two_card_21": "6:5"}), [1, 13, 5, 5], "", 500, "two-card-21", 600),
        (D13.but(dealer_peeks=False), [5, 6, 10, 1, 10], "double", 500, "lose", -1000),
        (D13.but(dealer_hits_soft=True), [10, 8, 6, 1, 2], "stay", 500, "lose", -500),
        (D13.but(dealer_21_wins=True), [1, 13, 5, 6, 10], "", 500, "dealer-21", -500),
    ],
)
def test_examples_in_the_rules(rules, rolls, moves, stake, outcome, net):
    assert solo(rules, rolls, moves, stake).results()[0][:2] == (outcome, net)


def test_split_aces_get_one_card_and_can_make_a_two_card_21():
    results = solo(SIMPLE, [9, 1, 1, 10, 1, 8], "split").results()
    assert [result.outcome for result in results] == ["two-card-21", "lose"]


@pytest.mark.parametrize(
    ("rules", "rolls", "moves", "move", "why"),
    [
        (SIMPLE, [9, 4, 4, 5, 6, 9], "split double", Move.DOUBLE, Why.ONE_DOUBLE),
        (SIMPLE, [9, 4, 4, 4, 6], "split", Move.SPLIT, Why.NO_MORE_SPLITS),
        (SIMPLE, [9, 4, 4, 2], "hit", Move.DOUBLE, Why.FIRST_TWO_CARDS),
        (SIMPLE, [9, 4, 5], "", Move.SPLIT, Why.NOT_A_PAIR),
        (SIMPLE, [9, 4, 5], "", Move.SURRENDER, Why.NOT_AT_THIS_TABLE),
        (SIMPLE.but(split=False), [9, 4, 4], "", Move.SPLIT, Why.NOT_AT_THIS_TABLE),
        (D13, [9, 4, 1, 5], "", Move.HIT, Why.INSURANCE_FIRST),
        (D13, [8, 8, 9, 5, 2, 3], "split", Move.SURRENDER, Why.NOT_AFTER_SPLIT),
    ],
)
def test_a_move_that_is_not_offered_is_refused_with_its_reason(rules, rolls, moves, move, why):
    round_ = solo(rules, rolls, moves)
    assert move not in round_.moves("Mira")
    with pytest.raises(IllegalMove) as refusal:
        round_.play("Mira", move, lambda: 2)
    assert refusal.value.why is why


def test_a_split_needs_both_sides_to_cover_it():
    round_ = solo(SIMPLE, [9, 4, 4])
    assert round_.refusal("Mira", Move.SPLIT, Funds(499, 2500)) is Why.PLAYER_SHORT
    assert round_.refusal("Mira", Move.SPLIT, Funds(500, 2499)) is Why.BANKER_SHORT
    assert round_.refusal("Mira", Move.SPLIT, Funds(500, 2500)) is None


def test_a_shoe_deals_each_card_once_and_never_runs_dry():
    shoe, chance = CardSource.for_rules(Rules.of("classic", decks=1)), Chance(Random(1))
    assert sorted(shoe.draw(chance) for _ in range(52)) == DECK
    assert shoe.draw(chance) in DECK


def test_a_shoe_is_shuffled_between_rounds_at_three_quarters():
    shoe, chance = CardSource.for_rules(Rules.of("classic", decks=1)), Chance(Random(1))
    for _ in range(38):
        shoe.draw(chance)
    assert not shoe.end_round()
    assert shoe.peek(1, chance) == [shoe.draw(chance)]
    assert shoe.end_round()
    assert shoe.dealt == 0
