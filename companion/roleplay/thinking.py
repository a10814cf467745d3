"""What a character can recall of strategy. Worked out in a child process, from face-up cards alone."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from companion.blackjack.hands import total
from companion.blackjack.round import Move
from companion.blackjack.rules import Rules
from companion.odds.questions import Calculation
from companion.odds.situation import Situation
from companion.roleplay.settings import Difficulties

OBVIOUS_LEAD = 0.25


class Advice(NamedTuple):
    move: Move
    obvious: bool
    unusual: bool
    reason: str

    def dc(self, difficulties: Difficulties, deep: bool) -> int:
        if deep:
            return difficulties.think_deep
        if self.obvious:
            return difficulties.think_obvious
        return difficulties.think_unusual if self.unusual else difficulties.think_ordinary


@dataclass(frozen=True)
class Recall(Calculation):
    situation: Situation

    def solve(self) -> Advice:
        from companion.odds.solver import best_move, best_of, move_values

        here, preset = self.situation, Rules.of(self.situation.rules.preset)
        values = move_values(here)
        first, second = sorted(values.values(), reverse=True)[:2]
        usual_moves = tuple(move for move in here.moves if move is not Move.SURRENDER or preset.surrender)
        usual = best_move(replace(here, rules=preset, moves=usual_moves, seen=(), waiting=()))
        best = best_of(values)
        return Advice(best, first - second >= OBVIOUS_LEAD, best is not usual, reason_for(best, here))


def reason_for(move: Move, here: Situation) -> str:
    """Names the chief reason that a move is best, in terms that hold under any rules."""
    rules = here.rules
    if move is Move.HIT:
        if all(total((*here.cards, card), rules).points <= 21 for card in range(1, 11)):
            return "cannot_bust"
        return "near_charlie" if len(here.cards) + 1 == rules.charlie_cards else "too_low"
    if move is Move.STAY:
        return "dealer_may_bust" if total(here.cards, rules).points < rules.dealer_stands_on else "good_enough"
    return move.value


@dataclass(frozen=True)
class WorseRules(Calculation):
    """Answered with the rule keys that cost the player something, against the preset."""

    rules: Rules

    def solve(self) -> tuple[str, ...]:
        from companion.odds.solver import house_edge_percent

        # Which way a rule cuts is the same on the d13 table, which solves at once.
        usual, here = _on_dice(Rules.of(self.rules.preset)), _on_dice(self.rules)
        theirs, ours = usual.model_dump(), here.model_dump()
        changes: dict[str, dict[str, Any]] = {key: {key: theirs[key]} for key in theirs if ours[key] != theirs[key]}
        changes.pop("pays", None)
        changes |= {key: {"pays": {key: pay}} for key, pay in theirs["pays"].items() if ours["pays"][key] != pay}
        edge = house_edge_percent(here)
        worse = [key for key, change in changes.items() if edge > house_edge_percent(here.but(**change)) + 1e-9]
        usual_decks = Rules.of(self.rules.preset).decks
        more_decks = usual_decks and (self.rules.decks or float("inf")) > usual_decks
        return tuple(dict.fromkeys([*worse, *(["cards"] if more_decks else [])]))


def _on_dice(rules: Rules) -> Rules:
    return rules.but(cards="d13") if rules.decks else rules
