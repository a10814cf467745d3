"""One decision, as the player who faces it can see it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from companion.blackjack.cards import Card, value
from companion.blackjack.round import Move, Round
from companion.blackjack.rules import Rules


@dataclass(frozen=True)
class Situation:
    """Cards are values, 1 to 10."""

    rules: Rules
    cards: tuple[int, ...]
    up: int
    moves: tuple[Move, ...]  # the legal ones
    from_split: bool = False
    hands: int = 1  # how many this player has
    doubled_already: bool = False
    seen: tuple[int, ...] = ()  # out of the shoe, beyond `cards` and `up`; dice ignore it
    waiting: tuple[tuple[int, ...], ...] = ()  # the player's split hands still to play; also in `seen`

    @classmethod
    def of(cls, round_: Round, moves: Iterable[Move], seen: Iterable[Card] = ()) -> Self:
        """The hand on turn. The round's other face-up cards count as seen, so `seen` is for earlier rounds' cards."""
        hand = round_.hand
        if hand is None:
            raise ValueError(f"no hand is on turn at {round_.phase}")
        mine = round_.hands_of(hand.player)
        later = [each for each in round_.hands[round_.turn + 1 :] if each.player == hand.player]
        others = [card for each in round_.hands if each is not hand for card in each.cards]
        return cls(
            round_.rules,
            _values(hand.cards),
            value(round_.dealer[0]),
            tuple(moves),
            hand.from_split,
            len(mine),
            any(each.doubled for each in mine),
            tuple(sorted(_values([*others, *seen]))) if round_.rules.decks else (),
            tuple(_values(each.cards) for each in later),
        )


def _values(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple(map(value, cards))
