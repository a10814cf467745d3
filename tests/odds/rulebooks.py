"""Seeded random rule sets, over the whole range of every key."""

import os
from random import Random

from companion.blackjack.rules import Rules

LONG = int(os.environ.get("ODDS_RULEBOOKS", 0))
STANDARD, CLASSIC = Rules.of(), Rules.of("classic")
D13 = CLASSIC.but(cards="d13")


def random_rules(seed, **fixed):
    pick = Random(seed).choice
    preset = pick(["standard-simplified", "classic"])
    switches = ["dealer_hits_soft", "dealer_21_wins", "two_card_21_after_split", "surrender"]
    switches += ["dealer_peeks", "insurance"] if preset == "classic" else []
    keys = {key: pick([True, False]) for key in switches} | {
        "cards": pick(["d10", "d13"]),
        "aces": pick(["all-drop", "one-by-one"]),
        "dealer_stands_on": pick([*range(12, 22), 16, 17, 17]),
        "ties": pick(["dealer", "push"]),
        "double": pick([True, True, True, False]),
        "split": pick([True, True, True, False]),
        "split_hands": pick([2, 3, 4]),
        "double_after_split": pick(["none", "one", "one", "any"]),
        "charlie_cards": pick([0, 0, *range(3, 11)]),
        "pays": {key: pick(["1:2", "1:1", "6:5", "3:2", "2:1", "5:1"]) for key, _ in STANDARD.pays},
    }
    return Rules.of(preset, **keys | fixed)
