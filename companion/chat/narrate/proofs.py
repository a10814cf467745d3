"""A fair table's commitments and words."""

from collections.abc import Iterator

from companion.casino.model.facts import proofs as facts
from companion.casino.model.messages import Commitment, message
from companion.chat.delivery import Delivery
from companion.chat.narrate.audience import Audience, Narrator, as_it_is


def _opened(fact: facts.BookOpened, audience: Audience) -> Iterator[Delivery]:
    yield audience.all(message("fair.opened", commitment=Commitment(fact.commitment)))


def _shown(fact: facts.BookShown, audience: Audience) -> Iterator[Delivery]:
    yield audience.all(message("fair.shown", commitment=Commitment(fact.commitment)))


def _next_shown(fact: facts.NextBookShown, audience: Audience) -> Iterator[Delivery]:
    yield audience.all(message("fair.next", commitment=Commitment(fact.commitment)))


NARRATORS: dict[type, Narrator] = {
    facts.BookOpened: _opened,
    facts.BookShown: _shown,
    facts.NextBookShown: _next_shown,
    facts.Seeded: as_it_is("fair.seeded"),
}
