import pytest

from companion.blackjack.round import Move
from companion.odds.full_shoe import FullShoe
from companion.odds.prospects import Prospects
from companion.odds.situation import Situation
from tests.odds.rulebooks import CLASSIC, LONG, random_rules

ONE_DECK = CLASSIC.but(decks=1)
# The first three share their positions, and two of them their dealer.
CASES = [(ONE_DECK, 1), (ONE_DECK.but(dealer_peeks=False, ties="dealer"), 1), (ONE_DECK.but(dealer_hits_soft=True), 1)]
CASES += [(ONE_DECK, 10), (CLASSIC.but(decks=8, dealer_stands_on=21, charlie_cards=10), 2)]  # the longest hands
CASES += [(random_rules(seed, cards="shoe", decks=1 + seed % 3), 10 - seed % 10) for seed in range(LONG or 4)]


@pytest.mark.parametrize(("rules", "up"), CASES)
def test_the_arrays_agree_with_working_hand_by_hand(rules, up):
    together, one_by_one = FullShoe(rules, up), Prospects(rules, up)
    for low in range(1, 11):
        for high in range(low, 10 if low == 1 else 11):
            moves = (Move.STAY, Move.HIT, Move.DOUBLE, *([Move.SPLIT] if low == high else []))
            situation = Situation(rules, (low, high), up, moves)
            assert together.values(situation) == pytest.approx(one_by_one.values(situation), abs=1e-12)
