"""Those who may know a fact, and the ways to address some of them."""

from collections.abc import Callable, Container, Iterable, Iterator
from typing import Any, NamedTuple

from companion.casino.model.facts import Fact
from companion.casino.model.journal import Notice
from companion.casino.model.messages import Message
from companion.chat.delivery import Delivery


class Audience(NamedTuple):
    notice: Notice

    def all(self, text: Message, but: Container[str | None] = ()) -> Delivery:
        to = tuple(each for each in self.notice.to if each not in but)
        return Delivery(text, to, self.notice.table, overheard=self.notice.overheard, receipts=self.notice.receipts)

    def present(self, text: Message, but: Container[str | None] = ()) -> Delivery:
        """No bystander overhears it."""
        return self.all(text, but)._replace(overheard=None)

    def one(self, player: str | None, text: Message) -> Delivery:
        """They need not be at the table any longer."""
        return Delivery(text, (player,) if player else (), self.notice.table, receipts=self.notice.receipts)


Narrator = Callable[[Any, Audience], Iterable[Delivery]]


def as_it_is(key: str) -> Narrator:
    """For a fact whose fields are those of one message."""

    def narrator(fact: Fact, audience: Audience) -> Iterator[Delivery]:
        yield audience.all(Message(key, vars(fact)))

    return narrator
