"""All that a connection may ask of the casino, and of the other connections."""

from collections.abc import Callable, Hashable, Mapping
from typing import Protocol

from companion.casino.model.messages import Message
from companion.casino.model.step import Action, Step

Then = Callable[[object], None]  # gets an answer, or None if there is none to be had


class Gateway(Protocol):
    def run(self, action: Action, asker: str | None = None, answers: Mapping[Hashable, object] | None = None) -> bool:
        """Does an action in a step, and says whether it was done. Raises `Unanswered` if it needs to know more."""

    def look(self) -> Step:
        """Returns a step for reading. Nothing in it may be changed."""

    def note(self, key: str, value: str) -> None:
        """Stores something that the daemon has learnt of a server."""

    def carry_account(self, player: str, name: str) -> None:
        """Gives someone who has arrived the account that waits for them since a change of online-mode, if any."""

    def alert(self, text: Message) -> None: ...


class Neighbours(Protocol):
    def claim(self, server: str, player: str, *, joined: bool) -> bool:
        """Says whether a player now counts as on this server, and so on no other."""

    def seen_elsewhere(self, server: str, name: str) -> bool: ...

    def turn_of(self, player: str) -> Hashable:
        """Returns what tells the move that a player owes from any other, or None if they owe none."""

    def prompted(self, player: str) -> None:
        """Starts a player's clock, on whichever server their table is."""
