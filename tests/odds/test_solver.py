import pickle
import subprocess
import sys
from random import Random

import numpy as np
import pytest
import yaml

from companion.blackjack.hands import Hand
from companion.blackjack.round import Move, Phase, Round
from companion.blackjack.rules import Rules
from companion.odds.fixes import fixes
from companion.odds.risk import Walk
from companion.odds.situation import Situation
from companion.odds.solver import best_move, house_edge_percent, move_values
from companion.odds.stock import copies, full, without
from companion.odds.strategy import UPS, chart
from tests.odds.rulebooks import CLASSIC, D13, LONG, STANDARD, random_rules

PLAIN = (Move.HIT, Move.STAY, Move.DOUBLE)
SHOES = [
    (CLASSIC, 0.403),
    (CLASSIC.but(dealer_hits_soft=True), 0.616),
    (CLASSIC.but(decks=8), 0.431),
    (CLASSIC.but(decks=8, dealer_hits_soft=True, surrender=True), 0.553),
]


def down_to(left, rules, cards, up, moves=PLAIN):
    gone = copies(without(full(rules), (up, *cards, *left)))
    return Situation(rules, cards, up, moves, seen=tuple(card for card, n in enumerate(gone, 1) for _ in range(n)))


@pytest.mark.parametrize(
    ("rules", "edge"),
    [
        (STANDARD, "-2.7149"),
        (STANDARD.but(split=False), "-2.3681"),
        (STANDARD.but(pays={"twenty_one": "6:5"}), "0.5400"),
        (STANDARD.but(pays={"twenty_one": "1:1"}), "2.6413"),
        (STANDARD.but(dealer_stands_on=17), "4.9884"),
        (D13, "0.511734"),
        (D13.but(split_hands=2), "0.570388"),
    ],
)
def test_dice_edges_to_the_digit(rules, edge):
    assert f"{house_edge_percent(rules):.{len(edge.partition('.')[2])}f}" == edge


@pytest.mark.parametrize(("rules", "published"), SHOES if LONG else SHOES[:1])
def test_shoe_edges(rules, published):
    assert house_edge_percent(rules) == pytest.approx(published, abs=0.001)


def test_published_hand_values():
    sixteen, eleven = move_values(Situation(D13, (10, 6), 10, PLAIN)), move_values(Situation(D13, (5, 6), 6, PLAIN))
    values = [sixteen[Move.STAY], sixteen[Move.HIT], eleven[Move.DOUBLE]]
    assert values == pytest.approx([-0.540430, -0.539826, 0.667380], abs=5e-7)


def test_only_a_legal_move_is_named():
    assert best_move(Situation(CLASSIC, (5, 6), 6, PLAIN)) is Move.DOUBLE
    assert best_move(Situation(CLASSIC, (5, 6), 6, (Move.HIT, Move.STAY))) is Move.HIT


def test_seen_cards_change_a_shoe_but_not_dice():
    offer, low = (Move.INSURE, Move.DECLINE), (2, 3, 4, 5, 6) * 8
    assert best_move(Situation(CLASSIC, (9, 9), 1, offer)) is Move.DECLINE
    assert best_move(Situation(CLASSIC, (9, 9), 1, offer, seen=low)) is Move.INSURE
    assert move_values(Situation(D13, (9, 9), 1, offer, seen=low)) == {
        Move.INSURE: pytest.approx(-1 / 26),
        Move.DECLINE: 0,
    }


def test_with_only_tens_left_twelve_stays():
    values = move_values(down_to([10] * 4, CLASSIC, (10, 2), 2))
    assert values == pytest.approx({Move.HIT: -1, Move.STAY: 1, Move.DOUBLE: -2})


@pytest.mark.parametrize("seed", range(40))
def test_a_shoe_that_runs_dry_still_gives_values_in_range(seed):
    random = Random(seed)
    rules = random_rules(seed, cards="shoe", decks=1) if seed % 2 else CLASSIC.but(decks=1)
    left, pair = random.choices([1, 1, 2, 5, 10, 10], k=seed % 5), random.randint(1, 10)
    values = move_values(down_to(left, rules, (pair, pair), random.choice([1, 4, 10]), (*PLAIN, Move.SPLIT)))
    for move, stakes in {Move.HIT: 1, Move.STAY: 1, Move.DOUBLE: 2, Move.SPLIT: 8}.items():
        assert -stakes - 1e-9 <= values[move] <= stakes * rules.best_payout + 1e-9


def test_a_situation_holds_the_face_up_cards_and_not_the_hidden_one():
    hands = [Hand("Tobin", 10, [16 + 13, 16 + 2]), *(Hand("Mira", 10, [32 + 8, n], from_split=True) for n in (3, 4))]
    round_ = Round(CLASSIC, hands, Phase.PLAY, [48 + 12], hidden=48 + 7, turn=1)
    situation = Situation.of(round_, PLAIN, seen=[5])
    assert situation == Situation(CLASSIC, (8, 3), 10, PLAIN, True, 2, False, (2, 4, 5, 8, 10), ((8, 4),))
    assert {situation} == {pickle.loads(pickle.dumps(situation))}


def test_dice_do_not_load_numpy():
    code = (
        "from companion.odds.solver import *; import sys; house_edge_percent(Rules.of()); exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_classic_chart_is_the_familiar_one():
    def row(kind, number):
        return "".join("P" if move is Move.SPLIT else move[0].upper() for move in chart(CLASSIC)[kind][number])

    assert UPS == (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
    rows = [row("hard", 11), row("hard", 12), row("soft", 18), row("pair", 9)]
    assert rows == ["DDDDDDDDDH", "HHSSSHHHHH", "SDDDDSSHHH", "PPPPPSPPSS"]


def test_each_fix_as_written_gives_its_figure():
    rules = D13.but(pays={"two_card_21": "2:1"})
    assert len(fixes(rules)) >= 4
    for fix in fixes(rules):
        assert house_edge_percent(rules.but(**yaml.safe_load(fix.line))) == fix.house_edge_percent > 0


def test_a_house_with_the_edge_needs_no_fix():
    assert fixes(Rules.of(dealer_stands_on=17)) == []


@pytest.mark.parametrize("mean", [-0.03, 0, 0.02])
def test_the_chance_of_losing_a_bank_matches_random_walks(mean):
    steps = np.random.default_rng(1).choice([1, -1], (4000, 1000), p=[(1 + mean) / 2, (1 - mean) / 2])
    lowest, walk = steps.cumsum(axis=1).min(axis=1), Walk(mean, 1 - mean**2)
    assert walk.chance_of_losing(30, 1000) == pytest.approx((lowest <= -30).mean(), abs=0.025)
    enough = walk.bank_for(0.01, 1000)
    assert walk.chance_of_losing(enough, 1000) <= 0.01 < walk.chance_of_losing(enough - 1, 1000)
    assert (lowest <= -enough).mean() == pytest.approx(0.01, abs=0.005)


def test_the_long_run_and_extreme_banks():
    winning, losing = Walk(0.02, 1 - 0.02**2), Walk(-5, 30)
    assert winning.chance_of_losing(50) == pytest.approx((0.49 / 0.51) ** 50, rel=0.01)  # the gambler's ruin
    assert winning.chance_of_losing(winning.bank_for(0.01)) == pytest.approx(0.01, rel=0.05)
    assert (losing.chance_of_losing(10**15), losing.bank_for(0.01)) == (1, None)
    assert [losing.chance_of_losing(bank, 1000) for bank in (0, 10**15)] == [1, 0]
