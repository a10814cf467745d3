"""Each card and each stay as it comes, for those who follow a round that closely."""

from collections.abc import Iterator

from companion.blackjack.cards import suit
from companion.blackjack.round import Move
from companion.casino.model.facts import rounds as facts
from companion.casino.model.messages import Cards, message
from companion.chat.delivery import Delivery
from companion.chat.narrate.audience import Audience, Narrator
from companion.chat.narrate.parts import counted, hand_fields


def _moved(fact: facts.Moved, audience: Audience) -> Iterator[Delivery]:
    for hand in fact.hands:
        fields, last = hand_fields(fact.dealer, hand), hand.counted.cards[-1]
        if fact.move is Move.HIT and not suit(last):  # only a die has no suit
            yield audience.all(message("move.rolled", **fields, roll=Cards((last,))))
        else:
            yield audience.all(message(f"move.{fact.move}", insurance=hand.insurance, **fields))


def _dealer_drew(fact: facts.DealerDrew, audience: Audience) -> Iterator[Delivery]:
    key = "round.dealer" if fact.done else "round.dealer_draws"
    yield audience.all(message(key, dealer=fact.dealer.person, hand=counted(fact.dealer.counted)))


NARRATORS: dict[type, Narrator] = {facts.Moved: _moved, facts.DealerDrew: _dealer_drew}
