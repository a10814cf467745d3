"""The single rule changes that would give the house an edge that the players now have."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from companion.blackjack.rules import Rules, read_ratio
from companion.odds.solver import house_edge_percent

_PAYOUTS = ("5:1", "4:1", "3:1", "2:1", "3:2", "6:5", "1:1")
_HARSHER = {
    "dealer_hits_soft": True,
    "dealer_21_wins": True,
    "dealer_peeks": False,
    "ties": "dealer",
    "double": False,
    "split": False,
    "double_after_split": "none",
    "two_card_21_after_split": False,
    "surrender": False,
}


class Fix(NamedTuple):
    change: dict[str, Any]  # as `Rules.but` takes it
    house_edge_percent: float

    @property
    def line(self) -> str:
        """As written under `rules:` in config.yaml."""
        return _written(self.change)


def fixes(rules: Rules) -> list[Fix]:
    """The gentlest first; none if the house has the edge. For a shoe, only the nearest value of each key."""
    if house_edge_percent(rules) >= 0:
        return []
    found = []
    for changes in _changes(rules):
        for change in changes:
            changed = rules.but(**change)
            if changed == rules:
                continue
            if (edge := house_edge_percent(changed)) > 0:
                found.append(Fix(change, edge))
                if rules.decks:
                    break
    return sorted(found, key=lambda fix: fix.house_edge_percent)


def _changes(rules: Rules) -> Iterator[list[dict[str, Any]]]:
    """For each key, the values to try, nearest first."""
    for key, ratio in rules.pays:
        if key != "charlie" or rules.charlie_cards:
            lower = [{"pays": {key: each}} for each in _PAYOUTS if read_ratio(each) < ratio]
            if lower and house_edge_percent(rules.but(**lower[-1])) > 0:  # if the lowest is not enough, none is
                yield lower
    stands = rules.dealer_stands_on
    totals = sorted({16, 17, max(stands - 1, 12), min(stands + 1, 21)}, key=lambda each: abs(each - stands))
    yield [{"dealer_stands_on": each} for each in totals]
    if rules.charlie_cards:
        yield [{"charlie_cards": each} for each in (rules.charlie_cards + 1, 0) if each <= 10]
    yield from ([{key: value}] for key, value in _HARSHER.items())
    yield [{"split_hands": each} for each in range(rules.split_hands - 1, 1, -1)]
    yield [{"aces": each} for each in ("all-drop", "one-by-one")]
    if rules.decks:
        yield [{"decks": each} for each in (2, 4, 6, 8) if each > rules.decks]
    else:
        yield [{"cards": each} for each in ("d10", "d13")]


def _written(change: dict[str, Any]) -> str:
    [(key, value)] = change.items()
    if isinstance(value, dict):
        [(hand, ratio)] = value.items()
        return f"{key}: {{{hand}: '{ratio}'}}"
    return f"{key}: {str(value).lower()}"
