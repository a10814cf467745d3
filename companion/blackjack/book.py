"""A book: the rounds that a fair table deals from one commitment. This is the house's side of `proof`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Self

from companion.blackjack.cards import Card, CardSource
from companion.blackjack.chance import Chance
from companion.blackjack.proof import DEALER, MAX_ROUNDS, Label, Picker, chain, source_name, write
from companion.blackjack.rules import Rules

DICE_ROUNDS = 20  # which keeps proofs short


@dataclass(slots=True)
class SealedShoe:
    commitment: str
    last_key: str = field(repr=False)  # every card of the book follows from it
    picker: Picker
    shuffles: int  # the source's count, as the book opened
    rounds: int = 0
    events: str = ""  # up to the latest deal
    drawn: int = 0  # since then
    words: dict[str, str] = field(default_factory=dict)  # for the next deal, by player

    @classmethod
    def open(cls, source: CardSource, chance: Chance) -> Self:
        """Also fills the shoe."""
        source.shuffle()
        last_key = chance.random.randbytes(32).hex()
        commitment = chain(last_key, MAX_ROUNDS)[0]
        return cls(commitment, last_key, Picker(commitment, mix=commitment), source.shuffles)

    def is_spent(self, source: CardSource) -> bool:
        return source.shuffles != self.shuffles or self.rounds >= (MAX_ROUNDS if source.decks else DICE_ROUNDS)

    def begin_round(self, stakes: Iterable[int]) -> None:
        seeds = [*self.words.values(), "-".join(map(str, stakes))]
        self.events = " ".join([*self._events(), "r", *(f"+{seed}" for seed in seeds)])
        self.rounds, self.drawn, self.words = self.rounds + 1, 0, {}
        self.picker = Picker(chain(self.last_key, MAX_ROUNDS - self.rounds)[0], self.picker.mix)
        for seed in seeds:
            self.picker.stir(seed)

    def draw(self, source: CardSource) -> Card:
        self.drawn += 1
        return source.draw_in_order(self.picker.below)

    def proof(self, source: CardSource, label: Label) -> str:
        """It gives away the round's key, so it is only for a round that has ended."""
        return write(source_name(source), self.commitment, self.picker.key, self._events(), label)

    def _events(self) -> list[str]:
        return [self.events, f"c{self.drawn}"] if self.rounds else []


def label_round(number: int, rules: Rules, seats: Sequence[tuple[str, int]], drawn: int) -> Label:
    """Says whose each card was, from each seat's name and its count of cards. The order is that of `Round`."""
    opening = [seat for seat in range(1, len(seats) + 1) for _ in range(2)]
    owners = [*opening, DEALER, DEALER] if rules.deals_hidden_card else [DEALER, *opening]
    owners += [seat for seat, (_, cards) in enumerate(seats, 1) for _ in range(cards - 2)]
    return Label(number, [name for name, _ in seats], owners + [DEALER] * (drawn - len(owners)))
