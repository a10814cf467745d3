"""Orders for the server, held back until the step that caused them is committed."""

from collections.abc import Callable, Iterable
from typing import Protocol, TypeVar

from companion.minecraft.commands.queries import Errand
from companion.minecraft.rcon.outbox import Order, Urgency

T = TypeVar("T")


class Sender(Protocol):
    def send(self, orders: Iterable[Order], session: int) -> None: ...

    def hurry(self) -> None: ...


class Dispatch:
    def __init__(self, link: Sender) -> None:
        self.link = link
        self.session = -1
        self.staged: list[Order] = []

    def stage(self, orders: Iterable[Order]) -> None:
        self.staged += orders

    def release(self) -> None:
        if self.staged:
            staged, self.staged = self.staged, []
            self.link.send(staged, self.session)

    def discard(self) -> None:
        """What they would have told of did not happen."""
        staged, self.staged = self.staged, []
        for order in staged:
            if order.done:
                order.done(None)

    def start(
        self, errand: Errand[T], then: Callable[[T | None], None], lane: str = "", urgency: Urgency = Urgency.PROMPT
    ) -> None:
        """`then` gets the errand's result, or None if RCON broke first."""

        def go_on(reply: str | None, first: bool = False) -> None:
            if reply is None and not first:
                errand.close()
                then(None)
                return
            try:
                text = next(errand) if reply is None else errand.send(reply)
            except StopIteration as stop:
                then(stop.value)
            else:
                self.staged.append(Order(text, lane, urgency, go_on))

        go_on(None, first=True)
