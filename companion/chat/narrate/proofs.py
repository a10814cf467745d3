"""A fair table's commitments and words."""

from collections.abc import Iterator
from functools import partial

from companion.casino.model.facts import proofs as facts
from companion.casino.model.messages import Commitment, message
from companion.chat.narrate.audience import Audience, Narrator, as_it_is
from companion.chat.telling import Telling


def _book(key: str, fact: facts.BookOpened | facts.BookShown, audience: Audience) -> Iterator[Telling]:
    yield audience.all(message(key, commitment=Commitment(fact.commitment)))


NARRATORS: dict[type, Narrator] = {
    facts.BookOpened: partial(_book, "fair.opened"),
    facts.BookShown: partial(_book, "fair.shown"),
    facts.Seeded: as_it_is("fair.seeded"),
}
