"""What each part of the roleplay layer costs the house: python -m tests.bench.roleplay_costs [PART...]

Chips are the player's gain in an evening. A margin is two standard errors.
"""

import argparse
from math import sqrt
from statistics import fmean, stdev

from companion.blackjack.rules import Rules
from companion.odds.solver import house_edge_percent
from companion.roleplay.cheats import METHODS, Need
from tests.bench import roleplay_players as players
from tests.bench.roleplay_cheaters import SECRETS, Cheater
from tests.bench.roleplay_evening import LEAST, MOST, ROUNDS, Evening
from tests.bench.roleplay_replay import flagged_after

CLASSIC, DICE = PRESETS = ("classic", "standard-simplified")
MODIFIERS = (0, 5)


def evenings(preset, label, runs, modifier=0):
    return (Evening(preset, f"{label} {run}", modifier) for run in range(runs))


def methods_at(preset):
    return [name for name, method in METHODS.items() if preset == CLASSIC or Need.SHOE not in method.needs]


def cheaters(preset, method, modifier, runs, **habits):
    return (Cheater(each, method, **habits).run() for each in evenings(preset, method, runs, modifier))


def times_flagged(preset, bettor, runs):
    return sum(flagged_after(preset, run, bettor) is not None for run in range(runs))


def counters(style, modifier, runs):
    for each in evenings(CLASSIC, "count", runs, modifier):
        yield players.bet_through(each, players.COUNTING.get(style) or players.by_command(each, style)), each.flagged


def mean(samples, digits=0):
    return f"{fmean(samples):+.{digits}f} ± {2 * stdev(samples) / sqrt(len(samples)):.{digits}f}"


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def cheat_row(preset, method, modifier, runs, **habits):
    edge, figures = -house_edge_percent(Rules.of(preset)) / 100, []
    for each in cheaters(preset, method, modifier, runs, **habits):
        staked = each.staked + LEAST * (ROUNDS - each.evening.played)
        whole = each.expected + edge * (staked - ROUNDS * MOST)
        figures.append((each.expected, each.paid, whole, each.attempts, each.evening.flagged))
    *chips, attempts, flagged = zip(*figures, strict=True)
    row(preset, method, *habits, modifier, *map(mean, chips), f"{fmean(attempts):.1f}", f"{fmean(flagged):.0%}")


def cheat(runs):
    row("rules", "method", "modifier", "expected", "paid", "against maximum bets all evening", "attempts", "flagged")
    for preset in PRESETS:
        for method in methods_at(preset):
            for modifier in MODIFIERS:
                cheat_row(preset, method, modifier, runs)


def cunning(runs):
    """Those who wait for an attempt that pays, and those who distract first."""
    for preset in PRESETS:
        for method in [each for each in methods_at(preset) if each in (*SECRETS, "switch") and each != "collude"]:
            for modifier in MODIFIERS:
                cheat_row(preset, method, modifier, max(2, runs // 8), choosy=True)
        for method in [each for each in methods_at(preset) if each in ("switch", "chips", "shuffle", "shuffler")]:
            for modifier in MODIFIERS:
                cheat_row(preset, method, modifier, runs // 2, distracts=True)


def count(runs):
    row("counter", "modifier", "expected", "flagged")
    for style, modifier in [("ramp", 0), ("jump", 0), *((each, m) for each in ("read", "raise") for m in MODIFIERS)]:
        gains, flagged = zip(*counters(style, modifier, runs // 2), strict=True)
        row(style, modifier, mean(gains), f"{sum(flagged)} of {len(flagged)}")


def flags(runs):
    row("rules", "bettor", "flagged")
    for preset, bettors, each in (
        (CLASSIC, players.HONEST | players.COUNTING, 10 * runs),
        (DICE, players.HONEST, 5 * runs),
    ):
        for style, bettor in bettors.items():
            row(preset, style, f"{times_flagged(preset, bettor, each)} of {each}")


def think(runs):
    row("rules", "modifier", "the house's edge, %")
    for preset in PRESETS:
        edge = house_edge_percent(Rules.of(preset))
        for modifier in (None, *MODIFIERS):
            nights = evenings(preset, "think", max(2, runs // 16), modifier or 0)
            edges = [edge + 100 * players.novice(each, modifier is not None) for each in nights]
            row(preset, "never thinks" if modifier is None else modifier, mean(edges, 1))
        row(preset, "best play", f"{edge:+.1f}")


def quick(runs):
    row("modifier", "gain")
    for modifier in MODIFIERS:
        row(modifier, mean([players.quick_game(each) for each in evenings(DICE, "quick", 20 * runs, modifier)]))


PARTS = {part.__name__: part for part in (flags, cheat, count, quick, think, cunning)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--runs", type=int, default=100, help="evenings for each row, before its part's own scaling")
    arguments = parser.parse_args()
    if set(arguments.parts) - PARTS.keys() or arguments.runs < 8:
        parser.error(f"the parts are {', '.join(PARTS)}, and --runs is at least 8")
    for name in arguments.parts or PARTS:
        print(f"\n{name}")
        PARTS[name](arguments.runs)
